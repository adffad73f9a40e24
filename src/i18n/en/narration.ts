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
export const seeding =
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

const bidirectional = {
  begin: {
    bothWays: ({ start }) =>
      `Two searches are about to set out: one forward from ${start}, one backward from the goal.`,
    noGoal: ({ start }) =>
      `With no goal to search back from, only the forward search will set out, from ${start}.`,
  },
  seed: {
    noGoal: ({ start }) => `${start} joins the forward frontier with g = 0.`,
    oneGoal: ({ start, firstGoal }) =>
      `${start} joins the forward frontier and ${firstGoal} the backward one, each with g = 0.`,
    manyGoals: ({ start, goals }) =>
      `${start} joins the forward frontier and all ${num(goals)} goals the backward one, each with g = 0.`,
  },
  unmet: {
    startIsGoal: ({ start }) => `${start} is the goal, so the two sides have met already.`,
    apart: () => 'The two sides have not met, so no whole path is known yet.',
  },
  loop: {
    bothWays: ({ waiting, unit, waitingBackward }) =>
      `The forward frontier holds ${count(waiting, unit)} and the backward one ${num(waitingBackward)}, so carry on.`,
    noGoal: ({ waiting, unit }) =>
      `The forward frontier holds ${count(waiting, unit)}, so carry on.`,
    empty: ({ emptySide }) =>
      `The ${emptySide} frontier is empty: that side has nothing left to try.`,
  },
  take: ({ current, side, g, tie }) =>
    `Take ${current} from the ${side} frontier: nothing on either side is under its g = ${g}.${tieNote(tie)}`,
  each: {
    forward: ({ current, next }) => `Look at ${next}, which ${current} leads to.`,
    backward: ({ current, next }) => `Look at ${next}, which leads to ${current}.`,
  },
  sum: {
    forward: ({ current, next, newGAsSum }) =>
      `Reaching ${next} through ${current} costs ${newGAsSum}.`,
    backward: ({ current, next, newGAsSum }) =>
      `Going from ${next} through ${current} to the goal costs ${newGAsSum}.`,
  },
  isBetter: {
    first: ({ newG, side, next }) =>
      `${newG} is less than ∞: the ${side} side has not reached ${next} before.`,
    better: (facts) => `${gain(facts)} on the ${facts.side} side: update it.`,
    worse: ({ newG, nextG, next, side }) =>
      `${newG} is no better than the ${nextG} that ${next} has on the ${side} side: leave it.`,
  },
  put: ({ current, next, side, newG }) =>
    `${next} now waits in the ${side} frontier at g = ${newG}, by way of ${current}.`,
  joins: {
    unreached: ({ otherSide, next }) => `The ${otherSide} side has not reached ${next}.`,
    better: ({ otherSide, next, wholePath, best }) =>
      `The ${otherSide} side has reached ${next} too. A whole path through it costs ${wholePath}, less than ${best}.`,
    worse: ({ otherSide, next, wholePath, best }) =>
      `The ${otherSide} side has reached ${next} too. A whole path through it costs ${wholePath}, no better than ${best}.`,
  },
  meet: ({ next, best }) => `The best path so far runs through ${next} and costs ${best}.`,
  canStop: {
    unmet: () => 'The two sides have not met, so it is too soon to stop.',
    empty: ({ emptySide, best }) =>
      `The ${emptySide} frontier is empty, so nothing can beat ${best}: stop.`,
    proved: ({ floor, best }) =>
      `The least g of the two frontiers add up to ${floor}, so no path still unseen can beat ${best}: stop.`,
    unproved: ({ floor, best }) =>
      `The least g of the two frontiers add up to ${floor}, so a path cheaper than ${best} may still turn up.`,
  },
  found: (facts) => `${found(facts)} Its halves join at ${facts.meet}.`,
  noPath: {
    noGoal: endings.noPath.noGoal,
    forward: ({ start }) =>
      `No path. The forward side reached all that ${start} leads to, and never met the other.`,
    backward: () =>
      'No path. The backward side reached all that leads to the goal, and never met the other.',
  },
} satisfies Lines<'bidirectional'>;

