// What a map shows and says of the node that is pointed at.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Marker, markerNode } from '../../engine/maps/edit.ts';
import {
  type AnyMap,
  hasCells,
  isOpen,
  NO_NODE,
  nodeCount,
  nodeName,
} from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import { wordsForKind } from '../../i18n/topic-words.ts';
import { classes } from '../classes.ts';
import { type Frame, isInFrame, toMap } from '../picture/frame.ts';
import { centreOf } from '../picture/picture.ts';
import type { Scene } from '../picture/scene.ts';
import { useWords } from '../words.tsx';
import { describeExits, describeGround, describeMarks, describeStanding } from './describe-node.ts';
import type { Lens } from './lens.ts';

interface Props {
  pointed: number;
  scene: Scene;
  frame: Frame;
  moment?: Moment;
  describe?: (node: number) => string[];
  lens?: Lens;
  selected?: number;
  /** A marker that is waiting to be put down. */
  lifted?: Marker;
  hasFocus: boolean;
}

export function MapCursor(props: Props): JSX.Element {
  const { scene, frame, moment, describe, lens, lifted } = props;
  const { cursor, ui, kinds } = useWords();
  const words = { ...cursor, legend: ui.legend };
  const { problem } = scene;
  const { map } = problem;
  const onMap = (node = NO_NODE): number => (node < nodeCount(map) ? node : NO_NODE);
  const [pointed, selected] = [onMap(props.pointed), onMap(props.selected)];

  const hasCursor = pointed !== NO_NODE && props.hasFocus;
  useEffect(() => {
    // The view follows the keyboard's cursor.
    const centre = hasCursor && centreOf(frame, map, pointed);
    if (centre && !isInFrame(frame, centre))
      lens?.centreOn?.(toMap(frame.unfolded?.from ?? frame, centre));
  });

  const facts =
    pointed === NO_NODE || scene.isFogged?.(pointed)
      ? undefined
      : describeGround(scene, pointed, words);
  const thing = facts && wordsForKind({ kinds }, map).thingAt?.(map, pointed);
  if (thing) facts.push(thing);
  if (facts && isOpen(map, pointed))
    facts.push(
      ...(moment ? describeStanding(scene, moment, pointed, words) : []),
      ...(describe?.(pointed) ?? []),
    );
  const speak = (): string => {
    const chosen = pointed === selected ? [words.roles.chosen] : [];
    const parts = [nodeName(map, pointed), ...chosen, ...describeMarks(scene, pointed, words)];
    return `${[...parts, ...(facts ?? [])].join(', ')}. ${describeExits(scene, pointed, words)}`;
  };
  const isTipShown = useTip(pointed);
  const ringed = onMap(lifted === undefined ? selected : markerNode(problem, lifted));
  return (
    <>
      {ringed !== NO_NODE && <Pointer {...{ map, frame }} node={ringed} />}
      {pointed !== NO_NODE && (
        <Pointer {...{ map, frame }} node={pointed} facts={isTipShown ? facts : undefined} />
      )}
      <span class="unseen-text" aria-live="polite">
        {hasCursor && facts && speak()}
      </span>
    </>
  );
}

/** The tip covers other cells, so Escape puts it away until another node is pointed at. */
function useTip(pointed: number): boolean {
  const [isShown, setShown] = useState(true);
  useLayoutEffect(() => {
    setShown(true);
    if (pointed === NO_NODE) return;
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === 'Escape' && setShown(false);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [pointed]);
  return isShown;
}

interface PointerProps {
  map: AnyMap;
  frame: Frame;
  node: number;
  facts?: string[];
}

/** A ring round the node that is pointed at, with its values beside it. */
function Pointer({ map, frame, node, facts }: PointerProps): JSX.Element | null {
  const { x, y } = centreOf(frame, map, node);
  if (!isInFrame(frame, { x, y })) return null;
  const side = hasCells(map) ? Math.max(10, frame.scaleX) : 46;
  const tipAt = { x: x / frame.width, y: y < 64 ? y + side / 2 + 6 : y - side / 2 - 32 };
  return (
    <div aria-hidden="true">
      <span
        class={classes('map-ring', hasCells(map) && map.variant && 'round')}
        style={{ translate: `${x}px ${y}px`, '--side': `${side}px` }}
      />
      {facts && (
        <span class="map-tip" style={{ '--x': tipAt.x, top: `${tipAt.y}px` }}>
          <b>{nodeName(map, node)}</b> {facts.join(' · ')}
        </span>
      )}
    </div>
  );
}
