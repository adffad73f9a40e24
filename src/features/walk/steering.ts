// Turns keys, taps and swipes into moves.
import { exitsFrom, hasCells, type Point } from '../../engine/maps/map.ts';
import { ARROWS, DIAGONAL_KEYS, nodeAt } from '../../ui/map/locate.ts';
import type { Gesture } from '../../ui/picture/drawing.ts';
import { type Frame, toMap } from '../../ui/picture/frame.ts';
import { mapPoint } from '../../ui/picture/picture.ts';
import type { Walker } from './walker.ts';

/** The least that a swipe goes for a move, in pixels. */
const SWIPE = 24;

/** Says whether the key was one that walks. */
export function steerByKey(walker: Walker, event: KeyboardEvent): boolean {
  const heading = ARROWS[event.key] ?? DIAGONAL_KEYS[event.key.toLowerCase()];
  if (!heading || event.ctrlKey || event.metaKey || event.altKey) return false;
  walker.head(heading);
  return true;
}

/** A tap moves to a neighbour, or towards anywhere else. A swipe moves the way that it goes. */
export function steerByPointer(walker: Walker, point: Point, frame: Frame): Gesture {
  const [task, here] = [walker.task.value, walker.here.value];
  const { map } = task.problem;
  const pressed = nodeAt(map, frame, point);
  // After its first move a swipe takes a cell for each one more, so the walker keeps pace with it.
  const stride = hasCells(map) ? Math.max(SWIPE, frame.scaleX) : Infinity;
  let [swiped, needed] = [{ x: 0, y: 0 }, SWIPE];
  return {
    tap: (unchanged) => {
      const [from, to] = [mapPoint(map, here), toMap(frame, point)];
      if (exitsFrom(task, here).some(({ node }) => node === pressed)) walker.go(pressed);
      else if (pressed !== here) walker.head({ x: to.x - from.x, y: to.y - from.y });
      return unchanged;
    },
    drag: (from, to) => (unchanged) => {
      swiped.x += (to.x - from.x) * frame.scaleX;
      swiped.y += (to.y - from.y) * frame.scaleY;
      if (Math.hypot(swiped.x, swiped.y) >= needed) {
        walker.head(swiped);
        [swiped, needed] = [{ x: 0, y: 0 }, stride];
      }
      return unchanged;
    },
  };
}
