// A state space in the stepper: the state in hand as itself, beside the branch that leads to it.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { nodeCount, nodeName, type Problem } from '../../engine/maps/map.ts';
import { route } from '../../i18n/numbers.ts';
import type { Store } from '../../state/store.ts';
import { classes } from '../../ui/classes.ts';
import type { Pointing } from '../../ui/map/MapView.tsx';
import { pointIn, useSize } from '../../ui/map/use-size.ts';
import { SvgPicture } from '../../ui/picture/SvgPicture.tsx';
import { roundedBox } from '../../ui/picture/geometry.ts';
import { bareScene, type Scene } from '../../ui/picture/scene.ts';
import { outline } from '../../ui/picture/shapes.ts';
import { type RunMapProps, runScene } from '../../ui/stepper/RunMap.tsx';
import { useWords } from '../../ui/words.tsx';
import { type Place, ReplayButtons, useReplay } from './Replay.tsx';
import { branchOf } from './branch.ts';
import { startAndGoal } from './drawing.ts';
import { type Look, standingOf, type TONES, treePicture } from './tree-picture.ts';
import './state-space.css';

/** What a kind is given to show one state at full size. */
export interface StateProps {
  problem: Problem;
  node: number;
  /** The state that it was reached from, or NO_NODE. */
  from: number;
  standing: keyof typeof TONES;
  caption: string;
  /** The buttons that play the solution, once there is one. */
  replay: ComponentChildren;
  /** Changes whenever the reader moves the search or its solution on or back. */
  position: string;
  /** Absent where the problem may not be changed. */
  onEdit?: (edit: (old: Problem) => Problem) => void;
}

interface Props extends RunMapProps {
  store: Store;
  look: Look;
  State: ComponentType<StateProps>;
}

export function SpaceView(props: Props): JSX.Element {
  const { store, look, State, moment, actions, onPoint } = props;
  const scene = moment ? runScene(moment, 'none') : bareScene(props.problem);
  const words = useWords().topics.space;
  const { problem, path } = scene;
  const replay = useReplay(
    moment?.isLast ? moment.recording.solution?.path : undefined,
    useSignal<Place>(),
  );
  // Where the reader asked to be, which a worker's late answer does not change.
  const position = `${store.playback.wanted.value} ${replay.asked}`;
  usePointingReset(position, onPoint);

  const branch = path.length > 0 ? path.slice(0, replay.move + 1) : branchOf(scene);
  const shown = path.length > 0 ? { ...scene, current: path[replay.move], next: NO_NODE } : scene;
  const [inHand, from = NO_NODE] = branch.slice(-2).reverse();
  const pointed = props.pointed < nodeCount(problem.map) ? props.pointed : NO_NODE;
  const isPointing = pointed !== NO_NODE && pointed !== inHand;
  const caption = isPointing
    ? words.pointed
    : path.length > 0
      ? words.move(replay.move, path.length - 1)
      : words[inHand === scene.current || inHand !== problem.start ? 'current' : 'start'];
  return (
    <div class={classes('map space', look.isFlat && 'flat')}>
      <State
        {...{ problem, caption, position }}
        node={isPointing ? pointed : inHand}
        from={isPointing ? (scene.parents.at(0)?.[pointed] ?? NO_NODE) : from}
        standing={isPointing ? standingOf(shown, pointed) : 'current'}
        replay={path.length > 1 && <ReplayButtons {...replay} />}
        onEdit={actions.markers?.includes('start') ? actions.onEdit : undefined}
      />
      <Tree {...{ look, branch, pointed, onPoint }} scene={shown} />
    </div>
  );
}

/** A finger never leaves what it pointed at, so each step takes the picture back. */
function usePointingReset(position: string, onPoint: Pointing['onPoint']): void {
  // eslint-disable-next-line hooks/exhaustive-deps -- `onPoint` is new at every render.
  useLayoutEffect(() => onPoint(NO_NODE), [position]);
}

interface TreeProps extends Pointing {
  look: Look;
  scene: Scene;
  branch: readonly number[];
}

/** What the static page draws for, where nothing can be measured. */
const STILL = { width: 420, height: 340 };

/** In a function of its own, so that its effect keeps no run alive. */
function useMeasured(): [ref: { current: HTMLDivElement | null }, size: typeof STILL] {
  const ref = useRef<HTMLDivElement>(null);
  return [ref, useSize(ref) ?? STILL];
}

function Tree({ look, scene, branch, pointed, onPoint }: TreeProps): JSX.Element {
  const words = useWords().topics.space;
  const [surface, { width, height }] = useMeasured();
  const area = { x: width / 2, y: height / 2, width, height };
  const { shapes, places, more } =
    scene.statuses.length === 0
      ? { shapes: startAndGoal(look, scene, area), places: [], more: 0 }
      : treePicture(look, scene, branch, area);
  const rings = places
    .filter(({ node }) => node === pointed)
    .map(({ box }) =>
      outline(roundedBox(box, box.width + 6, box.height + 6, 7), { stroke: 'text', width: 2 }),
    );
  const point = (event: PointerEvent): void => {
    const { x, y } = pointIn(event);
    const under = places.find(
      ({ box }) =>
        Math.abs(x - box.x) < box.width / 2 + 5 && Math.abs(y - box.y) < box.height / 2 + 8,
    );
    onPoint(under?.node ?? NO_NODE);
  };
  // A sentence has room only for the ends of a long branch.
  const ends = branch.length > 7 ? [...branch.slice(0, 4), ...branch.slice(-3)] : branch;
  return (
    <div class="space-tree">
      <div
        ref={surface}
        role="img"
        aria-label={words.tree(route(ends.map((node) => nodeName(scene.problem.map, node))))}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onPoint(NO_NODE)}
      >
        <SvgPicture shapes={[...shapes, ...rings]} size={area} />
      </div>
      <p>{more > 0 && words.more(more)}</p>
    </div>
  );
}

interface PaneProps {
  caption: string;
  isSolved?: boolean;
  /** The state itself. */
  children: ComponentChildren;
  foot: ComponentChildren;
}

export function StatePane({ caption, isSolved, children, foot }: PaneProps): JSX.Element {
  return (
    <div class={classes('space-state', isSolved && 'solved')}>
      <p class="space-caption" aria-live="polite">
        {caption}
      </p>
      {children}
      <div class="space-foot">{foot}</div>
    </div>
  );
}
