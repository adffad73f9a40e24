import { num } from '../../i18n/numbers.ts';
import { algorithms, dijkstra } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import type { Lines } from './steps.ts';
import './steps.ts';

const bellmanFord = {
  begin: ({ start }) => `Bellman-Ford 算法即将从 ${start} 出发。`,
  zero: dijkstra.zero,
  round: {
    other: ({ round }) => `第 ${round} 轮开始，每条边都要试一次。`,
    last: ({ round }) => `第 ${round} 轮是最后一轮，只作检查：此时只有负环还能降低 g。`,
  },
  each: ({ current, next, moveCost }) => `查看从 ${current} 到 ${next} 的边，代价为 ${moveCost}。`,
  sum: dijkstra.sum,
  isBetter: {
    ...dijkstra.isBetter,
    unreached: ({ current, next }) => `还没有通往 ${current} 的路，这条边对 ${next} 没有帮助。`,
  },
  lower: dijkstra.lower,
  link: dijkstra.link,
  isSettled: {
    yes: ({ round }) => `第 ${round} 轮没有降低任何 g，以后也不会：所有 g 都已确定。`,
    no: ({ round }) => `第 ${round} 轮降低了某些 g，它们可能再降低别的 g。`,
  },
  found: ({ goal, moves, cost, round }) =>
    `找到通往 ${goal} 的路径：${num(moves)} 步，代价 ${cost}，共 ${num(round)} 轮。`,
  noPath: {
    goalMissed: () => '没有路径。所有 g 都已确定，目标的 g 仍是 ∞。',
    noGoal: () => '结束。每个 g 都是到达该处的最低代价。',
  },
  cycle: ({ briefCycle, cycleCost }) =>
    `找到负环：${briefCycle}，代价 ${cycleCost}。每绕一圈，代价都更低。`,
} satisfies Lines;

algorithms['bellman-ford'] = { title: 'Bellman-Ford', lines: bellmanFord };

addPhrases(pseudocode, {
  'for round ← 1 to number of nodes': 'for round ← 1 到节点数',
  'for each edge current → next': 'for each 边 current → next',
  'if this round lowered no g': 'if 本轮没有降低任何 g',
  'return the path to the goal': 'return 通往目标的路径',
  'or no path, if it has none': 'if 到不了目标，则没有路径',
  'return the cycle in cameFrom': 'return cameFrom 中的环',
});
