import { backtracker } from '../generate/backtracker.ts';
import { mazeProblem } from '../generate/recipe.ts';
import { graphOf, hasCells, type Problem } from '../maps/map.ts';
import type { Maze } from '../maps/maze/maze.ts';
import type { Network } from '../maps/network/network.ts';
import { Random } from '../random.ts';
import { record } from '../recording.ts';
import { aStar } from '../search/a-star.ts';
import { bfs } from '../search/bfs.ts';
import { dfs } from '../search/dfs.ts';
import { dijkstra } from '../search/dijkstra.ts';
import { costsTo } from '../search/distance-field.ts';
import { settingsFrom } from '../search/rules.ts';
import type { Search } from '../search/search.ts';
import { DEFAULT_SETTINGS, type RuleName, type SearchSettings } from '../search/settings.ts';
import { solve } from '../search/solve.ts';
import type { Cell, TraceTable } from '../tracing/tables.ts';
import { type FollowUp, followUpTo } from './follow-up.ts';
import { type Key, keyOf, sheetTable } from './key.ts';
import { randomNetwork, withRandomEstimates } from './random-network.ts';
import { type Row, traceTable } from './table.ts';

export const SHEET_ALGORITHMS = ['dfs', 'bfs', 'dijkstra', 'a-star'] as const;
export type SheetAlgorithm = (typeof SHEET_ALGORITHMS)[number];

export const SHEET_SIZES = ['small', 'medium', 'large'] as const;
type SheetSize = (typeof SHEET_SIZES)[number];

export const SHEET_MAPS = ['maze', 'network', 'one-way'] as const;
export type SheetMapKind = (typeof SHEET_MAPS)[number];

export const MOST_VARIANTS = 40;

/** All that is needed to make the same worksheets again. */
export interface SheetOptions {
  readonly algorithm: SheetAlgorithm;
  readonly size: SheetSize;
  readonly variants: number;
  readonly seed: number;
  /** One of `mapsFor(algorithm)`, or else the first of them. */
  readonly map?: SheetMapKind;
  /** Mazewise's own, if not given. */
  readonly rules?: RuleName;
}

export interface Worksheet extends Key, FollowUp {
  readonly problem: Problem<Maze | Network>;
  readonly settings: SearchSettings;
  /** The search under Mazewise's own rules. */
  readonly rows: readonly Row[];
  /** The search under a course's rules, if the sheet has some. */
  readonly table?: TraceTable;
  /** The same for every variant and more than any needs, so that it gives nothing away. */
  readonly blankRows: number;
}

/** A map's columns and rows, and the fewest and most rows that its trace table may have. */
interface Plan {
  readonly shape: readonly [number, number];
  readonly steps: readonly [number, number];
}

const MAZES: Record<SheetSize, Plan> = {
  small: { shape: [4, 4], steps: [8, 11] },
  medium: { shape: [5, 5], steps: [12, 15] },
  large: { shape: [6, 6], steps: [16, 20] },
};

const NETWORKS: Record<SheetSize, Plan> = {
  small: { shape: [3, 2], steps: [4, 6] },
  medium: { shape: [3, 3], steps: [6, 9] },
  large: { shape: [4, 3], steps: [8, 12] },
};

/** Without costs in the table, six nodes give too few different answers for a class. */
const BFS_NETWORKS: Record<SheetSize, Plan> = {
  ...NETWORKS,
  small: { shape: [4, 2], steps: [5, 8] },
};

/** DFS has a row for each pop, too. */
const DFS_NETWORKS: Record<SheetSize, Plan> = {
  small: { ...BFS_NETWORKS.small, steps: [6, 9] },
  medium: { ...NETWORKS.medium, steps: [8, 13] },
  large: { ...NETWORKS.large, steps: [10, 16] },
};

const LOOPS = 0.3;
const FEWEST_MOVES = 3;
/** As many entries as there is room to write in a row. */
const LONGEST_FRONTIER = 16;

interface Subject {
  readonly search: Search;
  /** Whether a run shows what the algorithm is set for. */
  readonly teaches: (rows: readonly Row[], problem: Problem) => boolean;
}

const lowersADistance = (rows: readonly Row[]): boolean =>
  rows.some(({ updates }) => updates.some(({ oldG }) => oldG !== undefined));

