// What a program can be given, and on what terms its result is judged.
import { InputError } from '../input-error.ts';
import { cellAt, pointOf } from '../maps/cells.ts';
import { resize } from '../maps/edit.ts';
import { paintCells } from '../maps/grid/edit.ts';
import { type Grid, hasTerrain, openGrid, WALL } from '../maps/grid/grid.ts';
import {
  type AnyMap,
  checkCycles,
  hasCells,
  hasNegativeCost,
  nodeCount,
  type Problem,
} from '../maps/map.ts';
import { isInMaze, type Maze, OPEN } from '../maps/maze/maze.ts';
import type { Task } from '../recording.ts';
import { type Program, PROGRAM_LIMITS } from './program.ts';

const CALL_NAMES = ['start', 'goal', 'graph', 'grid', 'neighbours', 'edges', 'h'] as const;
export type CallName = (typeof CALL_NAMES)[number];

/** Which of our names a Call uses. A string, an attribute or a keyword argument's name is no use. */
export function namesInCall(call: string): ReadonlySet<CallName> {
  const code = call
    .replace(/(?<!\bf)(["'])(?:\\.|(?!\1).)*\1/g, '""')
    .replace(/(?<!\.)\.\s*\w+|\w+\s*=(?![=>])|(?<=\{\s*|,\s*)\w+\s*:(?=[^{}]*\})/g, ' ');
  const words = new Set(code.replace(/\bneighbors\b/g, 'neighbours').match(/[\w$]+/g));
  return new Set(CALL_NAMES.filter((name) => words.has(name)));
}

/** A task, and what must be allowed for in judging one program on it. */
export interface ProgramTask extends Task {
  /** The Call hands over no costs, so the cheapest path that it can know of has the fewest moves. */
  readonly isBlindToCosts?: boolean;
  /** It crosses a grid from corner to corner, as puzzle sites ask, and may count cells, not moves. */
  readonly isCornerToCorner?: boolean;
  /** It deepens by rounds, and so takes nodes again by design. */
  readonly mayRepeat?: boolean;
  /** The number that it returns beside its path counts its work, and is no cost. */
  readonly countsWork?: boolean;
  /** It has been seen to list both ends of a path, so an empty one can only mean that there is none. */
  readonly listsBothEnds?: boolean;
}

/** Why a map cannot be given to a program. */
export interface Unfit {
  readonly reason:
    | 'too-large'
    | 'no-goal'
    | 'negative-cycle'
    /** No `h` is sure to be admissible beside one. */
    | 'negative-edge'
    // The rest are for a Call that uses `grid`.
    | 'network'
    | 'maze'
    | 'terrain'
    | 'blocked-corner';
  /** The nearest problem without that fault: cropped, redrawn as blocks, flattened or opened. */
  readonly remedy?: Problem;
}

const DEEPENS = /deepen|\bid_?dfs|\bids\b|\bida(_?star|\b)/i;
const RETURNS_WORK =
  /return\b.*path.*,\s*(len\()?\w*(count|expan|explor|visit|iter|time|nodes)\w*\W*$/im;

/**
 * The task as a program meets it: one start, and one goal or none. Its moves are the task's own, so
 * they are 4-way until the reader chooses otherwise.
 */
export function taskFor(program: Program, task: Task): ProgramTask | Unfit {
  const names = namesInCall(program.call);
  const { map } = task.problem;
  const hasCosts = names.has('graph') || names.has('edges');
  const isCornerToCorner = names.has('grid') && !names.has('start') && !names.has('goal');
  const problem = isCornerToCorner
    ? { map, start: 0, goals: [nodeCount(map) - 1] }
    : endsFor(names, task.problem);

  const unfit =
    (names.has('grid') ? unfitAsGrid(task.problem, problem) : undefined) ??
    unfitInSize(task.problem);
  if (unfit) return unfit;
  const needsGoal = names.has('start') && (names.has('goal') || names.has('h'));
  if (needsGoal && problem.goals.length === 0) return { reason: 'no-goal' };
  if (hasCosts && hasNegativeCycle(map)) return { reason: 'negative-cycle' };
  if (names.has('h') && hasNegativeCost(map)) return { reason: 'negative-edge' };

  // With `grid`, a program sees which moves are diagonal, and can cost them for itself.
  const isBlindToCosts = !hasCosts && !names.has('grid');
  const isEven = map.kind !== 'network' || map.edges.every(({ cost }) => cost === 1);
  return {
    problem,
    settings: isBlindToCosts
      ? { ...task.settings, diagonalCost: 1, ...(!isEven && { heuristic: 'zero' }) }
      : task.settings,
    isBlindToCosts,
    isCornerToCorner,
    mayRepeat: DEEPENS.test(program.source),
    countsWork: RETURNS_WORK.test(program.source),
  };
}

export function isUnfit(given: ProgramTask | Unfit): given is Unfit {
  return 'reason' in given;
}

/** A Call that names one end only spreads out from it, and has no goal to stop at. */
function endsFor(names: ReadonlySet<CallName>, { map, start, goals }: Problem): Problem {
  if (names.has('goal') && !names.has('start'))
    return { map, start: goals.at(0) ?? start, goals: [] };
  return { map, start, goals: names.has('goal') || names.has('h') ? goals.slice(0, 1) : [] };
}

function unfitInSize(problem: Problem): Unfit | undefined {
  const { map } = problem;
  if (nodeCount(map) <= PROGRAM_LIMITS.nodes) return undefined;
  if (!hasCells(map)) return { reason: 'too-large' };
  const side = Math.sqrt(PROGRAM_LIMITS.nodes);
  const remedy = resize(problem, Math.min(map.width, side), Math.min(map.height, side));
  return { reason: 'too-large', remedy };
}

function unfitAsGrid(problem: Problem, { start, goals }: Problem): Unfit | undefined {
  const { map } = problem;
  if (map.kind === 'network') return { reason: 'network' };
  if (nodeCount(map) > PROGRAM_LIMITS.nodes) return undefined;
  if (map.kind === 'maze')
    return { reason: 'maze', remedy: map.variant ? undefined : asBlocks({ ...problem, map }) };
  if (map.kind !== 'grid') return { reason: 'network' };
  if (hasTerrain(map) || map.water?.includes(1)) {
    const costs = map.costs.map((cost) => (cost === WALL ? WALL : 1));
    return { reason: 'terrain', remedy: { ...problem, map: { ...map, costs, water: undefined } } };
  }
  const blocked = [start, ...goals].filter((cell) => map.costs[cell] === WALL);
  if (blocked.length === 0) return undefined;
  return { reason: 'blocked-corner', remedy: paintCells({ ...problem, map }, blocked, 1) };
}

/** A maze as a grid, in which each wall is a cell thick. */
function asBlocks({ map, start, goals }: Problem<Maze>): Problem<Grid> {
  const grid = openGrid(2 * map.width - 1, 2 * map.height - 1);
  const blockOf = (cell: number): number => {
    const { x, y } = pointOf(map, cell);
    return cellAt(grid, 2 * x, 2 * y);
  };
  grid.costs.fill(WALL);
  map.cells.forEach((sides, cell) => {
    if (!isInMaze(map, cell)) return;
    const block = blockOf(cell);
    grid.costs[block] = 1;
    if (sides & OPEN.E) grid.costs[block + 1] = 1;
    if (sides & OPEN.S) grid.costs[block + grid.width] = 1;
  });
  return { map: grid, start: blockOf(start), goals: goals.map(blockOf) };
}

function hasNegativeCycle(map: AnyMap): boolean {
  try {
    checkCycles(map);
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}
