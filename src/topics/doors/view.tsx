import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { ProblemOn } from '../../engine/maps/kind.ts';
import { nodeName } from '../../engine/maps/map.ts';
import type { Store } from '../../state/store.ts';
import { TOPIC_TOOLS } from '../../ui/controls/ToolPicker.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import type { MapActions } from '../../ui/map/use-map-input.ts';
import { SvgPicture } from '../../ui/picture/SvgPicture.tsx';
import { DRAWINGS } from '../../ui/picture/picture.ts';
import { RunMap, type RunMapProps } from '../../ui/stepper/RunMap.tsx';
import { PANELS } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import { cellOfState, type Doors, floorOfState, stateAt } from './doors.ts';
import { doorShapes, keyShapes } from './draw.ts';
import { doorsDrawing } from './drawing.ts';
import { reachableFloors } from './floors.ts';
import './doors.css';
import './engine.ts';

const MOVE_MS = 320;

DRAWINGS.doors = doorsDrawing;

const icon = (draw: typeof keyShapes): JSX.Element => (
  <i class="doors-icon">
    <SvgPicture shapes={draw('a', { x: 10, y: 10 }, 20)} size={{ width: 20, height: 20 }} />
  </i>
);
TOPIC_TOOLS.key = ({ topics }) => ({ icon: icon(keyShapes), ...topics.doors.key });
TOPIC_TOOLS.door = ({ topics }) => ({ icon: icon(doorShapes), ...topics.doors.door });

/** How far along a path the reader has played its moves. */
interface Replay {
  readonly path: readonly number[];
  readonly move: number;
  readonly isPlaying: boolean;
}

const replays = new WeakMap<Store, Signal<Replay | undefined>>();

function replayIn(store: Store): Signal<Replay | undefined> {
  if (!replays.has(store)) replays.set(store, signal());
  return replays.get(store) as Signal<Replay | undefined>;
}

/** The map, with the path only as far as it has been played, and N to move the cursor between floors. */
function Floors({
  store,
  overlay,
  actions,
  ...props
}: RunMapProps & { store: Store }): JSX.Element {
  const replay = replayIn(store).value;
  const { moment } = props;
  const isReplayed = moment?.isLast && moment.recording.solution?.path === replay?.path;
  const shown = useMemo(() => {
    if (!replay || !isReplayed) return overlay;
    const [path, current] = [replay.path.slice(0, replay.move + 1), replay.path[replay.move]];
    return {
      legend: [],
      describe: () => [],
      ...overlay,
      scene: { ...overlay?.scene, path, current },
    };
  }, [overlay, replay, isReplayed]);
  const onKey: MapActions['onKey'] = (event, cursor, moveCursor) => {
    if (event.key !== 'n') return actions.onKey?.(event, cursor, moveCursor) ?? false;
    const problem = props.problem as ProblemOn<Doors>;
    const floors = reachableFloors(problem);
    const next = (floors.indexOf(floorOfState(problem.map, cursor)) + 1) % floors.length;
    moveCursor(stateAt(problem.map, cellOfState(problem.map, cursor), floors[next]));
    return true;
  };
  return <RunMap {...props} overlay={shown} actions={{ ...actions, onKey }} />;
}

/** Plays the selected run's path, a move at a time. */
function Moves({ store }: { store: Store }): JSX.Element {
  const words = useWords().topics.doors;
  const { map } = store.problem.value;
  const path = store.recording.value?.solution?.path ?? [];
  const moves = Math.max(0, path.length - 1);
  const replay = replayIn(store);
  const isAtEnd = store.moment.value?.isLast === true;
  const { move, isPlaying } =
    isAtEnd && replay.value?.path === path ? replay.value : { move: moves, isPlaying: false };
  const show = (to: number, playsOn: boolean): void => {
    store.playback.seek(Infinity);
    replay.value = { path, move: to, isPlaying: playsOn && to < moves };
  };
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => show(move + 1, true), MOVE_MS);
    return () => clearTimeout(timer);
  });
  const said = isAtEnd && moves > 0 ? words.move(move, moves, nodeName(map, path[move])) : '';
  return (
    <fieldset class="doors-moves" disabled={moves === 0}>
      <Button
        label={words.playMoves}
        icon={isPlaying ? 'Pause' : 'Footprints'}
        isPressed={isPlaying}
        onClick={() => show(move === moves ? 0 : move, !isPlaying)}
      />
      <input
        type="range"
        max={moves}
        value={move}
        style={{ '--share': move / (moves || 1) }}
        aria-label={words.movesMade}
        aria-valuetext={said || undefined}
        onInput={({ currentTarget }) => show(currentTarget.valueAsNumber, false)}
      />
      <span>{said}</span>
    </fieldset>
  );
}

PANELS.push({ isFor: ({ problem }) => problem.map.kind === 'doors', Map: Floors, Below: Moves });
