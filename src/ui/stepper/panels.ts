import type { ComponentType } from 'preact';
import type { Setup } from '../../engine/document/setup.ts';
import type { Store } from '../../state/store.ts';
import type { RunMapProps } from './RunMap.tsx';

/** What a topic adds to the stepper, wherever that is shown. */
export interface Panel {
  isFor(setup: Setup): boolean;
  /** Stands in place of each run's map. To stand beside it, render a `RunMap` too. */
  readonly Map?: ComponentType<RunMapProps & { store: Store }>;
  /** Stands once under the maps and their legend. */
  readonly Below?: ComponentType<{ store: Store }>;
  /** Stands in place of the map's tools: in a figure's toolbar, or with less room in the playground. */
  readonly Tools?: ComponentType<{ store: Store; isInToolbar?: boolean }>;
  /** Follows the verdict on a heuristic. */
  readonly Evidence?: ComponentType<{ store: Store; mayEdit: boolean }>;
}

export const PANELS: Panel[] = [];

export function panelPart<Part extends keyof Panel>(
  setup: Setup,
  part: Part,
): Panel[Part] | undefined {
  return PANELS.find((panel) => panel[part] && panel.isFor(setup))?.[part];
}
