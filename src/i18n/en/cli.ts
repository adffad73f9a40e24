import { SHAPES } from '../../engine/formats/options.ts';
import type { Scenario } from '../../engine/formats/scenarios.ts';
import { METRIC_NAMES } from '../../engine/heuristics/presets.ts';
import type { Loss } from '../../engine/heuristics/remedy.ts';
import type { Verdict } from '../../engine/heuristics/verdict.ts';
import { LIMITS } from '../../engine/limits.ts';
import {
  type AnyMap,
  type CellMap,
  hasCells,
  kindOf,
  placeOf,
  type Problem,
} from '../../engine/maps/map.ts';
import { failureOf, type Solution } from '../../engine/search/solve.ts';
import { num } from '../numbers.ts';
import { quote } from '../quote.ts';
import { count } from './plural.ts';

type Algorithms = readonly { readonly name: string }[];

function names(algorithms: Algorithms): string {
  return algorithms.map(({ name }) => name).join(', ');
}

export const HELP = {
  overview: `Mazewise: learn graph search by stepping through it.

Usage:
  mazewise [serve] [--port N]     Serve the course on this machine
  mazewise solve FILE             Find a path on a map
  mazewise generate --size WxH    Print a new maze
  mazewise check MAP SCEN         Compare a search with a Moving AI benchmark

Options:
  -h, --help                      Show this, or after a command, its own options
  -v, --version                   Show the version`,

  serve: (port: number) => `Usage: mazewise [serve] [--port N]

Serves the built course on localhost.

  --port N    Default: ${port}, or the next free one. 0 takes any free port`,

  solve: (searches: Algorithms) => `Usage: mazewise solve FILE [options]

Finds a path and draws it. FILE is a maze in text, an array or dict from code, a
list of edges or neighbours, a matrix, DOT, GraphML, Mermaid, DIMACS, a Tiled map,
a PNG or PGM picture, a Moving AI .map or a Pacman .lay; - reads standard input.
Cells are x,y from 0,0 at the top left.
FILE may also be a set-up from the playground, whose first run sets the defaults.

  --algorithm NAME    ${names(searches)}. Default: a-star
  --heuristic NAME    ${METRIC_NAMES.join(', ')}, landmarks, or
                      table for a network's own h. Default: auto, the one that
                      fits the map. Or a formula, such as "2 * (dx + dy)"
  --weight W          What A* multiplies h by, from 0 to ${LIMITS.weight}. Default: 1
  --moves 4|6|8       6 reads a grid as hexagons, with the heuristic hex.
                      Default: 8 on a Moving AI map, otherwise 4
  --cut-corners       A diagonal may pass a wall. --no-cut-corners is the default
  --diagonal-cost C   1 or sqrt2. Default: sqrt2
  --order NESW        The order in which to try neighbours, or alphabetical for
                      a network's. Default: NESW, and a network's as listed
  --ties RULE         nearest, fifo, lifo or alphabetical. Default: nearest
  --repeats RULE      For a node reached again: update its entry, skip it once
                      expanded, or allow it (tree search). Default: update
  --goal-test WHEN    removal or arrival. Default: removal
  --depth-limit N     The most moves that iddfs allows a path
  --rules NAME        cs188, aima, clrs or interview: that course's settings
                      and words. Any other option overrides them
  --no-reopen         A* never takes up an expanded node again
  --smooth            Pull the path straight, into lines between corners
  --nearest           If no goal can be reached, go to the nearest cell that can
  --max-expansions N  Stop, say why and exit with 2 past N. Default: ${LIMITS.expansions}
  --from X,Y|NODE     Start here, whatever the map says. Repeat for several
  --to X,Y|NODE       End here, whatever the map says
  --no-goal           Search all that can be reached
  --steps             Narrate every line that runs
  --table             Print the trace table. With --json, add the order of expansion
  --json              Print {found, cost, path, expanded, heuristic}

Where FILE can be read in more than one way:

  --as SHAPE          ${SHAPES.join(', ')}
  --one-way           Every edge runs one way, from the first name to the second
  --two-way           Every edge runs both ways
  --encoding LABEL    Such as gb18030. Default: Unicode, or else Windows-1252
  --invert            Make 0 the wall among 0s and 1s, or light in a picture
  --meanings LIST     What symbols, tiles or colours are: 1=wall,2=start,3=goal,~=5
  --layer NAME        The layer of a Tiled map
  --threshold N       A picture's pixels darker than N, from 0 to 255, are walls
  --cell-size N       How many of a picture's pixels make the side of a cell`,

  generate: (generators: Algorithms) => `Usage: mazewise generate --size WxH [options]

Prints a maze that solve can read, with S and G in opposite corners.

  --size WxH          Cells across and down, each from 1 to ${LIMITS.side}
  --algorithm NAME    ${names(generators)}. Default: backtracker
  --seed N            The same seed gives the same maze. Default: 1
  --loops SHARE       The share of the inner walls to remove, 0 to 1. Default: 0
  --moves 4|6         6 carves it on hexagons, which division cannot. Default: 4`,

  check: (searches: Algorithms) => `Usage: mazewise check MAP SCEN [options]

Solves each row of a Moving AI .scen file and compares the cost with the
published one. Exits with 1 if any differs.

  --algorithm NAME    ${names(searches)}. Default: a-star
  --json              Print {rows, matched, skipped}`,
};

