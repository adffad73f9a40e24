import { useMemo, useRef, useState } from 'preact/hooks';
import { fromPlain, type PlainSetup } from '../../engine/document/plain-setup.ts';
import { type CellMap, NO_NODE, nodeName, type Point } from '../../engine/maps/map.ts';
import { num } from '../../i18n/numbers.ts';
import { ARROWS, nodeAt } from '../../ui/map/locate.ts';
import { pointIn, useSize } from '../../ui/map/use-size.ts';
import { SvgPicture } from '../../ui/picture/SvgPicture.tsx';
import { type Frame, toMap, toPicture } from '../../ui/picture/frame.ts';
import { disc } from '../../ui/picture/geometry.ts';
import { fitFrame, pictureOf } from '../../ui/picture/picture.ts';
import { bareScene } from '../../ui/picture/scene.ts';
import { outline } from '../../ui/picture/shapes.ts';
import { specialIsland, useSpecialWords } from '../../ui/special-island.ts';
import './hit-test.css';

/** A point of the picture, and where the picture's corner was in the window at the time. */
interface Probe {
  readonly frame: Frame;
  readonly point: Point;
  readonly corner: Point;
}

const STILL = { width: 480, height: 300 };
const KEY_PIXELS = 10;

/** The arithmetic from a pointer's position to a cell, done by the functions that every map uses. */
export default specialIsland(function HitTest({ spec }: { spec: PlainSetup }) {
  const words = useSpecialWords().hitTest;
  const [{ problem }] = useState(() => fromPlain(spec));
  const map = problem.map as CellMap;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const frame = useMemo(() => fitFrame(map, size ?? STILL, size?.density), [map, size]);
  const ground = useMemo(() => pictureOf(bareScene(problem), frame), [problem, frame]);
  const [probe, setProbe] = useState<Probe>();
  const resting = toPicture(frame, { x: (map.width >> 1) + 0.75, y: 1.75 });
  // Pixels measured before a resize mean nothing after it.
  const { point, corner } = probe?.frame === frame ? probe : { point: resting, corner: undefined };

  const place = toMap(frame, point);
  const node = nodeAt(map, frame, point);
  const cell = { x: Math.floor(place.x), y: Math.floor(place.y) };

  const moveTo = (to: Point): void =>
    setProbe({ frame, point: to, corner: (box.current as Element).getBoundingClientRect() });
  const onPointer = (event: PointerEvent): void => moveTo(pointIn(event));
  function onKeyDown(event: KeyboardEvent): void {
    const heading = ARROWS[event.key];
    if (!heading || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const along = (axis: keyof Point, most: number): number =>
      Math.max(0, Math.min(most, point[axis] + heading[axis] * (event.shiftKey ? 1 : KEY_PIXELS)));
    moveTo({ x: along('x', frame.width), y: along('y', frame.height) });
  }

  const both = (line: (axis: keyof Point) => string): string => `x: ${line('x')}\ny: ${line('y')}`;
  const margin = { x: frame.left, y: frame.top };
  const steps = {
    window: corner ? both((axis) => num(corner[axis] + point[axis])) : words.noPointer,
    picture: both((axis) =>
      corner
        ? `${num(corner[axis] + point[axis])} − ${num(corner[axis])} = ${num(point[axis])}`
        : num(point[axis]),
    ),
    cells: both(
      (axis) =>
        `(${num(point[axis])} − ${num(margin[axis])}) ÷ ${num(frame.scaleX)} ${quotient(place[axis])}`,
    ),
    floor: both((axis) => num(cell[axis])),
    node: node === NO_NODE ? words.outside : `${cell.y} × ${map.width} + ${cell.x} = ${node}`,
  };

  const { x, y } = toPicture(frame, cell);
  const side = frame.scaleX;
  const marks = [
    outline(node === NO_NODE ? '' : `M${x} ${y}h${side}v${side}h${-side}z`, {
      fill: 'current',
      stroke: 'current-edge',
      width: 2,
      opacity: 0.75,
    }),
    outline(`M0 ${point.y}H${point.x}V0`, { stroke: 'path', width: 1.5, dash: [4, 4] }),
    outline(disc(point, 4), { fill: 'path', stroke: 'ground', width: 1.5 }),
  ];

  return (
    <div class="stage hit-test" role="group" aria-label={words.title}>
      <div class="solo-map">
        <div
          ref={box}
          class="map"
          role="application"
          aria-label={words.map}
          tabIndex={0}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onKeyDown={onKeyDown}
        >
          <SvgPicture key={size} shapes={[...ground, ...marks]} size={frame} />
        </div>
      </div>
      <dl class="working">
        {Object.entries(steps).map(([name, working]) => (
          <div key={name}>
            <dt>{words[name as keyof typeof steps]}</dt>
            <dd>{working}</dd>
          </div>
        ))}
      </dl>
      <div class="narration">
        <p aria-live="polite">{node === NO_NODE ? words.miss : words.hit(nodeName(map, node))}</p>
      </div>
    </div>
  );
});

/** Cut short and never rounded up, or 2.999 would read as 3 and then round down to 2. */
function quotient(value: number): string {
  const nearest = Math.round(value * 100) / 100;
  if (nearest === value) return `= ${num(value)}`;
  return `≈ ${num(Math.floor(value * 100) / 100)}`;
}
