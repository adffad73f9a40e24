// Guesses each holding's role from what it does. A name only breaks a tie.
import { groupBy } from '../../group-by.ts';
import { Edges, NO_NODE } from '../../maps/graph.ts';
import { type AnyMap, graphOf, hasCells, isOpen, openCount } from '../../maps/map.ts';
import type { Task } from '../../recording.ts';
import {
  type Change,
  type Column,
  columnsFor,
  edgeCosts,
  fieldsOf,
  historiesOf,
  numberIn,
  type Snapshot,
  type Stretch,
  wasLeast,
  type History,
} from './history.ts';
import type { Holding, HoldingFinder } from './holdings.ts';
import { cellOf, type Entry } from '../nodes.ts';
import type { Replay } from '../replay.ts';
import { pairsOf } from '../values.ts';

export const HOLDING_ROLES = [
  'frontier',
  'done',
  'current',
  'next',
  'g',
  'parent',
  'path',
  'none',
] as const;
export type Role = (typeof HOLDING_ROLES)[number];

/** What a run showed about one holding. */
export interface Habits {
  readonly role: Role;
  /** The field of its entries that is the cost so far. */
  readonly g?: string;
  /** What leaves first: the least in this column, and otherwise the entry at this end. */
  readonly key?: Column;
  readonly end?: 'front' | 'back';
  /** Whether its nodes always form a path, as those on the stack of a DFS do. */
  readonly isPath?: boolean;
  /** Whether it starts with every node, so that only those with a g are waiting. */
  readonly startsFull?: boolean;
  /** For a queue that is read along and never emptied: any variable that counts how far. */
  readonly readAlong?: { readonly counter?: string };
}

/** A long run is looked at in so many places, each for so many steps and so much work. */
const SAMPLES = { count: 8, steps: 1000, work: 40_000, lastSteps: 100 };

const USUAL_NAMES = {
  frontier: /open|front|fringe|queue|stack|heap|^p?q$/i,
  done: /visit|closed|seen|done|explored/i,
  current: /^cur|^node$|^u$/i,
  next: /next|neigh|child|^n|^v$/i,
  g: /^g|dist|cost/i,
  parent: /parent|from|prev/i,
  key: /(^|:)f|prior/i,
};

type EdgeCost = ReturnType<typeof edgeCosts>;

