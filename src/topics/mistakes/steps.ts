// Which sentence each line takes, and the facts that only these sentences need.
import type { Moment } from '../../engine/moment.ts';
import type { aStar } from '../../engine/search/a-star.ts';
import type { bfs } from '../../engine/search/bfs.ts';
import type { dfs } from '../../engine/search/dfs.ts';
import type { dijkstra } from '../../engine/search/dijkstra.ts';
import { DONE, UNSEEN } from '../../engine/structures/frontier.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { num } from '../../i18n/numbers.ts';
import { cases, CASES as RIGHT, nextStatus, noPath, TOPIC_CASES } from '../../i18n/step-cases.ts';
import { TOPIC_FACTS } from '../../i18n/step-facts.ts';
import type { bidirectional } from '../bidirectional/bidirectional.ts';
import { fromBothSides } from '../bidirectional/steps.ts';
import { markOnRemoval, MOST_COPIES } from './mark-on-removal.ts';

const isCurbed = (moment: Moment): boolean => markOnRemoval.isCurbed?.(moment) === true;

const markingOnRemoval = {
  isNew: cases((moment) => {
    if (nextStatus(moment) === UNSEEN) return 'unseen';
    if (nextStatus(moment) === DONE) return 'done';
    return moment.holds ? 'copied' : 'curbed';
  }),
  found: cases((moment) => (isCurbed(moment) ? 'curbed' : 'free')),
  noPath: cases((moment) => (isCurbed(moment) ? `${noPath(moment)}Curbed` : noPath(moment))),
};

const CASES = {
  'stop-when-queued': {
    ...RIGHT.dijkstra,
    put: cases(({ isLast }) => (isLast ? 'goal' : 'other')),
  },
  'never-reopen': RIGHT.dijkstra,
  'mark-on-push': {
    ...RIGHT.dfs,
    push: cases((moment) =>
      moment.frontier()[1] === moment.node('current') ? 'alone' : 'several',
    ),
  },
  'mark-on-removal': markingOnRemoval,
  'add-h-into-g': RIGHT.dijkstra,
  'stop-at-first-meeting': fromBothSides,
};
Object.assign(TOPIC_CASES, CASES);

/** A mistake has its right version's lines. */
interface Listings {
  'stop-when-queued': typeof dijkstra;
  'never-reopen': typeof aStar;
  'mark-on-push': typeof dfs;
  'mark-on-removal': typeof bfs;
  'add-h-into-g': typeof aStar;
  'stop-at-first-meeting': typeof bidirectional;
}
export type Lines<Name extends keyof Listings> = LinesOf<Listings[Name], (typeof CASES)[Name]>;

declare module '../../i18n/step-facts.ts' {
  interface TopicFacts {
    /** How much more than the move's cost went into g. */
    addedH: string;
    /** How many neighbours were pushed under `next`. */
    alsoPushed: number;
    mostCopies: number;
  }
}

TOPIC_FACTS.addedH = (moment) =>
  num(moment.value('newG') - moment.read('g', moment.node('current')) - moment.value('cost'));
TOPIC_FACTS.alsoPushed = (moment) => moment.frontier().indexOf(moment.node('current')) - 1;
TOPIC_FACTS.mostCopies = () => MOST_COPIES;
