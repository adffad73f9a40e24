import { algorithmNamed } from '../../engine/catalogue.ts';
import { csvLines, type CsvRow } from '../../engine/csv.ts';
import { pathCost } from '../../engine/maps/graph.ts';
import type { Grid } from '../../engine/maps/grid/grid.ts';
import {
  graphOf,
  kindOf,
  NO_NODE,
  nodeCount,
  nodeName,
  type Point,
} from '../../engine/maps/map.ts';
import { Moment } from '../../engine/moment.ts';
import type { Recording } from '../../engine/recording.ts';
import { Cursor } from '../../engine/trace/cursor.ts';
import { lastStep } from '../../engine/trace/trace.ts';
import { narrate } from '../../i18n/narrate.ts';
import { translateLine } from '../../i18n/translate-code.ts';
import type { ToolWords } from '../../i18n/words.ts';
import { Sight } from '../../topics/any-angle/sight.ts';

const PATH_COLUMNS = ['index', 'node', 'x', 'y', 'cost'] as const;
const TRACE_COLUMNS = ['step', 'line', 'code', 'current', 'next', 'expanded', 'sentence'] as const;

type PathHeadings = Readonly<Record<(typeof PATH_COLUMNS)[number], string>>;

/** A sentence may read the frontier, which scans the map, so a larger map's trace has none. */
const MOST_NARRATED_NODES = 20_000;

const STEPS_PER_CHUNK = 1000;

/** Without it, Excel does not take a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** A row for each node of the path that a search found: only the headings if it found none. */
export function pathCsv(
  { problem, settings, solution }: Recording,
  headings: PathHeadings,
): string {
  const { map } = problem;
  const graph = graphOf(map, settings);
  const pointAt = (node: number): Point | undefined => kindOf(map).positionOf(map, node);
  // Only some of a network's nodes may have a position.
  const hasPoints =
    kindOf(map).hasPositions(map) ||
    Array.from({ length: nodeCount(map) }, (_, node) => pointAt(node)).some(Boolean);
  const columns = PATH_COLUMNS.filter((column) => hasPoints || (column !== 'x' && column !== 'y'));
  const sight = solution?.isAnyAngle && new Sight(map as Grid, settings);
  const costOf = (from: number, to: number): number =>
    sight ? sight.cost(from, to) : pathCost(graph, [from, to]);
  let cost = 0;
  const rows = (solution?.path ?? []).map((node, index, path): CsvRow => {
    if (index > 0) cost += costOf(path[index - 1], node);
    const point = pointAt(node);
    return [index, nodeName(map, node), ...(hasPoints ? [point?.x, point?.y] : []), cost];
  });
  return BYTE_ORDER_MARK + csvLines([columns.map((column) => headings[column]), ...rows]);
}

/** A row for each recorded step, in chunks, so that the caller can give way between them. */
export function* traceCsv(recording: Recording, words: ToolWords): Generator<string> {
  const { headings } = words.playground.share;
  const { trace, problem, settings } = recording;
  const isNarrated = nodeCount(problem.map) <= MOST_NARRATED_NODES;
  const columns = TRACE_COLUMNS.filter((column) => isNarrated || column !== 'sentence');
  yield BYTE_ORDER_MARK + csvLines([columns.map((column) => headings[column])]);

  const pseudocode = algorithmNamed(recording.algorithm).pseudocode(settings, recording.problem);
  const cursor = new Cursor(trace);
  const nameOf = (node: number): string | undefined =>
    node === NO_NODE ? undefined : nodeName(problem.map, node);
  const rowAt = (step: number): CsvRow => {
    const moment = new Moment(recording, cursor, step);
    return [
      // Steps that did not fit in memory show as a jump in the numbers.
      step + (moment.isLast ? trace.skippedSteps : 0),
      trace.lines.indexOf(moment.line) + 1,
      translateLine(pseudocode[moment.line].trim(), words.pseudocode),
      nameOf(moment.node('current')),
      nameOf(moment.node('next')),
      moment.expanded,
      ...(isNarrated ? [narrate(words, moment)] : []),
    ];
  };
  for (let first = 0; first <= lastStep(trace); first += STEPS_PER_CHUNK) {
    const length = Math.min(STEPS_PER_CHUNK, lastStep(trace) + 1 - first);
    yield csvLines(Array.from({ length }, (_, i) => rowAt(first + i)));
  }
}
