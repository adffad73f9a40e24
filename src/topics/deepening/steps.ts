// Which sentence each line takes, and the facts that only these sentences need.
import { estimatorOf } from '../../engine/search/solve.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { sum } from '../../i18n/numbers.ts';
import { cases, noPath, pop, TOPIC_CASES } from '../../i18n/step-cases.ts';
import { TOPIC_FACTS } from '../../i18n/step-facts.ts';
import { idaStar, type iddfs } from './deepening.ts';

const CASES = {
  iddfs: { pop, noPath, again: cases(({ isLast }) => (isLast ? 'cutOff' : 'deeper')) },
  'ida-star': { pop, noPath },
};
Object.assign(TOPIC_CASES, CASES);

interface Listings {
  iddfs: typeof iddfs;
  'ida-star': typeof idaStar;
}
export type Lines<Name extends keyof Listings> = LinesOf<Listings[Name], (typeof CASES)[Name]>;

declare module '../../i18n/step-facts.ts' {
  interface TopicFacts {
    /** The f of `next`, as a sum. */
    newF: string;
  }
}

TOPIC_FACTS.newF = (moment) => {
  const { problem, settings, estimates } = moment.recording;
  const next = moment.node('next');
  const estimate = estimates?.[next] ?? estimatorOf(idaStar, problem, settings)(next);
  return sum(moment.value('f') - estimate, estimate);
};
