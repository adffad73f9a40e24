import type { Setup } from './setup.ts';

export const LABELS = ['none', 'g', 'h', 'f'] as const;
export const LAYERS = ['search', 'h', 'g', 'f', 'error'] as const;

/** How a set-up is being looked at. */
export interface View {
  /** A whole step, or a tick where runs share a clock. Infinity is the end. */
  readonly position: number;
  readonly labels: (typeof LABELS)[number];
  readonly layer: (typeof LAYERS)[number];
  /** Which run has the layer and the lab, counted from 0. The first, if not given. */
  readonly run?: number;
}

export const DEFAULT_VIEW: View = { position: 0, labels: 'none', layer: 'search' };

/** What a set-up file, a link and a save each hold. */
export interface MapDocument {
  readonly setup: Setup;
  readonly view: View;
}

export const FORMAT = 'mazewise';
/** Files and links of every earlier version must still open: see docs/formats.md. */
export const VERSION = 2;

export const MOST_RUNS = 4;
/** Far longer than a formula may be, so that one with a mistake in it can still be kept. */
export const LONGEST_HEURISTIC = 10_000;
