// Any map as a picture. A topic adds its kind of map to DRAWINGS.
import type { Point } from '../../engine/maps/kind.ts';
import {
  type AnyMap,
  type KindName,
  kindNameOf,
  kindOf,
  type MapOfKind,
} from '../../engine/maps/map.ts';
import { gridDrawing } from './cells/grid.ts';
import { mazeDrawing } from './cells/maze.ts';
import type { MapDrawing } from './drawing.ts';
import { type Frame, type Size, toPicture } from './frame.ts';
import { networkDrawing } from './network/network.ts';
import type { Scene } from './scene.ts';
import type { Shape } from './shapes.ts';

export const DRAWINGS = { grid: gridDrawing, maze: mazeDrawing, network: networkDrawing } as {
  [Name in KindName]: MapDrawing<MapOfKind<Name>>;
};

export function drawingOf(map: AnyMap): MapDrawing<AnyMap> {
  return DRAWINGS[kindNameOf(map)];
}

export function hasPlaces(map: AnyMap): boolean {
  return !drawingOf(map).isPlaceless;
}

/** Whether a node is a place and no more, as walking, answers, sheets and other programs assume. */
export function isMapOfPlaces(map: AnyMap): boolean {
  return hasPlaces(map) && !kindOf(map).statesAt;
}

export function fitFrame(map: AnyMap, size: Size, density = 1, hasRulers = true): Frame {
  return { ...size, ...drawingOf(map).fit(map, size, density, hasRulers), density, hasRulers };
}

export function pictureOf(scene: Scene, frame: Frame): Shape[] {
  const { map } = scene.problem;
  const shapes = drawingOf(map).draw(scene, map, frame);
  return shapes.filter((shape) => shape.kind !== 'outline' || shape.d !== '');
}

/** A node's centre in the map's own units. */
export function mapPoint(map: AnyMap, node: number): Point {
  return drawingOf(map).point(map, node);
}

export function centreOf(frame: Frame, map: AnyMap, node: number): Point {
  return frame.unfolded?.centre(node) ?? toPicture(frame, mapPoint(map, node));
}
