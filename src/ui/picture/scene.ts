import { displayOf } from '../../engine/catalogue.ts';
import { LABELS, type View } from '../../engine/document/document.ts';
import { hasControl, isOpen, NO_NODE, type Problem } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import type { AnyAlgorithm } from '../../engine/recording.ts';
import { UNSEEN, WAITING } from '../../engine/structures/frontier.ts';
import { num } from '../../i18n/numbers.ts';
import type { CellLayout } from './cells/layout.ts';
import type { Paint, Shape } from './shapes.ts';

export type LabelChoice = View['labels'];

/** The numbers written on a node. With both parts, `main` is their sum. */
export interface Label {
  readonly main: string;
  readonly g?: string;
  readonly h?: string;
  /** True for a node that the search has not reached. */
  readonly isFaint?: boolean;
}

/** Colours nodes by a value, in place of the search's colours. Level 0 is clear. */
export interface Shading {
  readonly level: (node: number) => number;
  readonly palette: readonly Paint[];
}

/** What to show at one step, before any thought of size or medium. */
export interface Scene {
  readonly problem: Problem;
  /** Each frontier's status of each node. */
  readonly statuses: readonly ArrayLike<number>[];
  /** A second frontier searches backward, so its parents lead on towards the goal. */
  readonly parents: readonly ArrayLike<number>[];
  /** Whether it is that frontier's turn, so that the move under test runs from next to current. */
  readonly isBackward?: boolean;
  /** Drawing that few figures need, and so bring with them: in place of parent arrows, and over them. */
  readonly drawParents?: (scene: Scene, layout: CellLayout) => Shape[];
  readonly drawOver?: (scene: Scene, layout: CellLayout) => Shape[];
  /** What to draw in place of a map's walls and terrain. */
  readonly drawWalls?: (scene: Scene, layout: CellLayout, walls: Shape[]) => Shape[];
  readonly landmarks?: readonly number[];
  /** The nodes on a stack, which form a path. */
  readonly stackPath: ArrayLike<number>;
  readonly current: number;
  readonly next: number;
  readonly path: readonly number[];
  /** A negative cycle, with its first node again at the end. */
  readonly cycle?: readonly number[];
  /** A cheaper path than the one that was found. */
  readonly cheaper?: readonly number[];
  /** Nodes to flag, and moves to flag as pairs of ends. */
  readonly flags?: { readonly nodes: Int32Array; readonly moves: Int32Array };
  /** A maze's walls to pick out, each as the two cells that it lies between. */
  readonly walls?: readonly (readonly [number, number])[];
  readonly label?: (node: number) => Label | undefined;
  readonly shading?: Shading;
  /** Whether a node is still hidden from a reader who is walking the map. */
  readonly isFogged?: (node: number) => boolean;
}

export function bareScene(problem: Problem): Scene {
  return {
    problem,
    statuses: [],
    parents: [],
    stackPath: [],
    current: NO_NODE,
    next: NO_NODE,
    path: [],
  };
}

export function sceneAt(moment: Moment, labels: LabelChoice, estimates?: Float64Array): Scene {
  const { problem, solution } = moment.recording;
  const columns = (part: 'status' | 'cameFrom'): ArrayLike<number>[] =>
    [0, 1].map((side) => moment.column(part, side)).filter((column) => column !== undefined);
  const path = moment.isLast ? ((solution?.nearest ?? solution)?.path ?? []) : [];
  const { trail } = displayOf(moment.recording);
  return {
    problem: solution ? problem : { map: moment.map, start: NO_NODE, goals: [] },
    statuses: columns('status'),
    parents: columns('cameFrom'),
    isBackward: moment.side === 1,
    stackPath: trail && path.length === 0 ? trail(moment) : [],
    current: moment.node('current'),
    next: moment.node('next'),
    path,
    cycle: moment.isLast && solution?.cycle ? [...solution.cycle, solution.cycle[0]] : undefined,
    label: !hasControl(problem.map, 'labels')
      ? allValues(moment, estimates)
      : chosenValue(moment, labels, estimates),
  };
}

/** A node's standing over all the frontiers: waiting in any one outranks done. */
export function statusOf({ statuses }: Scene, node: number): number {
  let status = UNSEEN;
  for (const column of statuses) {
    if (column[node] === WAITING) return WAITING;
    status = Math.max(status, column[node]);
  }
  return status;
}

/** The choices that show something for an algorithm. */
export function labelsFor(algorithm: AnyAlgorithm): LabelChoice[] {
  if (algorithm.kind !== 'search') return ['none'];
  const g = algorithm.display.hasG;
  const h = algorithm.uses.includes('heuristic');
  return LABELS.filter((choice) => ({ none: true, g, h, f: g && h })[choice]);
}

/** Labels each node with the chosen value if the run has it, and never with another. */
function chosenValue(
  moment: Moment,
  choice: LabelChoice,
  estimates?: Float64Array,
): Scene['label'] {
  const { problem, solution } = moment.recording;
  if (choice === 'none' || !solution) return undefined;
  if (choice !== 'g' && !estimates) return undefined;
  if (choice !== 'h' && !moment.column('g')) return undefined;
  const status = moment.column('status');
  if (choice === 'h' && estimates) {
    return (node) =>
      isOpen(problem.map, node) ? hLabel(estimates[node], status?.[node] === UNSEEN) : undefined;
  }
  return costsSoFar(moment, choice === 'f' ? estimates : undefined);
}

/** Labels each node with all that a search knows of it. */
export function allValues(moment: Moment, estimates?: Float64Array): Scene['label'] {
  if (!moment.recording.solution) return undefined;
  const reached = costsSoFar(moment, estimates);
  const [g, status] = [moment.column('g'), moment.column('status')];
  return (node) => {
    const isFaint = status?.[node] === UNSEEN;
    if (estimates) return reached(node) ?? hLabel(estimates[node], isFaint);
    return reached(node) ?? (g && { main: '∞', g: '∞', isFaint });
  };
}

function hLabel(h: number, isFaint: boolean): Label {
  return { main: num(h), h: num(h), isFaint };
}

/** Labels the nodes that have a g, and adds h if it is given. */
function costsSoFar(moment: Moment, estimates?: Float64Array): (node: number) => Label | undefined {
  const [fromStart, toGoal] = [moment.column('g'), moment.column('g', 1)];
  return (node) => {
    const cost = fromStart?.[node] ?? Infinity;
    const g = cost < Infinity ? num(cost) : undefined;
    // A backward g is the rest of a path, so it is written as something to add: +4, or 3+4.
    if (toGoal && toGoal[node] < Infinity) return { main: `${g ?? ''}+${num(toGoal[node])}`, g };
    if (g === undefined) return undefined;
    return estimates
      ? { main: num(cost + estimates[node]), g, h: num(estimates[node]) }
      : { main: g, g };
  };
}
