import { NO_NODE } from '../maps/map.ts';
import type { Moment } from '../moment.ts';

/** What a cell is to a generator. `focus` is what it is working on, and `rival` what that has met. */
export type Role = 'unseen' | 'frontier' | 'done' | 'focus' | 'rival';

/** In the order of a frontier's statuses, and then the rest. */
export const ROLES: readonly Role[] = ['unseen', 'frontier', 'done', 'focus', 'rival'];

/** A generator's recorded state at one step, read back for whoever shows it. */
export interface Sketch {
  readonly roleOf: (cell: number) => Role;
  /** The walls in question, each as the two cells that it lies between. */
  readonly walls: readonly (readonly [number, number])[];
  /** The cells that the generator is keeping track of. */
  readonly listed: Int32Array;
  /** Whether those cells form a path. */
  readonly isPath?: boolean;
  /** The top left and bottom right cells of what is in focus, where that is an area. */
  readonly corners?: readonly [number, number];
  /** The number of a cell's set. */
  readonly setOf?: (cell: number) => number;
}

/** The sketch of a generator whose frontier says all there is to say. */
export function sketchFrontier(moment: Moment): Sketch {
  const status = moment.column('status') as ArrayLike<number>;
  const current = moment.node('current');
  return {
    roleOf: (cell) => (cell === current ? 'focus' : ROLES[status[cell]]),
    walls: wallInHand(moment),
    listed: moment.frontier(),
  };
}

/** The wall between `current` and `next`, while they are two cells. */
export function wallInHand(moment: Moment): Sketch['walls'] {
  const [current, next] = [moment.node('current'), moment.node('next')];
  return current === NO_NODE || next === NO_NODE || current === next ? [] : [[current, next]];
}
