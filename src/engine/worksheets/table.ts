import type { Problem } from '../maps/map.ts';
import { Moment } from '../moment.ts';
import { record } from '../recording.ts';
import type { Search } from '../search/search.ts';
import { DEFAULT_SETTINGS } from '../search/settings.ts';
import { Cursor } from '../trace/cursor.ts';
import { lastStep, lineAt } from '../trace/trace.ts';

/** A node and its values at the time. DFS keeps no values, and only A* has an f. */
interface Entry {
  readonly node: number;
  readonly g?: number;
  readonly f?: number;
}

interface Update {
  readonly node: number;
  readonly g: number;
  /** The finite g that it replaced, if there was one. */
  readonly oldG?: number;
}

/** One line of a trace table: an expansion, or for DFS a push or a pop. */
export interface Row extends Entry {
  readonly action: 'expand' | 'push' | 'pop';
  readonly updates: readonly Update[];
  /** Once the row is complete, starting with the node that would leave next. */
  readonly frontier: readonly Entry[];
}

/** Reads a trace table off a recording of the search. */
export function traceTable(search: Search, problem: Problem): Row[] {
  const recording = record(search, { problem, settings: DEFAULT_SETTINGS });
  const { trace } = recording;
  const cursor = new Cursor(trace);
  const at = (step: number): Moment => new Moment(recording, cursor, step);
  const starts = Array.from({ length: lastStep(trace) }, (_, step) => step).filter((step) =>
    search.iterations.includes(lineAt(trace, step)),
  );

  function entryOf(moment: Moment, node: number): Entry {
    if (!moment.column('g')) return { node };
    const g = moment.read('g', node);
    return search.uses.includes('heuristic')
      ? { node, g, f: moment.read('priority', node) }
      : { node, g };
  }

  return starts.map((start, i): Row => {
    const first = at(start);
    const action = first.line === 'take' ? 'expand' : first.line === 'pop' ? 'pop' : 'push';
    const entry = entryOf(first, action === 'push' ? first.frontier()[0] : first.node('current'));
    const known = Array.from(first.column('g') ?? []);

    const end = (starts[i + 1] ?? lastStep(trace) + 1) - 1;
    const updates: Update[] = [];
    for (let step = start; step <= end; step++) {
      if (lineAt(trace, step) !== 'lower') continue;
      const moment = at(step);
      const node = moment.node('next');
      const g = moment.read('g', node);
      updates.push(known[node] < Infinity ? { node, g, oldG: known[node] } : { node, g });
    }
    const last = at(end);
    const frontier = Array.from(last.frontier(), (node) => entryOf(last, node));
    return { ...entry, action, updates, frontier };
  });
}
