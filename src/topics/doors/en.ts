import { topicCauses } from '../../i18n/en/faults.ts';
import { algorithms, bfs } from '../../i18n/en/narration.ts';
import { kinds, topics } from '../../i18n/en/topics.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { quote } from '../../i18n/quote.ts';
import '../state-space/en.ts';
import { thingAt } from './doors.ts';
import type { markCells } from './mark-cells.ts';

declare module '../../i18n/topic-words.ts' {
  interface TopicWords {
    doors: typeof doors;
  }
}

const doors = {
  title: 'Keys and doors',
  key: { text: 'Key', help: 'Tap a cell to put a key there. Tap a key to change its letter.' },
  door: { text: 'Door', help: 'Tap a cell to put a door there. Tap a door to change its letter.' },
  at: (move: string, state: string) => `${move}: ${state}`,
  convert: 'Use the present grid',
  convertNote: (limit: number) =>
    `A grid of up to ${limit}×${limit} keeps its walls, starts and goals. Every move then costs 1, and none is diagonal.`,
};
topics.doors = doors;

kinds.doors = {
  label: ({ width, height }) =>
    `Keys and doors, ${width} by ${height}, with a floor for each set of keys. Arrow keys move a cursor, and N visits each floor.`,
  summary: ({ width, height }) => `Keys and doors, ${width}×${height}`,
  thingAt(map, state) {
    const thing = thingAt(map, state);
    if (!thing) return undefined;
    if (thing.isKey) return `key ${thing.symbol}`;
    return `door ${thing.symbol}, ${thing.isHeld ? 'open' : 'locked'}`;
  },
};

topicCauses['doors-too-large'] = ({ width, height, limit }) =>
  `a map of keys and doors may be up to ${limit}×${limit}, and this one is ${width}×${height}.`;
topicCauses['doors-character'] = ({ character }) =>
  `${quote(character)} has no meaning in a map of keys and doors. Use . for floor, # for a wall, S and G, a to f for keys and A to F for their doors.`;
topicCauses['doors-without-ends'] = () =>
  'a map of keys and doors needs a start, S, and a goal, G.';

algorithms['mark-cells'] = {
  title: 'Mark cells, not states',
  lines: {
    ...bfs,
    isNew: {
      yes: ({ next }) => `The cell of ${next} has not been reached before.`,
      no: ({ next }) => `The cell of ${next} was reached before, with whatever keys: leave it.`,
    },
    noPath: () => 'It has found no path, and has no unmarked cell left to try.',
  } satisfies LinesOf<typeof markCells>,
};
