import { NO_NODE } from '../maps/map.ts';
import {
  beside,
  type Maze,
  MISSING,
  sideCount,
  type Tiling,
  tilingOf,
  withPassages,
} from '../maps/maze/maze.ts';
import { type Frontier, UNSEEN } from '../structures/frontier.ts';
import type { Bytes } from '../trace/columns.ts';
import type { Run } from '../trace/run.ts';

/** Two of a square's sides, which count from 0 to 3, clockwise from north. */
export const EAST = 1;
export const SOUTH = 2;

const IN_ODD_ROW = 128;

/** A maze being made: the cells of a region, and which of the walls between them are open. */
export class Carving {
  readonly nodeCount: number;
  /** The region's cells, in reading order. */
  readonly cells: Int32Array;
  readonly region: Maze;
  /** How many sides a cell has. */
  readonly sides: number;
  readonly #tiling: Tiling;
  /** How far on the cell across each side is, in an even row and in an odd one. */
  readonly #offsets: Int32Array[];
  readonly #passages: Bytes;
  /** For each cell, a bit for each side that has a neighbour, and IN_ODD_ROW. */
  readonly #inner: Uint8Array;

  constructor(run: Run, region: Maze) {
    this.region = region;
    this.sides = sideCount(region);
    this.#tiling = tilingOf(region);
    this.#offsets = this.#tiling.moves.map((moves) =>
      Int32Array.from(moves, ([dx, dy]) => dy * region.width + dx),
    );
    this.nodeCount = region.cells.length;
    this.#passages = run.bytes('passages', this.nodeCount);
    this.#inner = innerSides(region);
    const cells = run.scratch('cells', 'integers', this.nodeCount) as Int32Array;
    let count = 0;
    for (let cell = 0; cell < this.nodeCount; cell++) {
      if (!(region.cells[cell] & MISSING)) cells[count++] = cell;
    }
    this.cells = cells.subarray(0, count);
  }

  beside(cell: number, side: number): number {
    const inner = this.#inner[cell];
    return inner & (1 << side) ? cell + this.#offsets[+(inner >= IN_ODD_ROW)][side] : NO_NODE;
  }

  /**
   * Lists a seen cell's unseen neighbours, clockwise, and counts them.
   * It takes no branch, since in a random maze none could be predicted.
   */
  listUnseen(cell: number, { statuses }: Frontier, into: Int32Array): number {
    const inner = this.#inner[cell];
    const offsets = this.#offsets[+(inner >= IN_ODD_ROW)];
    // Where there is no neighbour, the cell itself stands in, and is left out as seen.
    let count = 0;
    for (let side = 0; side < offsets.length; side++) {
      into[count] = cell + ((inner >> side) & 1) * offsets[side];
      count += +(statuses[into[count]] === UNSEEN);
    }
    return count;
  }

  openWall(cell: number, other: number): void {
    const passages = this.#passages;
    passages.set(cell, passages.get(cell) | this.#sideFacing(cell, other));
    passages.set(other, passages.get(other) | this.#sideFacing(other, cell));
  }

  closeWall(cell: number, other: number): void {
    const passages = this.#passages;
    passages.set(cell, passages.get(cell) & ~this.#sideFacing(cell, other));
    passages.set(other, passages.get(other) & ~this.#sideFacing(other, cell));
  }

  openAllWalls(): void {
    for (const cell of this.cells) this.#passages.set(cell, this.#inner[cell] & ~IN_ODD_ROW);
  }

  toMaze(): Maze {
    return withPassages(this.region, this.#passages.values);
  }

  #sideFacing(cell: number, other: number): number {
    return this.#tiling.sideFacing(this.region.width, cell, other);
  }
}

/** All the sides of each cell, less those on the border or against a missing cell. */
function innerSides(region: Maze): Uint8Array {
  const { width, height, cells } = region;
  const [count, hasHoles] = [sideCount(region), cells.some((bits) => bits & MISSING)];
  const sides = new Uint8Array(cells.length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      sides[cell] = (y & 1) * IN_ODD_ROW + (1 << count) - 1;
      if (!hasHoles && x > 0 && y > 0 && x < width - 1 && y < height - 1) continue;
      for (let side = 0; side < count; side++)
        if (beside(region, cell, side) === NO_NODE) sides[cell] &= ~(1 << side);
    }
  }
  return sides;
}
