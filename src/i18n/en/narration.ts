// A sentence for each line of each algorithm. step-facts.ts lists what a sentence can say, and
// step-cases.ts decides between a line's cases.
import type { AlgorithmWords, Lines, Narration, Sentence } from '../narrate.ts';
import { num } from '../numbers.ts';
import type { Tie } from '../step-facts.ts';
import { count } from './plural.ts';

const TIE_REASONS: Record<Tie['reason'], string> = {
  newest: ' is the newest',
  oldest: ' has waited longer',
  nearest: ' has the smaller h',
  oldestNearest: ', of those with the least h, has waited longest',
  name: ' comes first by name',
  oldestOfName: ' comes first by name, and then by age',
};

export const tieNote = (tie?: Tie): string =>
  tie ? ` It ties with ${count(tie.rivals, 'other')} but${TIE_REASONS[tie.reason]}.` : '';

export const found: Sentence = ({ goal, moves, cost, expanded }) =>
  `Found a path to ${goal}: ${count(moves, 'move')}, cost ${cost}, after ${count(expanded, 'expansion')}.`;

/** A sentence about the one start, which gives way to a plainer one if there are several. */
const seeding =
  (alone: Sentence): Sentence =>
  (facts) =>
    facts.starts > 1
      ? `The ${num(facts.starts)} starts join the frontier, in order.`
      : alone(facts);

const leadsTo: Sentence = ({ start, starts }) =>
  starts > 1 ? 'the starts lead to' : `${start} leads to`;

export const endings = {
  isGoal: {
    yes: ({ current }) => `${current} is the goal!`,
    no: ({ current }) => `${current} is not the goal.`,
  },
  found,
  noPath: {
    goalMissed: (facts) =>
      `No path. The search reached ${count(facts.reached, facts.unit)}, all that ${leadsTo(facts)}, and never met the goal.`,
    noGoal: (facts) =>
      `Finished. With no goal to stop at, the search reached ${count(facts.reached, facts.unit)}: all that ${leadsTo(facts)}.`,
  },
} satisfies Partial<Lines<'bfs'>>;

export const dfs = {
  ...endings,
  begin: ({ start }) => `Depth-first search is about to set out from ${start}.`,
  seed: ({ top }) => `Mark ${top} and push it. The path so far is just ${top}.`,
  loop: {
    yes: ({ waiting, unit }) => `The stack holds ${count(waiting, unit)}, so carry on.`,
    no: () => 'The stack is empty: there is nowhere left to back up to.',
  },
  look: ({ current }) => `${current} is on top of the stack.`,
  canGoOn: {
    yes: ({ current }) => `${current} still has an unmarked neighbour, so go deeper.`,
    no: ({ current }) => `${current} has no unmarked neighbour, so back up.`,
  },
  choose: {
    network: ({ current, next }) => `${next} is the first unmarked neighbour of ${current}.`,
    fourWay: ({ current, next, order }) =>
      `${next} is the first unmarked neighbour of ${current}, in the order ${order.join(', ')}.`,
    eightWay: ({ current, next, order }) =>
      `${next} is the first unmarked neighbour of ${current}, in the order ${order.join(', ')}, diagonals.`,
  },
  push: ({ next, waiting }) => `Mark ${next} and push it. The stack is now ${waiting} deep.`,
  pop: {
    more: ({ current, top }) => `Pop ${current} and back up to ${top}.`,
    last: ({ current }) => `Pop ${current}, which empties the stack.`,
  },
} satisfies Lines<'dfs'>;

export const withFrontier = {
  ...endings,
  loop: {
    yes: ({ waiting, unit }) => `The frontier holds ${count(waiting, unit)}, so carry on.`,
    no: () => 'The frontier is empty: there is nothing left to try.',
  },
  each: ({ current, next }) => `Look at ${next}, a neighbour of ${current}.`,
  isStart: {
    yes: ({ goal }) => `${goal} is both start and goal, so the path has no moves.`,
    no: () => 'A start does not arrive by a move, so it is tested now. It is not the goal.',
  },
  arrives: {
    yes: ({ next }) => `${next} is the goal! Stop as it arrives, without waiting for its turn.`,
    no: ({ next }) => `${next} is not the goal.`,
  },
  link: ({ current, next }) => `Remember that the way to ${next} comes from ${current}.`,
} satisfies Partial<Lines<'bfs'>>;

export const bfs = {
  ...withFrontier,
  begin: ({ start }) => `Breadth-first search is about to set out from ${start}.`,
  zero: ({ start, starts }) =>
    `${starts > 1 ? 'Each start' : start} is 0 moves from itself. Nothing else has been reached yet.`,
  seed: seeding(({ start }) => `${start} joins the queue, alone.`),
  take: ({ current, depth }) =>
    `Take ${current}, which has waited longest. It is ${count(depth, 'move')} from the start.`,
  isNew: {
    yes: ({ next }) => `${next} has not been reached before.`,
    no: ({ next, nextDepth }) =>
      `${next} was already reached in ${count(nextDepth, 'move')}: leave it.`,
  },
  lower: ({ current, next, gPlusOne }) => `${next} is one move beyond ${current}: ${gPlusOne}.`,
  put: ({ next, waiting }) => `${next} joins the back of the queue, in place ${waiting}.`,
} satisfies Lines<'bfs'>;

export const gain: Sentence = ({ newG, nextG, next }) =>
  `${newG} is less than the ${nextG} that ${next} has`;

