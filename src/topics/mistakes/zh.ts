import type { Sentence } from '../../i18n/narrate.ts';
import { num } from '../../i18n/numbers.ts';
import {
  algorithms,
  aStar,
  bfs,
  dfs,
  dijkstra,
  found,
  gain,
  UNITS,
} from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import { bidirectional } from '../bidirectional/zh.ts';
import type { Lines } from './steps.ts';
import './steps.ts';

// A mistake has its right version's sentences, but for those that would no longer be true.

const stopWhenQueued = {
  ...dijkstra,
  put: {
    goal: ({ next, cost }) =>
      `${next} 就是目标，于是立即返回，代价为 ${cost}，不再等代价更低的路。`,
    other: dijkstra.put,
  },
} satisfies Lines<'stop-when-queued'>;

const neverReopen = {
  ...aStar,
  isBetter: {
    ...aStar.isBetter,
    refused: (facts) => `${gain(facts)}，但它已完成，这条代价更低的路被丢弃了。`,
  },
} satisfies Lines<'never-reopen'>;

const markOnPush = {
  ...dfs,
  begin: ({ start }) => `一个使用栈的搜索即将从 ${start} 出发。`,
  canGoOn: {
    yes: dfs.canGoOn.yes,
    no: ({ current }) => `${current} 的邻居无论是否访问过都已标记，所以它被当成了死胡同。`,
  },
  push: {
    alone: dfs.push,
    several: ({ current, next, alsoPushed }) =>
      `标记 ${next} 并入栈，压在它下面的还有 ${current} 的另外 ${num(alsoPushed)} 个未访问的邻居。`,
  },
  pop: { ...dfs.pop, more: ({ current, top }) => `${current} 出栈，露出 ${top}。` },
} satisfies Lines<'mark-on-push'>;

const copyLimit: Sentence = ({ mostCopies }) => `已达到 ${num(mostCopies)} 个副本的上限。`;
const reachedAll: Sentence = ({ unit, start, expanded }) =>
  `搜索走遍了从 ${start} 可达的${UNITS.get(unit)}，共扩展 ${num(expanded)} 次。`;

const markOnRemoval = {
  ...bfs,
  loop: { yes: ({ waiting }) => `算上副本，队列长度为 ${num(waiting)}，继续。`, no: bfs.loop.no },
  take: ({ current }) => `取出等得最久的 ${current}。直到现在它才算已标记。`,
  isNew: {
    unseen: bfs.isNew.yes,
    done: ({ next }) => `${next} 已完成：跳过。`,
    copied: ({ next }) => `${next} 已在队列中，但尚未完成，所以会再次入队。`,
    curbed: (facts) =>
      `${facts.next} 本会再次入队，但本次运行${copyLimit(facts)}真实的程序会继续下去。`,
  },
  found: { free: found, curbed: (facts) => `${found(facts)}${copyLimit(facts)}` },
  noPath: {
    goalMissed: (facts) => `没有路径。${reachedAll(facts)}`,
    noGoal: (facts) => `结束。${reachedAll(facts)}`,
    goalMissedCurbed: (facts) => `没有路径。${reachedAll(facts)}${copyLimit(facts)}`,
    noGoalCurbed: (facts) => `结束。${reachedAll(facts)}${copyLimit(facts)}`,
  },
} satisfies Lines<'mark-on-removal'>;

const addHIntoG = {
  ...aStar,
  sum: ({ current, next, gPlusMove, addedH, newG }) =>
    `${current} 的 g 加上这一步是 ${gPlusMove}。再加上 ${next} 的估计值 ${addedH}，得 ${newG}。`,
  lower: ({ next, newG }) => `${next} 的 g 现在是 ${newG}，估计值也都算在里面。`,
} satisfies Lines<'add-h-into-g'>;

const stopAtFirstMeeting = {
  ...bidirectional,
  canStop: {
    yes: ({ current }) => `两侧都已确定 ${current}，于是就在此接起两段，不管见过的最好路径是哪条。`,
    no: ({ current }) => `只有一侧确定了 ${current}，继续。`,
  },
} satisfies Lines<'stop-at-first-meeting'>;

algorithms['stop-when-queued'] = { title: '入队即停', lines: stopWhenQueued };
algorithms['never-reopen'] = { title: '从不重新打开', lines: neverReopen };
algorithms['mark-on-push'] = { title: '入栈时标记', lines: markOnPush };
algorithms['mark-on-removal'] = { title: '出队时标记', lines: markOnRemoval };
algorithms['add-h-into-g'] = { title: '把 h 加进 g', lines: addHIntoG };
algorithms['stop-at-first-meeting'] = { title: '首次相遇即停', lines: stopAtFirstMeeting };

addPhrases(pseudocode, {
  'add or move next; return if goal': '加入或挪动 next；if 是目标 return',
  'if settled by both: meet ← current': 'if 两侧都已确定：meet ← current',
  'return the chain of pushers': 'return 沿压入者回溯的路径',
  'mark and push all, next on top': '全部标记并入栈，next 在栈顶',
  'if next not done (≤ 1000 copies)': 'if next 未完成（副本 ≤ 1000）',
});
