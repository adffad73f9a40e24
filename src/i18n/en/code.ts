// The words of /code/: the playground's, and its own.
import type { MistakeCode } from '../../engine/program/diagnose.ts';
import type { PROGRAM_LIMITS } from '../../engine/program/program.ts';
import { distinctly, num } from '../numbers.ts';
import { count } from './plural.ts';

export * from './tools.ts';

type Limits = typeof PROGRAM_LIMITS;

export const code = {
  title: 'Your code',
  openMap: 'Open map',
  language: 'Language',
  languages: { python: 'Python', javascript: 'JavaScript', typescript: 'TypeScript' },
  aim: 'Should find',
  aims: { any: 'any path', moves: 'fewest moves', cost: 'least cost' },
  run: 'Run',
  check: 'Check',
  stop: 'Stop',
  tabs: {
    map: 'Map',
    code: 'Code',
    setup: 'Set-up',
    variables: 'Variables',
    output: 'Output',
    result: 'Result',
  },
  editor: {
    label: 'Source code',
    empty: 'Write or paste a search here.',
    keys: 'In the editor, Tab indents once you have typed or clicked there; Escape and then Tab moves on. A click on a line’s number, or F9, sets a breakpoint.',
    phrases: { 'Control character': 'Control character', 'Selection deleted': 'Selection deleted' },
  },
  call: {
    label: 'Call',
    help: 'Help',
    about:
      'The Call is one expression that runs your program. It is guessed from your function’s parameters until you edit it; empty it to have it guessed again. It can use these names:',
    names: {
      'start, goal': 'Nodes: names on a network, and (row, column) from 0 on a grid.',
      graph:
        'A dict of dicts: node, neighbour, cost. In JavaScript its cells are "row,column" strings.',
      grid: 'Rows of 0 for open and 1 for wall. Choose 8-way moves if your code takes diagonals.',
      'neighbours(node)': 'The nodes one move away.',
      'edges(node)': 'Each neighbour with the cost of moving to it.',
      'h(node)': 'An estimate of the cost from a node to the goal.',
    },
    results:
      'Return a path in either direction, a cost, both, or a table of distances. For no path, return None, null, an empty list, −1 or infinity.',
    limits: (most: Limits) =>
      `A run may take ${num(most.steps)} lines, ${most.seconds} seconds and ${most.memoryBytes / 2 ** 20} MB, and print ${num(most.output)} characters, on a map of up to ${num(most.nodes)} nodes. It cannot reach the network or this page.`,
  },
  files: {
    open: 'Open a program',
    opened: (name: string) => `Opened ${name}. Your earlier work is under My programs.`,
    notUnicode: (name: string) =>
      `Opened ${name}. It is not in UTF-8, so some letters may be wrong.`,
    refused: (name: string) => `Could not open ${name}.`,
    tooLong: (most: Limits) => `A program may have up to ${num(most.sourceLength)} characters.`,
    unknownEnding:
      'Its name should end in .py, .js or .ts, or in .json if it was shared from here.',
    notAProgram: 'It is not a program that was shared from this page.',
    newer: (version: number) =>
      `It is in version ${version} of the format, which needs a newer Mazewise.`,
  },
  programs: {
    title: 'My programs',
    about: 'Each is saved in this browser as you type, with its map.',
    blank: 'New program',
    startOver: 'Start the exercise over',
    unnamed: 'A program with no function yet',
    damaged: 'A save that cannot be opened',
    summary: (language: string, time: number, isOpen: boolean) =>
      `${language} · ${isOpen ? 'open now' : new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}`,
  },
  share: {
    about: 'The link holds the code, the Call and the map. Opening it runs nothing.',
    copied: 'Link copied. It opens this program on this map.',
    tooLong: 'This program and its map are too large for a link. Share them as a file instead.',
    asFile: 'Download the program',
    withMap: 'Program and map (JSON)',
    source: 'The code alone',
  },
  news: {
    'draft-back': 'Your draft of this exercise is back.',
    'link-opened': 'Opened the link. Your own work is under My programs.',
    'map-opened': 'Opened the playground’s map.',
    'other-tab': 'Another tab has changed this program too. Both are kept, under My programs.',
    'bad-link': 'Could not open the link.',
    'bad-save': 'Could not open your saved program. It is untouched, under My programs.',
  },
  storage: {
    blocked: 'This browser is blocking storage, so your program will not survive a reload.',
    full: 'The browser’s storage is full, so your latest changes are not saved.',
    unsaved: 'Your latest changes are not saved.',
  },
  status: {
    idle: 'Run steps through your code on this map. Check tries it on many maps.',
    stale: 'The code or the map has changed, so the last run is out of date. Press Run.',
    fetching: 'Loading Python. This happens only once…',
    starting: 'Starting Python…',
    running: 'Running…',
    checking: 'Checking it on many maps…',
    stopped: 'Stopped.',
    'no-call':
      'There is nothing to run yet. Write a function, or say in the Call how to run the code.',
    unloaded: 'What runs your code could not be loaded. Check the connection, and try again.',
    broken: 'Something went wrong on this page, and not in your program. Try again.',
  },
  unfit: {
    'no-goal': 'The Call needs a goal, and this map has none. Add one under More tools.',
    'negative-cycle': 'This map has a negative cycle, so no path is the cheapest.',
    'negative-edge': 'The Call uses h, which cannot be trusted on a map with a negative edge.',
    network: 'The Call uses grid, and this map is a network. Choose a grid under New map.',
    maze: 'The Call uses grid, whose walls are whole cells, and this map is a maze.',
    terrain: 'The Call uses grid, which has only walls and open cells, and this map has terrain.',
    'blocked-corner': 'Your program starts or ends on a cell that is a wall here.',
  },
  tooLarge: (most: Limits) =>
    `A program is stepped on maps of up to ${num(most.nodes)} nodes, such as 64×64.`,
  remedy: 'Adapt the map',
  step: {
    before: (call: string) => `About to evaluate ${call}.`,
    line: (line: number, facts: string[], next = 0) =>
      (facts.length > 0 ? `Line ${line}: ${facts.join('; ')}.` : `Line ${line} has run.`) +
      (next > 0 && next !== line ? ` Next is line ${next}.` : ''),
    is: (name: string, value: string) => `${name} is ${value}`,
    enters: (name: string) => `${name} begins`,
    leaves: (name: string) => `${name} has returned`,
    becomes: (name: string, value: string) => `${name} is now ${value}`,
    onMap: (cell: string) => `, at ${cell}`,
    holds: (name: string, size: number) => `${name} now holds ${count(size, 'item')}`,
    changes: (name: string) => `${name} changes`,
    prints: (text: string) => `prints “${text}”`,
  },
  variables: {
    none: 'There are no variables at this step.',
    notRun: 'Press Run to see the variables at each step.',
    stack: 'Stack',
    roles: {
      frontier: 'frontier',
      done: 'done',
      current: 'current',
      next: 'next',
      g: 'g',
      parent: 'parent',
      path: 'path',
      none: 'no role',
    },
    roleOf: (name: string) => `Role of ${name}`,
  },
  output: { none: 'Nothing has been printed by this step.' },
  failure: {
    at: (line: number | undefined) => (line ? `Line ${line}: ` : 'In the Call: '),
    syntax: (message: string) => `this cannot be read as code. ${message}`,
    import: (module: string) =>
      `${module} is not available here. Python has its standard library, and JavaScript no imports.`,
    input: 'the program waits for input, and there is none. Pass the map in through the Call.',
    limits: {
      steps: () =>
        'The program was stopped at the limit on lines run. It may be in an endless loop.',
      seconds: (most: Limits) => `The program was stopped at the limit of ${most.seconds} seconds.`,
      memoryBytes: (most: Limits) =>
        `The program was stopped at the limit of ${most.memoryBytes / 2 ** 20} MB of memory.`,
      output: (most: Limits) =>
        `The program was stopped at the limit of ${num(most.output)} characters of output.`,
      reply: () => 'The program’s variables change too much to be recorded. Try a smaller map.',
      depth: (most: Limits) =>
        `The program was stopped at the limit of ${num(most.depth)} calls inside one another. Its recursion may never end.`,
    },
  },
  answer: {
    none: 'It returned “no path”.',
    path: (moves: number, notes: string[]) =>
      `It returned a path of ${count(moves, 'move')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}.`,
    reversed: 'listed from the goal',
    asMoves: 'as directions',
    leftOut: { start: 'without the start', goal: 'without the goal' },
    withCost: (cost: number) => `with the number ${num(cost)}`,
    cost: (cost: number) => `It returned ${num(cost)}, which is read as the path’s cost.`,
    table: (size: number) => `It returned a table of distances to ${count(size, 'node')}.`,
    parents: (size: number) => `It returned the parents of ${count(size, 'node')}.`,
    reached: (size: number) => `It returned ${count(size, 'node')}, read as those it can reach.`,
    exists: 'It returned “there is a path”.',
    unreadable: (value: string) => `It returned ${value}.`,
    right: 'That is right on this map.',
    blind: 'The Call passes no costs, so every move counts as 1.',
  },
  defect: {
    unreadable: 'That cannot be read as a path, a cost or a table of distances.',
    missedPath: (to?: string) => `But there is a path${to ? ` to ${to}` : ''}.`,
    noSuchPath: (to?: string) => `But there is no path${to ? ` to ${to}` : ''}.`,
    wrongEnd: {
      start: 'But it does not begin at the start.',
      goal: 'But it does not end at the goal.',
    },
    badMove: (from: string, to: string) => `But no move leads from ${from} to ${to}.`,
    offMap: 'a place off the map',
    tooLong: (least: number) => `But ${count(least, 'move')} would do.`,
    tooCostly: (found: number, least: number) => {
      const [theirs, best] = distinctly(found, least);
      return `But it costs ${theirs}, and the cheapest costs ${best}.`;
    },
    wrongCost: (node: string, said: number, right: number) => {
      const [theirs, truth] = distinctly(said, right);
      return `But it gives ${theirs} for reaching ${node}, where ${truth} is right.`;
    },
    wrongNumber: (right: number) => `But ${num(right)} is right.`,
    repeats: (node: string, times: number) =>
      `It takes up ${node} ${num(times)} times, so its work runs away on larger maps.`,
  },
  otherTerms: {
    '8': { why: 'Your code seems to move diagonally, but moves are 4-way.', use: 'Use 8-way' },
    corners: {
      why: 'Your code seems to move diagonally, past walls’ corners.',
      use: 'Cut corners',
    },
    cost: { why: 'It found the least cost, and not the fewest moves.', use: 'Use least cost' },
  },
  rightPath: 'a right path',
  finding: {
    offMap: (from: string, row: number, column: number) =>
      `From ${from} it steps off the map, to (${row}, ${column}).`,
    intoWall: (from: string, to: string) => `From ${from} it steps into the wall at ${to}.`,
    noSuchMove: (from: string, to: string) => `It goes from ${from} to ${to}, which is no move.`,
    repeat: (node: string) => `It expands ${node} again, by a way that is no cheaper.`,
    takenTooSoon: (node: string, cost: string, least: string) =>
      `It takes ${node} at a cost of ${cost}, though there is a way there for ${least}.`,
    goalTooSoon: (from: string, cost: string, least: string) =>
      `It accepts the goal from ${from} at a cost of ${cost}, while a way for ${least} is still waiting.`,
    wrongG: (node: string, said: string, cost: string) =>
      `It gives ${node} a g of ${said}, though the way by which it came costs ${cost}.`,
    highH: (node: string, h: string, exact: string) =>
      `Its h for ${node} is ${h}, though the goal is only ${exact} away.`,
    cheaperIgnored: (from: string, node: string, cost: string, kept: string) =>
      `Through ${from}, ${node} would cost ${cost}, but it keeps the way that costs ${kept}.`,
  },
  mistakes: {
    'stop-when-queued': 'It stops when the goal is seen, and not when it leaves the frontier.',
    'add-h-into-g': 'It adds h into g, so the estimates pile up.',
    'squared-distance': 'Its h is the squared distance, which guesses too high.',
    overestimate: 'Its h guesses too high.',
    'mark-late': 'It marks a node only as it leaves the frontier, and expands every copy.',
    'closed-check': 'Its check of the closed list does nothing.',
    'no-marking': 'It keeps no record of where it has been.',
    'stack-for-queue': 'It takes the newest node, where it needs the oldest.',
    'ignore-costs': 'It counts moves, where it should add costs.',
    'h-alone': 'It orders its frontier by h alone, as greedy search does.',
    'never-improve': 'It ignores a cheaper way to a node that is waiting.',
    'never-reopen': 'It ignores a cheaper way to a node that is done.',
    'wrap-round': 'It leaves by one border and comes back by the opposite one.',
  } satisfies Record<MistakeCode, string>,
  verdict: {
    none: 'Check tries your code on edge cases, traps and random maps of growing size.',
    stale: 'The code or its set-up has changed since it was checked. Press Check.',
    passed: (maps: number) => `Passed on all ${count(maps, 'map')}.`,
    noProof: 'That is good evidence, but no proof: it could still fail on another.',
    failed: (maps: number) => `Failed on map ${num(maps)}.`,
    shown:
      'This is the map on which it failed, shrunk where that was possible. Undo brings yours back.',
    show: 'Show that map again',
    jump: 'Go to where it went wrong',
    lesson: 'Read about this mistake',
    solved: 'That solves the exercise.',
    unsaved: 'That solves the exercise, but this browser would not save it.',
    otherAim: (aim: string) => `To solve the exercise, it must pass when it should find ${aim}.`,
    back: 'Back to the lesson',
  },
};
