import { cellAt, pointsAlong } from '../../../engine/maps/cells.ts';
import { onKind } from '../../../engine/maps/edit.ts';
import type { Point } from '../../../engine/maps/kind.ts';
import { setWalls, type Wall } from '../../../engine/maps/maze/edit.ts';
import { isInMaze, type Maze, OPEN, sideFacing } from '../../../engine/maps/maze/maze.ts';
import type { Gesture, MapDrawing, Paintwork } from '../drawing.ts';
import { type Frame, toPicture } from '../frame.ts';
import { polyline, px, towards } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import { outline, type Shape } from '../shapes.ts';
import { tiles } from './ground.ts';
import { type CellLayout, cellUnder, layOutCells, visibleCells } from './layout.ts';
import { drawCells, fog } from './search.ts';
import { SQUARE_CELLS } from './square.ts';

export const mazeDrawing: MapDrawing<Maze> = {
  ...SQUARE_CELLS,
  tools: ['wall', 'erase'],
  draw(scene, maze, frame) {
    const layout = layOutCells(maze, frame, scene.label !== undefined);
    return drawCells(scene, layout, {
      floor: tiles(maze, frame, [{ ink: 'ground' }], (cell) => Number(isInMaze(maze, cell))),
      // Walls run between cells, and show at the rim of the fog.
      obstacles: [...fog(scene, layout), mazeWalls(maze, frame, scene.isFogged)],
      top: [wallsInHand(scene, maze, layout)],
    });
  },
  brushAt: editWalls,
  toggleWall: (cell, other) =>
    onKind('maze', (problem) => setWalls(problem, [[cell, other]], 'toggle')),
  groundAt: (maze, cell) => (isInMaze(maze, cell) ? undefined : 'outside'),
  spokenExits: 'names',
};

function mazeWalls(map: Maze, frame: Frame, isFogged?: (cell: number) => boolean): Shape {
  const { width, height, cells } = map;
  if (frame.scaleX < 3) {
    // Too small for lines: shade each cell by how many of its walls stand.
    const shades = [0.12, 0.24].map((opacity) => ({ ink: 'wall' as const, opacity }));
    return tiles(map, frame, shades, (cell) =>
      isInMaze(map, cell) ? Number(!(cells[cell] & OPEN.E)) + Number(!(cells[cell] & OPEN.S)) : 0,
    );
  }
  const { x0, y0, x1, y1 } = visibleCells(frame, map);
  const isClosed = (x: number, y: number, side: number): boolean => {
    const isInside = x >= 0 && y >= 0 && x < width && y < height && isInMaze(map, y * width + x);
    return isInside && !isFogged?.(y * width + x) && !(cells[y * width + x] & side);
  };
  const pixels = Math.max(1, Math.round(Math.min(2, frame.scaleX / 12) * frame.density));
  // A line an odd number of pixels wide is crisp only if it is centred on a pixel.
  const nudge = (pixels % 2) / 2 / frame.density;
  const from = (x: number, y: number): string => {
    const corner = toPicture(frame, { x, y });
    return `M${px(corner.x + nudge)} ${px(corner.y + nudge)}`;
  };

  let d = '';
  for (let y = y0; y <= y1; y++) {
    for (const [x, length] of runs(
      x0,
      x1,
      (x) => isClosed(x, y, OPEN.N) || isClosed(x, y - 1, OPEN.S),
    )) {
      d += `${from(x, y)}h${px(length * frame.scaleX)}`;
    }
  }
  for (let x = x0; x <= x1; x++) {
    for (const [y, length] of runs(
      y0,
      y1,
      (y) => isClosed(x, y, OPEN.W) || isClosed(x - 1, y, OPEN.E),
    )) {
      d += `${from(x, y)}v${px(length * frame.scaleX)}`;
    }
  }
  return outline(d, { stroke: 'wall', width: pixels / frame.density, cap: 'square' });
}

/** The unbroken stretches of a range in which a condition holds, as [first, length]. */
export function runs(from: number, to: number, holds: (i: number) => boolean): number[][] {
  const found: number[][] = [];
  for (let i = from; i < to; i++) {
    const first = i;
    while (i < to && holds(i)) i++;
    if (i > first) found.push([first, i - first]);
  }
  return found;
}

/** A wall that has been opened is drawn as its two ends. `length` is in cells' widths. */
export function wallsInHand(
  scene: Scene,
  map: Maze,
  { size, centre }: CellLayout,
  length = 1,
): Shape {
  const strokes = scene.walls?.map(([cell, other]) => {
    const along = (share: number): Point =>
      towards(centre(cell), centre(other), size / 2, size * length * share);
    const isGap = map.cells[cell] & sideFacing(map, cell, other);
    return isGap
      ? polyline([along(-0.5), along(-0.42)]) + polyline([along(0.42), along(0.5)])
      : polyline([along(-0.5), along(0.5)]);
  });
  return outline(strokes?.join('') ?? '', {
    stroke: 'next',
    width: Math.max(2, Math.min(6, size / 6)),
  });
}

const nearestCorner = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Walls are built along the lines between cells, and rubbed out by crossing them. */
function editWalls(maze: Maze, paintwork: Paintwork, point: Point): Gesture {
  const isBuilding = paintwork === 'wall';
  const between = (a: Point, b: Point): Wall => [cellAt(maze, a.x, a.y), cellAt(maze, b.x, b.y)];
  const alongside = (a: Point, b: Point): Wall => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return between({ x, y }, a.y === b.y ? { x, y: y - 1 } : { x: x - 1, y });
  };
  const cell = cellUnder(point);
  const [dx, dy] = [point.x - cell.x - 0.5, point.y - cell.y - 0.5];
  const facing =
    Math.abs(dx) > Math.abs(dy)
      ? { x: cell.x + Math.sign(dx), y: cell.y }
      : { x: cell.x, y: cell.y + (Math.sign(dy) || 1) };
  return {
    tap: onKind('maze', (problem) =>
      setWalls(problem, [between(cell, facing)], isBuilding ? 'toggle' : 'remove'),
    ),
    drag: (from, to) => {
      const snap = isBuilding ? nearestCorner : cellUnder;
      const points = pointsAlong(snap(from), snap(to));
      const walls = points
        .slice(1)
        .map((end, i) => (isBuilding ? alongside : between)(points[i], end));
      return onKind('maze', (problem) => setWalls(problem, walls, isBuilding ? 'build' : 'remove'));
    },
  };
}