export function habitsIn(replay: Replay, finder: HoldingFinder, task: Task): Map<string, Habits> {
  const all = [...historiesOf(replay, finder, stretchesOf(replay.lastStep)).values()].filter(
    ({ first }) => first,
  );
  const cost = edgeCosts(task);
  const habits = new Map<string, Habits>();
  const give = (history: History | undefined, found: Habits): void => {
    if (history) habits.set(history.holding.id, found);
  };
  const free = (...shapes: Holding['shape'][]): History[] =>
    all.filter(({ holding }) => shapes.includes(holding.shape) && !habits.has(holding.id));
  const { start, goals, map } = task.problem;

  const emptied = best(free('nodes', 'table'), 'frontier', (each) => frontierScore(each, task));
  const stack = best(free('stack'), 'current', (each) => pathScore(each, cost));
  // With no start taken from it, a frontier is a stack that is a path, or a queue that is read along.
  const frontier =
    emptied && !(stack && pathScore(emptied, cost) > 0)
      ? emptied
      : (stack ?? best(free('nodes'), 'frontier', (each) => unemptiedScore(each, task, cost)));
  give(frontier, { role: 'frontier' });
  // A search from both ends has a second, and so has one that gathers each level in a new list.
  for (const other of frontier?.holding.shape === 'nodes' ? free('nodes') : []) {
    const isBackward = other.first?.entries[0].node === goals[0] && frontierScore(other, task) > 0;
    const isNextLevel = [...other.sources].some((source) => frontier?.sources.has(source));
    if (isNextLevel || (isBackward && other.sources.size === 1)) give(other, { role: 'frontier' });
  }

  const parent = best(free('table'), 'parent', (each) => parentScore(each, cost));
  give(parent, { role: 'parent', g: parent && gFieldOf(parent, task, cost) });
  const g = best(free('table'), 'g', (each) => gScore(each, 'value', task, cost));
  give(g, { role: 'g' });

  const lead = [frontier, g, parent].find((each) =>
    each?.arrivals.some(({ step }) => step !== each.first?.step),
  );
  const arrivals = lead?.arrivals.filter(({ step }) => step !== lead.first?.step) ?? [];
  const taken = frontier && frontier !== stack ? frontier.departures : [];
  const nodeIn = (snapshot: Snapshot, { holding }: History): number =>
    snapshot.get(holding.id)?.entries[0]?.node ?? NO_NODE;
  const singles = (): History[] =>
    free('node').filter((each) => !isGiven(each, task, frontier ?? lead));
  const current =
    (frontier === stack && free('node').find(({ holding }) => isTopOf(holding, stack))) ||
    best(
      singles(),
      'current',
      (each) =>
        count(
          arrivals,
          ({ entry, before }) => cost(nodeIn(before, each), entry.node) !== undefined,
        ) +
        count(taken, ({ entry, before, after }) =>
          [before, after].some((at) => nodeIn(at, each) === entry.node),
        ) /
          4,
    );
  give(current, { role: 'current' });
  const next = best(singles(), 'next', (each) => {
    const hits = count(arrivals, ({ entry, before }) => nodeIn(before, each) === entry.node);
    return 2 * hits > arrivals.length ? hits : 0;
  });
  give(next, { role: 'next' });

  const lastArrival = arrivals.at(-1)?.step ?? 0;
  for (const each of free('nodes')) {
    const { entries } = each.holding;
    const isTraced = (each.first?.step ?? 0) > Math.max(lastArrival, taken.at(-1)?.step ?? 0);
    const isCarried =
      each.holding.source?.kind !== 'set' && (each.sources.size > 1 || each.departures.length > 0);
    const isWay = isChain(entries, cost) && (isTraced || (isCarried && entries[0]?.node === start));
    if (isWay && entries.some(({ node }) => node === start || node === goals[0]))
      give(each, { role: 'path' });
  }
  const done = best(free('nodes', 'table'), 'done', (each) => doneScore(each, task));
  give(done, { role: 'done' });

  for (const each of free('node', 'nodes', 'table'))
    if (!each.holding.isDoubtful && isLively(each, map)) give(each, { role: 'none' });
  for (const each of all) {
    const found = habits.get(each.holding.id);
    if (found) give(each, { ...found, g: gFieldOf(each, task, cost) });
  }
  if (frontier) {
    const isPath = frontier === stack || pathScore(frontier, cost) > 0;
    const isReadAlong = !isPath && frontier.departures.length === 0;
    give(frontier, {
      ...(habits.get(frontier.holding.id) as Habits),
      ...(isPath
        ? { isPath, end: 'back' }
        : isReadAlong
          ? { end: 'front' }
          : orderOf(frontier, all)),
      startsFull: isFull(frontier, task),
      readAlong: isReadAlong ? { counter: counterOf(replay, frontier, current) } : undefined,
    });
  }
  return habits;
}

function stretchesOf(lastStep: number): Stretch[] {
  const { count: parts, steps, work, lastSteps } = SAMPLES;
  const gap = Math.max(steps, Math.ceil(lastStep / parts));
  const spread = Array.from({ length: parts }, (_, i) => ({
    from: i * gap,
    to: Math.min(lastStep, i * gap + steps),
    work,
  }));
  return [
    ...spread.filter(({ from }) => from <= lastStep),
    { from: lastStep - lastSteps, to: lastStep, work },
  ];
}

/** The highest score above 0. Of equals, one that is plainly a node wins, and then a usual name. */
function best(
  histories: readonly History[],
  role: keyof typeof USUAL_NAMES,
  score: (history: History) => number,
): History | undefined {
  const edge = ({ holding }: History): number =>
    2 * Number(!holding.isDoubtful) + Number(USUAL_NAMES[role].test(holding.name));
  return histories
    .map((history) => ({ history, score: score(history) }))
    .filter((each) => each.score > 0)
    .sort((a, b) => b.score - a.score || edge(b.history) - edge(a.history))
    .at(0)?.history;
}

function count<Item>(items: readonly Item[], fits: (item: Item) => boolean): number {
  return items.filter(fits).length;
}

/** A frontier begins with the start, and gives it up. */
function frontierScore(history: History, task: Task): number {
  const { first, departures, sources } = history;
  if (!first) return 0;
  const { start, goals } = task.problem;
  const seed = first.entries[0].node;
  const isSeeded = first.entries.length === 1 && (seed === start || seed === goals[0]);
  const gaveUp = (node: number): boolean => departures.some(({ entry }) => entry.node === node);
  const isEmptied = isSeeded
    ? gaveUp(seed)
    : sources.size === 1 && (first.wasUnderWay || isFull(history, task));
  // A list that is made afresh each time, as of neighbours, is the frontier only for want of a better.
  return isEmptied
    ? departures.length / sources.size + (departures.length > 0 && seed === start ? 0.5 : 0)
    : 0;
}

