import type { Moment } from '../moment.ts';
import type { AnyAlgorithm } from '../recording.ts';
import type { Search } from './search.ts';
import { DEFAULT_SETTINGS, type SearchSettings, USUAL_LOOP } from './settings.ts';
import type { Pseudocode } from '../trace/algorithm.ts';

/** A search with a classic bug. Its lines have the same labels as its right version's. */
export interface Mistake<Line extends string = string> extends Search<Line> {
  readonly right: Search<Line>;
  /** For a bug that could run for ever: whether its limit has been reached by this moment. */
  readonly isCurbed?: (moment: Moment) => boolean;
}

interface Slip<Line extends string>
  extends
    Pick<Mistake<Line>, 'name' | 'execute' | 'isCurbed'>,
    Partial<Pick<Search, 'uses' | 'display'>> {
  /** The lines that replace the right version's. */
  changes(settings: SearchSettings): Partial<Pseudocode<Line>>;
}

export function defineMistake<Line extends string>(
  right: Search<Line>,
  { changes, ...slip }: Slip<NoInfer<Line>>,
): Mistake<Line> {
  return {
    ...right,
    ...slip,
    right,
    minimises: 'nothing',
    // The bug is a change to the usual loop, so the other loops have no place for it.
    uses: (slip.uses ?? right.uses).filter((use) => !(use in USUAL_LOOP)),
    iterations: right.iterations.filter((line) => line in right.pseudocode(DEFAULT_SETTINGS)),
    pseudocode(settings, problem) {
      const lines = right.pseudocode({ ...settings, ...USUAL_LOOP }, problem);
      // With several starts, a line may lie deeper than its change is written.
      const changed = Object.entries(changes(settings)) as [Line, string][];
      const placed = changed.map(([label, text]) => [
        label,
        lines[label].replace(/\S.*/, text.trim()),
      ]);
      return { ...lines, ...Object.fromEntries(placed) };
    },
    execute: (run, input) =>
      slip.execute(run, { ...input, settings: { ...input.settings, ...USUAL_LOOP } }),
  };
}

export function isMistake(algorithm: AnyAlgorithm): algorithm is Mistake {
  return 'right' in algorithm;
}

export interface ChangedLine {
  /** Counting from 1. */
  readonly number: number;
  readonly right: string;
  readonly wrong: string;
}

export function changedLines(mistake: Mistake, settings: SearchSettings): ChangedLine[] {
  const right = mistake.right.pseudocode({ ...settings, ...USUAL_LOOP });
  return Object.entries(mistake.pseudocode(settings))
    .map(([label, wrong], i) => ({ number: i + 1, right: right[label], wrong }))
    .filter((line) => line.right !== line.wrong);
}
