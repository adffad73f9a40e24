import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ProblemOn } from '../../engine/maps/kind.ts';
import { nodeName } from '../../engine/maps/map.ts';
import type { Store } from '../../state/store.ts';
import { TOPIC_TOOLS } from '../../ui/controls/ToolPicker.tsx';
import type { MapActions } from '../../ui/map/use-map-input.ts';
import { SvgPicture } from '../../ui/picture/SvgPicture.tsx';
import { DRAWINGS } from '../../ui/picture/picture.ts';
import { RunMap, type RunMapProps } from '../../ui/stepper/RunMap.tsx';
import { PANELS } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import { type Place, ReplayButtons, useReplay } from '../state-space/Replay.tsx';
import { cellOfState, type Doors, floorOfState, stateAt } from './doors.ts';
import { doorShapes, keyShapes } from './draw.ts';
import { doorsDrawing } from './drawing.ts';
import { reachableFloors } from './floors.ts';
import './doors.css';
import './engine.ts';

DRAWINGS.doors = doorsDrawing;

const icon = (draw: typeof keyShapes): JSX.Element => (
  <i class="doors-icon">
    <SvgPicture shapes={draw('a', { x: 10, y: 10 }, 20)} size={{ width: 20, height: 20 }} />
  </i>
);
TOPIC_TOOLS.key = ({ topics }) => ({ icon: icon(keyShapes), ...topics.doors.key });
TOPIC_TOOLS.door = ({ topics }) => ({ icon: icon(doorShapes), ...topics.doors.door });

const places = new WeakMap<Store, Signal<Place | undefined>>();

/** The buttons under the map and the map itself share it. */
function placeIn(store: Store): Signal<Place | undefined> {
  if (!places.has(store)) places.set(store, signal());
  return places.get(store) as Signal<Place | undefined>;
}

/** The map, with the path only as far as it has been played, and N to move the cursor between floors. */
function Floors({
  store,
  overlay,
  actions,
  ...props
}: RunMapProps & { store: Store }): JSX.Element {
  const replay = placeIn(store).value;
  const { moment } = props;
  const isReplayed = moment?.isLast && moment.recording.solution?.path === replay?.path;
  const shown = useMemo(() => {
    if (!replay?.path || !isReplayed) return overlay;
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

/** Plays the selected run's path, once its search has found it. */
function Moves({ store }: { store: Store }): JSX.Element {
  const { doors, space } = useWords().topics;
  const moment = store.moment.value;
  const path = moment?.isLast ? moment.recording.solution?.path : undefined;
  const replay = useReplay(path, placeIn(store));
  const { move, last } = replay;
  return (
    <div class="map-bar doors-moves">
      <ReplayButtons {...replay} />
      <span aria-live={replay.isPlaying || replay.asked === undefined ? 'off' : 'polite'}>
        {path &&
          last > 0 &&
          doors.at(space.move(move, last), nodeName(store.problem.value.map, path[move]))}
      </span>
    </div>
  );
}

PANELS.push({ isFor: ({ problem }) => problem.map.kind === 'doors', Map: Floors, Below: Moves });
