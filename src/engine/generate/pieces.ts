import { NO_NODE } from '../maps/map.ts';
import { beside, type Maze, sideCount } from '../maps/maze/maze.ts';

/** Sorts cells of a region into the groups that hang together side by side, ignoring walls. */
export class PieceFinder {
  readonly #region: Maze;
  /** All zeros between calls, so that a call costs only as much as the cells it is given. */
  readonly #isUnsorted: Uint8Array;

  constructor(region: Maze) {
    this.#region = region;
    this.#isUnsorted = new Uint8Array(region.cells.length);
  }

  /** Each piece begins with whichever of its cells comes first in `cells`. */
  piecesOf(cells: readonly number[] | Int32Array): number[][] {
    const region = this.#region;
    const isUnsorted = this.#isUnsorted;
    const sides = sideCount(region);
    const pieces: number[][] = [];
    for (const cell of cells) isUnsorted[cell] = 1;
    for (const first of cells) {
      if (!isUnsorted[first]) continue;
      isUnsorted[first] = 0;
      const piece = [first];
      // The loop also visits the cells that it appends.
      for (const cell of piece) {
        for (let side = 0; side < sides; side++) {
          const other = beside(region, cell, side);
          if (other === NO_NODE || !isUnsorted[other]) continue;
          isUnsorted[other] = 0;
          piece.push(other);
        }
      }
      pieces.push(piece);
    }
    return pieces;
  }
}