const SUBJECTS: Record<SheetAlgorithm, Subject> = {
  dfs: { search: dfs, teaches: (rows) => rows.some(({ action }) => action === 'pop') },
  bfs: {
    search: bfs,
    teaches: (rows, problem) =>
      rows.some(({ frontier }) => frontier.length >= 3) &&
      (hasCells(problem.map) || solve(dijkstra, problem).cost < solve(bfs, problem).cost),
  },
  dijkstra: { search: dijkstra, teaches: lowersADistance },
  'a-star': {
    search: aStar,
    teaches: (rows, problem) =>
      lowersADistance(rows) && rows.length < solve(dijkstra, problem).expanded,
  },
};

/** A maze has no costs, so it is no test of a search that goes by them. */
export function mapsFor(algorithm: SheetAlgorithm): SheetMapKind[] {
  const goesByCost = SUBJECTS[algorithm].search.minimises === 'cost';
  return SHEET_MAPS.filter((map) => map !== 'maze' || !goesByCost);
}

export function mapOf({ algorithm, map }: SheetOptions): SheetMapKind {
  const maps = mapsFor(algorithm);
  return maps.find((each) => each === map) ?? maps[0];
}

/** Draws problems until enough are worth setting. Asking for more never changes the first ones. */
export function makeWorksheets(options: SheetOptions): Worksheet[] {
  const { algorithm, size, variants, seed, rules } = options;
  const { search, teaches } = SUBJECTS[algorithm];
  const networks = search === dfs ? DFS_NETWORKS : search === bfs ? BFS_NETWORKS : NETWORKS;
  const plans = mapOf(options) === 'maze' ? MAZES : networks;
  const { shape, steps } = plans[size];
  const [fewest, most] = steps;
  const settings = settingsFrom({ rules }, algorithm);
  const random = new Random(seed);
  // By their answers: two maps that differ only where the search never goes are one problem.
  const sheets = new Map<string, Worksheet>();
  while (sheets.size < variants) {
    const problem = invent(options, shape, random);
    if (!isInOnePiece(problem)) continue;
    const { path, expanded } = solve(search, problem);
    // Most are turned down here, before the expense of a recording.
    if (path.length <= FEWEST_MOVES || expanded > most) continue;
    const rows = traceTable(search, problem);
    if (rows.length < fewest || rows.length > most || !teaches(rows, problem)) continue;
    const answer = JSON.stringify(rows);
    if (sheets.has(answer)) continue;
    const recording = record(search, { problem, settings });
    const table = rules && sheetTable(recording);
    const followUp = followUpTo(recording);
    if (!followUp || (table && !fits(table, most))) continue;
    const key = keyOf(recording);
    sheets.set(answer, {
      problem,
      settings,
      rows,
      table,
      blankRows: most + 1,
      ...key,
      ...followUp,
    });
  }
  return [...sheets.values()];
}

function fits({ rows }: TraceTable, most: number): boolean {
  const hasRoom = (cell: Cell): boolean =>
    cell.type !== 'frontier' || cell.waiting.length <= LONGEST_FRONTIER;
  return rows.length <= most && rows.every(({ cells }) => cells.every(hasRoom));
}

function invent(options: SheetOptions, shape: Plan['shape'], random: Random): Worksheet['problem'] {
  const map = mapOf(options);
  if (map === 'maze') return randomMaze(...shape, random);
  const isOneWay = map === 'one-way';
  // Where names decide the order, it must not simply run from left to right.
  const isShuffled = isOneWay || mapsFor(options.algorithm).includes('maze');
  const problem = randomNetwork(...shape, random, { isOneWay, isShuffled });
  return options.algorithm === 'a-star' ? withRandomEstimates(problem, random) : problem;
}

function randomMaze(width: number, height: number, random: Random): Problem<Maze> {
  const seed = random.below(2 ** 32);
  const { map } = mazeProblem(backtracker, { width, height, seed, loops: LOOPS });
  return { map, start: random.below(width * height), goals: [random.below(width * height)] };
}

function isInOnePiece({ map, goals }: Problem): boolean {
  return costsTo(graphOf(map, DEFAULT_SETTINGS), goals).every(Number.isFinite);
}
