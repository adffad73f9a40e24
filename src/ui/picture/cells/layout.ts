// Where square cells go, in pixels.
import { type Cells, pointOf } from '../../../engine/maps/cells.ts';
import type { Point } from '../../../engine/maps/kind.ts';
import { type Frame, type Placement, type Size, toMap, toPicture } from '../frame.ts';
import type { Paint, Shape } from '../shapes.ts';

export const RULER = { width: 22, height: 18 };
const BORDER = 2;
const LARGEST_CELL = 84;

/** The smallest cells, in pixels, that have room for each kind of detail. */
export const ROOM_FOR = { number: 17, arrows: 22, cost: 28, threeNumbers: 34 };

/** Below this many pixels a cell is only a patch of colour. */
export const DETAILED_CELL = 9;

/** A map of cells, measured for the functions that each draw one layer of it. */
export interface CellLayout {
  readonly map: Cells;
  readonly frame: Frame;
  readonly size: number;
  /** The visible cells, if they are large enough to draw one by one. */
  readonly cells: readonly number[];
  readonly centre: (cell: number) => Point;
  readonly isLabelled: boolean;
  readonly shapes?: CellShapes;
}

/** Each cell's place in a palette, from 1. Level 0 is clear. */
export type CellLevels = Uint8Array | ((cell: number) => number);

/** What cells that are not squares draw in their own way. */
interface CellShapes {
  /** The share of a cell's width that has room for writing. */
  readonly room: number;
  patches(palette: readonly Paint[], source: CellLevels): Shape[];
  /** The outline of a cell, at some width. */
  box(cell: number, width: number): string;
  /** A folded corner. */
  fold(cell: number, length: number): string;
  rulers(): Shape[];
}

export function layOutCells(map: Cells, frame: Frame, hasLabels: boolean): CellLayout {
  const size = frame.scaleX;
  return {
    map,
    frame,
    size,
    cells: size < DETAILED_CELL ? [] : cellsIn(visibleCells(frame, map), map),
    centre: (cell) => toPicture(frame, cellPoint(map, cell)),
    isLabelled: hasLabels && size >= ROOM_FOR.number,
  };
}

export function cellPoint(map: Cells, cell: number): Point {
  const { x, y } = pointOf(map, cell);
  return { x: x + 0.5, y: y + 0.5 };
}

/** The x and y of the cell that a point of the map lies in. */
export function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** `extent` is the room that the map takes, in cells' widths. */
export function fitCells(
  map: Cells,
  size: Size,
  density: number,
  hasRulers: boolean,
  extent: Size = map,
): Placement {
  const left = hasRulers ? rulerWidth(map) : BORDER;
  const top = hasRulers ? RULER.height : BORDER;
  const [width, height] = [size.width - left - BORDER, size.height - top - BORDER];
  const largest = Math.max(
    0.01,
    Math.min(width / extent.width, height / extent.height, LARGEST_CELL),
  );
  // A whole number of device pixels to a cell keeps every line crisp.
  const snap = (value: number): number => Math.floor(value * density) / density;
  const cell = largest * density >= 6 ? snap(largest) : largest;
  return {
    left: snap(left + (width - cell * extent.width) / 2),
    top: snap(top + (height - cell * extent.height) / 2),
    scaleX: cell,
    scaleY: cell,
  };
}

export function rulerWidth({ height }: Cells): number {
  return RULER.width + 6 * Math.max(0, String(height).length - 2);
}

/** The block of cells that is in the picture: from x0, y0 up to but not including x1, y1. */
export interface CellRange {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
}

export function visibleCells(frame: Frame, map: Cells): CellRange {
  const first = toMap(frame, { x: 0, y: 0 });
  const last = toMap(frame, { x: frame.width, y: frame.height });
  const [x0, y0] = [Math.max(0, Math.floor(first.x)), Math.max(0, Math.floor(first.y))];
  return {
    x0,
    y0,
    x1: Math.max(x0, Math.min(map.width, Math.ceil(last.x))),
    y1: Math.max(y0, Math.min(map.height, Math.ceil(last.y))),
  };
}

export function cellsIn({ x0, y0, x1, y1 }: CellRange, map: Cells): number[] {
  const cells: number[] = [];
  for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) cells.push(y * map.width + x);
  return cells;
}
