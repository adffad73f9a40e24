// A lesson's words, with those of the figures that only a lesson or two have.
import { num } from '../numbers.ts';
import { count } from './plural.ts';

export * from './index.ts';

export const field = {
  title: 'Paths between cells',
  path: (from: string, to: string, moves: number) =>
    `The path from ${from} to ${to} takes ${count(moves, 'move')}.`,
  noPath: (from: string, to: string) => `Nothing leads from ${from} to ${to}.`,
  dragGoal: 'Drag the goal: the arrows already know the way back.',
  pickFirst: 'Choose a cell for one end.',
  pickSecond: 'Now choose the other end.',
};

/** Slots of the heap, and the values at them. `other` is compared with `slot`, or swapped with it. */
type HeapFacts = Record<
  | 'value'
  | 'least'
  | 'top'
  | 'slot'
  | 'other'
  | 'left'
  | 'right'
  | 'atSlot'
  | 'atOther'
  | 'atLeft'
  | 'atRight',
  number
>;

/** Gives every sentence the same type, whichever facts it reads. */
const heapSentences = <Key extends string>(
  sentences: Record<Key, (facts: HeapFacts) => string>,
): typeof sentences => sentences;

const narration = heapSentences({
  add: ({ value }) => `Add ${value}. Step forward to find its place.`,
  append: ({ value, slot }) =>
    `${value} goes in slot ${slot}, the first free one, so there are no gaps.`,
  noParent: ({ value }) =>
    `Slot 0 has no parent, so ${value} is the least value and the heap is in order.`,
  mustRise: ({ slot, other, value, atOther }) =>
    `The parent of slot ${slot} is slot ${other}. The new ${value} is less than ${atOther}, so it must rise.`,
  inOrder: ({ slot, other, value, atOther }) =>
    `The parent of slot ${slot} is slot ${other}. The new ${value} is not less than ${atOther}, so the heap is in order.`,
  rise: ({ value, slot, atOther, other }) =>
    `${value} rises to slot ${slot}, and ${atOther} drops to slot ${other}.`,
  take: () => 'Take the least. Step forward to see the heap mend itself.',
  least: ({ least }) => `There is no need to search: the least value, ${least}, is in slot 0.`,
  fill: ({ top, other }) =>
    `The last value, ${top}, leaves slot ${other} to fill the gap at the top.`,
  noGap: () => 'That was the only value, so there is no gap to fill.',
  noChild: ({ slot }) => `Slot ${slot} has no children, so nothing can be out of order.`,
  oneChild: ({ slot, left }) => `Slot ${slot} has one child, slot ${left}.`,
  twoChildren: ({ slot, left, right }) =>
    `The children of slot ${slot} are slots ${left} and ${right}.`,
  onlyChild: ({ atOther }) => `${atOther} is the only child to pick.`,
  smallerChild: ({ atLeft, atRight, atOther }) =>
    `Of ${atLeft} and ${atRight}, pick ${atOther}: it is fit to be the other’s parent.`,
  stays: ({ atSlot, atOther }) =>
    `${atSlot} is no greater than ${atOther}, so it stays where it is.`,
  mustSink: ({ atSlot, atOther }) => `${atSlot} is greater than ${atOther}, so it must sink.`,
  sink: ({ atSlot, slot, atOther, other }) =>
    `${atSlot} sinks to slot ${slot}, and ${atOther} rises to slot ${other}.`,
  done: ({ least, top }) => `Return ${least}. The least is now ${top}.`,
  emptied: ({ least }) => `Return ${least}. The heap is empty.`,
});

export const heap = {
  title: 'Binary heap',
  value: 'Value',
  add: 'Add',
  take: 'Take the least',
  size: 'Size',
  comparisons: 'Comparisons',
  moving: 'slot i',
  other: 'the other slot',
  picture: (values: readonly number[]) =>
    `The heap as a tree and as an array: ${values.join(', ') || 'empty'}.`,
  full: (most: number) => `The picture has room for ${most} values. Take one out first.`,
  empty: 'There is nothing left to take. Add a value first.',
  narration,
};

