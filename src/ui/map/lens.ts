import { useCallback, useMemo, useState } from 'preact/hooks';
import { type AnyMap, hasCells, type Point } from '../../engine/maps/map.ts';
import type { Frame } from '../picture/frame.ts';
import { distance } from '../picture/geometry.ts';
import { useLatest } from '../use-latest.ts';
import { type Camera, carried, fitCamera, frameThrough, zoomed } from './camera.ts';
import { pointIn } from './use-size.ts';

/** What a map view offers to a lens that listens for gestures on it. */
export interface Viewport {
  readonly fitted: Frame;
  /** Whether no tool wants the drag that is under way. */
  isFree(): boolean;
}

/** Shows part of a map. */
export interface Lens {
  /** The map that is fitted to the picture before any zoom. */
  readonly basis: AnyMap;
  readonly isZoomed: boolean;
  through(fitted: Frame): Frame;
  /** Starts to handle pan and zoom gestures, and returns a way to stop. */
  listen?(element: HTMLElement, viewport: { readonly current: Viewport }): () => void;
  centreOn?(point: Point): void;
}

export type MoveCamera = (change: (old: Camera) => Camera) => void;

/** A lens that the reader pans and zooms. It starts afresh with a new `origin`, or a new size. */
export function useLens(map: AnyMap, origin: AnyMap): { lens: Lens; move: MoveCamera } {
  const [stored, setCamera] = useState(() => fitCamera(map));
  const [fittedFor, setFittedFor] = useState(origin);
  const suits = fittedFor === origin && shapeOf(stored.basis) === shapeOf(map);
  if (!suits) {
    setCamera(fitCamera(map));
    setFittedFor(origin);
  }
  const camera = suits ? stored : fitCamera(map);
  const latest = useLatest(camera);
  const listen = useCallback<NonNullable<Lens['listen']>>(
    (element, viewport) => listenForGestures(element, viewport, latest, setCamera),
    [latest],
  );
  const lens = useMemo<Lens>(
    () => ({
      basis: camera.basis,
      isZoomed: camera.zoom > 1,
      through: (fitted) => frameThrough(camera, fitted),
      centreOn: (centre) => setCamera((old) => ({ ...old, centre })),
      listen,
    }),
    [camera, listen],
  );
  return { lens, move: setCamera };
}

function shapeOf(map: AnyMap): string {
  return hasCells(map) ? `${map.width}×${map.height} ${map.variant}` : map.kind;
}

const PIXELS_PER_DOUBLING = 250;
const PIXELS_PER_LINE = 24;

/** Zooms by wheel and pinch, and pans by two fingers, or by a drag or double click that no tool wants. */
function listenForGestures(
  element: HTMLElement,
  viewport: { readonly current: Viewport },
  latest: { readonly current: Camera },
  move: MoveCamera,
): () => void {
  const pointers = new Map<number, Point>();
  const carry = (from: Point, to: Point, factor = 1): void =>
    move((old) => carried(old, viewport.current.fitted, from, to, factor));

  const onWheel = (event: WheelEvent): void => {
    const camera = latest.current;
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller amounts.
    const factor = 2 ** ((-pixels * (event.ctrlKey ? 4 : 1)) / PIXELS_PER_DOUBLING);
    // With the whole map in view, scrolling down carries on down the page.
    const isStuck = zoomed(camera, factor).zoom === camera.zoom || (factor < 1 && camera.zoom <= 1);
    if (isStuck && !event.ctrlKey) return;
    event.preventDefault();
    carry(pointIn(event), pointIn(event), factor);
  };
  const onMove = (event: PointerEvent): void => {
    const before = pointers.get(event.pointerId);
    if (!before || event.buttons === 0) return void pointers.delete(event.pointerId);
    const now = pointIn(event);
    const [other] = [...pointers]
      .filter(([id]) => id !== event.pointerId)
      .map(([, point]) => point);
    pointers.set(event.pointerId, now);
    if (other) {
      const between = ({ x, y }: Point): Point => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      carry(
        between(before),
        between(now),
        (distance(now, other) || 1) / (distance(before, other) || 1),
      );
    } else if (viewport.current.isFree()) carry(before, now);
  };
  let wasFree = false;
  const onPress = (event: PointerEvent): void => {
    pointers.set(event.pointerId, pointIn(event));
    wasFree = viewport.current.isFree();
  };
  const onDoubleClick = (event: MouseEvent): void => {
    const { width, height } = viewport.current.fitted;
    if (wasFree) carry(pointIn(event), { x: width / 2, y: height / 2 });
  };
  const release = (event: PointerEvent): unknown => pointers.delete(event.pointerId);

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener('wheel', onWheel, options);
  element.addEventListener('pointerdown', onPress, options);
  element.addEventListener('dblclick', onDoubleClick, options);
  element.addEventListener('pointermove', onMove, options);
  element.addEventListener('pointerup', release, options);
  element.addEventListener('pointercancel', release, options);
  return () => listening.abort();
}
