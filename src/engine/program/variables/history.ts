// What came into each holding over a run, and what left it.
import { groupBy } from '../../group-by.ts';
import { exitsFrom, isOpen } from '../../maps/map.ts';
import type { Task } from '../../recording.ts';
import { isLess } from '../../tolerance.ts';
import { entryFor, type Holding, type HoldingFinder } from './holdings.ts';
import type { Entry } from '../nodes.ts';
import type { ProgramState, Replay } from '../replay.ts';
import type { Holder } from '../values.ts';

/** The holdings at one step, by id. */
export type Snapshot = ReadonlyMap<string, Holding>;

export interface Change {
  readonly step: number;
  readonly entry: Entry;
  /** What the holding had until then. */
  readonly among: readonly Entry[];
  readonly before: Snapshot;
  readonly after: Snapshot;
}

export interface History {
  /** As it was when last seen. */
  holding: Holding;
  /** As it was when it first held anything. */
  first?: { step: number; entries: readonly Entry[]; wasUnderWay: boolean };
  /** The holders that the variable has stood for. */
  readonly sources: Set<Holder | undefined>;
  readonly arrivals: Change[];
  readonly departures: Change[];
  /** Entries that stayed, with new numbers or a new parent. */
  readonly rewrites: Change[];
}

/** Steps to look at, from one to another or until the finder has done so much work. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly work: number;
}

export function historiesOf(
  replay: Replay,
  finder: HoldingFinder,
  stretches: readonly Stretch[],
  read = (state: ProgramState): readonly Holding[] => finder.holdingsAt(state),
): Map<string, History> {
  const histories = new Map<string, History>();
  const calls = new Map<string, number>();
  for (const [kind, name] of replay.report.holders)
    if (kind === 'frame') calls.set(name, (calls.get(name) ?? 0) + 1);
  let before: Snapshot = new Map();
  let step = 0;

  for (const { from, to, work } of stretches) {
    const resumedAt = from > step ? from : undefined;
    const limit = finder.work + work;
    for (step = Math.max(step, from); step <= to && finder.work < limit; step++) {
      const state = replay.stateAt(step);
      const after = new Map(read(state).map((holding) => [holding.id, holding]));
      const running = state.frames.at(-1)?.name ?? '';
      const isInHelper = (calls.get(running) ?? 0) > 1;
      const wasUnderWay = step === resumedAt;
      for (const holding of after.values()) {
        const known = histories.get(holding.id);
        // A heap that is being sifted loses and repeats entries, so wait until its helper returns.
        if (isInHelper && running !== holding.scope && known && finder.isShuffled(holding))
          continue;
        const history = known ?? {
          holding,
          sources: new Set(),
          arrivals: [],
          departures: [],
          rewrites: [],
        };
        histories.set(holding.id, history);
        const { entries } = holding;
        if (entries.length > 0) history.first ??= { step, entries, wasUnderWay };
        const among = known?.holding.entries ?? [];
        if (among !== entries && !wasUnderWay)
          compare(history, entries, { step, among, before, after });
        history.holding = holding;
        history.sources.add(holding.source);
      }
      before = after;
    }
  }
  return histories;
}

function compare(history: History, entries: readonly Entry[], when: Omit<Change, 'entry'>): void {
  const { among } = when;
  const shorter = Math.min(among.length, entries.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(among[head], entries[head])) head++;
  while (
    head + tail < shorter &&
    isSame(among[among.length - 1 - tail], entries[entries.length - 1 - tail])
  )
    tail++;

  const gone = groupBy(among.slice(head, among.length - tail), ({ node }) => node);
  const take = (entry: Entry, fits: (old: Entry) => boolean): boolean => {
    const others = gone.get(entry.node) ?? [];
    const index = others.findIndex(fits);
    return index >= 0 && others.splice(index, 1).length > 0;
  };
  const fresh = entries
    .slice(head, entries.length - tail)
    .filter((entry) => !take(entry, (old) => isSame(old, entry)));
  for (const entry of fresh)
    (take(entry, () => true) ? history.rewrites : history.arrivals).push({ ...when, entry });
  for (const entry of [...gone.values()].flat()) history.departures.push({ ...when, entry });
}

function isSame(a: Entry, b: Entry): boolean {
  if (a.node !== b.node || a.parent !== b.parent) return false;
  for (const field in b.numbers) if (!Object.is(a.numbers[field], b.numbers[field])) return false;
  return true;
}

/** Where a number for an entry is kept: in one of its own fields, or in a table by its node. */
export interface Column {
  readonly field: string;
  readonly table?: string;
}

export function numberIn({ field, table }: Column, entry: Entry, at: Snapshot): number | undefined {
  return (table ? entryFor(at.get(table), entry.node) : entry)?.numbers[field];
}

/** The fields that a holding's entries have had. */
export function fieldsOf({ arrivals, holding }: History): string[] {
  const entries = [...arrivals.slice(0, 9).map(({ entry }) => entry), ...holding.entries.slice(-9)];
  return [...new Set(entries.flatMap(({ numbers }) => Object.keys(numbers)))];
}

/** Every number that is kept about a frontier's entries. */
export function columnsFor(frontier: History, histories: Iterable<History>): Column[] {
  const tables = [...histories].filter(
    (each) => each !== frontier && each.holding.shape === 'table',
  );
  return [
    ...fieldsOf(frontier).map((field) => ({ field })),
    ...tables.flatMap((each) => fieldsOf(each).map((field) => ({ field, table: each.holding.id }))),
  ];
}

/** Whether what left was least in a column, of all that were waiting. */
export function wasLeast(column: Column, { entry, among, before }: Change): boolean {
  const own = numberIn(column, entry, before);
  if (own === undefined)
    return among.every((other) => numberIn(column, other, before) === undefined);
  return !among.some((other) => isLess(numberIn(column, other, before) ?? Infinity, own));
}

/** Gives the cost of the cheapest edge from one node to another, if there is one. */
export function edgeCosts(task: Task): (from: number, to: number) => number | undefined {
  const exits = new Map<number, Map<number, number>>();
  return (from, to) => {
    if (!isOpen(task.problem.map, from)) return undefined;
    if (!exits.has(from)) {
      const dearestFirst = exitsFrom(task, from).sort((a, b) => b.cost - a.cost);
      exits.set(from, new Map(dearestFirst.map(({ node, cost }) => [node, cost])));
    }
    return exits.get(from)?.get(to);
  };
}
