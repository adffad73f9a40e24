// The words of the stepper, the map and each special figure.
import { num } from '../numbers.ts';
import { count } from './plural.ts';

export const ui = {
  printMaze: 'Print, with its solution',
  printed: {
    title: 'Find the way',
    task: 'Go from the dot to the flag.',
    solution: 'Solution',
    route: (moves: number, cost: number) =>
      cost === moves
        ? `The best route takes ${count(moves, 'move')}.`
        : `The cheapest route takes ${count(moves, 'move')} and costs ${num(cost)}.`,
    noRoute: 'No route leads from the start to a goal.',
    unsolved: 'No best route could be worked out. Run a search on this map to see why.',
  },
  figure: (titles: string[]) => `${titles.join(' and ')}, step by step`,
  keyHelp: 'Left and right arrows step, Space plays, Home and End jump.',
  predict: {
    toggle: 'Predict',
    invitation: 'Run this search yourself: it pauses, and you say what comes next.',
    begin: 'Start predicting',
  },
  transport: {
    toStart: 'Go to the start',
    back: 'Step back',
    play: 'Play',
    pause: 'Pause',
    forward: 'Step forward',
    toEnd: 'Go to the end',
    step: 'Step',
    position: (step: number, last: number) => `${num(step)} of ${num(last)}`,
    unit: 'Move by',
    line: 'by line',
    iteration: 'by iteration',
    expansion: 'by expansion',
    speed: 'Speed',
  },
  code: {
    title: (algorithm: string) => `Pseudocode of ${algorithm}`,
    toggle: 'Code',
    breakpoint: 'Pause here when playing',
    changed: 'changed',
    paused: 'Paused at a breakpoint.',
  },
  state: {
    variables: 'Variables',
    lists: {
      stack: { title: 'Stack', note: 'top first' },
      queue: { title: 'Queue', note: 'oldest first' },
      priority: { title: 'Priority queue', note: 'least first' },
      forward: { title: 'Forward' },
      backward: { title: 'Backward' },
      order: { title: 'Order' },
      bag: { title: 'Frontier', note: 'in no order' },
      set: { title: 'Current’s set' },
      walk: { title: 'Walk', note: 'last cell first' },
      chambers: { title: 'Stack', note: 'one cell names each chamber, top first' },
      reached: { title: 'Reached', note: 'each with its g' },
    },
    empty: 'empty',
    more: (hidden: number) => `+${num(hidden)} more`,
  },
  counts: {
    expanded: 'Expanded',
    cost: 'Cost',
    moves: 'Moves',
    marked: 'Marked',
    unmarked: 'Unmarked',
    inMaze: 'In the maze',
    frontier: 'Frontier',
    walk: 'Walk',
    sets: 'Sets',
    wallsOpened: 'Walls opened',
    wallsBuilt: 'Walls built',
    waiting: 'Waiting',
    limit: 'Limit',
    round: 'Round',
    noPath: 'no path',
    stopped: 'gave up',
    cutOff: 'cut off',
    cycle: 'negative cycle',
  },
  legend: {
    title: 'Legend',
    unseen: 'unseen',
    unmarked: 'unmarked',
    frontier: 'frontier',
    stack: 'stack',
    current: 'current',
    next: 'next',
    done: 'done',
    path: 'path',
    scanned: 'scanned',
    inMaze: 'in the maze',
    alone: 'alone',
    joined: 'joined',
    currentSet: 'current’s set',
    nextSet: 'next’s set',
    underTest: 'under test',
    outside: 'outside',
    walk: 'walk',
    loop: 'loop',
    maze: 'maze',
    waiting: 'waiting',
    chamber: 'chamber',
    finished: 'finished',
    newWall: 'new wall',
    offStack: 'off the stack',
    unreached: 'unreached',
    reached: 'reached',
    lowered: 'lowered this round',
    cycle: 'negative cycle',
    landmark: 'landmark',
    nearToFar: 'near to far',
  },
  map: {
    paintHelp: 'Enter paints.',
    wallHelp: 'Shift with an arrow toggles the wall on that side.',
    pickHelp: 'Enter chooses.',
    start: (at: string) => `Start, at ${at}. Arrow keys move it.`,
    goal: (at: string) => `Goal, at ${at}. Arrow keys move it.`,
  },
  tools: {
    title: 'Tool',
    move: 'Move',
    wall: 'Wall',
    erase: 'Erase',
    dragHint: (goalToo: boolean) => `Drag the start${goalToo ? ' or the goal' : ''}`,
    cost: (cost: number) => `Cost ${num(cost)}`,
  },
  settings: {
    algorithm: 'Algorithm',
    reset: 'Reset',
    toPlayground: 'Open in the playground',
    newMaze: 'New maze',
    generator: 'Generator',
    seed: 'Seed',
    size: 'Size',
    loops: 'Loops',
    order: 'Neighbour order',
    moves: 'Moves',
    ways: (moves: number) => (moves === 6 ? 'Hexagons' : `${moves}-way`),
    heuristic: 'Heuristic',
    weight: 'Weight',
    ties: 'Ties',
    reopen: 'Reopen',
    reopening: 'reopening',
    noReopening: 'no reopening',
    tieRules: {
      nearest: 'smaller h',
      fifo: 'oldest',
      lifo: 'newest',
      alphabetical: 'alphabetical',
    },
    asListed: 'as listed',
    repeats: 'Repeats',
    repeatRules: { update: 'one entry a node', skip: 'skip if expanded', allow: 'tree search' },
    goalTest: 'Goal test',
    goalTests: { removal: 'on removal', arrival: 'on arrival' },
    smooth: 'Smooth the path',
    smoothed: 'smoothed',
    nearest: 'Nearest cell if no path',
    orNearest: 'or nearest',
    cutCorners: 'Cut corners',
    corners: (areCut: boolean): string => (areCut ? 'corners cut' : 'no corners cut'),
    diagonalCost: 'Diagonal cost',
    depthLimit: 'Depth limit',
    noLimit: 'none',
    rules: 'Rules',
    changedRules: (rules: string) => `${rules}, custom`,
    ruleNames: {
      own: 'Mazewise',
      cs188: 'CS188',
      aima: 'AIMA',
      clrs: 'CLRS',
      interview: 'Interview',
    },
    auto: (preset: string) => `Auto: ${preset}`,
    ownFormula: 'Your own',
    presets: {
      zero: 'Zero',
      manhattan: 'Manhattan',
      euclidean: 'Euclidean',
      octile: 'Octile',
      chebyshev: 'Chebyshev',
      hex: 'Hex distance',
      landmarks: 'Landmarks',
      table: 'Table',
    } as Record<string, string>,
  },
  verdict: {
    admissible: (holds: boolean): string => (holds ? 'admissible' : 'inadmissible'),
    consistent: (holds: boolean): string => (holds ? 'consistent' : 'inconsistent'),
    optimal: 'cheapest guaranteed',
    bounded: (bound: number) => `at most ${num(bound)}× cheapest`,
    unbounded: 'no guarantee',
    cheapest: (cost: number) => `cheapest costs ${num(cost)}`,
  },
  teach: 'Teach with this',
  messages: {
    close: 'Close',
    dismiss: 'Dismiss',
    cancel: 'Cancel',
    working: 'Working…',
    failed: 'The browser could not finish that. It may be short of memory, or offline.',
    retry: 'Try again',
  },
  runs: { running: 'Running…', cancelled: 'The run was cancelled.', again: 'Run again' },
  fields: {
    number: (least: number, most: number) => `Type a number from ${num(least)} to ${num(most)}.`,
    wholeNumber: (least: number, most: number) =>
      `Type a whole number from ${num(least)} to ${num(most)}.`,
    stillUsing: (value: string) => `Still using ${value}.`,
  },
  challenge: {
    shown: 'A solution',
    solvedBefore: 'Solved before',
    title: 'To do',
    solved: 'Solved',
    met: 'met',
    unmet: 'not met',
    giveUp: 'Show a solution',
  },
  race: {
    ready: 'All set out together. Each tick of the clock is one expansion for each.',
    searching: (title: string, at: string) => `${title} is at ${at}.`,
    searchingBack: (title: string, at: string) => `${title} is at ${at}, working backward.`,
    found: (title: string, cost: number, expanded: number) =>
      `${title} found cost ${num(cost)} in ${count(expanded, 'expansion')}.`,
    noPath: (title: string, expanded: number) =>
      `${title} found no path in ${count(expanded, 'expansion')}.`,
    stopped: (title: string, expanded: number) =>
      `${title} gave up after ${count(expanded, 'expansion')}.`,
    cutOff: (title: string, expanded: number) =>
      `${title} was cut off after ${count(expanded, 'expansion')}.`,
    cycle: (title: string) => `${title} found a negative cycle.`,
    finished: (title: string) => `${title} has finished.`,
  },
  skipped: (steps: number, megabytes: number) =>
    `The recording filled its ${megabytes} MB, so stepping skips ${count(steps, 'step')} just before the result.`,
};

