// Finding nodes from pointer positions and arrow keys.
import { type AnyMap, isOpen, NO_NODE, type Point } from '../../engine/maps/map.ts';
import type { Frame } from '../picture/frame.ts';
import { drawingOf } from '../picture/picture.ts';

export const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export const DIAGONAL_KEYS: Record<string, Point | undefined> = {
  q: { x: -1, y: -1 },
  e: { x: 1, y: -1 },
  z: { x: -1, y: 1 },
  c: { x: 1, y: 1 },
};

/** The node under a point of the picture, or NO_NODE. */
export function nodeAt(map: AnyMap, frame: Frame, point: Point): number {
  return drawingOf(map).nodeAt(map, frame, point);
}

/** The next node in an arrow key's direction, or NO_NODE. */
export function nodeTowards(map: AnyMap, from: number, heading: Point): number {
  return drawingOf(map).nodeTowards(map, from, heading);
}

/** The same, but hopping over walls. */
export function openNodeTowards(map: AnyMap, from: number, heading: Point): number {
  let node = nodeTowards(map, from, heading);
  while (node !== NO_NODE && !isOpen(map, node)) node = nodeTowards(map, node, heading);
  return node;
}
