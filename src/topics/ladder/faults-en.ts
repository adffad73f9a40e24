import type { Causes } from '../../engine/input-error.ts';
import { topicCauses } from '../../i18n/en/faults.ts';
import { count } from '../../i18n/en/plural.ts';
import { num } from '../../i18n/numbers.ts';
import { quote } from '../../i18n/quote.ts';
import type { LadderFaults } from './faults.ts';

Object.assign(topicCauses, {
  'ladder-no-words': () => 'the list has no words. Put spaces, commas or new lines between them.',
  'ladder-not-a-word': ({ path, limit }) =>
    `the field ${path} must be one word of up to ${limit} letters or digits.`,
  'ladder-too-many-words': ({ limit }) =>
    `the list has more than the limit of ${num(limit)} words. Keep only those as long as the start.`,
  'ladder-too-many-moves': ({ limit }) =>
    `more than the limit of ${num(limit)} pairs of these words are one letter apart. Use fewer words, or longer ones.`,
  'ladder-needs-ends': () => 'a ladder needs a word to start from, and a word to reach.',
  'ladder-unknown-word': ({ end, word, isCommon }) =>
    isCommon
      ? `the ${end}, ${quote(word)}, is not in the built-in list of common three- and four-letter English words. Choose another, or give your own list.`
      : `the ${end}, ${quote(word)}, is not in the list. Add it, or choose another word.`,
  'ladder-lengths': ({ start, goal, startLength, goalLength }) =>
    `${quote(start)} has ${count(startLength, 'letter')} and ${quote(goal)} has ${goalLength}. A move only changes a letter, so choose two words of one length.`,
} satisfies Causes<LadderFaults>);
