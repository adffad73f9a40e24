// What the maps that are made of rows of cells share. Cells are numbered row by row.
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { NO_NODE } from './graph.ts';
import { type MapKind, type Point, type ProblemOn, startsOf, withStarts } from './kind.ts';

export interface Cells {
  readonly width: number;
  readonly height: number;
  /** Whether a cell is called (row,column), from 0, as in an array. It is never saved. */
  readonly isIndexed?: boolean;
  /** The kind that moves over the map and draws it, if its cells are not squares. */
  readonly variant?: 'hex-grid' | 'hex-maze';
}

/** Call before allocating a map of cells. */
export function checkSize(width: number, height: number): void {
  if (width > LIMITS.side || height > LIMITS.side) {
    throw new InputError({ code: 'map-too-large', width, height, limit: LIMITS.side });
  }
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new InputError({ code: 'bad-size', width, height });
  }
}

/** The cell at x, y, or NO_NODE beyond the edge. */
export function cellAt({ width, height }: Cells, x: number, y: number): number {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NO_NODE;
}

export function pointOf({ width }: Cells, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** A, B, … Z, AA, AB, …, as in a spreadsheet. */
export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

type CellMembers =
  | 'noun'
  | 'nodeCount'
  | 'isOpen'
  | 'nodeName'
  | 'placeOf'
  | 'findNode'
  | 'positionOf'
  | 'hasPositions';

/** The part of a MapKind that follows from its being made of cells. */
export function madeOfCells<Map extends Cells>(
  isOpen: (map: Map, cell: number) => boolean,
): Pick<MapKind<Map>, CellMembers> {
  return {
    noun: 'cell',
    nodeCount: ({ width, height }) => width * height,
    isOpen,
    /** A1 is x 0, y 0. */
    nodeName(map, cell) {
      const { x, y } = pointOf(map, cell);
      return map.isIndexed ? `(${y},${x})` : `${columnName(x)}${y + 1}`;
    },
    placeOf(map, cell) {
      const { x, y } = pointOf(map, cell);
      return [x, y];
    },
    findNode(map, place) {
      if (!Array.isArray(place) || place.length !== 2 || !place.every(Number.isInteger)) {
        return { kind: 'wrong-type', expected: 'cell' };
      }
      const [x, y] = place as number[];
      const cell = cellAt(map, x, y);
      if (cell === NO_NODE) return { kind: 'off-map', x, y };
      return isOpen(map, cell) ? cell : { kind: 'blocked', x, y };
    },
    positionOf: pointOf,
    hasPositions: () => true,
  };
}

/** The whole-number points along a line, each beside the last, so a stroke has no gaps. */
export function pointsAlong(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const points = [from];
  for (let i = 0, j = 0; i < across || j < down;) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    points.push({
      x: from.x + i * Math.sign(to.x - from.x),
      y: from.y + j * Math.sign(to.y - from.y),
    });
  }
  return points;
}

/** Copies as much as fits of one map's values into another's, from the top left. */
export function copyRows<Values extends Float64Array | Uint8Array>(
  from: Cells,
  source: Values,
  to: Cells,
  target: Values,
): Values {
  for (let y = 0; y < Math.min(from.height, to.height); y++) {
    const first = y * from.width;
    target.set(source.subarray(first, first + Math.min(from.width, to.width)), y * to.width);
  }
  return target;
}

/** Puts a problem's start and goals on a map of another size, each as near as it can be. */
export function withMarkersInside<Map extends Cells>(
  old: ProblemOn<Map>,
  map: Map,
): ProblemOn<Map> {
  const pullInside = (marker: number): number => {
    const { x, y } = pointOf(old.map, marker);
    return cellAt(map, Math.min(x, map.width - 1), Math.min(y, map.height - 1));
  };
  return withStarts(
    { map, goals: [...new Set(old.goals.map(pullInside))] },
    startsOf(old).map(pullInside),
  );
}
