// The crowd has a canvas of its own, so that a frame of it does not repaint the map.
import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasCells } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import { RULER } from '../../ui/picture/cells/layout.ts';
import { type Frame, isInFrame, toPicture } from '../../ui/picture/frame.ts';
import { paintCanvas } from '../../ui/picture/paint-canvas.ts';
import { currentTheme, watchTheme } from '../../ui/picture/theme.ts';
import { useLatest } from '../../ui/use-latest.ts';
import { Crowd, positionOf } from './crowd.ts';
import { groundOf } from './ground.ts';
import './flow.css';

/** After a pause or a slow frame, the crowd goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;
/** How long an agent that sets out takes to grow to its size. */
const APPEARING_SECONDS = 0.4;

interface Props {
  /** Missing while the field is being worked out, when the crowd stands still. */
  moment: Moment | undefined;
  frame: Frame;
  isMoving: boolean;
  isShown: boolean;
}

export function CrowdLayer({ moment, frame, isMoving, isShown }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const crowd = useCrowd(moment);
  const isOnScreen = useIsOnScreen(canvas);
  const paint = useLatest(() => {
    const painting = (context: CanvasRenderingContext2D): void => {
      if (crowd.current && isShown) paintCrowd(context, crowd.current, frame);
    };
    const element = canvas.current as HTMLCanvasElement;
    paintCanvas(element, [{ kind: 'painting', paint: painting }], frame, currentTheme());
  });
  useLayoutEffect(() => paint.current(), [paint, moment, frame, isShown]);
  useEffect(() => watchTheme(() => paint.current()), [paint]);

  const isLive = isMoving && isOnScreen && moment !== undefined;
  useLayoutEffect(() => {
    if (!isLive) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      crowd.current?.advance(Math.min(LONGEST_FRAME_SECONDS, (now - (before ?? now)) / 1000));
      paint.current();
      before = now;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isLive, crowd, paint]);

  return <canvas class="picture crowd" ref={canvas} aria-hidden="true" />;
}

/** One crowd for as long as the map keeps its shape. It follows the arrows as they stand at each step. */
function useCrowd(moment: Moment | undefined): RefObject<Crowd> {
  const crowd = useRef<Crowd | null>(null);
  const madeFor = useRef('');
  useLayoutEffect(() => {
    if (!moment) return;
    const { problem, settings } = moment.recording;
    const { map } = problem;
    const ground = groundOf(problem, settings, moment.column('cameFrom') as Int32Array);
    const shape = hasCells(map) ? [map.kind, map.width, map.height, ground.leeway].join() : '';
    if (shape === madeFor.current) crowd.current?.follow(ground);
    else crowd.current = new Crowd(ground);
    madeFor.current = shape;
  }, [moment]);
  return crowd;
}

function useIsOnScreen(element: RefObject<Element>): boolean {
  const [isOnScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) =>
      setOnScreen(changes[changes.length - 1].isIntersecting),
    );
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, [element]);
  return isOnScreen;
}

/** Walkers are dots, and those who wait are rings. */
function paintCrowd(context: CanvasRenderingContext2D, crowd: Crowd, frame: Frame): void {
  const size = Math.max(1.4, Math.min(4.5, frame.scaleX * 0.075));
  const theme = currentTheme();
  context.fillStyle = theme.colour('start');
  context.strokeStyle = theme.colour('faint');
  context.lineWidth = 1;
  for (const agent of crowd.agents) {
    const point = toPicture(frame, positionOf(agent));
    // Zoomed in, the map runs under its rulers.
    if (!isInFrame(frame, point) || point.x < RULER.width || point.y < RULER.height) continue;
    const radius = size * Math.min(1, agent.age / APPEARING_SECONDS);
    context.beginPath();
    context.arc(point.x, point.y, radius, 0, 2 * Math.PI);
    if (crowd.isWaiting(agent)) context.stroke();
    else context.fill();
  }
}
