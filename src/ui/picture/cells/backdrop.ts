// A reader's own picture, in place of the walls that were read from it.
import type { Lattice } from '../../../engine/formats/pictures/lattice.ts';
import type { Pixels } from '../../../engine/formats/pictures/pixels.ts';
import { pointOf } from '../../../engine/maps/cells.ts';
import { NO_NODE } from '../../../engine/maps/graph.ts';
import { type Grid, WALL } from '../../../engine/maps/grid/grid.ts';
import { type AnyMap, type CellMap, hasCells } from '../../../engine/maps/map.ts';
import { type Maze, OPEN } from '../../../engine/maps/maze/maze.ts';
import { rememberLatest } from '../../../engine/remember.ts';
import type { Backdrop } from '../../../state/jobs/pictures.ts';
import type { Scene } from '../scene.ts';
import type { Ink, Shape } from '../shapes.ts';
import { currentTheme, type Theme } from '../theme.ts';

/** How strongly the picture shows, and the map's walls over it. */
const [PICTURE_OPACITY, WALL_OPACITY] = [0.8, 0.35];

const canvases = rememberLatest<Backdrop, HTMLCanvasElement>();

/**
 * The picture is blended over the search's colours as ink is, so that its paper hides nothing.
 * `opened` is the map as it was read, and `ink` is for the walls of the map as it is now.
 */
export function backdropWalls(
  backdrop: Backdrop,
  opened: AnyMap,
  ink: Ink = 'wall',
): Scene['drawWalls'] {
  const faded = rememberLatest<Shape, Shape>();
  let latest: { map: AnyMap; theme: Theme; canvas: HTMLCanvasElement } | undefined;
  const { across, down } = backdrop.lattice;

  return ({ problem: { map, start } }, { frame }, walls) => {
    const isSameShape =
      map.kind === opened.kind &&
      hasCells(map) &&
      !map.variant &&
      map.width === across.count &&
      map.height === down.count;
    // Without a start, a generator is carving another maze.
    if (!isSameShape || start === NO_NODE) return walls;
    const paint = (context: CanvasRenderingContext2D): void => {
      const theme = currentTheme();
      const isDark = theme.rgb('ground')[0] < 128;
      if (latest?.map !== map || latest.theme !== theme) {
        const plain = canvases(backdrop, +isDark, () =>
          canvasOf(backdrop.pixels, isDark !== backdrop.hasLightWalls),
        );
        const canvas =
          map === opened
            ? plain
            : withEdits(plain, backdrop.lattice, opened as CellMap, map, theme);
        latest = { map, theme, canvas };
      }
      const { canvas } = latest;
      const [scaleX, scaleY] = [frame.scaleX / across.pitch, frame.scaleX / down.pitch];
      context.save();
      context.globalAlpha = PICTURE_OPACITY;
      context.globalCompositeOperation = isDark ? 'screen' : 'multiply';
      context.imageSmoothingEnabled = across.pitch > 2 || scaleX * frame.density < 2;
      context.drawImage(
        canvas,
        frame.left - across.first * scaleX,
        frame.top - down.first * scaleY,
        canvas.width * scaleX,
        canvas.height * scaleY,
      );
      context.restore();
    };
    return [
      { kind: 'painting', paint },
      ...walls.map((shape) => faded(shape, '', () => fade(shape, ink))),
    ];
  };
}

function fade(shape: Shape, ink: Ink): Shape {
  if (shape.kind === 'outline' && shape.stroke === 'wall') {
    return { ...shape, stroke: ink, opacity: ink === 'wall' ? WALL_OPACITY : 1 };
  }
  if (shape.kind !== 'tiles') return shape;
  const palette = shape.palette.map((paint) =>
    paint.ink === 'wall' ? { ink, opacity: WALL_OPACITY * (paint.opacity ?? 1) } : paint,
  );
  return { ...shape, palette };
}

/** Flipping swaps dark and light and keeps each hue, so that a red mark stays red in the dark. */
function canvasOf({ width, height, data }: Pixels, isFlipped: boolean): HTMLCanvasElement {
  const shown = data.slice();
  for (let i = 0; isFlipped && i < data.length; i += 4) {
    const lift =
      255 -
      Math.max(data[i], data[i + 1], data[i + 2]) -
      Math.min(data[i], data[i + 1], data[i + 2]);
    for (let c = i; c < i + 3; c++) shown[c] += lift;
  }
  const context = contextOf(width, height);
  context.putImageData(new ImageData(shown, width, height), 0, 0);
  return context.canvas;
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** A copy of the picture, with the walls that the reader has built drawn in and the rest rubbed out. */
function withEdits(
  picture: HTMLCanvasElement,
  { across, down }: Lattice,
  opened: CellMap,
  map: CellMap,
  theme: Theme,
): HTMLCanvasElement {
  const context = contextOf(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  context.fillStyle = theme.colour('goal');
  /** Takes a rectangle from the cell's corner. One that is rubbed out grows, to take a wall's blur too. */
  const redraw = (
    cell: number,
    isWall: boolean,
    [x, y, width, height]: number[],
    growX = 0,
    growY = 0,
  ): void => {
    const { x: column, y: row } = pointOf(map, cell);
    const [left, top] = [
      across.first + column * across.pitch + x,
      down.first + row * down.pitch + y,
    ];
    if (isWall) context.fillRect(left, top, width, height);
    else context.clearRect(left - growX, top - growY, width + 2 * growX, height + 2 * growY);
  };
  const [wallX, wallY] = [across.wall ?? 0, down.wall ?? 0];
  const [roomX, roomY] = [across.pitch - wallX, down.pitch - wallY];
  for (let cell = 0; cell < map.width * map.height; cell++) {
    if (map.kind === 'grid') {
      const cost = map.costs[cell];
      if (cost !== (opened as Grid).costs[cell])
        redraw(cell, cost === WALL, [0, 0, across.pitch, down.pitch]);
      continue;
    }
    const sides = (map as Maze).cells[cell];
    const changed = sides ^ (opened as Maze).cells[cell];
    if (changed & OPEN.W)
      redraw(cell, !(sides & OPEN.W), [-wallX / 2, wallY / 2, wallX, roomY], roomX / 5);
    if (changed & OPEN.N)
      redraw(cell, !(sides & OPEN.N), [wallX / 2, -wallY / 2, roomX, wallY], 0, roomY / 5);
  }
  return context.canvas;
}