const jumpPoint = {
  ...aStar,
  begin: ({ start }) => `Jump point search is about to set out from ${start}.`,
  each: {
    atStart: ({ heading }) => `Try ${heading}. From the start, every direction is worth trying.`,
    onward: ({ heading, current, parent }) =>
      `Try ${heading}. A path that came to ${current} from ${parent} may need to go on that way.`,
  },
  jump: {
    blocked: ({ heading, current }) => `The way ${heading} from ${current} is blocked.`,
    deadEnd: ({ heading, landing }) =>
      `The jump ${heading} runs to ${landing} and can go no further.`,
    goal: ({ heading, next }) => `The jump ${heading} stops at ${next}, the goal.`,
    diagonal: ({ heading, next, across, upOrDown }) =>
      `The jump ${heading} stops at ${next}: looking ${across} or ${upOrDown} from there finds the goal or the end of a wall.`,
    straight: ({ heading, next }) =>
      `The jump ${heading} stops at ${next}, just past the end of a wall, where a path may need to turn.`,
  },
  isDeadEnd: {
    yes: () => 'There is no jump point that way, so nothing joins the frontier.',
    no: ({ next }) => `${next} is a jump point.`,
  },
  sum: ({ current, next, newGAsSum }) =>
    `Reaching ${next} in a straight line from ${current} costs ${newGAsSum}.`,
  lower: ({ current, next, newG }) =>
    `The best known cost to ${next} is now ${newG}, by a jump from ${current}.`,
  noPath: ({ reached, start }) =>
    `No path. The search tried ${count(reached, 'jump point')}, all that ${start} leads to, and never met the goal.`,
} satisfies Lines<'jump-point'>;

const iddfs = {
  begin: ({ start }) => `Iterative deepening is about to set out from ${start}.`,
  round: ({ limit }) => `A round begins, with nothing remembered. It may go to depth ${limit}.`,
  seed: ({ next }) => `Push ${next}. The path so far is just ${next}.`,
  loop: dfs.loop,
  look: dfs.look,
  isGoal: endings.isGoal,
  found,
  canGoOn: {
    yes: ({ current, next }) => `${next} is the first untried neighbour of ${current}.`,
    no: ({ current }) => `${current} has no untried neighbour, so back up.`,
  },
  isLoop: {
    yes: ({ next }) => `${next} is on this path already: skip it.`,
    no: ({ next }) => `${next} is not on this path.`,
  },
  isOver: {
    yes: ({ next, newDepth, limit }) =>
      `${next} would be at depth ${newDepth}, over the limit of ${limit}: cut it off.`,
    no: ({ next, newDepth, limit }) =>
      `${next} is at depth ${newDepth}, within the limit of ${limit}.`,
  },
  push: ({ next, waiting }) => `Push ${next}. The stack is now ${waiting} deep.`,
  pop: dfs.pop,
  isSpent: {
    yes: () => 'Nothing was cut off, so a higher limit would find nothing new.',
    no: () => 'Something was cut off, so there is more beyond the limit.',
  },
  noPath: {
    goalMissed: () => 'No path. The search tried every path that repeats no node.',
    noGoal: () => 'Finished. With no goal to stop at, it tried every path that repeats no node.',
  },
  again: {
    deeper: ({ limit }) => `Raise the limit to ${limit}.`,
    cutOff: ({ limit }) => `Cut off. No goal lies within depth ${limit}, but one may lie deeper.`,
  },
} satisfies Lines<'iddfs'>;

const idaStar = {
  ...iddfs,
  begin: ({ start }) => `IDA* is about to set out from ${start}.`,
  round: ({ limit }) => `A round begins, with nothing remembered. It allows f up to ${limit}.`,
  isOver: {
    yes: ({ next, newF, limit }) =>
      `${next} would have f = ${newF}, over the limit of ${limit}: cut it off.`,
    no: ({ next, newF, limit }) => `${next} has f = ${newF}, within the limit of ${limit}.`,
  },
  again: ({ limit }) => `Raise the limit to ${limit}, the least f that was cut off.`,
} satisfies Lines<'ida-star'>;

const bellmanFord = {
  begin: ({ start }) => `Bellman-Ford is about to set out from ${start}.`,
  zero: dijkstra.zero,
  round: {
    other: ({ round }) => `Round ${round} begins. It will try every edge once.`,
    last: ({ round }) =>
      `Round ${round} is the last, and only a check: just a negative cycle can lower a g now.`,
  },
  each: ({ current, next, moveCost }) =>
    `Look at the edge from ${current} to ${next}, which costs ${moveCost}.`,
  sum: dijkstra.sum,
  isBetter: {
    ...dijkstra.isBetter,
    unreached: ({ current, next }) =>
      `No way to ${current} is known yet, so this edge offers ${next} nothing.`,
  },
  lower: dijkstra.lower,
  link: dijkstra.link,
  isSettled: {
    yes: ({ round }) => `Round ${round} lowered no g, so no later round could: every g is final.`,
    no: ({ round }) => `Round ${round} lowered some g, which may lower others in turn.`,
  },
  found: ({ goal, moves, cost, round }) =>
    `Found a path to ${goal}: ${count(moves, 'move')}, cost ${cost}, after ${count(round, 'round')}.`,
  noPath: {
    goalMissed: () => 'No path. Every g is final, and the goal’s is still ∞.',
    noGoal: () => 'Finished. Each g is the least cost of getting there.',
  },
  cycle: ({ briefCycle, cycleCost }) =>
    `Found a negative cycle: ${briefCycle} costs ${cycleCost}. Each time round it lowers the cost again.`,
} satisfies Lines<'bellman-ford'>;