export const dijkstra = {
  ...withFrontier,
  begin: ({ start }) => `Dijkstra’s algorithm is about to set out from ${start}.`,
  zero: ({ start }) => `Reaching ${start} costs 0. No way to anywhere else is known yet.`,
  seed: seeding(({ start }) => `${start} joins the frontier with g = 0.`),
  take: ({ current, g, tie }) =>
    `Take ${current}, the cheapest in the frontier at g = ${g}.${tieNote(tie)}`,
  each: ({ current, next, moveCost }) =>
    `Look at ${next}. The move from ${current} costs ${moveCost}.`,
  sum: ({ current, next, gPlusMove }) => `Reaching ${next} through ${current} costs ${gPlusMove}.`,
  isBetter: {
    first: ({ newG, next }) => `${newG} is less than ∞: this is the first way to ${next}.`,
    worse: ({ newG, nextG, next }) =>
      `${newG} is no better than the ${nextG} that ${next} has: leave it.`,
    better: (facts) => `${gain(facts)}: update it.`,
    reopened: (facts) => `${gain(facts)}. It was done, so it must be reopened.`,
    refused: (facts) => `${gain(facts)}, but ${facts.next} is done and reopening is off: leave it.`,
  },
  lower: ({ next, newG }) => `The best known cost to ${next} is now ${newG}.`,
  put: ({ next, newG }) => `${next} now waits in the frontier at g = ${newG}.`,
} satisfies Lines<'dijkstra'>;

const greedy = {
  ...withFrontier,
  begin: ({ start }) => `Greedy best-first search is about to set out from ${start}.`,
  seed: seeding(({ start, startH }) => `${start} joins the frontier with h = ${startH}.`),
  take: ({ current, h, tie }) =>
    `Take ${current}, which looks nearest the goal: h = ${h}.${tieNote(tie)}`,
  isNew: {
    yes: ({ next }) => `${next} has not been seen before.`,
    no: ({ next }) => `${next} has been seen already: leave it.`,
  },
  put: ({ next, nextH }) => `${next} joins the frontier with h = ${nextH}.`,
} satisfies Lines<'greedy'>;

export const aStar = {
  ...dijkstra,
  begin: ({ start }) => `A* is about to set out from ${start}.`,
  seed: seeding(({ start, startF }) => `${start} joins the frontier with ${startF}.`),
  take: ({ current, f, tie }) => `Take ${current}, with the least ${f}.${tieNote(tie)}`,
  put: ({ next, nextF }) => `${next} now waits in the frontier with ${nextF}.`,
} satisfies Lines<'a-star'>;

// Under the rules `skip` and `allow`, where the frontier holds entries.

const giveUp: Sentence = ({ isEndless, trap, mostEntries }) => {
  if (isEndless)
    return `Give up: tree search keeps no record of where it has been, so it would go round ${trap} for ever.`;
  const why = trap
    ? `it keeps going round cycles such as ${trap}`
    : 'it follows every path to a node separately';
  return `Give up at ${num(mostEntries)} entries. Tree search keeps no record of where it has been, so ${why}.`;
};

const withEntries = {
  isStart: withFrontier.isStart,
  arrives: withFrontier.arrives,
  each: withFrontier.each,
  loop: {
    yes: ({ waiting }) => `The frontier holds ${count(waiting, 'entry', 'entries')}, so carry on.`,
    no: withFrontier.loop.no,
  },
  isRepeat: {
    yes: ({ current }) => `${current} was expanded before, from another entry.`,
    no: ({ current }) => `This is the first entry for ${current} to leave, so expand it.`,
  },
  skip: ({ current }) => `Skip this entry for ${current}. That does not count as an expansion.`,
  isTooBig: {
    yes: giveUp,
    no: ({ entries }) => `The tree has ${count(entries, 'entry', 'entries')}, so carry on.`,
  },
} satisfies AlgorithmWords['entryLines'];

const joins = (next: string, value: string): string =>
  `A new entry for ${next} joins the frontier ${value}.`;

const entryLines = {
  dfs: {
    ...withEntries,
    seed: seeding(({ start }) => `${start} goes on the stack, alone.`),
    take: ({ current, depth }) =>
      `Take ${current}, the first of the deepest entries: ${count(depth, 'move')} from the start.`,
    put: ({ next, nextDepth }) => joins(next, `at depth ${num(nextDepth)}`),
  },
  bfs: { ...withEntries, put: ({ next, nextDepth }) => joins(next, `at depth ${num(nextDepth)}`) },
  dijkstra: {
    ...withEntries,
    each: dijkstra.each,
    put: ({ next, nextG }) => joins(next, `with g = ${nextG}`),
  },
  greedy: { ...withEntries, put: ({ next, nextH }) => joins(next, `with h = ${nextH}`) },
  aStar: {
    ...withEntries,
    each: aStar.each,
    put: ({ next, nextF }) => joins(next, `with ${nextF}`),
  },
} satisfies Record<string, AlgorithmWords['entryLines']>;

export const algorithms: Record<string, AlgorithmWords> = {
  dfs: { title: 'DFS', lines: dfs, entryLines: entryLines.dfs },
  bfs: { title: 'BFS', lines: bfs, entryLines: entryLines.bfs },
  dijkstra: { title: 'Dijkstra', lines: dijkstra, entryLines: entryLines.dijkstra },
  greedy: { title: 'Greedy', lines: greedy, entryLines: entryLines.greedy },
  'a-star': { title: 'A*', lines: aStar, entryLines: entryLines.aStar },
} satisfies Narration;

// Any figure may name a generator in a menu. Their sentences come with their topic.
algorithms.backtracker = { title: 'Backtracker', lines: {} };
algorithms.prim = { title: 'Prim', lines: {} };
algorithms.kruskal = { title: 'Kruskal', lines: {} };
algorithms.wilson = { title: 'Wilson', lines: {} };
algorithms.division = { title: 'Recursive division', lines: {} };