export const hitTest = {
  title: 'From a pointer to a cell',
  map: 'A grid with a crosshair. Arrow keys move it, by single pixels with Shift.',
  window: 'In the window',
  picture: 'In the picture',
  cells: 'In cells',
  floor: 'Rounded down',
  node: 'Cell number',
  noPointer: 'no pointer yet',
  outside: 'outside the grid',
  hit: (name: string) => `The crosshair is over ${name}.`,
  miss: 'The crosshair is outside the grid, so no cell is hit.',
};

export const morph = {
  title: 'A maze and its graph',
  keyHelp: 'The drawing. Arrow keys choose a node.',
  slider: 'Drawing',
  stages: [
    { name: 'Maze', sentence: 'Cells, with walls between some of them.' },
    { name: 'Graph', sentence: 'A node for each cell, and an edge for each gap.' },
    { name: 'Set free', sentence: 'The nodes have moved, but every edge joins the same two.' },
  ],
  neighbours: (node: string, neighbours: string[]) =>
    neighbours.length === 0
      ? `${node} has no neighbours.`
      : `${node} has ${count(neighbours.length, 'neighbour')}: ${neighbours.join(', ')}.`,
};

export const textures = {
  title: 'A maze from each generator, flooded by distance',
  deadEnds: 'Dead ends',
  farthest: 'Farthest',
  distance: (moves: number) => `distance ${moves}`,
  source: (cell: string) => `Flooding from ${cell}. Choose any cell to flood from there.`,
};

const rough = (value: number): string => num(Number(value.toPrecision(2)));

export const timings = {
  frontier: {
    title: 'Dijkstra, with two frontiers',
    names: ['Re-sorted list', 'Binary heap'],
    load: (waiting: number) => `up to ${num(waiting)} waiting`,
  },
  storage: {
    title: 'BFS, with two kinds of storage',
    names: ['Objects', 'Typed arrays'],
    load: (cells: number) => `${num(cells)} objects, or 3 arrays`,
  },
  run: 'Run the timings',
  cancel: 'Cancel',
  progress: 'Sizes timed',
  time: (ms: number) => `${rough(ms)} ms`,
  ratio: (ratio: number) => `${rough(ratio)}× as long`,
  ready: 'Times depend on the device, so none is shown until yours has measured it.',
  running: (side: number) => `Timing the ${side} × ${side} grid…`,
  cancelled: 'Cancelled.',
  finished: 'Finished. At every size, both gave the same distance to every cell.',
  dispute: (cell: number) => `Stopped: the two disagree about cell ${num(cell)}.`,
  failed: 'The timings could not be loaded or run. Check your connection and try again.',
};

export const mistake = {
  right: 'Right',
  wrong: 'Wrong',
  change: 'What was changed',
  jump: 'Jump to the first difference',
  same: 'On this map the two never differ: the bug is hidden.',
  curbed:
    'The wrong run has reached its limit, and goes on as the right one would. Real code has no such limit.',
  fork: (line: number, where: string, contrast: string) =>
    `They part on line ${line}, ${where}: ${contrast}.`,
  at: (node: string) => `at ${node}`,
  looking: (from: string, at: string) => `looking from ${from} at ${at}`,
  wronglyFails: 'the test passes in the right version but fails in the wrong one',
  wronglyPasses: 'the test fails in the right version but passes in the wrong one',
  variable: (name: string, right: string, wrong: string) =>
    `${name} is ${right} in the right version but ${wrong} in the wrong one`,
  frontier: (name: string, right: string, wrong: string) =>
    `the ${name} holds ${right} in the right version but ${wrong} in the wrong one`,
  all: (nodes: string[]) => nodes.join(', '),
  some: (nodes: string[]) => `${nodes.join(', ')}…`,
  ending: (cost: number) =>
    `the wrong version returns a path of cost ${num(cost)}, but the right one searches on`,
};
