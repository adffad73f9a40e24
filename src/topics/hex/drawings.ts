// A grid and a maze, drawn and edited as hexagons.
import { outline, type Shape } from '../../ui/picture/shapes.ts';
import { pointOf } from '../../engine/maps/cells.ts';
import { type Edit, onKind } from '../../engine/maps/edit.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Grid } from '../../engine/maps/grid/grid.ts';
import type { Point } from '../../engine/maps/kind.ts';
import { setWalls, type Wall } from '../../engine/maps/maze/edit.ts';
import { isInMaze, type Maze } from '../../engine/maps/maze/maze.ts';
import { rememberLatest } from '../../engine/remember.ts';
import {
  gridDrawing,
  paint,
  roughness,
  TERRAIN,
  terrainLevels,
  unusualCost,
} from '../../ui/picture/cells/grid.ts';
import { patches } from '../../ui/picture/cells/ground.ts';
import { DETAILED_CELL } from '../../ui/picture/cells/layout.ts';
import { mazeDrawing, wallsInHand } from '../../ui/picture/cells/maze.ts';
import { drawCells, fog } from '../../ui/picture/cells/search.ts';
import type { Gesture, MapDrawing, Paintwork } from '../../ui/picture/drawing.ts';
import { polyline, towards } from '../../ui/picture/geometry.ts';
import { HEX_SIDES, hexBeside } from './hexagons.ts';
import { cellOf, HEX_CELLS, type HexLayout, layOutHexagons, sidesWhere } from './layout.ts';
import { cornersOf, placesAlong, placesNear, RADIUS, wallsBetweenCorners } from './plane.ts';

const grounds = rememberLatest<Grid | Maze, Shape[]>();

export const hexGridDrawing: MapDrawing<Grid> = {
  ...gridDrawing,
  ...HEX_CELLS,
  draw(scene, grid, frame) {
    const layout = layOutHexagons(grid, frame, scene.label !== undefined);
    const [floor, ...obstacles] = grounds(grid, JSON.stringify(frame), () => [
      ...patches(layout, [{ ink: 'ground' }], () => 1),
      ...terrain(grid, layout),
    ]);
    return drawCells(scene, layout, {
      floor,
      obstacles: [...obstacles, ...fog(scene, layout)],
      costOf: (cell) => unusualCost(grid, cell),
    });
  },
  brushAt: (grid, paintwork, point) => paint(grid, paintwork, point, placesAlong),
  inSight: (grid, cell) =>
    HEX_SIDES.map((_, side) => cellOf(grid, hexBeside(pointOf(grid, cell), side))),
};

function terrain(grid: Grid, layout: HexLayout): Shape[] {
  const { size, cells, centre } = layout;
  const ground = patches(layout, TERRAIN, terrainLevels(grid));
  if (size < DETAILED_CELL) return ground;
  const rules = sidesWhere(layout, (cell, _, other) => other > cell);
  const edge = sidesWhere(layout, (_cell, _side, other) => other === NO_NODE);
  const hatching = cells
    .filter((cell) => grid.costs[cell] > 1)
    .map((cell) => hatch(centre(cell), size, roughness(grid.costs[cell])));
  return [
    outline(rules, { stroke: 'rule', width: 1 }),
    ...ground,
    outline(hatching.join(''), { stroke: 'terrain', width: 1, opacity: 0.4 }),
    outline(edge, { stroke: 'edge', width: 1 }),
  ];
}

/** Strokes beside the line between two opposite corners, closer together on dearer ground. */
function hatch(centre: Point, size: number, count: number): string {
  const [corner] = cornersOf(centre, size);
  let strokes = '';
  for (let i = 1 - count; i < count; i++) {
    const aside = (size * i) / (2 * count);
    const half = RADIUS * (size - Math.abs(aside));
    strokes += polyline([-half, half].map((ahead) => towards(centre, corner, ahead, aside)));
  }
  return strokes;
}

export const hexMazeDrawing: MapDrawing<Maze> = {
  ...mazeDrawing,
  ...HEX_CELLS,
  draw(scene, maze, frame) {
    const layout = layOutHexagons(maze, frame, scene.label !== undefined);
    const { isFogged } = scene;
    const walls = isFogged
      ? mazeWalls(maze, layout, isFogged)
      : grounds(maze, JSON.stringify(frame), () => mazeWalls(maze, layout));
    return drawCells(scene, layout, {
      floor: patches(layout, [{ ink: 'ground' }], (cell) => Number(isInMaze(maze, cell)))[0],
      obstacles: [...fog(scene, layout), ...walls],
      top: [wallsInHand(scene, maze, layout, RADIUS)],
    });
  },
  brushAt: editWalls,
};

/** Below this many pixels to a cell, walls would run together. */
const SMALLEST_WALLED = 5;

function mazeWalls(maze: Maze, layout: HexLayout, isFogged?: (cell: number) => boolean): Shape[] {
  const { cells } = maze;
  if (layout.size < SMALLEST_WALLED) {
    const shades = [0.08, 0.16, 0.24].map((opacity) => ({ ink: 'wall' as const, opacity }));
    const standing = (sides: number): number =>
      3 - (sides & 1) - ((sides >> 1) & 1) - ((sides >> 2) & 1);
    return patches(layout, shades, (cell) => (isInMaze(maze, cell) ? standing(cells[cell]) : 0));
  }
  const isSeen = (cell: number): boolean => isInMaze(maze, cell) && !isFogged?.(cell);
  const d = sidesWhere(
    layout,
    (cell, side, other) =>
      isSeen(cell) && !(cells[cell] & (1 << side)) && (other > cell || !isSeen(other)),
  );
  return [outline(d, { stroke: 'wall', width: Math.max(0.75, Math.min(2, layout.size / 12)) })];
}

/** Walls are built along the lines between cells, and rubbed out by crossing them. */
function editWalls(maze: Maze, paintwork: Paintwork, point: Point): Gesture {
  const isBuilding = paintwork === 'wall';
  const edit = (pairs: Point[][], action: 'build' | 'remove' | 'toggle'): Edit => {
    const walls = pairs.map(([a, b]): Wall => [cellOf(maze, a), cellOf(maze, b)]);
    return onKind('maze', (problem) => setWalls(problem, walls, action));
  };
  return {
    tap: edit([placesNear(point)], isBuilding ? 'toggle' : 'remove'),
    drag(from, to) {
      if (isBuilding) return edit(wallsBetweenCorners(from, to), 'build');
      const places = placesAlong(from, to);
      return edit(
        places.slice(1).map((place, i) => [places[i], place]),
        'remove',
      );
    },
  };
}
