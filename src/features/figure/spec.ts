// Checks a figure's props and turns them into the specification that its island is given.
import { demand, oneOf, onlyProps } from '../../authoring/checks.ts';
import {
  asRegion,
  MAP_PROPS,
  type MapProps,
  named,
  resolveProps,
  resolveRun,
  type RunProps,
} from '../../authoring/props.ts';
import { algorithmNamed, ALGORITHMS } from '../../engine/catalogue.ts';
import { DEFAULT_VIEW, LABELS } from '../../engine/document/document.ts';
import { toPlain } from '../../engine/document/plain-setup.ts';
import { DEFAULT_MAZE, type Setup, tasksOf } from '../../engine/document/setup.ts';
import { hasControl } from '../../engine/maps/map.ts';
import { record } from '../../engine/recording.ts';
import { DEFAULT_SETTINGS } from '../../engine/search/settings.ts';
import { stepAtTick } from '../../state/steppable.ts';
import { MAZE_CONTROLS } from '../../ui/controls/MazeControls.tsx';
import { drawingOf } from '../../ui/picture/picture.ts';
import type { LabelChoice } from '../../ui/picture/scene.ts';
import { type Control, CONTROLS, type FigureSpec } from './figure.ts';

/** Where a figure opens: a number is a count of expansions. */
type Opening = 'start' | 'end' | number;

export interface FigureProps extends MapProps {
  controls?: Control[];
}

export interface SteppedProps extends FigureProps {
  at?: Opening;
  labels?: LabelChoice;
}

export function resolveSetup(props: FigureProps, runProps: readonly RunProps[]): Setup {
  const resolved = resolveProps(props);
  const runs = runProps.map((run) => resolveRun(run, resolved));
  const algorithms = runs.map((run) => named('algorithm', run.algorithm, ALGORITHMS));
  const isCarved = algorithms[0].kind === 'generator';
  const generator = (isCarved ? algorithms[0] : resolved.generator).name;
  const setup = {
    problem: isCarved ? asRegion(resolved.problem) : resolved.problem,
    runs,
    maze: { generator, seed: resolved.seed, loops: props.loops ?? DEFAULT_MAZE.loops },
  };
  // Running it now turns a setting that does not suit the map into a failed build.
  tasksOf(setup).forEach((task, i) => record(algorithms[i], task));
  return setup;
}

function resolveControls({ controls = [] }: FigureProps, { problem, runs }: Setup): Control[] {
  demand(Array.isArray(controls), `controls is a list, such as controls={['walls']}.`);
  const { map } = problem;
  const { tools } = drawingOf(map);
  const suits: Partial<Record<Control, boolean>> = {
    ...Object.fromEntries(MAZE_CONTROLS.map((control) => [control, map.kind === 'maze'])),
    // A figure that steps a generator is about that one.
    generator: map.kind === 'maze' && algorithmNamed(runs[0].algorithm).kind !== 'generator',
    walls: tools.includes('wall'),
    terrain: tools.includes('cost'),
    moves: hasControl(map, 'moves'),
    smooth: map.kind === 'grid',
    nearest: map.kind === 'grid' || map.kind === 'maze',
    cutCorners: hasControl(map, 'moves'),
    diagonalCost: hasControl(map, 'moves'),
  };
  const suited = CONTROLS.filter((control) => suits[control] ?? true);
  return controls.map((control) => oneOf(`On a ${map.kind}, a control`, control, suited));
}

export function stepperSpec(props: SteppedProps, setup: Setup): FigureSpec {
  onlyProps(props, [...MAP_PROPS, 'controls', 'at', 'labels']);
  const { at = 'start', labels = 'none' } = props;
  demand(
    at === 'start' || at === 'end' || (Number.isInteger(at) && at >= 0),
    'at is "start", "end" or a number of expansions, such as at={12}.',
  );
  return {
    setup: toPlain(setup),
    view: {
      ...DEFAULT_VIEW,
      position: positionOfOpening(at, setup),
      labels: oneOf('labels', labels, LABELS),
    },
    controls: resolveControls(props, setup),
  };
}

function positionOfOpening(at: Opening, setup: Setup): number {
  if (typeof at === 'string') return at === 'end' ? Infinity : 0;
  if (setup.runs.length > 1) return at;
  return stepAtTick(record(algorithmNamed(setup.runs[0].algorithm), tasksOf(setup)[0]).trace, at);
}

export function pseudocodeOf(prop: string, algorithm: string): string[] {
  return Object.values(named(prop, algorithm, ALGORITHMS).pseudocode(DEFAULT_SETTINGS));
}

const counts = new WeakMap<Request, Map<string, number>>();

/**
 * The fragment that shows a figure alone: `only-heap`, and `only-heap-2` for a page's second. Going
 * by kind keeps an address good when other figures are added, and the same in every language.
 */
export function aloneName(page: Request, kind: string): string {
  const seen = counts.get(page) ?? new Map<string, number>();
  const number = (seen.get(kind) ?? 0) + 1;
  counts.set(page, seen.set(kind, number));
  return number === 1 ? `only-${kind}` : `only-${kind}-${number}`;
}
