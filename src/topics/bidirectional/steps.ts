// Which sentence each line takes, and the facts that only these sentences need.
import type { Moment } from '../../engine/moment.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { num, sum } from '../../i18n/numbers.ts';
import { cases, hasGoal, nextG, TOPIC_CASES } from '../../i18n/step-cases.ts';
import { TOPIC_FACTS } from '../../i18n/step-facts.ts';
import { BACKWARD, type bidirectional, FORWARD } from './bidirectional.ts';

const SIDES = ['forward', 'backward'] as const;
type Side = (typeof SIDES)[number];

const isEmpty = (moment: Moment, side = 0): boolean => moment.frontier(side).length === 0;
const bySide = cases(({ side }) => (side === FORWARD ? 'forward' : 'backward'));

export const fromBothSides = {
  begin: cases((moment) => (hasGoal(moment) ? 'bothWays' : 'noGoal')),
  seed: cases(({ recording: { problem } }) => {
    if (problem.goals.length === 0) return 'noGoal';
    return problem.goals.length === 1 ? 'oneGoal' : 'manyGoals';
  }),
  unmet: cases((moment) => (moment.value('best') === 0 ? 'startIsGoal' : 'apart')),
  loop: cases((moment) => {
    if (!moment.holds) return 'empty';
    return hasGoal(moment) ? 'bothWays' : 'noGoal';
  }),
  each: bySide,
  sum: bySide,
  isBetter: cases((moment) => {
    if (nextG(moment) === Infinity) return 'first';
    return moment.holds ? 'better' : 'worse';
  }),
  joins: cases((moment) => {
    if (nextG(moment, 1 - moment.side) === Infinity) return 'unreached';
    return moment.holds ? 'better' : 'worse';
  }),
  noPath: cases((moment) => {
    if (!hasGoal(moment)) return 'noGoal';
    return isEmpty(moment, FORWARD) ? 'forward' : 'backward';
  }),
};

const canStop = cases((moment) => {
  if (moment.value('best') === Infinity) return 'unmet';
  if (isEmpty(moment, FORWARD) || isEmpty(moment, BACKWARD)) return 'empty';
  return moment.holds ? 'proved' : 'unproved';
});

const CASES = {
  bidirectional: { ...fromBothSides, canStop },
};
Object.assign(TOPIC_CASES, CASES);

export type Lines = LinesOf<typeof bidirectional, (typeof CASES)['bidirectional']>;

const leastG = (moment: Moment, side: number): number =>
  moment.read('g', moment.frontier(side)[0], side);

declare module '../../i18n/step-facts.ts' {
  interface TopicFacts {
    side: Side;
    otherSide: Side;
    emptySide: Side;
    waitingBackward: number;
    meet: string;
    best: string;
    /** The two halves of a path through `next`, as a sum. */
    wholePath: string;
    /** The least g of each frontier, as a sum. */
    floor: string;
  }
}

TOPIC_FACTS.side = ({ side }) => SIDES[side];
TOPIC_FACTS.otherSide = ({ side }) => SIDES[1 - side];
TOPIC_FACTS.emptySide = (moment) => SIDES[isEmpty(moment, FORWARD) ? FORWARD : BACKWARD];
TOPIC_FACTS.waitingBackward = (moment) => moment.frontier(BACKWARD).length;
TOPIC_FACTS.meet = (moment, name) => name(moment.node('meet'));
TOPIC_FACTS.best = (moment) => num(moment.value('best'));
TOPIC_FACTS.wholePath = (moment) => sum(moment.value('newG'), nextG(moment, 1 - moment.side));
TOPIC_FACTS.floor = (moment) => sum(leastG(moment, FORWARD), leastG(moment, BACKWARD));
