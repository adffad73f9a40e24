// Which sentence each line takes.
import { openCount } from '../../engine/maps/map.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { cases, nextG, noPath, TOPIC_CASES } from '../../i18n/step-cases.ts';
import type { bellmanFord } from './bellman-ford.ts';

const CASES = {
  'bellman-ford': {
    round: cases((moment) => (moment.value('round') === openCount(moment.map) ? 'last' : 'other')),
    isBetter: cases((moment) => {
      if (moment.value('newG') === Infinity) return 'unreached';
      if (nextG(moment) === Infinity) return 'first';
      return moment.holds ? 'better' : 'worse';
    }),
    noPath,
  },
};
Object.assign(TOPIC_CASES, CASES);

export type Lines = LinesOf<typeof bellmanFord, (typeof CASES)['bellman-ford']>;
