// Hexagons in a picture: how they are fitted, pointed at and coloured in.
import { outline, type Paint, type Shape, type Tiles } from '../../ui/picture/shapes.ts';
import { cellAt, type Cells, pointOf } from '../../engine/maps/cells.ts';
import type { Point } from '../../engine/maps/kind.ts';
import { DIAGONAL_KEYS } from '../../ui/map/locate.ts';
import { rulers, tiles } from '../../ui/picture/cells/ground.ts';
import {
  type CellLayout,
  type CellLevels,
  type CellRange,
  cellsIn,
  DETAILED_CELL,
  fitCells,
  ROOM_FOR,
  visibleCells,
} from '../../ui/picture/cells/layout.ts';
import { SQUARE_CELLS } from '../../ui/picture/cells/square.ts';
import type { MapDrawing } from '../../ui/picture/drawing.ts';
import { type Frame, toMap, toPicture } from '../../ui/picture/frame.ts';
import { polyline, px } from '../../ui/picture/geometry.ts';
import { hexBeside } from './hexagons.ts';
import { cornersOf, hexCentre, hexExtent, placesNear, RADIUS, ROW_PITCH } from './plane.ts';

const point = (map: Cells, cell: number): Point => hexCentre(pointOf(map, cell));

export const cellOf = (map: Cells, { x, y }: Point): number => cellAt(map, x, y);

/** The part of a MapDrawing that follows from its cells being hexagons. */
export const HEX_CELLS: typeof SQUARE_CELLS & Pick<MapDrawing<Cells>, 'keys'> = {
  medium: 'canvas',
  keys: DIAGONAL_KEYS,
  point,
  bounds: (map) => SQUARE_CELLS.bounds(hexExtent(map)),
  aspect: (map, width) => SQUARE_CELLS.aspect(hexExtent(map), width),
  exportSize: (map, room) => SQUARE_CELLS.exportSize(hexExtent(map), room),
  fit: (map, size, density, hasRulers) => fitCells(map, size, density, hasRulers, hexExtent(map)),
  nodeAt: (map, frame, at) => cellOf(map, placesNear(toMap(frame, at))[0]),
  /** Up and down keep to a column, which zigzags. */
  nodeTowards(map, from, heading) {
    const { x, y } = pointOf(map, from);
    const isSlanted = heading.x !== 0 && heading.y !== 0;
    const dx = isSlanted ? (y & 1) - Number(heading.x < 0) : heading.x;
    return cellAt(map, x + dx, y + heading.y);
  },
};

function hexagon(centre: Point, width: number): string {
  return `${polyline(cornersOf(centre, width))}z`;
}

/** How far a hexagon's point reaches into the row above. */
const OVERHANG = RADIUS - ROW_PITCH / 2;

export interface HexLayout extends CellLayout {
  /** The block of cells of which any part may be in the picture. */
  readonly range: CellRange;
}

export function layOutHexagons(map: Cells, frame: Frame, hasLabels: boolean): HexLayout {
  const size = frame.scaleX;
  // Seen through this frame, each row is a plain strip, as a row of squares is.
  const strips = { ...frame, top: frame.top + OVERHANG * size, scaleY: size * ROW_PITCH };
  const { x0, y0, x1, y1 } = visibleCells(strips, map);
  const range = {
    x0: Math.max(0, x0 - 1),
    y0: Math.max(0, y0 - 1),
    x1,
    y1: Math.min(map.height, y1 + 1),
  };
  const centre = (cell: number): Point => toPicture(frame, point(map, cell));
  return {
    map,
    frame,
    size,
    range,
    cells: size < DETAILED_CELL ? [] : cellsIn(range, map),
    centre,
    isLabelled: hasLabels && size >= ROOM_FOR.number,
    shapes: {
      room: 0.84,
      patches(palette, source) {
        if (size < DETAILED_CELL) return [bricks(map, strips, palette, source)];
        const levelOf = typeof source === 'function' ? source : (cell: number) => source[cell];
        return honeycomb(map, range, size, centre, palette, levelOf);
      },
      box: (cell, width) => hexagon(centre(cell), width),
      fold(cell, side) {
        // A hexagon's corner is blunt, so it takes a longer fold to show as much.
        const length = 1.4 * side;
        const top = cornersOf(centre(cell), size)[5];
        const arm = (sign: number): Point => ({
          x: top.x + sign * length * ROW_PITCH,
          y: top.y + length / 2,
        });
        return polyline([arm(-1), top, arm(1)]);
      },
      rulers: () => rulers(map, strips, OVERHANG * size),
    },
  };
}