/** What an option's value has to be. */
export const EXPECTED = {
  oneOf: (choices: readonly (string | number)[]) => `one of ${choices.join(', ')}`,
  whole: (most: number) => `a whole number from 0 to ${most}`,
  number: (most: number) => `a number from 0 to ${most}`,
  order: 'the letters N, E, S and W, once each, or alphabetical',
  size: 'a width and a height, such as 16x12',
  meanings: 'symbols and what they mean, such as 1=wall,0=open,2=start,3=goal,~=5',
  node: 'the name of a node in the network',
  state: 'a position of the puzzle, or a word of the list',
  cell: 'a cell as x,y, such as 3,0',
};

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
};

const seeHelp = (command: string): string => `See mazewise ${command} --help.`;

export const REFUSALS = {
  unknownCommand: (name: string, known: readonly string[]) =>
    `There is no command called ${quote(name)}. Choose from ${known.join(', ')}.`,
  unknownOption: (option: string, command: string) =>
    `Unknown option ${quote(option)}. ${seeHelp(command)}`,
  missingValue: (option: string) => `${option} needs a value.`,
  unwantedValue: (option: string) => `${option} takes no value.`,
  badValue: (option: string, text: string, expected: string) =>
    `--${option} must be ${expected}, not ${quote(text)}.`,
  missingFile: (file: string, command: string) => `${file} is missing. ${seeHelp(command)}`,
  extraArgument: (text: string, command: string) =>
    `Unexpected argument ${quote(text)}. ${seeHelp(command)}`,
  bothWays: 'Edges cannot be both one-way and two-way. Choose one.',
  goalAndNone: '--to sets a goal, and --no-goal removes it. Choose one.',
  cornersAndNone: 'Corners cannot be both cut and not cut. Choose one.',
  stdinTwice: 'Only one file can come from standard input.',
  missingSize: `--size is missing. Give ${EXPECTED.size}.`,
  offMap: (option: string, cell: string, { width, height }: CellMap) =>
    `--${option} ${cell} is outside the map, which runs from 0,0 to ${width - 1},${height - 1}.`,
  blocked: (option: string, cell: string) => `--${option} ${cell} is a wall. Choose an open cell.`,
  unreadable: (code = '') => UNREADABLE[code] ?? `The file cannot be read (${code}).`,
  unwritable: (code = '') => `The output cannot be written (${code}).`,
  needsGrid: 'Scenarios need a grid, such as a Moving AI .map file.',
  notByMoves: (search: string) =>
    `Scenarios give the least cost by moves on the grid, and ${search} finds any-angle paths, so its costs can neither match nor miss them. Choose a-star.`,
  notBuilt: (folder: string) => `There is no built site in ${folder}. Run npm run build first.`,
  portBusy: (port: number) => `Port ${port} is already in use. Choose another with --port.`,
  portRefused: (port: number, code = '') =>
    `Port ${port} cannot be used (${code}). Choose another with --port.`,
};

