import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import type { CellLayout } from '../../ui/picture/cells/layout.ts';
import type { Frame } from '../../ui/picture/frame.ts';
import { polyline, towards } from '../../ui/picture/geometry.ts';
import type { Scene } from '../../ui/picture/scene.ts';
import { outline, type Shape } from '../../ui/picture/shapes.ts';
import { RunMap, type RunMapProps } from '../../ui/stepper/RunMap.tsx';
import type { Overlay } from '../../ui/stepper/layers.ts';
import { PANELS } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import { CrowdLayer } from './CrowdLayer.tsx';
import { flowField } from './flow-field.ts';
import './engine.ts';

const movements = new WeakMap<Store, Signal<boolean>>();

/** Whether a figure's crowd moves. It never does until the reader asks. */
function movementIn(store: Store): Signal<boolean> {
  if (!movements.has(store)) movements.set(store, signal(false));
  return movements.get(store) as Signal<boolean>;
}

const ARROWS: Overlay = { scene: { drawParents: arrows }, legend: [], describe: () => [] };

function FlowMap({ store, ...props }: RunMapProps & { store: Store }): JSX.Element {
  const { moment, labels, actions } = props;
  // A large map has no moment while its field is worked out again, and must keep its crowd.
  const isField = useRef(false);
  if (moment) isField.current = moment.recording.algorithm === flowField.name;
  if (!isField.current) return <RunMap {...props} />;

  const isMoving = movementIn(store).value;
  // A still crowd would only hide the numbers, or the search as it is stepped.
  const isShown = isMoving || (labels === 'none' && moment?.isLast === true);
  const annotate = (frame: Frame): JSX.Element => (
    <>
      <CrowdLayer {...{ moment, frame, isMoving, isShown }} />
      {actions.annotate?.(frame)}
    </>
  );
  const overlay = labels === 'none' ? ARROWS : undefined;
  return <RunMap {...{ ...props, overlay }} actions={{ ...actions, annotate }} />;
}

/** The arrows are a field's result, so they are drawn in smaller cells than a search's parents are. */
function arrows({ parents: [field] }: Scene, { size, cells, centre }: CellLayout): Shape[] {
  const [reach, barb] = [Math.min(11, size * 0.24), Math.min(5, size * 0.15)];
  const strokes = cells
    .filter((cell) => field[cell] !== NO_NODE)
    .map((cell) => {
      const [from, to] = [centre(cell), centre(field[cell])];
      const tip = towards(from, to, reach);
      const [left, right] = [barb, -barb].map((aside) =>
        towards(from, to, reach - barb, aside * 0.8),
      );
      return polyline([towards(from, to, -reach), tip]) + polyline([left, tip, right]);
    });
  return [outline(strokes.join(''), { stroke: 'arrow', width: size < 22 ? 1 : 1.25 })];
}

function CrowdButton({ store }: { store: Store }): JSX.Element {
  const words = useWords().topics.flow;
  const isMoving = movementIn(store);
  const toggle = (): void => {
    isMoving.value = !isMoving.value;
    // With no arrow yet, nobody would move.
    if (isMoving.value && store.playback.position.value === 0) store.playback.seek(Infinity);
  };
  return (
    <div class="map-bar crowd-bar">
      <Button
        label={isMoving.value ? words.pause : words.start}
        icon={isMoving.value ? 'Pause' : 'Footprints'}
        onClick={toggle}
      />
    </div>
  );
}

PANELS.push({
  isFor: ({ runs, problem }) =>
    runs.some(
      ({ algorithm, settings }) =>
        algorithm === flowField.name && !flowField.objection?.(problem, settings),
    ),
  Map: FlowMap,
  Below: CrowdButton,
});