const topological = {
  begin: () => 'No node is marked, and the order is empty.',
  anyLeft: {
    yes: () => 'Some node is still unmarked, so start a search.',
    no: () => 'Every node is marked and placed.',
  },
  seed: ({ current }) => `${current} is the first unmarked node. Mark it and push it.`,
  loop: dfs.loop,
  look: dfs.look,
  isCycle: {
    yes: ({ current, next }) => `${current} points to ${next}, which is still on the stack.`,
    no: ({ current }) => `No edge from ${current} leads back into the stack.`,
  },
  cycle: ({ cycle }) => `No order exists: ${cycle} is a cycle.`,
  canGoOn: {
    yes: ({ current }) => `${current} points to an unmarked node, so go deeper.`,
    no: ({ current }) => `Nothing that ${current} points to is left to place.`,
  },
  push: ({ current, next }) => `Follow the edge from ${current}: mark ${next} and push it.`,
  pop: ({ current }) => `${current} is finished. Pop it and put it at the front of the order.`,
  done: ({ expanded }) =>
    `Finished: ${count(expanded, 'node')} in order, every edge pointing forwards.`,
} satisfies Lines<'topological'>;

const carving = {
  begin: ({ cells }) => `${count(cells, 'cell')}, each with all four walls.`,
  open: ({ current, next }) => `Open the wall between ${current} and ${next}.`,
  done: ({ cells, passages }) =>
    `Finished: ${count(cells, 'cell')} and ${count(passages, 'opened wall')}.`,
} satisfies Partial<Lines<'prim'>>;

const backtracker = {
  ...carving,
  begin: ({ cells }) => `${count(cells, 'cell')}, each with all four walls, none marked.`,
  anyLeft: {
    yes: ({ left }) => `${count(left, 'cell is', 'cells are')} unmarked.`,
    no: () => 'Every cell is marked.',
  },
  seed: {
    first: ({ current }) => `Begin at ${current}, picked at random. Mark it and push it.`,
    again: ({ current }) =>
      `Begin again at ${current}, in a piece that the carving could not reach.`,
  },
  loop: dfs.loop,
  look: dfs.look,
  canGoOn: {
    yes: ({ current, choices }) => `${current} has ${count(choices, 'unmarked neighbour')}.`,
    no: dfs.canGoOn.no,
  },
  choose: {
    only: ({ next }) => `${next} is the only choice.`,
    several: ({ next, choices }) => `Chance picks ${next} out of ${choices}.`,
  },
  push: dfs.push,
  pop: dfs.pop,
} satisfies Lines<'backtracker'>;

const prim = {
  ...carving,
  anyLeft: {
    yes: ({ left }) => `${count(left, 'cell is', 'cells are')} unseen.`,
    no: () => 'Every cell is in the maze.',
  },
  seed: {
    first: ({ current }) => `Begin at ${current}, picked at random. It is the whole frontier.`,
    again: ({ current }) =>
      `Begin again at ${current}, in a piece that the maze could not grow into.`,
  },
  loop: {
    yes: withFrontier.loop.yes,
    no: () => 'The frontier is empty: the maze can grow no further from here.',
  },
  pick: {
    only: ({ current }) => `${current} is the only cell in the frontier.`,
    several: ({ current, waiting }) =>
      `Chance picks ${current} out of the frontier’s ${count(waiting, 'cell')}.`,
  },
  canJoin: {
    yes: ({ current, choices }) => `${current} has ${count(choices, 'neighbour')} in the maze.`,
    no: ({ current }) =>
      `${current} is the first cell of its piece, so there is nothing to join it to.`,
  },
  choose: backtracker.choose,
  join: ({ current, expanded }) =>
    `${current} moves into the maze, which now has ${count(expanded, 'cell')}.`,
  grow: ({ current, waiting }) =>
    `With any unseen neighbours of ${current}, the frontier holds ${count(waiting, 'cell')}.`,
} satisfies Lines<'prim'>;

