// A grid and a maze on hexagons. Each is the square one's data with other neighbours.
import { type Heuristic, noEstimate } from '../../engine/heuristics/heuristic.ts';
import { type Alphabet, writeRows, writeSymbols } from '../../engine/maps/cell-fields.ts';
import { type Cells, pointOf } from '../../engine/maps/cells.ts';
import { type Grid, hasTerrain, WALL } from '../../engine/maps/grid/grid.ts';
import { gridKind } from '../../engine/maps/grid/kind.ts';
import type { MapKind, ProblemOn } from '../../engine/maps/kind.ts';
import { mazeKind } from '../../engine/maps/maze/kind.ts';
import { type Maze, MISSING } from '../../engine/maps/maze/maze.ts';
import { BoxTree } from '../../engine/structures/box-tree.ts';
import { HEX_SIDES, hexDistance, hexGraph, movesAcross, shiftedX } from './hexagons.ts';

/** The fewest moves to the nearest goal, were there no walls. */
function hex({ map, goals }: ProblemOn<Cells>): Heuristic {
  if (goals.length === 0) return noEstimate;
  const targets = goals.map((goal) => pointOf(map, goal));
  if (goals.length === 1) return (cell) => hexDistance(pointOf(map, cell), targets[0]);
  const tree = new BoxTree([
    Float64Array.from(targets, shiftedX),
    Float64Array.from(targets, ({ y }) => y),
  ]);
  const gap = (value: number, low: number, high: number): number =>
    Math.max(0, low - value, value - high);
  return (cell) => {
    const from = pointOf(map, cell);
    return tree.least((low, high) =>
      movesAcross(gap(shiftedX(from), low[0], high[0]), gap(from.y, low[1], high[1])),
    );
  };
}

const ON_HEXAGONS = { sides: HEX_SIDES, heuristics: { hex }, fittingPreset: () => 'hex' };

export const hexGridKind: MapKind<Grid> = {
  ...gridKind,
  ...ON_HEXAGONS,
  graph(grid) {
    const { costs, water } = grid;
    const canCross = (cell: number, _: number, other: number): boolean =>
      costs[cell] !== WALL && costs[other] !== WALL && water?.[cell] === water?.[other];
    return hexGraph(grid, canCross, hasTerrain(grid) ? costs : undefined);
  },
};

/** A cell's digit is the sum of its open sides: 1 east, 2 south-east and 4 south-west. */
export const HEX_WALLS: Alphabet = { symbols: '01234567#', expected: 'hex-walls' };
export const OUTSIDE = HEX_WALLS.symbols.indexOf('#');

export const hexMazeKind: MapKind<Maze> = {
  ...mazeKind,
  ...ON_HEXAGONS,
  graph: (maze) => hexGraph(maze, (cell, side) => (maze.cells[cell] & (1 << side)) !== 0),
  toFields(maze) {
    const { variant: kind, width, height } = maze;
    const digits = maze.cells.map((sides) => (sides & MISSING ? OUTSIDE : sides & 7));
    const rows = writeRows(maze, (from, to) => writeSymbols(digits.subarray(from, to), HEX_WALLS));
    return { kind, width, height, rows };
  },
};
