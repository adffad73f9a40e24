import type { Parity } from './tiles.ts';

export interface SlidingFaults {
  'puzzle-character': { text: string };
  /** The number of tiles in each row, the blank included. */
  'puzzle-size': { rows: readonly number[] };
  /** 0 stands for the blank. */
  'puzzle-tiles': { extra: number; missing: number; most: number };
  'puzzle-goal-size': object;
  'puzzle-unsolvable': Parity;
  'puzzle-needs-ida': { limit: number };
  'puzzle-too-far': { limit: number };
}

declare module '../../engine/input-error.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface TopicFaults extends SlidingFaults {}
}
