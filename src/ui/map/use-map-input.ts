import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Edit, type Marker, markerNode, moveMarker } from '../../engine/maps/edit.ts';
import { NO_NODE, nodeCount, type Point, type Problem, statesAt } from '../../engine/maps/map.ts';
import type { Gesture } from '../picture/drawing.ts';
import { type Frame, toMap } from '../picture/frame.ts';
import { distance, leastBy } from '../picture/geometry.ts';
import { centreOf, drawingOf } from '../picture/picture.ts';
import { ARROWS, nodeAt, nodeTowards, openNodeTowards } from './locate.ts';
import type { Brush } from './tools.ts';
import { pointIn } from './use-size.ts';

/** How the reader may act on a map. */
export interface MapActions {
  readonly brush?: Brush;
  /** The markers that may be dragged. */
  readonly markers?: readonly Marker[];
  /** `stroke` is the same object for all the edits of one drag. */
  readonly onEdit?: (edit: Edit, stroke?: object) => void;
  readonly onPick?: (node: number) => void;
  /** Replaces the tool's own gesture, for a press at a point of the picture. */
  readonly gestureAt?: (point: Point, frame: Frame) => Gesture;
  /** Gets first refusal of a key pressed on the map, and says whether it took it. */
  readonly onKey?: (
    event: KeyboardEvent,
    cursor: number,
    moveCursor: (node: number) => void,
  ) => boolean;
  /** Controls to lay over the map, where something is drawn. */
  readonly annotate?: (frame: Frame) => ComponentChildren;
  /** A node to keep a ring round. */
  readonly selected?: number;
  /** Tells a reader who cannot see the map what those keys are. */
  readonly keyHelp?: string;
}

interface Press {
  readonly pointerId: number;
  readonly origin: Point;
  readonly gesture: Gesture;
  readonly marker?: Marker;
  last: Point;
  hasMoved: boolean;
}

interface Input {
  /** A marker that was tapped, and goes wherever the next tap is: dragging is never required. */
  readonly lifted: Marker | undefined;
  /** Whether the press under way has no use for a drag, which may then pan the map. */
  isFree(): boolean;
  readonly listeners: JSX.DOMAttributes<HTMLDivElement>;
}

/** A press that strays no further than this, in pixels, is still a tap. */
const TAP_SLOP = 5;