export const cursor = {
  roles: { start: 'start', goal: 'goal', chosen: 'chosen' },
  wall: 'wall',
  water: 'water',
  outside: 'outside the maze',
  cost: (cost: number) => `cost ${num(cost)}`,
  cameFrom: (name: string) => `from ${name}`,
  goesTo: (name: string) => `on to ${name}`,
  toGoal: (cost: number) => `${num(cost)} to the goal`,
  leadsTo: (names: string[]) => (names.length ? `Leads to ${names.join(', ')}.` : 'No way out.'),
};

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

export const tally = {
  title: (seeds: number) => `Who expands fewer cells, over seeds 1 to ${num(seeds)}?`,
  tied: 'Tied',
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

export const walk = {
  title: 'Walk the map',
  keyHelp: 'Here the arrow keys walk. Q, E, Z and C walk diagonally where that is allowed.',
  fog: 'Fog',
  hint: 'Hint',
  giveUp: 'Show the routes',
  again: 'Start again',
  go: { up: 'Go up', down: 'Go down', left: 'Go left', right: 'Go right' },
  begin: (at: string) => `You are at ${at}. Find the goal by arrow keys, swipes or taps.`,
  at: (at: string, moves: number, exits: string[]) =>
    `At ${at} after ${count(moves, 'move')}. ${exits.length ? `Neighbours: ${exits.join(', ')}.` : 'There is no way on.'}`,
  blocked: 'That way is blocked.',
  tryGoing: (to: string) => `A cheapest way goes on through ${to}.`,
  hopeless: 'No goal can be reached from here.',
  arrived: (moves: number, cost: number) =>
    `You reached the goal in ${count(moves, 'move')}, at a cost of ${num(cost)}.`,
  stopped: (moves: number) => `You stopped after ${count(moves, 'move')}.`,
  routes: { yours: 'Your route', dfs: 'DFS’s route', shortest: 'The shortest' },
  backtracking: 'DFS’s count includes backing out of dead ends, as yours does.',
};
