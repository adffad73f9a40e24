import type { Moment } from '../../engine/moment.ts';
import type { Words } from '../../i18n/words.ts';
import type { LegendEntry } from '../map/Legend.tsx';
import type { Scene } from '../picture/scene.ts';

/** What a topic draws on a run's own map, and its entries in the legend. Every run is shown to it. */
export interface Marking {
  scene(moment: Moment): Partial<Scene>;
  legend(moments: readonly Moment[], words: Words): LegendEntry[];
}

export const MARKINGS: Marking[] = [];
