// Where hexagons lie, in units of one hexagon's width. A "place" is a column and a row.
import type { Cells } from '../../engine/maps/cells.ts';
import type { Point } from '../../engine/maps/kind.ts';
import { distance } from '../../ui/picture/geometry.ts';
import type { Size } from '../../ui/picture/frame.ts';
import { hexDistance, shiftedX } from './hexagons.ts';

/** From a hexagon's centre to a corner, and from one row to the next. */
export const RADIUS = 1 / Math.sqrt(3);
export const ROW_PITCH = 1.5 * RADIUS;

export function hexCentre(place: Point): Point {
  return { x: shiftedX(place) + 0.5, y: RADIUS + place.y * ROW_PITCH };
}

export function hexExtent({ width, height }: Cells): Size {
  return { width: width + (height > 1 ? 0.5 : 0), height: 2 * RADIUS + (height - 1) * ROW_PITCH };
}

/**
 * The places round a point, nearest first. It is in the first, nearest to the wall between the
 * first two, and nearest to the corner where the first three meet.
 */
export function placesNear(point: Point): Point[] {
  const above = Math.floor((point.y - RADIUS) / ROW_PITCH);
  const around = [above, above + 1].flatMap((y) => {
    const x = Math.floor(point.x - hexCentre({ x: 0, y }).x);
    return [x, x + 1].map((x) => ({ x, y }));
  });
  return around.sort((a, b) => distance(hexCentre(a), point) - distance(hexCentre(b), point));
}

/** Halves a stroke until what is under each point touches what is under the next. */
function trace<Found>(
  from: Point,
  to: Point,
  under: (point: Point) => Found,
  touch: (a: Found, b: Found) => boolean,
): Found[] {
  const after = (a: Point, b: Point): Found[] => {
    if (touch(under(a), under(b)) || distance(a, b) < 1e-6) return [under(b)];
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return [...after(a, middle), ...after(middle, b)];
  };
  return [under(from), ...after(from, to)];
}

/** The places along a stroke, each the same as the last or beside it. */
export function placesAlong(from: Point, to: Point): Point[] {
  const under = (point: Point): Point => placesNear(point)[0];
  return trace(from, to, under, (a, b) => hexDistance(a, b) <= 1);
}

/** The walls that join the corners along a stroke, each as the two places that it parts. */
export function wallsBetweenCorners(from: Point, to: Point): Point[][] {
  const cornerAt = (point: Point): Point[] => placesNear(point).slice(0, 3);
  const shared = (a: Point[], b: Point[]): Point[] =>
    a.filter((place) => b.some((other) => hexDistance(place, other) === 0));
  const corners = trace(from, to, cornerAt, (a, b) => shared(a, b).length >= 2);
  return corners
    .slice(1)
    .map((corner, i) => shared(corners[i], corner))
    .filter((places) => places.length === 2);
}

/** Clockwise. Side n, in the order of HEX_SIDES, runs from corner n to the next. */
export function cornersOf({ x, y }: Point, width: number): Point[] {
  const [across, down] = [width / 2, (width * RADIUS) / 2];
  return [
    { x: x + across, y: y - down },
    { x: x + across, y: y + down },
    { x, y: y + 2 * down },
    { x: x - across, y: y + down },
    { x: x - across, y: y - down },
    { x, y: y - 2 * down },
  ];
}
