import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { displayOf } from '../../engine/catalogue.ts';
import { isOpen, NO_NODE, nodeCount, type Problem } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import { FRONTIER_LEGEND, ROLES, SEARCH_DISPLAY, type Swatch } from '../../engine/trace/display.ts';
import type { Words } from '../../i18n/words.ts';
import type { LegendEntry } from '../map/Legend.tsx';
import { MapView, type Pointing } from '../map/MapView.tsx';
import type { Lens } from '../map/lens.ts';
import type { MapActions } from '../map/use-map-input.ts';
import { jumpScene } from '../picture/cells/jumps.ts';
import { bareScene, type LabelChoice, type Scene, sceneAt, statusOf } from '../picture/scene.ts';
import { sketchScene } from '../picture/sketch-scene.ts';
import { cheaperPath } from './CompactVerdict.tsx';
import type { Overlay } from './layers.ts';
import { MARKINGS } from './markings.ts';

export interface RunMapProps extends Pointing {
  problem: Problem;
  /** Without one, the map is shown bare. */
  moment: Moment | undefined;
  labels: LabelChoice;
  overlay?: Overlay;
  lens?: Lens;
  drawWalls?: Scene['drawWalls'];
  actions: MapActions;
}

/** One run's map at its current step. */
export function RunMap({
  problem,
  moment,
  labels,
  overlay,
  actions,
  drawWalls,
  ...view
}: RunMapProps): JSX.Element {
  const scene = useMemo(
    () => ({ ...(moment ? runScene(moment, labels, overlay) : bareScene(problem)), drawWalls }),
    [problem, moment, labels, overlay, drawWalls],
  );
  return (
    <MapView
      {...{ ...view, scene, moment }}
      actions={scene.problem.start === NO_NODE ? { ...actions, markers: [] } : actions}
      describe={overlay?.describe}
    />
  );
}

export function runScene(
  moment: Moment,
  labels: LabelChoice,

  overlay?: Overlay,
): Scene {
  const { estimates, landmarks } = moment.recording;
  const { sketch, jumps } = displayOf(moment.recording);
  return {
    ...sceneAt(moment, labels, estimates),
    ...(sketch && sketchScene(sketch(moment), moment)),
    ...(jumps && jumpScene(jumps(moment))),
    ...MARKINGS.reduce((all, { scene }) => ({ ...all, ...scene(moment) }), {}),
    landmarks,
    cheaper: cheaperPath(moment)?.path,
    ...overlay?.scene,
  };
}

/** One legend for all the runs on a stage. Where their terms differ, it has the general ones. */
export function legendFor(moments: readonly Moment[], words: Words): LegendEntry[] {
  const { legend } = words.ui;
  const displays = moments.map(({ recording }) => displayOf(recording));
  const [first = SEARCH_DISPLAY] = displays;
  const isShared = displays.every((display) => display.legend === first.legend);
  const marks = displays.filter(({ sketch }) => !sketch).map((display) => display.legend);
  const terms = isShared
    ? first.legend
    : [...marks, FRONTIER_LEGEND].reduce((all, each) => ({ ...all, ...each }));
  const hasLandmarks = moments.some(({ recording }) => recording.landmarks);
  const entries = Object.entries(terms).map(([swatch, term]) => ({
    swatch,
    text: legend[term],
    isAbsent: !moments.some((moment) => isOnMap(swatch as Swatch, moment)),
  }));
  return [
    ...(hasLandmarks ? [{ swatch: 'landmark', text: legend.landmark }] : []),
    ...entries.filter(({ swatch }) => !FLEETING.includes(swatch)),
    ...entries.filter(({ swatch }) => FLEETING.includes(swatch)),
    ...MARKINGS.flatMap((marking) => marking.legend(moments, words)),
  ];
}

/** These come and go from line to line, so they stand last and push no other entry about. */
const FLEETING = ['current', 'next', 'path', 'cycle', 'wall-in-hand'];

function isOnMap(swatch: Swatch, moment: Moment): boolean {
  const { sketch, jumps } = displayOf(moment.recording);
  const { map } = moment.problem;
  const scene = sceneAt(moment, 'none');
  if (swatch === 'path') return scene.path.length > 0;
  if (swatch === 'cycle') return scene.cycle !== undefined;
  if (swatch === 'current' || swatch === 'next') return scene[swatch] !== NO_NODE;
  if (swatch === 'scanned') return !!jumps && holds(jumps(moment).scanned, 1);
  const drawn = sketch?.(moment);
  if (swatch === 'wall-in-hand') return !!drawn?.walls.length;
  const status = ROLES.indexOf(swatch);
  // A large map is searched natively first, since the loop is slow to find that nothing is there.
  if (!drawn && !scene.statuses.some((column) => holds(column, status))) return false;
  for (let node = 0, count = nodeCount(map); node < count; node++) {
    const matches = drawn ? drawn.roleOf(node) === swatch : statusOf(scene, node) === status;
    if (matches && isOpen(map, node)) return true;
  }
  return false;
}

function holds(column: ArrayLike<number>, value: number): boolean {
  return (column as Uint8Array).includes(value);
}
