// Turns the props that a lesson gives a figure into something the engine can run.
import { readdirSync, readFileSync } from 'node:fs';
import { GENERATORS } from '../engine/catalogue.ts';
import { DEFAULT_MAZE, type RunChoice } from '../engine/document/setup.ts';
import { readMap } from '../engine/formats/read-map.ts';
import type { Generator } from '../engine/generate/generator.ts';
import { mazeProblem, type Recipe } from '../engine/generate/recipe.ts';
import { InputError } from '../engine/input-error.ts';
import { LIMITS } from '../engine/limits.ts';
import { isNeighbourOrder } from '../engine/maps/cell-graph.ts';
import { MOVES } from '../engine/maps/graph.ts';
import { WALL } from '../engine/maps/grid/grid.ts';
import { startsOf, withStarts } from '../engine/maps/kind.ts';
import {
  type AnyMap,
  findNode,
  hasCells,
  isOpen,
  laidOutFor,
  nodeCount,
  nodeName,
  type Problem,
  withIndexedCells,
} from '../engine/maps/map.ts';
import { MISSING, walledMaze } from '../engine/maps/maze/maze.ts';
import { problemIncluding } from '../engine/maps/space/partial.ts';
import { settingsFrom } from '../engine/search/rules.ts';
import {
  DEEPEST_LIMIT,
  DEFAULT_SETTINGS,
  DIAGONAL_COSTS,
  GOAL_TESTS,
  REPEAT_RULES,
  RULE_NAMES,
  type SearchSettings,
  TIE_RULES,
} from '../engine/search/settings.ts';
import { describeFault } from '../i18n/en/file-faults.ts';
import { demand, oneOf, onlyProps } from './checks.ts';
import '../topics/everything.ts';

const MAP_FOLDER = 'content/maps';

export interface MapProps extends Partial<SearchSettings> {
  /** The name of a file in content/maps, without `.txt`. */
  map?: string;
  /** A size such as `14x9`, for a generated maze. */
  maze?: string;
  generator?: string;
  seed?: number;
  loops?: number;
  /** A start, or a list of them. */
  from?: string | readonly string[];
  /** A goal, or a list of them, which may be empty. */
  to?: string | readonly string[];
  /** What a translation calls a network's nodes. `from` and `to` keep the file's names. */
  names?: Readonly<Record<string, string>>;
}

/** An algorithm's name, or its name and the settings that it alone has. */
export type RunProps = string | ({ algorithm: string } & Partial<SearchSettings>);

const SETTING_PROPS = [...Object.keys(DEFAULT_SETTINGS), 'depthLimit', 'rules'];
export const MAP_PROPS = [
  ...['map', 'maze', 'generator', 'seed', 'loops', 'from', 'to', 'names'],
  ...SETTING_PROPS,
];

export interface ResolvedProps {
  problem: Problem;
  settings: SearchSettings;
  /** The settings that were written out. What `rules` adds to them depends on the algorithm. */
  choices: Partial<SearchSettings>;
  generator: Generator;
  seed: number;
  recipe?: Recipe;
}

export function resolveProps(props: MapProps): ResolvedProps {
  const { map, maze, seed = DEFAULT_MAZE.seed, loops = DEFAULT_MAZE.loops, from, to } = props;
  demand((map === undefined) !== (maze === undefined), 'Give either map="name" or maze="14x9".');
  demand(Number.isInteger(seed) && seed >= 0 && seed <= LIMITS.seed, 'seed is a whole number.');
  demand(isBetween(loops, 0, 1), 'loops is a share from 0 to 1, such as loops={0.1}.');

  const recipe =
    maze === undefined ? undefined : { ...readSize(maze), seed, loops, moves: props.moves };
  const generator = named('generator', props.generator ?? DEFAULT_MAZE.generator, GENERATORS);
  const problem = recipe
    ? mazeProblem(generator, recipe)
    : problemIncluding(readLessonMap(map as string), [from, to].flat());
  const nodesNamed = (names: string | readonly string[]): number[] =>
    [names].flat().map((name) => openNodeNamed(problem.map, name));
  const starts = from === undefined ? startsOf(problem) : nodesNamed(from);
  demand(starts.length > 0, 'from names at least one start.');
  const goals = to === undefined ? problem.goals : [...new Set(nodesNamed(to))];
  const choices = choicesIn(props);
  const settings = resolveSettings(choices, '');
  const shown = props.names
    ? renamed(problem.map, props.names)
    : withIndexedCells(problem.map, settings.rules === 'interview');
  return {
    problem: withStarts({ map: laidOutFor(shown, settings.moves), goals }, starts),
    settings,
    choices,
    generator,
    seed,
    recipe,
  };
}

