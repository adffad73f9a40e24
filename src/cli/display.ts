// Nodes, paths and steps as text for a terminal.
import { algorithmNamed } from '../engine/catalogue.ts';
import { textOf } from '../engine/formats/write-map.ts';
import type { Movement } from '../engine/maps/graph.ts';
import type { Grid } from '../engine/maps/grid/grid.ts';
import { type AnyMap, placeOf, type Problem } from '../engine/maps/map.ts';
import { Moment } from '../engine/moment.ts';
import type { Recording } from '../engine/recording.ts';
import type { Solution } from '../engine/search/solve.ts';
import { Cursor } from '../engine/trace/cursor.ts';
import { lastStep } from '../engine/trace/trace.ts';
import { tableOf, usualTableOf } from '../engine/tracing/all-tables.ts';
import { tableKindsOf } from '../engine/tracing/tables.ts';
import { REPORTS } from '../i18n/en/cli.ts';
import { algorithms } from '../i18n/en/narration.ts';
import { topics } from '../i18n/en/topics.ts';
import { tracing } from '../i18n/en/tracing.ts';
import { narrate } from '../i18n/narrate.ts';
import { num } from '../i18n/numbers.ts';
import { tableNotes, tableText, widthOf } from '../i18n/table-text.ts';
import { inTermsOf, wordsUnder } from '../i18n/vocabulary.ts';
import { Sight } from '../topics/any-angle/sight.ts';
import { printable } from './terminal.ts';

/** A cell as --from and --to take it, or a node's name. */
export function label(map: AnyMap, node: number): string {
  return printable(String(placeOf(map, node)));
}

/** The map with the path starred, or else the path's names. Under a path of lines, its corners. */
export function pictureOf(problem: Problem, settings: Movement, solution: Solution): string {
  const { cycle, isAnyAngle } = solution;
  const path = cycle ? [...cycle, cycle[0]] : (solution.nearest ?? solution).path;
  if (!isAnyAngle || path.length === 0) return picture(problem, path);
  const cells = new Sight(problem.map as Grid, settings).cellsUnder(path);
  const corners = path.map((node) => label(problem.map, node));
  return `${picture(problem, cells)}\n\n${REPORTS.corners(corners)}`;
}

function picture(problem: Problem, path: readonly number[]): string {
  const { map } = problem;
  return textOf(map).drawPath?.(problem, path) ?? path.map((node) => label(map, node)).join(' → ');
}

/** A line for each step: its number, the pseudocode that ran, and what that did. */
export function* narratedSteps(recording: Recording): Iterable<string> {
  const { trace, settings, problem } = recording;
  const pseudocode = algorithmNamed(recording.algorithm).pseudocode(settings, recording.problem);
  const codeWidth = Math.max(
    ...Object.values(pseudocode).map((code) => inTermsOf(settings.rules, code).length),
  );
  const last = lastStep(trace);
  const cursor = new Cursor(trace);
  for (let step = 0; step <= last; step++) {
    if (step === last && trace.skippedSteps > 0) yield REPORTS.skippedSteps(trace.skippedSteps);
    const moment = new Moment(recording, cursor, step);
    const number = String(step).padStart(String(last).length);
    const sentence = narrate(
      { algorithms: wordsUnder(algorithms, settings.rules), topics },
      moment,
      (node) => label(problem.map, node),
    );
    yield `${number}  ${inTermsOf(settings.rules, pseudocode[moment.line]).padEnd(codeWidth)}  ${sentence}`;
  }
  yield '';
}

/** The run's usual table in aligned columns, or all three of a depth-first search's. */
export function* traceTables(recording: Recording): Iterable<string> {
  const words = wordsUnder(tracing, recording.settings.rules);
  const kinds = tableKindsOf(recording);
  for (const kind of kinds.includes('times') ? kinds : [usualTableOf(recording)]) {
    const table = tableOf(recording, kind);
    const rows = tableText(table, words, (node) => label(recording.problem.map, node)).map((row) =>
      row.map((cell) => (typeof cell === 'number' ? num(cell) : cell || '-')),
    );
    const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => widthOf(row[i]))));
    for (const row of rows) {
      yield row
        .map((cell, i) => cell + ' '.repeat(widths[i] - widthOf(cell)))
        .join('  ')
        .trimEnd();
    }
    yield* tableNotes(table, words);
    yield '';
  }
}
