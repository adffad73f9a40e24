import type { Sentence } from '../../i18n/narrate.ts';
import { num } from '../../i18n/numbers.ts';
import { topicCauses } from '../../i18n/zh/faults.ts';
import { algorithms, aStar, gain } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import { topics } from '../../i18n/zh/topics.ts';
import './engine.ts';
import './steps.ts';
import type { ThetaLines } from './steps.ts';

const found: Sentence = ({ goal, legs, cost, expanded }) =>
  `找到通往 ${goal} 的路径：${num(legs)} 段直线，代价 ${cost}，共扩展 ${num(expanded)} 次。`;

topics.anyAngle = {
  ending({ fallback, smoothing, goal, legs, cost }) {
    if (fallback?.isStart)
      return `无法到达目标。可达的格子都不比 ${fallback.cell} 离它更近，所以留在原地。`;
    if (fallback)
      return `无法到达目标。改去离它最近的可达格子 ${fallback.cell}，代价 ${fallback.cost}。`;
    return smoothing?.hasGained
      ? `找到通往 ${goal} 的路径，代价 ${smoothing.before}。平滑后是 ${num(legs)} 段直线，代价 ${cost}。`
      : `找到通往 ${goal} 的路径，代价 ${cost}。平滑没有找到捷径。`;
  },
  wentNear: (cell) => `改去最近的格子 ${cell}。`,
  legend: {
    clear: '视线畅通',
    blocked: '视线受阻',
    unsmoothed: '平滑之前',
    nearest: '最近的可达格子',
  },
  goNear: '改去最近的格子',
  notComparable: '这是沿网格移动的代价，不与任意角度路径比较。',
};

algorithms['theta-star'] = {
  title: 'Theta*',
  lines: {
    ...aStar,
    begin: ({ start }) => `Theta* 即将从 ${start} 出发。`,
    found,
    each: ({ current, next }) => `查看 ${current} 尚未完成的邻居 ${next}。`,
    sees: {
      atStart: ({ current }) => `${current} 是起点，没有父节点可供连线。`,
      clear: ({ parent, next }) => `从 ${parent} 到 ${next} 的视线畅通。`,
      wall: ({ parent, next, obstacle }) =>
        `从 ${parent} 到 ${next} 的视线碰到了 ${obstacle} 处的墙。`,
      shore: ({ parent, next, obstacle }) =>
        `从 ${parent} 到 ${next} 的视线碰到了 ${obstacle} 处的岸边。`,
    },
    skip: ({ via, current, next }) => `从 ${via} 直接走到 ${next}，不必经过 ${current}。`,
    turn: ({ current, next }) => `像 A* 一样，从 ${current} 走到 ${next}。`,
    sum: ({ via, next, gPlusLine }) => `从 ${via} 沿直线到达 ${next} 的代价为 ${gPlusLine}。`,
    isBetter: {
      first: aStar.isBetter.first,
      worse: aStar.isBetter.worse,
      better: (facts) => `${gain(facts)}：更新。`,
    },
    link: ({ via, next }) => `记下：通往 ${next} 的路沿直线来自 ${via}。`,
  } satisfies ThetaLines,
};

addPhrases(pseudocode, {
  'for each neighbour next not done': 'for each 未完成的邻居 next',
  'if cameFrom[current] sees next': 'if cameFrom[current] 看得见 next',
  'newG ← g[via] + line to next': 'newG ← g[via] + 到 next 的直线',
});

const NEEDS = {
  maze: '需要开阔的地面，而这是格子之间有薄墙的迷宫。请改用网格',
  network: '要穿过格子之间的地面，而网络只有边。请改用网格',
  kind: '需要普通的网格，而谜题的状态无法用直线相连。请改用网格',
  hexagons: '是在方格上连线的，而这里是六边形。请把移动方式设为 4 或 8 方向',
  costs: '以长度为代价，前提是直线最便宜，而这里的地形代价不一。请把所有空格子设为同一代价',
  diagonals: '以真实长度为代价，而这里斜向移动的代价为 1。请把它设为 √2',
};

topicCauses['any-angle-unsuited'] = ({ because }) =>
  `任意角度路径${NEEDS[because]}，或选择不带平滑的 A*。`;
topicCauses['nearest-unsuited'] = () =>
  '最近的格子要在网格或迷宫上度量，而这张地图两者都不是。请关闭这个选项。';
