import type { Causes } from '../../engine/input-error.ts';
import type { Cells } from '../../engine/maps/cells.ts';
import type { KindWords } from '../../i18n/topic-words.ts';
import { topicCauses } from '../../i18n/zh/faults.ts';
import { kinds } from '../../i18n/zh/topics.ts';
import type { HexFaults } from './engine.ts';

const wordsFor = (noun: string): KindWords<Cells> => ({
  label: ({ width, height }) =>
    `六边形${noun}，宽 ${width}，高 ${height}。方向键移动光标，Q、E、Z、C 相当于斜向的方向键。`,
  summary: ({ width, height }) => `${width}×${height} 的六边形${noun}`,
});

kinds['hex-grid'] = wordsFor('网格');
kinds['hex-maze'] = wordsFor('迷宫');

Object.assign(topicCauses, {
  'needs-squares': () =>
    '递归分割要砌笔直的墙，而六边形之间没有直线。请选择其他生成算法，或改用方格。',
  'hex-misdrawn': () =>
    '这里不符合六边形迷宫的画法：墙用 |、/ 和 \\ 画出，格子可标 S、G 或 #，外墙不能有缺口。',
} satisfies Causes<HexFaults>);