const kruskal = {
  ...carving,
  separate: ({ left }) => `No cell is joined to another, which makes ${count(left, 'set')}.`,
  loop: {
    yes: ({ untested }) => `${count(untested, 'wall is', 'walls are')} still untested.`,
    no: () => 'Every inner wall has been tested.',
  },
  pick: ({ current, next }) => `Chance picks the wall between ${current} and ${next}.`,
  areApart: {
    yes: ({ current, next }) =>
      `${current} and ${next} are in different sets: no path joins them yet.`,
    no: ({ current, next }) =>
      `${current} and ${next} are in the same set: a path already joins them.`,
  },
  merge: ({ setSize, left }) =>
    `The two sets become one of ${count(setSize, 'cell')}, leaving ${count(left, 'set')}.`,
  keep: ({ current, next }) =>
    `Opening the wall between ${current} and ${next} would make a loop, so it stays.`,
} satisfies Lines<'kruskal'>;

const wilson = {
  ...carving,
  seed: {
    first: ({ current }) => `The maze begins as ${current} alone, picked at random.`,
    again: ({ current }) =>
      `${current} goes in too, so that walks in its piece have something to find.`,
  },
  anyLeft: {
    yes: ({ left }) => `${count(left, 'cell is', 'cells are')} outside the maze.`,
    no: prim.anyLeft.no,
  },
  setOut: ({ next }) => `A new walk sets out from ${next}.`,
  isOutside: {
    yes: ({ next }) => `${next} is outside the maze, so walk on.`,
    no: ({ next }) => `${next} is in the maze: the walk is over.`,
  },
  isLoop: {
    yes: ({ next, loopLength }) =>
      `${next} is already on the walk: a loop, with ${count(loopLength, 'cell')} left to erase.`,
    no: ({ next }) => `${next} is not on the walk, so it closes no loop.`,
  },
  erase: {
    more: ({ top }) => `Erase one cell. The walk now ends at ${top}.`,
    last: () =>
      'Erase one cell. The loop was the whole walk, which starts afresh from the same cell.',
  },
  extend: ({ current, waiting }) => `Add ${current}. The walk is ${count(waiting, 'cell')} long.`,
  wander: ({ current, next }) => `From ${current}, chance picks ${next}.`,
  anyWalk: {
    yes: ({ waiting }) => `The walk has ${count(waiting, 'cell')} left to carve.`,
    no: () => 'The whole walk has become a passage.',
  },
  retrace: ({ current }) => `The walk’s last cell is ${current}.`,
  join: ({ next, expanded }) =>
    `${next} leaves the walk for the maze, which now has ${count(expanded, 'cell')}.`,
} satisfies Lines<'wilson'>;

const division = {
  begin: ({ cells }) => `${count(cells, 'cell')}, with no walls between them.`,
  seed: {
    only: () => 'The region is all one piece, so it is the first chamber.',
    several: ({ waiting }) =>
      `Each piece of the region is a chamber, which makes ${count(waiting, 'chamber')}.`,
  },
  loop: {
    yes: ({ waiting }) => `The stack holds ${count(waiting, 'chamber')}, so carry on.`,
    no: () => 'No chamber is waiting.',
  },
  take: ({ chamber }) => `Take the chamber at ${chamber}.`,
  canDivide: {
    yes: ({ width, height }) => `It spans ${width} by ${height}, so it can be divided.`,
    no: ({ width, height }) => `It spans ${width} by ${height}, which leaves no room for a loop.`,
  },
  build: ({ wallLength }) =>
    `Build a wall across it, ${count(wallLength, 'cell')} long, at a random place.`,
  open: () =>
    'Open the wall at random, just enough to rejoin the parts. A rectangle needs one gap.',
  push: ({ waiting }) =>
    `Each part is a chamber of its own. The stack now holds ${count(waiting, 'chamber')}.`,
  finish: () => 'This corridor is finished.',
  done: ({ cells, expanded }) =>
    `Finished: ${count(cells, 'cell')}, divided by ${count(expanded, 'wall')}.`,
} satisfies Lines<'division'>;

// A mistake has its right version's sentences, but for those that would no longer be true.

const stopWhenQueued = {
  ...dijkstra,
  put: {
    goal: ({ next, cost }) =>
      `${next} is the goal, so return at once with cost ${cost}, without waiting for a cheaper way.`,
    other: dijkstra.put,
  },
} satisfies Lines<'stop-when-queued'>;

const neverReopen = {
  ...aStar,
  isBetter: {
    ...aStar.isBetter,
    refused: (facts) => `${gain(facts)}, but it is done, so the cheaper way is thrown away.`,
  },
} satisfies Lines<'never-reopen'>;

