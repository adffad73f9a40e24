import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Marker, markerNode } from '../../engine/maps/edit.ts';
import { type AnyMap, nodeCount, nodeName } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import { wordsForKind } from '../../i18n/topic-words.ts';
import type { Words } from '../../i18n/words.ts';
import { classes } from '../classes.ts';
import { CanvasPicture } from '../picture/CanvasPicture.tsx';
import { SvgPicture } from '../picture/SvgPicture.tsx';
import { type Frame, isInFrame, type Size } from '../picture/frame.ts';
import { centreOf, drawingOf, fitFrame, pictureOf } from '../picture/picture.ts';
import type { Scene } from '../picture/scene.ts';
import { useLatest } from '../use-latest.ts';
import { useWords } from '../words.tsx';
import { MapCursor } from './MapCursor.tsx';
import type { Lens, Viewport } from './lens.ts';
import { type MapActions, useMapInput } from './use-map-input.ts';
import { useSize } from './use-size.ts';
import './map.css';

export interface Pointing {
  /** The node that the reader is pointing at, on a map or in a panel. */
  pointed: number;
  onPoint: (node: number) => void;
}

interface MapViewProps extends Pointing {
  scene: Scene;
  actions: MapActions;
  /** The step whose values a pointed-at node shows, and anything more to say of the node. */
  moment?: Moment;
  describe?: (node: number) => string[];
  lens?: Lens;
}

/** The width at which the static page draws its still. */
const STILL_WIDTH = 560;

/** A file can hold any number of goals, and each handle is a tab stop. */
const MOST_HANDLES = 33;

interface Framing {
  readonly measured: Size | undefined;
  readonly aspect: number;
  /** The frame before any zoom, and after it. */
  readonly fitted: Frame;
  readonly frame: Frame;
}

// A hook keeps the closure of the render that last ran it. In MapView itself, these two would keep
// that render's run alive, which on a large map weighs hundreds of megabytes.
function useFrame(surface: RefObject<HTMLElement>, map: AnyMap, lens: Lens | undefined): Framing {
  const measured = useSize(surface);
  // The box keeps its first shape whatever map is put in it, so the controls never move.
  const [aspect] = useState(() => drawingOf(map).aspect(map, STILL_WIDTH));
  const basis = lens?.basis ?? map;
  const fitted = useMemo(
    () =>
      fitFrame(
        basis,
        measured ?? { width: STILL_WIDTH, height: STILL_WIDTH / aspect },
        measured?.density,
      ),
    [basis, measured, aspect],
  );
  const frame = useMemo(() => lens?.through(fitted) ?? fitted, [lens, fitted]);
  return { measured, aspect, fitted, frame };
}

function useLensGestures(
  surface: RefObject<HTMLElement>,
  lens: Lens | undefined,
  view: Viewport,
): void {
  const viewport = useLatest(view);
  const listen = lens?.listen;
  useLayoutEffect(
    () => listen?.(surface.current as HTMLElement, viewport),
    [surface, listen, viewport],
  );
}

export function MapView(props: MapViewProps): JSX.Element {
  const { scene, actions, pointed, onPoint, moment, describe, lens } = props;
  const words = useWords();
  const { ui } = words;
  const { map } = scene.problem;
  const surface = useRef<HTMLDivElement>(null);
  const { measured, aspect, fitted, frame: folded } = useFrame(surface, map, lens);
  const { unfold } = drawingOf(map);
  const [held, hold] = useState<Frame>();
  const frame = useMemo(
    () => unfold?.(scene, scene.problem.map, folded, held) ?? folded,
    [unfold, scene, folded, held],
  );
  const shapes = useMemo(
    () => (measured || import.meta.env.SSR) && pictureOf(scene, frame),
    [measured, scene, frame],
  );
  const { lifted, listeners, isFree } = useMapInput(scene.problem, frame, actions, {
    pointed,
    onPoint,
  });
  useLensGestures(surface, lens, { fitted, isFree });

  return (
    <div
      ref={surface}
      class={classes(
        'map',
        map.kind === 'network' && (nodeCount(map) > 10 ? 'network crowded' : 'network'),
        (actions.brush ?? actions.gestureAt) && 'drawing',
        lens?.listen && (lens.isZoomed ? 'zoomable zoomed' : 'zoomable'),
        actions.onPick && 'picking',
      )}
      style={{ '--aspect': aspect }}
      role="application"
      aria-label={mapLabel(map, actions, words)}
      tabIndex={0}
      onMouseDown={focusFigure}
      onPointerDownCapture={() => unfold && hold(frame)}
      onLostPointerCapture={() => hold(undefined)}
      {...listeners}
    >
      {!shapes ? (
        // Hydration leaves such an element's content alone, so the static page's still stays.
        <svg key="still" class="picture" dangerouslySetInnerHTML={{ __html: '' }} />
      ) : measured && drawingOf(map).medium === 'canvas' ? (
        <CanvasPicture shapes={shapes} frame={frame} />
      ) : (
        <SvgPicture shapes={shapes} size={frame} />
      )}
      {measured &&
        actions.markers
          ?.slice(0, MOST_HANDLES)
          .map((marker, i) => handleFor(scene, frame, marker, i, ui))}
      {measured && actions.annotate?.(frame)}
      {measured && (
        <MapCursor
          {...{ scene, frame, pointed, moment, describe, lens, lifted }}
          selected={actions.selected}
          hasFocus={document.activeElement === surface.current}
        />
      )}
    </div>
  );
}

function mapLabel(map: AnyMap, { brush, onPick, keyHelp }: MapActions, words: Words): string {
  const { ui } = words;
  const what = wordsForKind(words, map).label(map);
  if (keyHelp) return `${what} ${keyHelp}`;
  if (brush) return `${what} ${drawingOf(map).toggleWall ? ui.map.wallHelp : ui.map.paintHelp}`;
  return onPick ? `${what} ${ui.map.pickHelp}` : what;
}

/** An invisible, finger-sized grip over the start or a goal. Its value is its place among them. */
function handleFor(
  { problem }: Scene,
  frame: Frame,
  marker: Marker,
  index: number,
  ui: Words['ui'],
): JSX.Element {
  const node = markerNode(problem, marker);
  const { x, y } = centreOf(frame, problem.map, node);
  return (
    <button
      key={marker}
      type="button"
      class="map-handle"
      value={`${index}`}
      style={
        isInFrame(frame, { x, y }) ? { translate: `${x}px ${y}px` } : { pointerEvents: 'none' }
      }
      aria-label={ui.map[marker === 'start' ? 'start' : 'goal'](nodeName(problem.map, node))}
    />
  );
}

/** After a click, the arrow keys should step the figure and not move the map's cursor. */
function focusFigure(event: MouseEvent): void {
  event.preventDefault();
  (event.currentTarget as Element)
    .closest<HTMLElement>('[data-keys]')
    ?.focus({ preventScroll: true });
}
