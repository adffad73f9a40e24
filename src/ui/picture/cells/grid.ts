import { cellAt, pointOf, pointsAlong } from '../../../engine/maps/cells.ts';
import { type Edit, onKind } from '../../../engine/maps/edit.ts';
import { paintCells } from '../../../engine/maps/grid/edit.ts';
import { type Grid, WALL } from '../../../engine/maps/grid/grid.ts';
import type { Point } from '../../../engine/maps/kind.ts';
import { rememberLatest } from '../../../engine/remember.ts';
import type { Gesture, MapDrawing, Paintwork } from '../drawing.ts';
import { type Frame, toPicture } from '../frame.ts';
import { polyline, px, rectangle } from '../geometry.ts';
import { outline, type Paint, type Shape } from '../shapes.ts';
import { tiles } from './ground.ts';
import {
  type CellLevels,
  cellPoint,
  cellsIn,
  cellUnder,
  DETAILED_CELL,
  layOutCells,
  visibleCells,
} from './layout.ts';
import { drawCells, fog } from './search.ts';
import { SQUARE_CELLS } from './square.ts';

const terrains = rememberLatest<Grid, Shape[]>();

export const gridDrawing: MapDrawing<Grid> = {
  ...SQUARE_CELLS,
  tools: ['wall', 'cost', 'erase'],
  draw(scene, grid, frame) {
    const layout = layOutCells(grid, frame, scene.label !== undefined);
    return drawCells(scene, layout, {
      floor: outline(border(grid, frame), { fill: 'ground' }),
      // Walls are cells, which fog covers.
      obstacles: [
        ...terrains(grid, JSON.stringify(frame), () => terrain(grid, frame)),
        ...fog(scene, layout),
      ],
      costOf: (cell) => unusualCost(grid, cell),
    });
  },
  brushAt: paint,
  // The walls beside a walker are in sight too.
  inSight(grid, cell) {
    const { x, y } = pointOf(grid, cell);
    return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => cellAt(grid, x + dx, y + dy)));
  },
  groundAt(grid, cell) {
    if (grid.costs[cell] === WALL) return 'wall';
    return grid.water?.[cell] ? 'water' : unusualCost(grid, cell);
  },
  spokenExits: 'none',
};

export function unusualCost({ costs }: Grid, cell: number): number | undefined {
  return costs[cell] === WALL || costs[cell] === 1 ? undefined : costs[cell];
}

function border(map: Grid, { left, top, scaleX }: Frame): string {
  return rectangle(left, top, map.width * scaleX, map.height * scaleX);
}

export const TERRAIN: Paint[] = [
  { ink: 'wall' },
  { ink: 'water', opacity: 0.55 },
  { ink: 'start', opacity: 0.14 },
  ...[0.14, 0.22, 0.31, 0.42].map((opacity) => ({ ink: 'terrain' as const, opacity })),
];

/** From 1 for a cost just over 1, to 4 for the dearest ground. */
export function roughness(cost: number): number {
  return cost <= 2 ? 1 : cost <= 4 ? 2 : cost <= 7 ? 3 : 4;
}

/** Each cell's place in TERRAIN. */
export function terrainLevels({ costs, water }: Grid): CellLevels {
  return (cell) => {
    if (costs[cell] === WALL) return 1;
    if (water?.[cell]) return 2;
    return costs[cell] === 1 ? 0 : costs[cell] < 1 ? 3 : 3 + roughness(costs[cell]);
  };
}

function terrain(map: Grid, frame: Frame): Shape[] {
  const { costs } = map;
  const ground = tiles(map, frame, TERRAIN, terrainLevels(map));
  const edge = outline(border(map, frame), { stroke: 'edge', width: 1, cap: 'square' });
  if (frame.scaleX < DETAILED_CELL) return [ground, edge];

  const window = visibleCells(frame, map);
  const line = (x0: number, y0: number, x1: number, y1: number): string =>
    polyline([toPicture(frame, { x: x0, y: y0 }), toPicture(frame, { x: x1, y: y1 })]);
  let rules = '';
  for (let x = window.x0 + 1; x < window.x1; x++) rules += line(x, window.y0, x, window.y1);
  for (let y = window.y0 + 1; y < window.y1; y++) rules += line(window.x0, y, window.x1, y);

  const hatching = cellsIn(window, map)
    .filter((cell) => costs[cell] > 1)
    .map((cell) => hatch(map, frame, cell));
  return [
    outline(rules, { stroke: 'rule', width: 1, cap: 'square' }),
    ground,
    outline(hatching.join(''), { stroke: 'terrain', width: 1, opacity: 0.4 }),
    edge,
  ];
}

/** Diagonal strokes, closer together on dearer ground, for readers who cannot rely on the tint. */
function hatch(map: Grid, frame: Frame, cell: number): string {
  const { x, y } = toPicture(frame, cellPoint(map, cell));
  const half = frame.scaleX / 2;
  const count = roughness(map.costs[cell]);
  let strokes = '';
  for (let i = 1 - count; i < count; i++) {
    const shift = (frame.scaleX * i) / count;
    const length = px(frame.scaleX - Math.abs(shift));
    const from = `${px(x - half + Math.max(0, shift))} ${px(y + half + Math.min(0, shift))}`;
    strokes += `M${from}l${length} ${-length}`;
  }
  return strokes;
}

const squaresAlong = (from: Point, to: Point): Point[] =>
  pointsAlong(cellUnder(from), cellUnder(to));

/** `along` gives the column and row of each cell under a stroke. */
export function paint(
  grid: Grid,
  paintwork: Paintwork,
  point: Point,
  along = squaresAlong,
): Gesture {
  const brush = paintwork === 'wall' ? WALL : typeof paintwork === 'number' ? paintwork : 1;
  // Starting on what the brush would paint rubs it out instead, so one tool does both.
  const [first] = along(point, point);
  const cost = grid.costs[cellAt(grid, first.x, first.y)] === brush ? 1 : brush;
  const drag = (from: Point, to: Point): Edit => {
    const cells = along(from, to).map(({ x, y }) => cellAt(grid, x, y));
    return onKind('grid', (problem) => paintCells(problem, cells, cost));
  };
  return { press: drag(point, point), drag };
}