const markOnPush = {
  ...dfs,
  begin: ({ start }) => `A search with a stack is about to set out from ${start}.`,
  canGoOn: {
    yes: dfs.canGoOn.yes,
    no: ({ current }) =>
      `Every neighbour of ${current} is marked, visited or not, so it passes for a dead end.`,
  },
  push: {
    alone: dfs.push,
    several: ({ current, next, alsoPushed }) =>
      `Mark and push ${next}, and under it ${count(alsoPushed, 'more neighbour')} of ${current} that the search has not visited.`,
  },
  pop: { ...dfs.pop, more: ({ current, top }) => `Pop ${current}, which uncovers ${top}.` },
} satisfies Lines<'mark-on-push'>;

const copyLimit: Sentence = ({ mostCopies }) => `the limit of ${num(mostCopies)} copies`;
const reachedAll: Sentence = ({ unit, start, expanded }) =>
  `The search reached every ${unit} that ${start} leads to, after ${count(expanded, 'expansion')}.`;

const markOnRemoval = {
  ...bfs,
  loop: {
    yes: ({ waiting }) => `The queue is ${num(waiting)} long, copies included, so carry on.`,
    no: bfs.loop.no,
  },
  take: ({ current }) =>
    `Take ${current}, which has waited longest. Only now does it count as marked.`,
  isNew: {
    unseen: bfs.isNew.yes,
    done: ({ next }) => `${next} is done: leave it.`,
    copied: ({ next }) =>
      `${next} is already in the queue, but it is not done, so it will join again.`,
    curbed: (facts) =>
      `${facts.next} would join again, but this run has reached ${copyLimit(facts)}. A real program would go on.`,
  },
  found: { free: found, curbed: (facts) => `${found(facts)} It reached ${copyLimit(facts)}.` },
  noPath: {
    goalMissed: (facts) => `No path. ${reachedAll(facts)}`,
    noGoal: (facts) => `Finished. ${reachedAll(facts)}`,
    goalMissedCurbed: (facts) => `No path. ${reachedAll(facts)} It reached ${copyLimit(facts)}.`,
    noGoalCurbed: (facts) => `Finished. ${reachedAll(facts)} It reached ${copyLimit(facts)}.`,
  },
} satisfies Lines<'mark-on-removal'>;

const addHIntoG = {
  ...aStar,
  sum: ({ current, next, gPlusMove, addedH, newG }) =>
    `The g of ${current} plus the move is ${gPlusMove}. Adding the estimate for ${next}, ${addedH}, makes ${newG}.`,
  lower: ({ next, newG }) => `The g of ${next} is now ${newG}, estimates and all.`,
} satisfies Lines<'add-h-into-g'>;

const stopAtFirstMeeting = {
  ...bidirectional,
  canStop: {
    yes: ({ current }) =>
      `Both sides have settled ${current}, so join the halves there, whatever the best path seen.`,
    no: ({ current }) => `Only one side has settled ${current}, so carry on.`,
  },
} satisfies Lines<'stop-at-first-meeting'>;

export const algorithms: Record<string, AlgorithmWords> = {
  dfs: { title: 'DFS', lines: dfs, entryLines: entryLines.dfs },
  bfs: { title: 'BFS', lines: bfs, entryLines: entryLines.bfs },
  dijkstra: { title: 'Dijkstra', lines: dijkstra, entryLines: entryLines.dijkstra },
  greedy: { title: 'Greedy', lines: greedy, entryLines: entryLines.greedy },
  'a-star': { title: 'A*', lines: aStar, entryLines: entryLines.aStar },
  bidirectional: { title: 'Bidirectional', lines: bidirectional },
  'jump-point': { title: 'Jump point', lines: jumpPoint },
  iddfs: { title: 'Iterative deepening', lines: iddfs },
  'ida-star': { title: 'IDA*', lines: idaStar },
  'bellman-ford': { title: 'Bellman-Ford', lines: bellmanFord },
  topological: { title: 'Topological order', lines: topological },
  backtracker: { title: 'Backtracker', lines: backtracker },
  prim: { title: 'Prim', lines: prim },
  kruskal: { title: 'Kruskal', lines: kruskal },
  wilson: { title: 'Wilson', lines: wilson },
  division: { title: 'Recursive division', lines: division },
  'stop-when-queued': { title: 'Stop when queued', lines: stopWhenQueued },
  'never-reopen': { title: 'Never reopen', lines: neverReopen },
  'mark-on-push': { title: 'Mark on push', lines: markOnPush },
  'mark-on-removal': { title: 'Mark on removal', lines: markOnRemoval },
  'add-h-into-g': { title: 'Add h into g', lines: addHIntoG },
  'stop-at-first-meeting': { title: 'Stop at first meeting', lines: stopAtFirstMeeting },
} satisfies Narration;
