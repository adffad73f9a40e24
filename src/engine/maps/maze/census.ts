import type { AnyMap } from '../map.ts';
import { type Maze, MISSING, tilingOf } from './maze.ts';

/** How many walls of a maze are open. Other maps have none. */
export function countPassages(map: AnyMap): number {
  if (map.kind !== 'maze') return 0;
  let count = 0;
  for (const side of tilingOf(map).onward)
    for (const bits of map.cells) count += (bits >> side) & 1;
  return count;
}

/** How many cells of a maze have exactly one way out. */
export function countDeadEnds({ cells }: Maze): number {
  const isOneSide = (bits: number): boolean => bits % MISSING > 0 && (bits & (bits - 1)) === 0;
  return cells.reduce((sum, bits) => sum + Number(isOneSide(bits)), 0);
}
