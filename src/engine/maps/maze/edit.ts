import { copyRows, withMarkersInside } from '../cells.ts';
import { NO_NODE } from '../graph.ts';
import { type ProblemOn, startsOf } from '../kind.ts';
import {
  beside,
  isInMaze,
  type Maze,
  MISSING,
  sideCount,
  sideFacing,
  tilingOf,
  walledMaze,
} from './maze.ts';

export type Wall = readonly [cell: number, neighbour: number];

/**
 * Builds, removes or toggles walls. The outer walls always stand. Returns the very same problem if
 * nothing changes.
 */
export function setWalls(
  problem: ProblemOn<Maze>,
  walls: readonly Wall[],
  action: 'build' | 'remove' | 'toggle',
): ProblemOn<Maze> {
  const { map } = problem;
  const changing = walls.filter(([cell, other]) => {
    if (!isInnerWall(map, [cell, other])) return false;
    const isPassage = (map.cells[cell] & sideFacing(map, cell, other)) !== 0;
    return action === 'toggle' || isPassage === (action === 'build');
  });
  if (changing.length === 0) return problem;
  const cells = map.cells.slice();
  for (const [cell, other] of changing) {
    const side = sideFacing(map, cell, other);
    // A stroke may cross one wall twice, which must not change it back.
    if ((cells[cell] ^ map.cells[cell]) & side) continue;
    cells[cell] ^= side;
    cells[other] ^= sideFacing(map, other, cell);
  }
  return { ...problem, map: { ...map, cells } };
}

function isInnerWall(maze: Maze, [cell, other]: Wall): boolean {
  const areBeside = tilingOf(maze).moves[0].some((_, side) => beside(maze, cell, side) === other);
  return areBeside && isInMaze(maze, cell) && isInMaze(maze, other);
}

export function resizeMaze(
  problem: ProblemOn<Maze>,
  width: number,
  height: number,
): ProblemOn<Maze> {
  const old = problem.map;
  const maze = { ...old, ...walledMaze(width, height) };
  const cells = copyRows(old, old.cells, maze, maze.cells);
  const isNew = (cell: number): boolean => cell % width >= old.width || cell >= old.height * width;
  const sides = sideCount(maze);
  for (let cell = 0; cell < cells.length; cell++) {
    for (let side = 0; side < sides && isInMaze(maze, cell); side++) {
      const other = beside(maze, cell, side);
      if (other === NO_NODE) cells[cell] &= ~(1 << side);
      else if (isNew(cell) || isNew(other)) cells[cell] |= 1 << side;
    }
  }
  const resized = withMarkersInside(problem, maze);
  // A marker may land outside the maze, which then takes its cell in.
  for (const cell of [...startsOf(resized), ...resized.goals]) cells[cell] &= ~MISSING;
  return resized;
}
