import './steps.ts';
import { algorithms, dfs, withFrontier } from '../../i18n/en/narration.ts';
import type { Lines } from './steps.ts';
import { count } from '../../i18n/en/plural.ts';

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

algorithms.backtracker = { ...algorithms.backtracker, lines: backtracker };
algorithms.prim = { ...algorithms.prim, lines: prim };
algorithms.kruskal = { ...algorithms.kruskal, lines: kruskal };
algorithms.wilson = { ...algorithms.wilson, lines: wilson };
algorithms.division = { ...algorithms.division, lines: division };
