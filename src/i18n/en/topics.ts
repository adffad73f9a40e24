// The tables that topics add their words to, with `algorithms`, `pseudocode` and `topicCauses`.
import type { Kinds, TopicWords } from '../topic-words.ts';
import { count } from './plural.ts';

export const topics = {} as TopicWords;

export const kinds = {
  grid: {
    label: ({ width, height }) => `Grid, ${width} by ${height}. Arrow keys move a cursor.`,
    summary: ({ width, height }) => `Grid of ${width}×${height}`,
  },
  maze: {
    label: ({ width, height }) => `Maze, ${width} by ${height}. Arrow keys move a cursor.`,
    summary: ({ width, height }) => `Maze of ${width}×${height}`,
  },
  network: {
    label: ({ nodes }) =>
      `Network of ${count(nodes.length, 'node')}. Arrow keys move a cursor, and N visits each node.`,
    summary: ({ nodes }) => `Network of ${count(nodes.length, 'node')}`,
  },
} as Kinds;
