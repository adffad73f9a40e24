import { count } from '../../i18n/en/plural.ts';
import { topics } from '../../i18n/en/topics.ts';
import { num } from '../../i18n/numbers.ts';

const space = {
  start: 'Start',
  current: 'Current state',
  pointed: 'Pointed at',
  move: (move: number, last: number) => `Move ${num(move)} of ${num(last)}`,
  back: 'Previous move',
  forward: 'Next move',
  play: 'Play moves',
  pause: 'Pause moves',
  tree: (branch: string) => `Search tree. The branch in hand is ${branch}.`,
  more: (states: number) => `and ${count(states, 'more state')} reached`,
  overestimate: (h: string, exact: string) => `h = ${h}, but the true cost is ${exact}`,
  oneMoveOn: (h: string) => `one move on, h = ${h}`,
  load: 'Start from here',
  use: 'Use it',
  inField: (field: string, cause: string) => `${field}: ${cause}`,
};

declare module '../../i18n/topic-words.ts' {
  interface TopicWords {
    space: typeof space;
  }
}

topics.space = space;
