// The words of predict mode.
import type { Rule } from '../../engine/practice/diagnose.ts';
import type { Choice } from '../en/practice.ts';
import { num, sum } from '../numbers.ts';
import type { Words } from '../words.ts';

const TAKES: Record<Rule, string> = {
  g: '取 g 最小的',
  h: '取 h 最小的',
  f: '取 g + h 最小的',
  oldest: '取最早加入的，它离起点绝不会比别的更远',
  newest: '取最新加入的',
  deepest: '取最深的条目中排在最前的邻居',
  deeper: '取栈顶的第一个未标记邻居',
};

const COMPASS: Record<string, string> = {
  N: '北',
  E: '东',
  S: '南',
  W: '西',
  NE: '东北',
  SE: '东南',
  SW: '西南',
  NW: '西北',
};

const rule = ({ title, rule }: Choice): string => `${spaced(title)}${TAKES[rule]}`;
const ranked = (choice: Choice): string =>
  choice.pickedValue
    ? `${rule(choice)}：${choice.picked} 是 ${choice.pickedValue}，而另一个是 ${choice.answerValue}。`
    : `${rule(choice)}。`;

/** A title that ends in Latin script needs a space before the Chinese that follows. */
function spaced(title: string): string {
  return title.replace(/[!-~]$/, '$& ');
}

export const predict: Words['predict'] = {
  whichNode: (title) => `${spaced(title)}接下来会扩展哪个节点？在这里或地图上选择。`,
  whichDistance: (from, to, cost, node) =>
    `从 ${from} 到 ${to} 这一步计为 ${num(cost)}。考察完这一步后，g[${node}] 是多少？`,
  given: (from, fromG, to, oldG) => `g[${from}] = ${num(fromG)}，g[${to}] = ${num(oldG)}`,
  distance: '你的答案',
  check: '检查',
  notANumber: '请输入数字，如 4 或 2.5。',
  next: '下一题',
  skip: '看答案',
  again: '重新开始',
  fresh: '换一道题',
  over: (right, asked) =>
    asked === 0 ? '这次运行太短，无题可出。' : `本轮结束：${asked} 题中有 ${right} 题一次答对。`,
  score: (number) => `第 ${number} 题。`,
  right: '答对了。',
  wrong: '不太对。',
  because: (choice) =>
    `${rule(choice)}：${choice.answer}${choice.answerValue && `，${choice.answerValue}`}。`,
  tied: (choice, tieBreak) =>
    `选 ${choice.picked} 和选 ${choice.answer} 一样好。本次运行取 ${choice.answer}，因为它${{ nearest: '的 h 更小', fifo: '等得更久', lifo: '加入得更晚', alphabetical: '的名称排在前面', side: '在正向一侧，正向优先' }[tieBreak]}。`,
  wrongNode: {
    blocked: ({ picked }) => `${picked} 无法进入。`,
    done: ({ picked }) => `${picked} 已完成：它已经扩展过了。`,
    unreached: (choice) =>
      `${choice.picked} 暂时还够不着。${choice.rule === 'deeper' ? rule(choice) : '下一个只能是前沿中的节点'}。`,
    'on-stack': ({ picked }) => `${picked} 已标记，并且在栈中。回溯时经过它不算扩展。`,
    'other-branch': ({ picked, from, title }) =>
      `${picked} 是更早某个节点的邻居。这是广度优先的思路：${spaced(title)}最多退到 ${from}，只要那里还有路可走。`,
    'later-neighbour': ({ picked, from, title, order, hasDiagonals, isByName }) =>
      `${picked} 是 ${from} 的未标记邻居，但不是第一个。${spaced(title)}按${
        order ? order.map((side) => COMPASS[side]).join('、') : isByName ? '名称' : '边'
      }${hasDiagonals ? '、东北、东南、西南、西北' : ''}的顺序尝试邻居。`,
    'queued-later': ({ picked, title }) =>
      `${picked} 离起点不比别的远，但有节点比它更早入队。${spaced(title)}取最早加入的。`,
    'goal-early': (choice) => `目标和其他节点一样要排队。${ranked(choice)}`,
    'least-h': (choice) => `${choice.picked} 的 h 最小，但那是贪心搜索的规则。${ranked(choice)}`,
    'least-g': (choice) => `${choice.picked} 的 g 最小，但那是 Dijkstra 的规则。${ranked(choice)}`,
    'cheapest-edge': (choice) =>
      `${choice.picked} 在代价最低的边的另一端，但要算的是整条路。${ranked(choice)}`,
    newest: (choice) => `${choice.picked} 是最新加入的，栈才会给出它。${ranked(choice)}`,
    outranked: ranked,
  },
  relaxed: ({ fromG, cost, oldG, answer }) =>
    `新值是 ${sum(fromG, cost)}，原值是 ${num(oldG)}，g ${answer === oldG ? '仍为' : '变为'} ${num(answer)}。`,
  wrongDistance: {
    'took-worse': ({ oldG, fromG, cost }) =>
      fromG + cost < oldG
        ? '这是新值，也确实更低，但本次运行不会再处理那个节点。'
        : `这是新值，但 g 只降不升，而它已经是 ${num(oldG)} 了。`,
    'kept-worse': () => '这是它目前的 g，还不是最终值。算一算走这条路的代价。',
    'added-h': () => '这里面含有 h。h 用来给前沿排序，但从不加进 g。',
    'edge-only': ({ fromG }) => `这只是最后一步。g 算的是整条路，所以要从 ${num(fromG)} 开始加。`,
    'counted-moves': ({ cost }) => `这是像 BFS 那样把这一步算作 1。它的代价是 ${num(cost)}。`,
    other: ({ fromG, cost, oldG }) =>
      `把 ${num(fromG)} 加上 ${num(cost)}，再与 ${num(oldG)} 比较。`,
  },
};
