import { isInFrame } from '../frame.ts';
import { distance, polyline, towards } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import { outline, type Shape } from '../shapes.ts';
import { patches } from './ground.ts';
import { type CellLayout, DETAILED_CELL } from './layout.ts';

/** A flagged cell has a folded corner, and a flagged move a chevron on the border that it crosses. */
export function faultMarks(scene: Scene, layout: CellLayout): Shape[] {
  const { map, frame, size, centre, shapes } = layout;
  if (!scene.flags) return [];
  const { nodes, moves } = scene.flags;
  if (size < DETAILED_CELL) {
    if (nodes.length + moves.length === 0) return [];
    const flagged = new Uint8Array(map.width * map.height);
    for (const cell of [nodes, moves]) cell.forEach((node) => (flagged[node] = 1));
    return patches(layout, [{ ink: 'fault', opacity: 0.3 }], flagged);
  }
  const fold = Math.min(11, size * 0.26);
  let [corners, chevrons] = ['', ''];
  for (const cell of nodes) {
    if (!isInFrame(frame, centre(cell))) continue;
    const [x, y] = [centre(cell).x - size / 2, centre(cell).y - size / 2];
    corners +=
      shapes?.fold(cell, fold) ??
      polyline([
        { x, y },
        { x: x + fold, y },
        { x, y: y + fold },
      ]);
  }
  for (let i = 0; i < moves.length; i += 2) {
    const [from, to] = [centre(moves[i]), centre(moves[i + 1])];
    if (!isInFrame(frame, from)) continue;
    const [middle, arm] = [distance(from, to) / 2, fold * 0.42];
    chevrons += polyline(
      [arm, 0, -arm].map((aside) => towards(from, to, middle + arm / 2 - Math.abs(aside), aside)),
    );
  }
  // Where h is too high it is nearly always inconsistent too, so there the chevrons step back.
  const opacity = nodes.length > 0 ? 0.35 : 1;
  return [
    outline(chevrons, { stroke: 'fault', width: 1.5, opacity }),
    outline(corners, { fill: 'fault' }),
  ];
}
