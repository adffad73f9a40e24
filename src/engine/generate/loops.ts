import { NO_NODE } from '../maps/graph.ts';
import { beside, isInMaze, type Maze, openWall, sideFacing, tilingOf } from '../maps/maze/maze.ts';
import { Random } from '../random.ts';

/**
 * Opens a share, from 0 to 1, of the walls that still stand between two cells. For one seed, a
 * larger share opens all the walls that a smaller one does.
 */
export function addLoops(maze: Maze, share: number, seed: number): Maze {
  if (share === 0) return maze;
  const { onward } = tilingOf(maze);
  // Walls are numbered cell by cell, and within a cell by its onward sides.
  const before = (wall: number): number => Math.floor(wall / onward.length);
  const beyond = (wall: number): number => beside(maze, before(wall), onward[wall % onward.length]);
  const walls = new Int32Array(onward.length * maze.cells.length).map((_, wall) => wall);
  const standing = walls.filter((wall) => {
    const [cell, other] = [before(wall), beyond(wall)];
    const isInner = isInMaze(maze, cell) && other !== NO_NODE;
    return isInner && !(maze.cells[cell] & sideFacing(maze, cell, other));
  });

  const looped = { ...maze, cells: maze.cells.slice() };
  const random = new Random(~seed);
  for (let opened = 0; opened < Math.round(share * standing.length); opened++) {
    const wall = random.draw(standing, opened);
    openWall(looped, before(wall), beyond(wall));
  }
  return looped;
}
