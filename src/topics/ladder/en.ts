import { ui } from '../../i18n/en/figures.ts';
import { count } from '../../i18n/en/plural.ts';
import { kinds, topics } from '../../i18n/en/topics.ts';
import { num } from '../../i18n/numbers.ts';
import { quote } from '../../i18n/quote.ts';
import '../state-space/en.ts';
import './faults-en.ts';

const ladder = {
  title: 'Word ladder',
  setUp: 'Words',
  from: 'From',
  to: 'To',
  list: 'List',
  lists: { common: 'Common English words', own: 'My own words' },
  own: 'Your words',
  howToList: 'Paste words here, between spaces, commas or line breaks.',
  credit: (words: number) =>
    `${num(words)} words of three and four letters, from SCOWL by Kevin Atkinson.`,
  read: (words: number) => `${count(words, 'word')}.`,
  skipped: (items: number, first: string) =>
    `Left out ${count(items, 'item that is not a word', 'items that are not words')}, such as ${quote(first)}.`,
};

declare module '../../i18n/topic-words.ts' {
  interface TopicWords {
    ladder: typeof ladder;
  }
}

topics.ladder = ladder;
ui.settings.presets.letters = 'Letters that differ';
kinds.ladder = {
  label: ({ words }) => `Word ladder on ${count(words.length, 'word')}.`,
  summary: ({ words }) => `Word ladder on ${count(words.length, 'word')}`,
  formulaHelp: () => 'Use letters, exact, abs, min, max, sqrt, a ? b : c…',
};
