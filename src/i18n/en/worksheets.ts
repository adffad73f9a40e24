import type { FollowUp } from '../../engine/worksheets/follow-up.ts';
import { num } from '../numbers.ts';

// The teacher's page loads these, and none of the playground's.
export * from './tracing.ts';

const CHEAPER = 'Change g only for a strictly cheaper way.';
const STOP =
  'Write a row for each node that leaves the frontier, and stop when the goal leaves it. Write a g lowered from 9 to 7 as 9→7.';
const REJOINS = 'A node whose g is lowered counts as newly added.';

export const worksheets = {
  title: 'Worksheets',
  algorithm: 'Algorithm',
  map: 'Map',
  maps: { maze: 'Maze', network: 'Network', 'one-way': 'One-way network' },
  rules: 'Rules',
  size: 'Size',
  sizes: { small: 'Small', medium: 'Medium', large: 'Large' },
  variants: 'Variants',
  seed: 'Seed',
  preview: 'Preview',
  showKey: 'Show answers',
  printProblems: 'Print problems',
  printKey: 'Print answer key',
  fromMap: 'A worksheet of this search',
  printSheet: 'Print worksheet',

  name: 'Name',
  key: 'Answer key',
  variant: (number: number) => `Variant ${number}`,
  sized: (size: string) => size,
  seeded: (seed: number) => `Seed ${seed}`,
  coded: (code: string) => `Sheet ${code}`,
  task: (starts: string[], goals: string[]) =>
    goals.length === 0
      ? `Trace the search from ${starts.join(' and ')} until it ends. There is no goal.`
      : `Trace the search from ${starts.join(' and ')} to ${goals.length > 1 ? 'any of' : 'the goal,'} ${goals.join(', ')}, then give the path that it returns and its cost.`,
  aboutRows: 'The first row is done for you. There are spare rows.',
  maze: (width: number, height: number, passages: string[]) =>
    `A maze of ${width} by ${height} cells, with these passages: ${passages.join(', ')}`,
  network: (edges: string[]) => `A network with these edges and costs: ${edges.join(', ')}`,
  node: 'Node',
  step: 'Step',
  push: (cell: string) => `push ${cell}`,
  pop: (cell: string) => `pop ${cell}`,
  order: 'Order of expansion',
  path: 'Path',
  noPath: 'None',
  cost: 'Cost',

  tables: {
    expansions: 'Write a row for each expansion. List what waits, the next to leave first.',
    distances:
      'In each row, write d, the best distance so far, and π, the node before, under each node.',
    times:
      'Write a row for each node as it is discovered. The clock starts at 1, and ticks at each discovery and finish. Nodes on the path to the goal never finish.',
    edges: 'Write a row for each edge as it is looked along.',
  },
  firstRows: (rows: number) => `The table is for the first ${num(rows)} rows only.`,
  followUps: {
    fewestMoves: () => 'How many moves has a shortest path from the start to the goal?',
    cheapest: () => 'What does a cheapest path from the start to the goal cost?',
    earliestStop: () =>
      'What is the earliest step after which it could stop and still give this path?',
    lateStop: () => 'How many nodes would leave the queue if the goal were tested only as it left?',
    earlyCost: () => 'What cost would it report if it stopped as soon as G joined the frontier?',
    earlyCostOf: (node: string) =>
      `With ${node} as the goal, what cost would stopping as soon as ${node} joined the frontier give?`,
    largestH: () => 'What is the largest value of h at A that would not overestimate?',
  } as Record<FollowUp['question'], (node: string) => string>,
  notBut: (early: number, least: number) => `${early}, not ${least}`,

  subjects: {
    dfs: {
      name: 'DFS',
      title: 'Depth-first search',
      rules: [
        'Mark and push only the first unmarked neighbour of the node on top. If there is none, pop. A popped node stays marked.',
        'Write a row for each push or pop. Begin by marking and pushing the start, and stop when the goal is pushed.',
      ],
      columns: ['Push or pop', 'Stack afterwards, bottom to top'],
    },
    bfs: {
      name: 'BFS',
      title: 'Breadth-first search',
      rules: [
        'g counts moves from the start. The oldest node leaves the queue first. No node joins it twice.',
        'Write a row for each node that leaves the queue, and stop when the goal leaves it.',
      ],
      columns: ['Expanded', 'g', 'Nodes added', 'Queue afterwards, front to back'],
    },
    dijkstra: {
      name: 'Dijkstra',
      title: 'Dijkstra’s algorithm',
      rules: [
        `Take the least g. Ties: the node that has waited longest goes first. ${CHEAPER} ${REJOINS}`,
        STOP,
      ],
      columns: [
        'Expanded',
        'g',
        'Each g set or lowered',
        'Frontier afterwards with g, next to leave first',
      ],
    },
    'a-star': {
      name: 'A*',
      title: 'A* search',
      rules: [
        `Take the least f = g + h. Ties: the smaller h goes first, then the node that has waited longest. ${CHEAPER} ${REJOINS}`,
        STOP,
      ],
      columns: [
        'Expanded',
        'g',
        'f',
        'Each g set or lowered',
        'Frontier afterwards with f, next to leave first',
      ],
    },
  },
};

