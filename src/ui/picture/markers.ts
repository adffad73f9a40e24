import type { Point } from '../../engine/maps/map.ts';
import { disc, polyline } from './geometry.ts';
import { outline, type Shape } from './shapes.ts';

/** The start is a disc with a dot; the goal, a disc with a flag. */
export function marker(kind: 'start' | 'goal', centre: Point, radius: number): Shape[] {
  const through = (...points: [number, number][]): string =>
    polyline(points.map(([x, y]) => ({ x: centre.x + x * radius, y: centre.y + y * radius })));
  const icon =
    kind === 'start'
      ? disc(centre, radius * 0.3)
      : through([-0.3, 0.52], [-0.3, -0.5], [0.48, -0.2], [-0.3, 0.1]);
  return [
    outline(disc(centre, radius), { fill: kind, stroke: 'ground', width: 1.5 }),
    outline(icon, { fill: 'ground', stroke: 'ground', width: radius * 0.14 }),
  ];
}

/** A landmark is a diamond. */
export function landmark({ x, y }: Point, radius: number): Shape {
  const corners = [
    { x, y: y - radius },
    { x: x + radius, y },
    { x, y: y + radius },
    { x: x - radius, y },
  ];
  return outline(`${polyline(corners)}z`, { fill: 'next', stroke: 'ground', width: 1.25 });
}