/** Each run of one colour in a row is one outline, with a zigzag above and below. */
function honeycomb(
  map: Cells,
  { x0, y0, x1, y1 }: CellRange,
  size: number,
  centre: (cell: number) => Point,
  palette: readonly Paint[],
  levelOf: (cell: number) => number,
): Shape[] {
  const paths = palette.map(() => '');
  const [across, down] = [size / 2, (size * RADIUS) / 2].map((length) => length.toFixed(3));
  const over = `l${across} -${down} ${across} ${down}`;
  const under = `l-${across} ${down} -${across} -${down}`;
  for (let y = y0; y < y1; y++) {
    const end = y * map.width + x1;
    for (let first = y * map.width + x0, length; first < end; first += length) {
      const level = levelOf(first);
      for (length = 1; first + length < end && levelOf(first + length) === level;) length++;
      if (level === 0) continue;
      const from = polyline([cornersOf(centre(first), size)[4]]);
      paths[level - 1] +=
        `${from}${over.repeat(length)}v${px(size * RADIUS)}${under.repeat(length)}z`;
    }
  }
  return palette.map(({ ink, opacity }, i) => outline(paths[i], { fill: ink, opacity }));
}

/** Too small to show their corners, hexagons are bricks, and then too small to show the shift. */
function bricks(map: Cells, strips: Frame, palette: readonly Paint[], source: CellLevels): Tiles {
  const whole = tiles(map, strips, palette, source);
  const rowHeight = whole.size * ROW_PITCH;
  if (strips.scaleX < 2) return { ...whole, rowHeight };
  const { y0 } = visibleCells(strips, map);
  const [rows, columns] = [whole.values.length / whole.columns || 0, 2 * whole.columns + 1];
  const values = new Uint8Array(rows * columns);
  for (let row = 0, tile = 0; row < rows; row++) {
    let half = row * columns + ((y0 + row) & 1);
    for (let x = 0; x < whole.columns; x++, half += 2)
      values[half] = values[half + 1] = whole.values[tile++];
  }
  return { ...whole, size: whole.size / 2, rowHeight, columns, values };
}

/** Those sides of the cells in view that pass a test. `other` is the cell beyond, or NO_NODE. */
export function sidesWhere(
  { map, range, size, centre }: HexLayout,
  isDrawn: (cell: number, side: number, other: number) => boolean,
): string {
  // From a cell's centre, the strokes for each of the 64 choices of sides.
  const corners = cornersOf({ x: 0, y: 0 }, size);
  const step = (from: Point, to: Point): string => `${px(to.x - from.x)} ${px(to.y - from.y)}`;
  const strokesFor = (sides: number): string => {
    let [d, pen] = ['', { x: 0, y: 0 }];
    corners.forEach((from, side) => {
      if (!(sides & (1 << side))) return;
      if (pen !== from) d += `m${step(pen, from)}`;
      pen = corners[(side + 1) % 6];
      d += `l${step(from, pen)}`;
    });
    return d;
  };
  const strokes: string[] = [];
  let d = '';
  for (const cell of cellsIn(range, map)) {
    const place = pointOf(map, cell);
    let sides = 0;
    for (let side = 0; side < 6; side++)
      if (isDrawn(cell, side, cellOf(map, hexBeside(place, side)))) sides |= 1 << side;
    if (sides === 0) continue;
    const { x, y } = centre(cell);
    d += `M${px(x)} ${px(y)}${(strokes[sides] ??= strokesFor(sides))}`;
  }
  return d;
}
