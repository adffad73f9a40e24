import { ui } from '../../i18n/en/figures.ts';
import { count } from '../../i18n/en/plural.ts';
import { kinds, topics } from '../../i18n/en/topics.ts';
import '../state-space/en.ts';
import './faults-en.ts';

const sliding = {
  title: 'Sliding puzzle',
  board: (position: string) =>
    `Sliding puzzle, at ${position}. Arrow keys slide a tile into the blank.`,
  hint: 'Slide the tiles yourself',
  moves: (moves: number) => count(moves, 'move'),
  solved: (moves: number) => `Solved in ${count(moves, 'move')}`,
  takeBack: 'Take back a move',
  putBack: 'Put the tiles back',
  searchFromHere: 'Search from here',
  shuffle: 'Shuffle',
  setUp: 'Set up',
  size: 'Size',
  start: 'Position',
  goal: 'Goal',
  howToType:
    'A seed shuffles the tiles. Or type them row by row, with _ for the blank, as in 724/5_6/831.',
};

declare module '../../i18n/topic-words.ts' {
  interface TopicWords {
    sliding: typeof sliding;
  }
}

topics.sliding = sliding;
ui.settings.presets.misplaced = 'Misplaced tiles';
kinds.sliding = {
  label: ({ rows, columns }) => `Sliding puzzle, ${rows} by ${columns}.`,
  summary: ({ rows, columns }) => `Sliding puzzle of ${rows}×${columns}`,
  formulaHelp: ({ codes }) =>
    `Use misplaced, manhattan, ${codes ? '' : 'exact, '}abs, min, max, sqrt, a ? b : c…`,
};
