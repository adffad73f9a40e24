// Rows of hexagons with their points up, in which the odd rows are shifted half a cell right.
import { CellGraph, type Move } from '../../engine/maps/cell-graph.ts';
import { cellAt, type Cells } from '../../engine/maps/cells.ts';
import { type Graph, NO_NODE } from '../../engine/maps/graph.ts';
import type { Point } from '../../engine/maps/kind.ts';
import type { Tiling } from '../../engine/maps/maze/maze.ts';

/** The order of a hexagon's neighbours: clockwise from east. */
export const HEX_SIDES = ['E', 'SE', 'SW', 'W', 'NW', 'NE'];

/** Each side as a change of column and row, in an even row and in an odd one. */
// prettier-ignore
const HEX_MOVES: Tiling['moves'] = [
  [[1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1]],
  [[1, 0], [1, 1], [0, 1], [-1, 0], [0, -1], [1, -1]],
];

/** The column and row on one side of a hexagon, which may be off the map. */
export function hexBeside({ x, y }: Point, side: number): Point {
  const move = HEX_MOVES[y & 1][side];
  return { x: x + move[0], y: y + move[1] };
}

/** How far along its row a hexagon is, once the shift is counted. */
export function shiftedX({ x, y }: Point): number {
  return x + (y & 1) / 2;
}

/** Each move to another row also goes half a cell sideways, for nothing. */
export function movesAcross(sideways: number, rows: number): number {
  return Math.max(rows, sideways + rows / 2);
}

/** The fewest moves between two hexagons on open ground. */
export function hexDistance(from: Point, to: Point): number {
  return movesAcross(Math.abs(shiftedX(from) - shiftedX(to)), Math.abs(from.y - to.y));
}

export const HEXAGONS: Tiling = {
  moves: HEX_MOVES,
  onward: [0, 1, 2],
  sideFacing(width, cell, neighbour) {
    const [row, otherRow] = [(cell / width) | 0, (neighbour / width) | 0];
    const dy = otherRow - row;
    const dx = neighbour - cell - dy * width;
    if (dy === 0) return dx > 0 ? 1 : 8;
    const isEastward = dx + (otherRow & 1) > 0;
    return 1 << (dy > 0 ? (isEastward ? 1 : 2) : isEastward ? 5 : 4);
  },
};

/**
 * By column and row, a hexagon's neighbours are six of a square's eight. Clockwise from east, these
 * come in the order of HEX_SIDES in either kind of row.
 */
// prettier-ignore
const AROUND: Move[] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/** A graph in which every move costs what the entered cell does, or 1 without `costs`. */
export function hexGraph(
  map: Cells,
  canCross: (cell: number, side: number, neighbour: number) => boolean,
  costs?: Float64Array,
): Graph {
  const exits = new Uint8Array(map.width * map.height);
  for (let y = 0; y < map.height; y++) {
    HEX_MOVES[y & 1].forEach(([dx, dy], side) => {
      const exit = 1 << AROUND.findIndex((move) => move[0] === dx && move[1] === dy);
      for (let x = 0, cell = y * map.width; x < map.width; x++, cell++) {
        const neighbour = cellAt(map, x + dx, y + dy);
        if (neighbour !== NO_NODE && canCross(cell, side, neighbour)) exits[cell] |= exit;
      }
    });
  }
  return new CellGraph(map, AROUND, exits, costs, 1);
}
