import { LIMITS } from '../engine/limits.ts';
import { pathCost } from '../engine/maps/graph.ts';
import { graphOf, kindOf, nodeName, sidesOf, startsOf } from '../engine/maps/map.ts';
import type { Moment } from '../engine/moment.ts';
import type { Entry } from '../engine/structures/entries.ts';
import { isLess, isTied } from '../engine/tolerance.ts';
import { num, route, sum } from './numbers.ts';
import { cycleText } from './quote.ts';

/** How many nodes tied with the one just taken, and why it went first. */
export interface Tie {
  readonly rivals: number;
  readonly reason: 'newest' | 'oldest' | 'nearest' | 'oldestNearest' | 'name' | 'oldestOfName';
}

/**
 * All that a sentence may say about a step, in no language. Names, costs and sums come ready to
 * print. Counts are numbers, for the sake of plurals. A fact means something only on the lines where
 * the algorithm has it to give.
 */
export type StepFacts = {
  readonly [Fact in keyof Recipes]: ReturnType<Recipes[Fact]>;
} & Readonly<TopicFacts>;
type Values = Pick<Entry, 'g' | 'h'>;
type Recipes = ReturnType<typeof recipesFor>;

/** The facts that topics add, and how each is worked out. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface TopicFacts {}
export const TOPIC_FACTS = {} as {
  [Fact in keyof TopicFacts]: (moment: Moment, name: (node?: number) => string) => TopicFacts[Fact];
};

/** Some facts take a pass over the map, so each is worked out only when a sentence reads it. */
export function factsOf(moment: Moment, nameOf?: (node: number) => string): StepFacts {
  const name = (node = -1): string =>
    node < 0 ? '' : (nameOf?.(node) ?? nodeName(moment.recording.problem.map, node));
  type Recipe = (at: Moment, naming: typeof name) => unknown;
  const recipes: Record<string, Recipe> = { ...recipesFor(moment, name), ...TOPIC_FACTS };
  return new Proxy({} as StepFacts, { get: (_, fact: string) => recipes[fact](moment, name) });
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- StepFacts is inferred.
function recipesFor(moment: Moment, name: (node?: number) => string) {
  const { problem, settings, solution, ordering } = moment.recording;
  const { side } = moment;
  const [current, next] = [moment.node('current'), moment.node('next')];
  const g = (node: number, of = side): number => moment.read('g', node, of);
  const h = (node: number): number => moment.read('estimate', node);
  // A node may have many entries, so a step speaks of the one just taken and the one just made.
  const [taken, made] = [moment.entryAt(moment.entry), moment.entryAt(moment.entryCount - 1)];
  const valuesOf = (node: number): Values => ({ g: g(node), h: h(node) });
  const here = (): Values => taken ?? valuesOf(current);
  const there = (): Values => made ?? valuesOf(next);
  const f = (values: Values): string =>
    `g + ${settings.weight === 1 ? 'h' : 'w·h'} = ${sum(values.g, values.h)}`;
  const starts = startsOf(problem);
  const newG = (): number => moment.value('newG');
  const cycle = (): number[] => {
    const nodes = solution?.cycle ?? (ordering && 'cycle' in ordering ? ordering.cycle : []);
    return [...nodes, nodes[0]];
  };

  return {
    // The problem.
    unit: () => kindOf(problem.map).noun,
    /** The start, or the first few of several. */
    start: () => starts.slice(0, 3).map(name).join(', ') + (starts.length > 3 ? '…' : ''),
    starts: () => starts.length,
    firstGoal: () => name(problem.goals[0]),
    goals: () => problem.goals.length,
    /** The order in which neighbours are tried, as compass letters. */
    order: () => sidesOf(moment.problem.map, settings),

    // Where the algorithm stands.
    current: () => name(current),
    next: () => name(next),
    parent: () => name(moment.read('cameFrom', current)),
    expanded: () => moment.expanded,
    /** The size of the frontier, stack or walk. */
    waiting: () => moment.frontier().length,
    /** The node that would leave it first. */
    top: () => name(moment.frontier()[0]),
    /** How many neighbours there are to choose from. */
    choices: () => moment.value('choices'),
    tie: () => tieOf(moment),

    // Costs.
    g: () => num(here().g),
    nextG: () => num(there().g),
    newG: () => num(newG()),
    moveCost: () => num(moment.value('cost')),
    /** "4 + 1 = 5": the g of `current` and the cost of the move. */
    gPlusMove: () => sum(here().g, moment.value('cost')),
    /** The same, where the move's cost is in no variable. */
    newGAsSum: () => sum(g(current), newG() - g(current)),
    gPlusOne: () => sum(g(current), 1),
    /** g as a count, where every move counts 1. */
    depth: () => here().g,
    nextDepth: () => there().g,
    startH: () => num(h(problem.start)),
    h: () => num(here().h),
    nextH: () => num(there().h),
    /** "g + h = 4 + 3 = 7". */
    startF: () => f(valuesOf(problem.start)),
    f: () => f(here()),
    nextF: () => f(there()),

    // The result.
    goal: () => name(solution?.path.at(-1) ?? moment.node('meet')),
    moves: () => (solution?.path.length ?? 0) - 1,
    cost: () => num(solution?.cost ?? 0),
    /** Nodes expanded, each counted once. */
    reached: () => moment.expanded - (solution?.reopened ?? 0),
    /** "A → B → A". */
    cycle: () => cycle().map(name).join(' → '),
    briefCycle: () => cycleText(solution?.cycle?.map(name) ?? []),
    cycleCost: () => num(pathCost(graphOf(problem.map, settings), cycle())),

    // Searches in rounds.
    round: () => moment.value('round'),
    limit: () => num(moment.value('limit')),
    /** What the limit is on, for `next`: its depth. */
    newDepth: () => moment.value('depth'),

    // Entries.
    entries: () => moment.entryCount,
    mostEntries: () => LIMITS.treeEntries,
    /** The cycle that tree search was going round when it gave up, if any. */
    trap: () => route((solution?.stopped?.cycle ?? []).map(name)),
    isEndless: () => solution?.stopped?.isEndless,
  };
}

function tieOf(moment: Moment): Tie | undefined {
  const standingOf = (node: number): Pick<Entry, 'node' | 'h' | 'priority'> => ({
    node,
    h: moment.read('estimate', node),
    priority: moment.read('priority', node, moment.side),
  });
  const taken = moment.entryAt(moment.entry) ?? standingOf(moment.node('current'));
  const waiting = moment.entries() ?? Array.from(moment.frontier(moment.side), standingOf);
  const tied = waiting.filter(({ priority }) => isTied(priority, taken.priority));
  const rivals = tied.length;
  if (rivals === 0) return undefined;
  const { ties } = moment.recording.settings;
  if (ties === 'lifo') return { rivals, reason: 'newest' };
  const isByName = ties === 'alphabetical';
  const beaten = tied.filter(({ node, h }) =>
    isByName ? node !== taken.node : isLess(taken.h, h),
  );
  if (ties === 'fifo' || beaten.length === 0) return { rivals, reason: 'oldest' };
  if (beaten.length === rivals) return { rivals, reason: isByName ? 'name' : 'nearest' };
  return { rivals, reason: isByName ? 'oldestOfName' : 'oldestNearest' };
}