function isFull({ arrivals, departures, first }: History, { problem }: Task): boolean {
  const held = departures.at(0)?.among.length ?? 0;
  const isRefilled = (arrivals.at(-1)?.step ?? 0) > (departures.at(0)?.step ?? 0);
  return !!first && held > 1 && held >= openCount(problem.map) && !isRefilled;
}

function unemptiedScore(history: History, { problem }: Task, cost: EdgeCost): number {
  const { first, sources, holding, arrivals, departures } = history;
  if (sources.size > 1 || holding.source?.kind === 'set') return 0;
  if (!first?.wasUnderWay && first?.entries[0].node !== problem.start) return 0;
  if (departures.length > 0) return pathScore(history, cost);
  // A queue gains a node while some variable has a node that is already in it, and leads there.
  return count(arrivals, ({ entry, among, before }) =>
    [...before.values()].some(
      ({ shape, entries: [one] }) =>
        shape === 'node' &&
        cost(one.node, entry.node) !== undefined &&
        among.some(({ node }) => node === one.node),
    ),
  );
}

/** How often a node joined the end of a path, if they nearly all did. */
function pathScore({ arrivals, departures, holding }: History, cost: EdgeCost): number {
  const added = arrivals.filter(({ among }) => among.length > 0);
  const joined = count(
    added,
    ({ entry, among }) => cost(among[among.length - 1].node, entry.node) !== undefined,
  );
  // A recursive search may call itself on a wall, and only then look.
  if (holding.shape === 'stack') return joined;
  const isStack = departures.every(({ entry, among }) => entry.node === among.at(-1)?.node);
  const isRooted = arrivals.length - added.length <= 1;
  return isStack && isRooted && joined === added.length ? joined : 0;
}

function isChain(entries: readonly Entry[], cost: EdgeCost): boolean {
  return entries
    .slice(1)
    .every(
      ({ node }, i) => (cost(entries[i].node, node) ?? cost(node, entries[i].node)) !== undefined,
    );
}

function isTopOf(holding: Holding, stack: History | undefined): boolean {
  return holding.scope === stack?.holding.scope && holding.name === stack.holding.name;
}

/** Entries as they were once their program had finished with them. */
function settled({ departures, holding }: History): Entry[] {
  return [...departures.map(({ entry }) => entry), ...holding.entries].slice(0, 400);
}

function parentScore(history: History, cost: EdgeCost): number {
  const entries = settled(history).filter(
    ({ parent, item }) => parent !== NO_NODE || typeof item === 'number',
  );
  const isNumeric = entries.some(({ item }) => typeof item === 'number');
  const joined = count(
    entries,
    ({ node, parent }) => (cost(parent, node) ?? cost(node, parent)) !== undefined,
  );
  // Costs can pass for numbered cells, but not if the program has no other use for those.
  const isFixed = history.arrivals.every(({ step }) => step === history.first?.step);
  if (isFixed && !history.first?.wasUnderWay) return 0;
  return isNumeric ? (joined >= entries.length - 1 && joined > 1 ? joined : 0) : joined;
}

/** The share of entries whose number is a neighbour's plus the move, with more if the start's is 0. */
function gScore(history: History, field: string, task: Task, cost: EdgeCost): number {
  const { start } = task.problem;
  const entries = settled(history).filter(({ node, numbers }) => node >= 0 && field in numbers);
  const seen = [...history.arrivals, ...history.rewrites].map(({ entry }) => entry);
  const known = groupBy(
    [...seen, ...(history.first?.entries ?? []), ...entries],
    ({ node }) => node,
  );
  const valuesAt = (node: number): number[] =>
    known
      .get(node)
      ?.slice(0, 9)
      .map(({ numbers }) => numbers[field]) ?? (node === start ? [0] : []);
  const graph = graphOf(task.problem.map, task.settings);
  const edges = new Edges(graph);
  const later = entries.filter(({ node }) => node !== start && isOpen(task.problem.map, node));
  const summed = count(later, ({ node, numbers }) => {
    graph.edgesTo(node, edges);
    return [...edges.nodes.subarray(0, edges.count)].some((from) =>
      valuesAt(from).some((g) =>
        [cost(from, node) ?? 1, 1].some((move) => Math.abs(g + move - numbers[field]) < 1e-3),
      ),
    );
  });
  const share = later.length > 0 ? summed / later.length : 0;
  const isFromZero = known.has(start) && valuesAt(start).includes(0);
  const isTable = field === 'value';
  if (entries.length === 0 || (share < 0.75 && !(isTable && isFromZero))) return 0;
  return share + (isFromZero ? 0.5 : 0);
}