const SIDES: Record<string, string> = {
  N: 'north (up)',
  E: 'east',
  S: 'south',
  W: 'west',
  NE: 'north-east',
  SE: 'south-east',
  SW: 'south-west',
  NW: 'north-west',
};

/** A run's rules, for a student who has only the sheet. */
export const sheetRules = {
  unitMoves: 'Every move costs 1.',
  terrain:
    'A move costs the number in the corner of the cell that it enters, or 1 if there is none.',
  sides: (order: readonly string[]) =>
    `Try neighbours in the order ${order.map((side) => SIDES[side]).join(', ')}.`,
  diagonals: (cutCorners: boolean, cost: string) =>
    `Then try NE, SE, SW and NW. A diagonal move costs ${cost} times as much, and ${cutCorners ? 'may' : 'may not'} cut the corner of a wall.`,
  twoWay: 'Edges go both ways.',
  oneWay: 'An edge with an arrow goes only that way.',
  byName: 'Try neighbours in alphabetical order.',
  asListed: 'Try neighbours in the order in which their edges are listed.',
  edges: (edges: string[]) => `Edges and costs: ${edges.join(', ')}.`,
  h: (formula?: string) =>
    formula
      ? `h = ${formula}, where dx and dy are the distances across and down to the goal.`
      : 'h is the number in the middle of each cell.',
  estimates: (values: string[]) => `h: ${values.join(', ')}.`,
  takes: {
    dfs: () => 'Always go deeper, to the first neighbour first.',
    bfs: () => 'g counts moves from the start. The oldest leaves the frontier first.',
    dijkstra: () => 'Take the least g.',
    greedy: () => 'Take the least h.',
    'a-star': (f) => `Take the least f = ${f}.`,
    iddfs: (_, limit) =>
      `Search depth-first ${limit === undefined ? 'to a depth of 0, then 1, and so on' : `to a depth of ${num(limit)}`}. Never enter a node that is on the current path.`,
    'ida-star': (f) =>
      `Search depth-first, entering no node that is on the current path or whose f = ${f} is over the limit. The first limit is the start’s f, and each later one is the least f that was cut off.`,
    'bellman-ford': () =>
      'In each round, relax every edge in turn: as listed, a two-way one there and back, or cell by cell in reading order. Stop after a round that lowers nothing, or after as many rounds as there are nodes.',
  } as Partial<Record<string, (f: string, depthLimit?: number) => string>>,
  followCode: 'Follow the pseudocode.',
  backward: 'It works back from the goal, and ends only when the frontier is empty.',
  ties: {
    nearest: 'Ties: the smaller h goes first, then the one that has waited longest.',
    fifo: 'Ties: the one that has waited longest goes first.',
    lifo: 'Ties: the newest goes first.',
    alphabetical: 'Ties: the first by name, then the one that has waited longest.',
  },
  repeats: {
    once: 'No node is added twice.',
    update: `A node has one entry in the frontier. ${CHEAPER} ${REJOINS}`,
    skip: 'Every successor joins the frontier. An entry whose node has been expanded is dropped as it leaves, and has no row.',
    allow:
      'This is tree search: every successor joins the frontier, and a node may be expanded again.',
  },
  reopen: (does: boolean): string =>
    does
      ? 'An expanded node rejoins the frontier if its g is lowered.'
      : 'An expanded node is never changed.',
  goalTest: {
    removal: 'Stop when the goal’s turn comes to be expanded.',
    arrival: 'Stop as soon as the goal is reached from a neighbour.',
  },
};
