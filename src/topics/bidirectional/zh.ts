import { num } from '../../i18n/numbers.ts';
import { algorithms, endings, found, tieNote, UNITS } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import type { Lines } from './steps.ts';
import './steps.ts';

const SIDES = { forward: '正向', backward: '反向' };

export const bidirectional = {
  begin: {
    bothWays: ({ start }) => `两路搜索即将出发：一路从 ${start} 正向搜索，一路从目标反向搜索。`,
    noGoal: ({ start }) => `没有目标可供反向搜索，只有正向搜索从 ${start} 出发。`,
  },
  seed: {
    noGoal: ({ start }) => `${start} 加入正向前沿，g = 0。`,
    oneGoal: ({ start, firstGoal }) =>
      `${start} 加入正向前沿，${firstGoal} 加入反向前沿，g 均为 0。`,
    manyGoals: ({ start, goals }) =>
      `${start} 加入正向前沿，全部 ${num(goals)} 个目标加入反向前沿，g 均为 0。`,
  },
  unmet: {
    startIsGoal: ({ start }) => `${start} 就是目标，两侧已经相遇。`,
    apart: () => '两侧尚未相遇，还没有已知的完整路径。',
  },
  loop: {
    bothWays: ({ waiting, unit, waitingBackward }) =>
      `正向前沿中有 ${num(waiting)} 个${UNITS.get(unit)}，反向前沿中有 ${num(waitingBackward)} 个，继续。`,
    noGoal: ({ waiting, unit }) => `正向前沿中有 ${num(waiting)} 个${UNITS.get(unit)}，继续。`,
    empty: ({ emptySide }) => `${SIDES[emptySide]}前沿已空：这一侧没有可尝试的了。`,
  },
  take: ({ current, side, g, tie }) =>
    `从${SIDES[side]}前沿取出 ${current}：g = ${g}，两侧都没有更小的。${tieNote(tie)}`,
  each: {
    forward: ({ current, next }) => `查看 ${next}，${current} 通向它。`,
    backward: ({ current, next }) => `查看 ${next}，它通向 ${current}。`,
  },
  sum: {
    forward: ({ current, next, newGAsSum }) => `经 ${current} 到达 ${next} 的代价为 ${newGAsSum}。`,
    backward: ({ current, next, newGAsSum }) =>
      `从 ${next} 经 ${current} 到目标的代价为 ${newGAsSum}。`,
  },
  isBetter: {
    first: ({ newG, side, next }) => `${newG} 小于 ∞：${SIDES[side]}一侧此前没有到达过 ${next}。`,
    better: ({ newG, nextG, next, side }) =>
      `${newG} 小于 ${next} 在${SIDES[side]}一侧现有的 ${nextG}：更新。`,
    worse: ({ newG, nextG, next, side }) =>
      `${newG} 并不优于 ${next} 在${SIDES[side]}一侧现有的 ${nextG}：保持不变。`,
  },
  put: ({ current, next, side, newG }) =>
    `${next} 现在在${SIDES[side]}前沿中等待，g = ${newG}，途经 ${current}。`,
  joins: {
    unreached: ({ otherSide, next }) => `${SIDES[otherSide]}一侧尚未到达 ${next}。`,
    better: ({ otherSide, next, wholePath, best }) =>
      `${SIDES[otherSide]}一侧也到达过 ${next}。经过它的完整路径代价为 ${wholePath}，小于 ${best}。`,
    worse: ({ otherSide, next, wholePath, best }) =>
      `${SIDES[otherSide]}一侧也到达过 ${next}。经过它的完整路径代价为 ${wholePath}，并不优于 ${best}。`,
  },
  meet: ({ next, best }) => `目前最好的路径经过 ${next}，代价为 ${best}。`,
  canStop: {
    unmet: () => '两侧尚未相遇，还不能停止。',
    empty: ({ emptySide, best }) =>
      `${SIDES[emptySide]}前沿已空，不会有比 ${best} 更低的代价：停止。`,
    proved: ({ floor, best }) =>
      `两个前沿的最小 g 之和为 ${floor}，未发现的路径都不会优于 ${best}：停止。`,
    unproved: ({ floor, best }) =>
      `两个前沿的最小 g 之和为 ${floor}，仍可能出现代价低于 ${best} 的路径。`,
  },
  found: (facts) => `${found(facts)}两段在 ${facts.meet} 相接。`,
  noPath: {
    noGoal: endings.noPath.noGoal,
    forward: ({ start }) => `没有路径。正向一侧走遍了从 ${start} 可达之处，始终未遇到另一侧。`,
    backward: () => '没有路径。反向一侧走遍了能通往目标之处，始终未遇到另一侧。',
  },
} satisfies Lines;

algorithms.bidirectional = { title: '双向搜索', lines: bidirectional };

addPhrases(pseudocode, {
  'best ← ∞, or 0 if start is the goal': 'best ← ∞；if start 是目标，取 0',
  'while neither side is empty': 'while 两侧都非空',
  'current ← least g of either side': 'current ← 两侧中 g 最小的',
  'if newG < g[next] on this side': 'if newG < 本侧的 g[next]',
  'set g, cameFrom; queue next': '更新 g、cameFrom；next 入队',
  'if newG + other g < best': 'if newG + 另一侧的 g < best',
  'best ← that, meet ← next': 'best ← 这个和，meet ← next',
  'if met and leastF + leastB ≥ best': 'if 已相遇且 leastF + leastB ≥ best',
  'return the path through meet': 'return 经过 meet 的路径',
});
