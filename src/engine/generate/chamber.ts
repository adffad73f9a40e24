import { isOpen, NO_NODE } from '../maps/map.ts';
import { beside, type Maze } from '../maps/maze/maze.ts';
import type { Random } from '../random.ts';
import { EAST, SOUTH } from './carving.ts';
import { PieceFinder } from './pieces.ts';

// A chamber is a connected set of cells. In a rectangular region, every chamber is a rectangle.

/** The first and last column and row that a chamber reaches. */
type Bounds = readonly [left: number, top: number, right: number, bottom: number];

/** A straight line along the east of a column, or the south of a row. */
type Cut = readonly [side: number, line: number];

export function boundsOf({ width, height }: Maze, chamber: readonly number[]): Bounds {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (const cell of chamber) {
    const x = cell % width;
    const y = (cell - x) / width;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [left, top, right, bottom];
}

/** Cuts are straight, so a chamber is all that one of its cells can reach within its bounds. */
export function chamberAround(region: Maze, cell: number, bounds: Bounds): number[] {
  const [left, top, right, bottom] = bounds;
  const within = [cell];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (isOpen(region, y * region.width + x)) within.push(y * region.width + x);
    }
  }
  return new PieceFinder(region).piecesOf(within)[0];
}

/** A cut that divides the longer side, which keeps chambers from growing long and thin. */
export function randomCut([left, top, right, bottom]: Bounds, random: Random): Cut {
  const [across, down] = [right - left, bottom - top];
  const isUpright = across === down ? random.below(2) === 0 : across > down;
  return isUpright ? [EAST, left + random.below(across)] : [SOUTH, top + random.below(down)];
}

/** How many columns or rows a cell lies beyond the one that the cut runs along. */
export function pastCut({ width }: Maze, cell: number, [side, line]: Cut): number {
  return (side === EAST ? cell % width : Math.floor(cell / width)) - line;
}

/** The pairs of a chamber's cells that a cut comes between. */
export function wallsAlong(region: Maze, chamber: readonly number[], cut: Cut): [number, number][] {
  return chamber
    .filter((cell) => pastCut(region, cell, cut) === 0 && beside(region, cell, cut[0]) !== NO_NODE)
    .map((cell) => [cell, beside(region, cell, cut[0])]);
}
