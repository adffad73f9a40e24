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
    const y = (cell / width) | 0;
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

interface Split {
  /** The cells beyond the cut, and then the rest. */
  readonly halves: [number[], number[]];
  /** The pairs of cells that the cut comes between. */
  readonly walls: [number, number][];
}

/** In one pass, since a large maze has each of its cells in some twenty chambers, one inside another. */
export function split(region: Maze, chamber: readonly number[], [side, line]: Cut): Split {
  const { width } = region;
  const [beyond, rest, walls]: [number[], number[], Split['walls']] = [[], [], []];
  for (const cell of chamber) {
    const place = side === EAST ? cell % width : (cell / width) | 0;
    (place > line ? beyond : rest).push(cell);
    const other = place === line ? beside(region, cell, side) : NO_NODE;
    if (other !== NO_NODE) walls.push([cell, other]);
  }
  return { halves: [beyond, rest], walls };
}