function renamed(map: AnyMap, names: Readonly<Record<string, string>>): AnyMap {
  demand(map.kind === 'network', 'names is for a network. Cells keep their own names.');
  const byNode = new Map(Object.entries(names).map(([old, name]) => [nodeNamed(map, old), name]));
  const nodes = map.nodes.map((node, i) => ({ ...node, name: byNode.get(i) ?? node.name }));
  const distinct = new Set(nodes.map(({ name }) => name).filter(Boolean));
  demand(distinct.size === nodes.length, 'names must leave each node a name of its own.');
  return { ...map, nodes };
}

/** A run on a figure’s props, whose settings it has unless it gives its own. */
export function resolveRun(run: RunProps, { choices }: ResolvedProps): RunChoice {
  const { algorithm, ...own } = typeof run === 'string' ? { algorithm: run } : run;
  onlyProps(own, SETTING_PROPS);
  return { algorithm, settings: resolveSettings({ ...choices, ...choicesIn(own) }, algorithm) };
}

function choicesIn(props: Partial<SearchSettings>): Partial<SearchSettings> {
  const given = Object.entries(props).filter(
    ([name, value]) => SETTING_PROPS.includes(name) && value !== undefined,
  );
  return Object.fromEntries(given);
}

function resolveSettings(choices: Partial<SearchSettings>, algorithm: string): SearchSettings {
  if (choices.rules !== undefined) oneOf('rules', choices.rules, RULE_NAMES);
  const settings = settingsFrom(choices, algorithm);
  const { depthLimit = 0 } = settings;
  oneOf('repeats', settings.repeats, REPEAT_RULES);
  oneOf('goalTest', settings.goalTest, GOAL_TESTS);
  for (const flag of ['cutCorners', 'smooth', 'nearest'] as const)
    oneOf(flag, settings[flag], [true, false]);
  oneOf('diagonalCost', settings.diagonalCost, DIAGONAL_COSTS);
  demand(
    Number.isInteger(depthLimit) && isBetween(depthLimit, 0, DEEPEST_LIMIT),
    'depthLimit is a whole number, such as depthLimit={3}.',
  );
  oneOf('moves', settings.moves, MOVES);
  oneOf('ties', settings.ties, TIE_RULES);
  oneOf('reopen', settings.reopen, [true, false]);
  demand(
    isNeighbourOrder(String(settings.order)),
    'order names N, E, S and W once each, or is "alphabetical".',
  );
  demand(isBetween(settings.weight, 0, LIMITS.weight), 'weight is a number, such as weight={2}.');
  return settings;
}

/** A grid's open cells, as the shape of a maze. */
export function asRegion(problem: Problem): Problem {
  const { map } = problem;
  if (map.kind !== 'grid') return problem;
  const cells = Uint8Array.from(map.costs, (cost) => (cost === WALL ? MISSING : 0));
  return { ...problem, map: { ...walledMaze(map.width, map.height, map.variant && 6), cells } };
}

/** The member of a catalogue that has this name. */
export function named<Item extends { name: string }>(
  prop: string,
  name: string,
  items: readonly Item[],
): Item {
  const names = items.map((item) => item.name);
  return items[names.indexOf(oneOf(prop, name, names))];
}

function isBetween(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && value >= least && value <= most;
}

function readSize(size: string): { width: number; height: number } {
  const [, width, height] = /^(\d+)[x×](\d+)$/.exec(size) ?? [];
  demand(width !== undefined, `maze="${size}" is not a size. Write it like maze="14x9".`);
  return { width: Number(width), height: Number(height) };
}

function readLessonMap(name: string): Problem {
  const known = readdirSync(MAP_FOLDER).map((file) => file.replace(/\.txt$/, ''));
  const path = `${MAP_FOLDER}/${oneOf('map', name, known)}.txt`;
  try {
    return readMap(readFileSync(path)).problem;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Error(`${path}: ${describeFault(error.fault)}`, { cause: error });
  }
}

export function nodeNamed(map: AnyMap, name: string): number {
  const node = hasCells(map)
    ? Array.from({ length: nodeCount(map) }, (_, i) => nodeName(map, i)).indexOf(name)
    : findNode(map, name);
  demand(typeof node === 'number' && node >= 0, `"${name}" is not a cell or a node of this map.`);
  return node;
}

function openNodeNamed(map: AnyMap, name: string): number {
  const node = nodeNamed(map, name);
  demand(isOpen(map, node), `"${name}" is not an open cell. Choose one that is.`);
  return node;
}