export function inFile(path: string, message: string): string {
  return `${path === '-' ? 'standard input' : path}: ${message}`;
}

function verdictLine({ admissible, consistent }: Verdict): string {
  if (!admissible)
    return 'The heuristic is not admissible: it overestimates somewhere on this map.';
  return `The heuristic is admissible ${consistent ? 'and' : 'but not'} consistent.`;
}

const LOSSES: Record<Loss, string> = {
  arrival:
    'A cheapest path is not guaranteed: the goal is tested on arrival, and the first way to it need not be the cheapest. Use --goal-test removal.',
  skipping:
    'A cheapest path is not guaranteed: skipping repeats needs a consistent heuristic. With --repeats update or allow, admissible is enough.',
};

const FAILURES = {
  noPath: 'found no path',
  stopped: 'gave up',
  cutOff: 'found no path within the depth limit. It was cut off, so there may be a longer one',
  cycle: 'found a negative cycle. Each time round it lowers the cost, without end',
};

export const REPORTS = {
  invertHint: 'To make 0 the wall, add --invert.',
  nothingToInvert: '--invert has no effect: the map is not a matrix of only 0s and 1s.',
  serving: (url: string) => `Mazewise is running at ${url}\nPress Ctrl+C to stop.`,
  movedPort: (busy: number, port: number) => `Port ${busy} is in use, so this is on ${port}.`,
  unusedBy: (option: string, search: string) => `--${option} has no effect on ${search}.`,
  unusedOn: (option: string, kind: string) => `--${option} has no effect on a ${kind}.`,
  unusedWithout: (option: string, needed: string) => `--${option} has no effect without ${needed}.`,
  skippedSteps: (steps: number) =>
    `… ${count(steps, 'step')} ran here but did not fit in the ${LIMITS.traceBytes / 2 ** 20} MB that a recording may take.`,

  corners: (cells: readonly string[]) => `Straight lines: ${cells.join(' → ')}`,

  solution(
    title: string,
    { map, goals }: Problem,
    solution: Solution,
    verdict?: Verdict,
    loss?: Loss,
  ): string {
    const { found, expanded, reopened, peakFrontier, unsmoothed, nearest } = solution;
    const measure = ({ path, cost }: Pick<Solution, 'path' | 'cost'>): string =>
      `${count(path.length - 1, solution.isAnyAngle ? 'straight line' : 'move')}, cost ${num(cost)}`;
    const failure = failureOf(solution);
    const ending =
      failure === 'noPath' && goals.length === 0
        ? 'had no goal, and searched all that it could reach'
        : FAILURES[failure];
    const effort = count(expanded, kindOf(map).noun);
    const again = reopened > 0 ? ` (${num(reopened)} reopened)` : '';
    const peak = peakFrontier > 0 ? `, and its frontier peaked at ${num(peakFrontier)}` : '';
    return [
      found ? `${title} found a path: ${measure(solution)}.` : `${title} ${ending}.`,
      ...(unsmoothed ? [`Before smoothing it cost ${num(unsmoothed.cost)}.`] : []),
      ...(nearest
        ? [
            `The goal was not reached. The nearest reachable cell is ${String(placeOf(map, nearest.path.at(-1) as number))}: ${measure(nearest)}.`,
          ]
        : []),
      `It expanded ${effort}${again}${peak}.`,
      ...(verdict ? [verdictLine(verdict)] : []),
      ...(loss ? [LOSSES[loss]] : []),
    ].join('\n');
  },

  otherMap: ({ line, map }: Scenario, file: string) =>
    `Line ${line}: this row is for the map ${quote(map)}, but is being checked on ${quote(file)}.`,
  skippedRow: ({ line }: Scenario) => `Line ${line}: skipped, as its start or goal is blocked.`,
  mismatch: ({ line, cost }: Scenario, found: number) =>
    `Line ${line}: expected cost ${cost}, but found ${found === Infinity ? 'no path' : Number(found.toFixed(8))}.`,
  checked: ({ rows, matched, skipped }: Record<'rows' | 'matched' | 'skipped', number>) =>
    `${count(rows, 'row')}: ${num(matched)} matched, ${num(rows - matched - skipped)} mismatched, ${num(skipped)} skipped.`,
};