function gFieldOf(history: History, task: Task, cost: EdgeCost): string | undefined {
  return fieldsOf(history)
    .filter((field) => field !== 'value')
    .map((field) => ({
      field,
      score:
        gScore(history, field, task, cost) *
        (field === 'moves' ? 0.9 : USUAL_NAMES.g.test(field) ? 1.01 : 1),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .at(0)?.field;
}

/** What is done stays done, more or less, and has no number of its own. */
function doneScore(
  { arrivals, departures, first, holding, sources }: History,
  { problem }: Task,
): number {
  const values = new Set(holding.entries.map(({ numbers }) => numbers.value));
  const isGrowing = arrivals.some(({ step }) => step !== first?.step);
  const isSeeded = first?.entries.length === 1 && first.entries[0].node === problem.start;
  const isMarks = holding.shape === 'table' ? values.size <= 2 : holding.source?.kind === 'set';
  if ((holding.shape === 'table' && !isMarks) || !(isGrowing || isSeeded)) return 0;
  const nodes = new Set(arrivals.map(({ entry }) => entry.node)).size;
  if (isMarks && (sources.size === 1 || isSeeded))
    return nodes + (holding.entries.some(({ numbers }) => 'value' in numbers) ? 0.5 : 1.5);
  return sources.size === 1 ? nodes - departures.length : 0;
}

/** The start or the goal, as the program was given it. */
function isGiven(
  { arrivals, first }: History,
  { problem }: Task,
  lead: History | undefined,
): boolean {
  const isEnd = [problem.start, problem.goals[0]].includes(first?.entries[0].node ?? NO_NODE);
  return isEnd && arrivals.length <= 1 && (first?.step ?? 0) <= (lead?.first?.step ?? Infinity);
}

/** Not an input, which never changes, nor a direction, which never leaves the corner. */
function isLively({ arrivals, first }: History, map: AnyMap): boolean {
  const isFar = ({ entry }: Change): boolean =>
    !hasCells(map) || cellOf(map, entry.node).some((part) => Math.abs(part) > 1);
  return arrivals.some(({ step }) => step !== first?.step) && arrivals.some(isFar);
}

function orderOf(frontier: History, all: readonly History[]): Pick<Habits, 'key' | 'end'> {
  const choices = frontier.departures.filter(({ among }) => among.length > 1).slice(0, 60);
  const isFrom = (index: number): boolean =>
    choices.every(({ entry, among }) => among.at(index)?.node === entry.node);
  const isListed = frontier.holding.shape === 'nodes' && frontier.holding.source?.kind !== 'set';
  const end = isListed ? (isFrom(0) ? 'front' : isFrom(-1) ? 'back' : undefined) : undefined;
  const keys = columnsFor(frontier, all).filter(
    (column) =>
      // A table's numbers change while an entry waits, so they would reorder a plain queue.
      !(column.table && end) &&
      column.field !== 'moves' &&
      choices.every((choice) => wasLeast(column, choice)) &&
      frontier.departures.some(
        ({ entry, before }) => numberIn(column, entry, before) !== undefined,
      ),
  );
  return {
    end,
    key: keys.find(({ field, table }) => USUAL_NAMES.key.test(table ?? field)) ?? keys.at(0),
  };
}

/** The variable that says, each time that a queue grows, how far along it the current node is. */
function counterOf(
  replay: Replay,
  queue: History,
  current: History | undefined,
): string | undefined {
  const counters = queue.arrivals.slice(1, 40).map(({ step, among, before }) => {
    const node = before.get(current?.holding.id ?? '')?.entries[0].node;
    const frame = replay.stateAt(step).frames.findLast(({ name }) => name === queue.holding.scope);
    return (frame ? pairsOf(frame) : [])
      .filter(
        ([, value]) =>
          typeof value === 'number' && [value - 1, value].some((i) => among[i]?.node === node),
      )
      .map(([name]) => name);
  });
  const name = counters.at(0)?.find((each) => counters.every((others) => others.includes(each)));
  return typeof name === 'string' ? name : undefined;
}
