import { num } from '../../i18n/numbers.ts';
import { algorithms, aStar } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import type { Direction, Lines } from './steps.ts';
import './steps.ts';

const WAYS: Record<Direction, string> = {
  north: '北',
  'north-east': '东北',
  east: '东',
  'south-east': '东南',
  south: '南',
  'south-west': '西南',
  west: '西',
  'north-west': '西北',
};

const jumpPoint = {
  ...aStar,
  begin: ({ start }) => `跳点搜索即将从 ${start} 出发。`,
  each: {
    atStart: ({ heading }) => `尝试向${WAYS[heading]}。从起点出发，每个方向都值得一试。`,
    onward: ({ heading, current, parent }) =>
      `尝试向${WAYS[heading]}。从 ${parent} 来到 ${current} 的路径可能需要朝这个方向继续。`,
  },
  jump: {
    blocked: ({ heading, current }) => `从 ${current} 向${WAYS[heading]}的路被挡住了。`,
    deadEnd: ({ heading, landing }) => `向${WAYS[heading]}跳到 ${landing} 后，无法再前进。`,
    goal: ({ heading, next }) => `向${WAYS[heading]}的跳跃停在 ${next}，正是目标。`,
    diagonal: ({ heading, next, across, upOrDown }) =>
      `向${WAYS[heading]}的跳跃停在 ${next}：从那里向${WAYS[across]}或向${WAYS[upOrDown]}看，能发现目标或墙的尽头。`,
    straight: ({ heading, next }) =>
      `向${WAYS[heading]}的跳跃停在 ${next}，刚过墙的尽头，路径可能需要在此转弯。`,
  },
  isDeadEnd: {
    yes: () => '这个方向没有跳点，前沿不添加任何格子。',
    no: ({ next }) => `${next} 是跳点。`,
  },
  sum: ({ current, next, newGAsSum }) => `从 ${current} 沿直线到达 ${next} 的代价为 ${newGAsSum}。`,
  lower: ({ current, next, newG }) =>
    `到 ${next} 的已知最低代价现在是 ${newG}，由 ${current} 跳来。`,
  noPath: ({ reached, start }) =>
    `没有路径。搜索试遍了从 ${start} 可达的 ${num(reached)} 个跳点，始终未遇到目标。`,
} satisfies Lines;

algorithms['jump-point'] = { title: '跳点搜索', lines: jumpPoint };

addPhrases(pseudocode, {
  'g[start] ← 0; add it to frontier': 'g[start] ← 0；把它加入 frontier',
  'return the path, filled in': 'return 补全后的路径',
  'for each direction worth trying': 'for each 值得尝试的方向',
  'next ← jump that way': 'next ← 沿该方向跳到的点',
  'if it found nothing, continue': 'if 没有找到，continue',
  'newG ← g[current] + jump cost': 'newG ← g[current] + 跳跃代价',
  'set g[next] and cameFrom[next]': '更新 g[next] 和 cameFrom[next]',
});
