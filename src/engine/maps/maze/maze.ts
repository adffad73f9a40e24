import { type Move, type Side, SIDES } from '../cell-graph.ts';
import { cellAt, type Cells, checkSize } from '../cells.ts';
import { type Moves, NO_NODE } from '../graph.ts';

/** Beside the OPEN bits of a cell's sides: the cell is outside the maze. */
export const MISSING = 64;

/** Cells with walls between them. */
export interface Maze extends Cells {
  readonly kind: 'maze';
  /** A bit for each of a cell's open sides, which on squares are those of OPEN. Or MISSING. */
  readonly cells: Uint8Array;
}

export const OPEN: Record<Side, number> = { N: 1, E: 2, S: 4, W: 8 };

/** How the cells of a maze fit together. Side n is bit n of a cell. */
export interface Tiling {
  /** The move across each side, clockwise, in an even row and in an odd one. */
  readonly moves: readonly (readonly Move[])[];
  /** The sides that lead to a later cell. They name each wall once. */
  readonly onward: readonly number[];
  sideFacing(width: number, cell: number, neighbour: number): number;
}

const SQUARES: Tiling = {
  moves: [Object.values(SIDES), Object.values(SIDES)],
  onward: [1, 2],
  sideFacing(width, cell, neighbour) {
    // In a maze one cell wide, north and south too are one apart.
    const isSideways = +(Math.abs(neighbour - cell) !== width);
    // N, E, S and W are bits 0 to 3. A choice among them would be a branch that is hard to predict.
    return 1 << (isSideways + 2 * (+(neighbour > cell) ^ isSideways));
  },
};

/** By a maze's `variant`. A topic adds its own. */
export const TILINGS: Record<string, Tiling> = {};

export function tilingOf({ variant }: Maze): Tiling {
  return variant ? TILINGS[variant] : SQUARES;
}

/** With six moves, its cells are hexagons. */
export function walledMaze(width: number, height: number, moves?: Moves): Maze {
  checkSize(width, height);
  const cells = new Uint8Array(width * height);
  return { kind: 'maze', width, height, cells, ...(moves === 6 && { variant: 'hex-maze' }) };
}

export function isInMaze({ cells }: Maze, cell: number): boolean {
  return cell >= 0 && cell < cells.length && !(cells[cell] & MISSING);
}

/** The bit for the side of `cell` that faces its neighbour. */
export function sideFacing(maze: Maze, cell: number, neighbour: number): number {
  return tilingOf(maze).sideFacing(maze.width, cell, neighbour);
}

/** The cell on one side, or NO_NODE where the maze ends. */
export function beside(maze: Maze, cell: number, side: number): number {
  const y = (cell / maze.width) | 0;
  const move = tilingOf(maze).moves[y & 1][side];
  const other = cellAt(maze, cell - y * maze.width + move[0], y + move[1]);
  return isInMaze(maze, other) ? other : NO_NODE;
}

export function sideCount(maze: Maze): number {
  return tilingOf(maze).moves[0].length;
}

/** Only for a maze that is still being made. */
export function openWall(maze: Maze, cell: number, other: number): void {
  maze.cells[cell] |= sideFacing(maze, cell, other);
  maze.cells[other] |= sideFacing(maze, other, cell);
}

/** A maze with this one's shape and the given open sides. */
export function withPassages(region: Maze, passages: ArrayLike<number>): Maze {
  const cells = region.cells.slice();
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = (cells[cell] & MISSING) | passages[cell];
  }
  return { ...region, cells };
}
