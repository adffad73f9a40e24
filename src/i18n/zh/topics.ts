// The tables that topics add their words to, with `algorithms`, `pseudocode` and `topicCauses`.
import { num } from '../numbers.ts';
import type { Kinds, TopicWords } from '../topic-words.ts';

export const topics = {} as TopicWords;

export const kinds = {
  grid: {
    label: ({ width, height }) => `网格，宽 ${width}，高 ${height}。方向键移动光标。`,
    summary: ({ width, height }) => `${width}×${height} 的网格`,
  },
  maze: {
    label: ({ width, height }) => `迷宫，宽 ${width}，高 ${height}。方向键移动光标。`,
    summary: ({ width, height }) => `${width}×${height} 的迷宫`,
  },
  network: {
    label: ({ nodes }) => `含 ${num(nodes.length)} 个节点的网络。方向键或 N 键移动光标。`,
    summary: ({ nodes }) => `${num(nodes.length)} 个节点的网络`,
  },
} as Kinds;
