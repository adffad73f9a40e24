import type { Causes } from '../../engine/input-error.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { num } from '../../i18n/numbers.ts';
import { topicCauses } from '../../i18n/zh/faults.ts';
import { algorithms, dijkstra, tieNote } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import { topics } from '../../i18n/zh/topics.ts';
import type { FlowFaults } from './engine.ts';
import type { flowField } from './flow-field.ts';
import type { FLOW_CASES } from './steps.ts';
import './steps.ts';

topics.flow = { start: '让人群出发', pause: '让人群暂停' };

algorithms['flow-field'] = {
  title: '流场',
  lines: {
    begin: ({ goals, firstGoal }) =>
      `即将从${goals > 1 ? '所有目标' : `目标 ${firstGoal} `}出发，做一次反向搜索。`,
    zero: () => '这里的 g 是到目标的代价。目标处为 0，别处都还未知。',
    seed: ({ goals, firstGoal }) => `${goals > 1 ? '各目标' : `${firstGoal} `}加入前沿，g = 0。`,
    loop: dijkstra.loop,
    take: ({ current, g, tie }) => `取出到目标代价最低的 ${current}，g = ${g}。${tieNote(tie)}`,
    each: ({ current, next, moveCost }) =>
      `查看 ${next}。从它走到 ${current} 的代价为 ${moveCost}。`,
    sum: ({ current, next, gPlusMove }) => `从 ${next} 经 ${current} 去目标的代价为 ${gPlusMove}。`,
    isBetter: {
      first: ({ newG, next }) => `${newG} 小于 ∞：这是从 ${next} 出发的第一条路。`,
      better: dijkstra.isBetter.better,
      worse: dijkstra.isBetter.worse,
    },
    lower: ({ next, newG }) => `从 ${next} 出发的已知最低代价现在是 ${newG}。`,
    link: ({ current, next }) => `${next} 的箭头现在指向 ${current}。`,
    put: dijkstra.put,
    noPath: {
      reaches: ({ expanded, cost }) =>
        `流场覆盖了 ${num(expanded)} 个格子。从起点沿箭头走，路径的代价为 ${cost}。`,
      cutOff: ({ expanded }) => `流场覆盖了 ${num(expanded)} 个格子。起点被隔开了，所以没有箭头。`,
    },
  } satisfies LinesOf<typeof flowField, typeof FLOW_CASES>,
};

addPhrases(pseudocode, {
  'g ← 0 at each goal, ∞ elsewhere': '各 goal 的 g ← 0，其余为 ∞',
  'add each goal to frontier': '把各 goal 加入 frontier',
  'for each next that leads to current': 'for each 通向 current 的 next',
  'return the arrows': 'return 所有箭头',
});

Object.assign(topicCauses, {
  'flow-needs-cells': () =>
    '流场要在网格或迷宫的每个格子里放一个箭头。请改用这样的地图，或选择 Dijkstra 算法。',
  'flow-needs-goal': () => '流场是从目标反向建立的。请添加一个目标。',
} satisfies Causes<FlowFaults>);
