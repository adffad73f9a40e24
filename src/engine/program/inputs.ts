// A problem in the form that a program is given it.
import { heuristicFor } from '../heuristics/heuristic.ts';
import type { Grid } from '../maps/grid/grid.ts';
import { type AnyMap, exitsFrom, isOpen, nodeCount, placeOf } from '../maps/map.ts';
import type { Task } from '../recording.ts';

/** What a program calls a node: its name, or a cell's row and column. */
type NodeKey = string | readonly [row: number, column: number];

/**
 * Plain data, by node number, from which the sandbox makes the Call's `start`, `goal`, `graph`,
 * `grid`, `neighbours`, `edges` and `h`.
 */
export interface Inputs {
  readonly keys: readonly NodeKey[];
  /** The ways out of each node, in neighbour order. A wall has null, and is not in `graph`. */
  readonly edges: readonly (readonly (readonly [node: number, cost: number])[] | null)[];
  readonly h: readonly number[];
  readonly start: number;
  readonly goal: number;
  /** Rows of 0 for open and 1 for wall, if the map is a grid. */
  readonly grid?: readonly (readonly number[])[];
}

function keyOf(map: AnyMap, node: number): NodeKey {
  const place = placeOf(map, node);
  return typeof place === 'string' ? place : [place[1], place[0]];
}

/** A program is given only the first start and first goal. With no goal, `goal` is the start. */
export function inputsFor(task: Task): Inputs {
  const { map, start, goals } = task.problem;
  const nodes = Array.from({ length: nodeCount(map) }, (_, node) => node);
  const h = heuristicFor({ map, start, goals: goals.slice(0, 1) }, task.settings);
  return {
    keys: nodes.map((node) => keyOf(map, node)),
    edges: nodes.map((node) =>
      isOpen(map, node) ? exitsFrom(task, node).map((exit) => [exit.node, exit.cost]) : null,
    ),
    h: nodes.map((node) => (isOpen(map, node) ? h(node) : 0)),
    start,
    goal: goals.at(0) ?? start,
    grid: map.kind === 'grid' ? rowsOf(map) : undefined,
  };
}

function rowsOf(map: Grid): number[][] {
  return Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => (isOpen(map, y * map.width + x) ? 0 : 1)),
  );
}
