import type { Point } from '../../engine/maps/map.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a map lies in a picture: map point x, y is at left + x·scaleX, top + y·scaleY. */
export interface Frame extends Size {
  readonly left: number;
  readonly top: number;
  readonly scaleX: number;
  readonly scaleY: number;
  /** Device pixels to a picture pixel. */
  readonly density: number;
  readonly hasRulers: boolean;
  /** Where `MapDrawing.unfold` has laid a map out: the frame that it was given, and each node's centre. */
  readonly unfolded?: { readonly from: Frame; centre(node: number): Point };
}

export type Placement = Pick<Frame, 'left' | 'top' | 'scaleX' | 'scaleY'>;

export function spanOf(points: Point[], axis: keyof Point): [length: number, middle: number] {
  const values = points.length ? points.map((point) => point[axis]) : [0];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return [most - least, (least + most) / 2];
}

export function toPicture(frame: Frame, { x, y }: Point): Point {
  return { x: frame.left + x * frame.scaleX, y: frame.top + y * frame.scaleY };
}

export function toMap(frame: Frame, { x, y }: Point): Point {
  return { x: (x - frame.left) / frame.scaleX, y: (y - frame.top) / frame.scaleY };
}

export function isInFrame({ width, height }: Frame, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}