export function useMapInput(
  problem: Problem,
  frame: Frame,
  { brush, markers = [], onEdit, onPick, gestureAt, onKey }: MapActions,
  { pointed, onPoint }: { pointed: number; onPoint: (node: number) => void },
): Input {
  const { map } = problem;
  const { toggleWall, keys } = drawingOf(map);
  const headingOf = (key: string): Point | undefined => ARROWS[key] ?? keys?.[key.toLowerCase()];
  const press = useRef<Press>();
  const [lifted, setLifted] = useState<Marker>();

  const apply = (edit: Edit | undefined): void => edit && onEdit?.(edit, press.current);

  const gestureOf = (point: Point): Gesture =>
    gestureAt?.(point, frame) ?? brush?.(map, toMap(frame, point)) ?? {};

  function markerUnder(event: PointerEvent, point: Point): Marker | undefined {
    const isOnHandle = (event.target as Element).closest('.map-handle') !== null;
    // With a tool in hand, the rim of a maze's cell belongs to its walls.
    const reach = brush && toggleWall ? 0.3 * frame.scaleX : Infinity;
    // Handles are larger than cells and may overlap, so the nearest one wins.
    return leastBy(markers, (marker) => {
      const node = markerNode(problem, marker);
      const away = distance(centreOf(frame, map, node), point);
      const isHit = isOnHandle || node === statesAt(map, nodeAt(map, frame, point))[0];
      return isHit && away < reach ? away : Infinity;
    });
  }

  function onPointerDown(event: PointerEvent): void {
    // Capture means that the release is heard wherever it happens.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    // A second finger means a pinch, not more drawing.
    press.current = undefined;
    if (event.button !== 0 || !event.isPrimary) return;
    const point = pointIn(event);
    const marker = lifted === undefined ? markerUnder(event, point) : undefined;
    const isDrawing = marker === undefined && lifted === undefined;
    const gesture = isDrawing ? gestureOf(point) : {};
    const { pointerId } = event;
    press.current = { pointerId, origin: point, last: point, hasMoved: false, gesture, marker };
    // A finger may be the first of a pinch, so it paints nothing until it moves or lifts.
    if (event.pointerType !== 'touch') apply(gesture.press);
  }

  function onPointerMove(event: PointerEvent): void {
    const point = pointIn(event);
    const node = nodeAt(map, frame, point);
    if (event.buttons === 0) press.current = undefined;
    const active = press.current;
    if (active?.pointerId !== event.pointerId) return onPoint(event.buttons ? NO_NODE : node);
    active.hasMoved ||= distance(active.origin, point) > TAP_SLOP;
    if (!active.hasMoved) return;
    onPoint(NO_NODE);
    const { marker, gesture, last } = active;
    if (marker !== undefined) apply((old) => moveMarker(old, marker, node));
    else apply(gesture.drag?.(toMap(frame, last), toMap(frame, point)));
    active.last = point;
  }

  function onPointerUp(event: PointerEvent): void {
    const active = press.current;
    if (active?.pointerId === event.pointerId && !active.hasMoved) {
      const node = nodeAt(map, frame, active.origin);
      if (lifted !== undefined) apply((old) => moveMarker(old, lifted, node));
      else if (onPick && !brush && node !== NO_NODE) onPick(node);
      else apply(active.gesture.tap ?? active.gesture.press);
      setLifted(onPick ? undefined : active.marker);
      if (!brush) onPoint(node);
    } else if (active?.pointerId === event.pointerId) {
      apply(active.gesture.drop?.(nodeAt(map, frame, pointIn(event))));
    }
    press.current = undefined;
  }

  function onHandleKey(event: KeyboardEvent): void {
    const heading = headingOf(event.key);
    if (!heading) return;
    event.preventDefault();
    const marker = markers[Number((event.target as HTMLButtonElement).value)];
    onEdit?.((old) =>
      moveMarker(old, marker, openNodeTowards(old.map, markerNode(old, marker), heading)),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setLifted(undefined);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target !== event.currentTarget) return onHandleKey(event);
    const cursor =
      pointed === NO_NODE || pointed >= nodeCount(map) ? Math.max(0, problem.start) : pointed;
    if (onKey?.(event, cursor, onPoint)) return event.preventDefault();
    // Arrows go to the nearest node that way, which in some drawings leaves a node out.
    if (event.key === 'n' && map.kind === 'network') return onPoint((cursor + 1) % nodeCount(map));
    const heading = headingOf(event.key);
    if (!heading && event.key !== 'Enter') return;
    event.preventDefault();
    const beyond = heading ? nodeTowards(map, cursor, heading) : NO_NODE;
    const isWallKey = event.shiftKey && brush && toggleWall;
    if (isWallKey) apply(toggleWall(cursor, beyond));
    else if (!heading && onPick && !brush) onPick(cursor);
    else if (!heading) {
      const { press, tap } = gestureOf(centreOf(frame, map, cursor));
      if (press || !toggleWall || gestureAt) apply(press ?? tap);
    }
    onPoint(isWallKey || beyond === NO_NODE ? cursor : beyond);
  }

  const listeners: Input['listeners'] = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: () => (press.current = undefined),
    // A finger has no hover, so what it tapped stays lit until the next tap.
    onPointerLeave: (event) => event.pointerType !== 'touch' && onPoint(NO_NODE),
    onKeyDown,
    onFocus: (event) =>
      event.currentTarget.matches(':focus-visible') && onPoint(Math.max(0, problem.start)),
    onBlur: () => onPoint(NO_NODE),
  };
  return {
    lifted,
    isFree: () => {
      const { marker, gesture } = press.current ?? {};
      return marker === undefined && !gesture?.drag && !gesture?.drop;
    },
    listeners,
  };
}
