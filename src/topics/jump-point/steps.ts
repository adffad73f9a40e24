// Which sentence each line takes, and the facts that only these sentences need.
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Moment } from '../../engine/moment.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { cases, isBetter, TOPIC_CASES } from '../../i18n/step-cases.ts';
import { TOPIC_FACTS } from '../../i18n/step-facts.ts';
import type { jumpPoint } from './jump-point.ts';

const jumping = {
  isBetter,
  each: cases((moment) =>
    moment.read('cameFrom', moment.node('current')) === NO_NODE ? 'atStart' : 'onward',
  ),
  jump: cases((moment) => {
    const [dx, dy] = moment.cursor.column('heading') as Int32Array;
    const [landing] = moment.cursor.column('reached') as Int32Array;
    if (landing === moment.node('current')) return 'blocked';
    if (moment.node('next') === NO_NODE) return 'deadEnd';
    if (moment.recording.problem.goals.includes(landing)) return 'goal';
    return dx && dy ? 'diagonal' : 'straight';
  }),
};

const CASES = {
  'jump-point': jumping,
};
Object.assign(TOPIC_CASES, CASES);

export type Lines = LinesOf<typeof jumpPoint, (typeof CASES)['jump-point']>;

const COMPASS = [
  ['north-west', 'north', 'north-east'],
  ['west', undefined, 'east'],
  ['south-west', 'south', 'south-east'],
] as const;
export type Direction = NonNullable<(typeof COMPASS)[number][number]>;

function heading({ cursor }: Moment, across: number, down: number): Direction {
  const [dx, dy] = cursor.column('heading') as Int32Array;
  return COMPASS[dy * down + 1][dx * across + 1] as Direction;
}

declare module '../../i18n/step-facts.ts' {
  interface TopicFacts {
    heading: Direction;
    /** The two parts of a diagonal heading. */
    across: Direction;
    upOrDown: Direction;
    landing: string;
  }
}

TOPIC_FACTS.heading = (moment) => heading(moment, 1, 1);
TOPIC_FACTS.across = (moment) => heading(moment, 1, 0);
TOPIC_FACTS.upOrDown = (moment) => heading(moment, 0, 1);
TOPIC_FACTS.landing = ({ cursor }, name) => name(cursor.column('reached')?.[0]);
