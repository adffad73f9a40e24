import './steps.ts';
import { algorithms, dfs, endings, found } from '../../i18n/zh/narration.ts';
import type { Lines } from './steps.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';

const iddfs = {
  begin: ({ start }) => `迭代加深搜索即将从 ${start} 出发。`,
  round: ({ limit }) => `新的一轮从头开始，最深可到第 ${limit} 层。`,
  seed: ({ next }) => `${next} 入栈。目前路径上只有 ${next}。`,
  loop: dfs.loop,
  look: dfs.look,
  isGoal: endings.isGoal,
  found,
  canGoOn: {
    yes: ({ current, next }) => `${next} 是 ${current} 第一个没试过的邻居。`,
    no: ({ current }) => `${current} 的邻居都试过了，只能后退。`,
  },
  isLoop: {
    yes: ({ next }) => `${next} 已在这条路径上：跳过。`,
    no: ({ next }) => `${next} 不在这条路径上。`,
  },
  isOver: {
    yes: ({ next, newDepth, limit }) => `${next} 的深度将是 ${newDepth}，超过上限 ${limit}：截断。`,
    no: ({ next, newDepth, limit }) => `${next} 的深度是 ${newDepth}，未超过上限 ${limit}。`,
  },
  push: ({ next, waiting }) => `${next} 入栈。现在栈深为 ${waiting}。`,
  pop: dfs.pop,
  isSpent: {
    yes: () => '本轮没有截断，再提高上限也不会有新发现。',
    no: () => '本轮有截断，上限之外还有路可走。',
  },
  noPath: {
    goalMissed: () => '没有路径。搜索试遍了所有不重复经过节点的路径。',
    noGoal: () => '结束。由于没有目标，搜索试遍了所有不重复经过节点的路径。',
  },
  again: {
    deeper: ({ limit }) => `把上限提高到 ${limit}。`,
    cutOff: ({ limit }) => `已截断。深度 ${limit} 以内没有目标，但更深处可能有。`,
  },
} satisfies Lines<'iddfs'>;

const idaStar = {
  ...iddfs,
  begin: ({ start }) => `IDA* 即将从 ${start} 出发。`,
  round: ({ limit }) => `新的一轮从头开始，f 最大可到 ${limit}。`,
  isOver: {
    yes: ({ next, newF, limit }) => `${next} 的 f = ${newF}，超过上限 ${limit}：截断。`,
    no: ({ next, newF, limit }) => `${next} 的 f = ${newF}，未超过上限 ${limit}。`,
  },
  again: ({ limit }) => `把上限提高到 ${limit}，即被截断的 f 中最小的。`,
} satisfies Lines<'ida-star'>;

algorithms.iddfs = { title: '迭代加深', lines: iddfs };
algorithms['ida-star'] = { title: 'IDA*', lines: idaStar };

addPhrases(pseudocode, {
  'once, with the given limit': '只做一轮，使用给定的 limit',
  'for each limit, from f(start) up': 'for each limit，从 f(start) 起',
  'push start (or each in turn)': 'start 入栈（有多个则依次进行）',
  'if it has an untried neighbour next': 'if 它有没试过的邻居 next',
  'if next is on the stack, skip it': 'if next 在 stack 中，跳过',
  'else if depth > limit, cut it off': 'else if depth > limit，截断',
  'else if f > limit, cut it off': 'else if f > limit，截断',
  'else push next': 'else next 入栈',
  'else pop current and forget it': 'else 弹出 current 并忘掉它',
  'if nothing was cut off': 'if 本轮没有截断',
  'else go on to the next limit': 'else 换下一个 limit',
  'else return cut off': 'else return 已截断',
  'else limit ← the least f cut off': 'else limit ← 被截断的最小 f',
});
