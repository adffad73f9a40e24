import type { Causes } from '../../engine/input-error.ts';
import type { Cells } from '../../engine/maps/cells.ts';
import { topicCauses } from '../../i18n/en/faults.ts';
import { kinds } from '../../i18n/en/topics.ts';
import type { KindWords } from '../../i18n/topic-words.ts';
import type { HexFaults } from './engine.ts';

const wordsFor = (noun: string): KindWords<Cells> => ({
  label: ({ width, height }) =>
    `${noun} of hexagons, ${width} by ${height}. Arrow keys move a cursor, and Q, E, Z and C count as slanting arrows.`,
  summary: ({ width, height }) => `${noun} of ${width}×${height} hexagons`,
});

kinds['hex-grid'] = wordsFor('Grid');
kinds['hex-maze'] = wordsFor('Maze');

Object.assign(topicCauses, {
  'needs-squares': () =>
    'recursive division builds straight walls, and no straight line runs between hexagons. Choose another generator, or square cells.',
  'hex-misdrawn': () =>
    'this does not fit a maze of hexagons, which has walls of | / and \\, cells marked S, G or #, and no gap in its outer wall.',
} satisfies Causes<HexFaults>);