// What the library says to a program that misuses it. Like the command line, it speaks only English.

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value) && value.every(Number.isFinite)) return `[${value.join(', ')}]`;
  return typeof value === 'object' && value !== null ? 'this object' : String(value);
}

export const MISUSES = {
  badValue: (name: string, value: unknown, expected: string) =>
    `${name} must be ${expected}, not ${show(value)}.`,
  unknownOption: (name: string, known: readonly string[]) =>
    `There is no option called ${quote(name)}. Choose from ${known.join(', ')}.`,
  blocked: (name: string, place: unknown) =>
    `${name} is ${show(place)}, which is a wall. Choose an open cell.`,
  foreignMap: 'A problem needs a map from readMap or generate, and not a copy of one.',
  anObject: 'an object',
  aList: 'an array of places',
  aLabel: 'a string',
  someMeanings: 'an object of wall, open, start, goal or a cost, by symbol',
  aSide: 'a number of cells',
  aSource: 'a string or a Uint8Array',
  aHeuristic: 'a preset’s name or a formula, as a string',
  aPlaceOn: (map: AnyMap) =>
    hasCells(map)
      ? `a cell from [0, 0] to [${map.width - 1}, ${map.height - 1}]`
      : `the name of one of the ${map.kind}’s nodes`,
};

export const SPACE_MISUSES = {
  aFunction: 'a function',
  aState: 'a state',
  aHeuristic: 'auto, for the space’s own h, or zero',
  aCount: (most: number) => `a whole number from 1 to ${num(most)}`,
  call: (name: string, key: unknown) => `${name}(${show(key)})`,
  needsKey: (state: unknown) =>
    `A state that is not a string or a number, as ${show(state)} is not, needs a name. Give the space a key, such as key: (state) => JSON.stringify(state).`,
  badKey: (key: unknown) => `key must return a string or a number, not ${show(key)}.`,
  notPairs: (call: string, value: unknown) =>
    `${call} must return [state, cost] pairs in an array or other iterable, not ${show(value)}.`,
  notAPair: (call: string, value: unknown) =>
    `${call} gave ${show(value)}, which is not a [state, cost] pair.`,
  badCost: (call: string, cost: unknown) =>
    `${call} gave the cost ${show(cost)}. A cost is 0, or a number from ${LIMITS.leastCost} to ${num(LIMITS.cost)} in size.`,
  negative: (call: string, cost: unknown) =>
    `${call} gave the cost ${show(cost)}. In a space, only bellman-ford takes negative costs, since only it looks for a negative cycle.`,
  unsuited: (algorithm: string) =>
    `${algorithm} needs ${algorithm === 'bidirectional' ? 'the goal itself and the edges into each state' : 'a grid'}, and a space has only isGoal and the edges out of each state. Choose another search, such as a-star.`,
  tooLarge: (of: 'states' | 'edges' | 'characters', limit: number) =>
    `The search was stopped at the limit of ${num(limit)} ${of === 'characters' ? 'characters in the states’ keys' : of}. The space may have no end, or no goal within reach. Check isGoal and key, bound the states, give a better h, or raise maxStates.`,
};
