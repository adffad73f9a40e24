import { algorithms, endings, found, gain, tieNote } from '../../i18n/en/narration.ts';
import { count } from '../../i18n/en/plural.ts';
import { num } from '../../i18n/numbers.ts';
import type { Lines } from './steps.ts';
import './steps.ts';

export const bidirectional = {
  begin: {
    bothWays: ({ start }) =>
      `Two searches are about to set out: one forward from ${start}, one backward from the goal.`,
    noGoal: ({ start }) =>
      `With no goal to search back from, only the forward search will set out, from ${start}.`,
  },
  seed: {
    noGoal: ({ start }) => `${start} joins the forward frontier with g = 0.`,
    oneGoal: ({ start, firstGoal }) =>
      `${start} joins the forward frontier and ${firstGoal} the backward one, each with g = 0.`,
    manyGoals: ({ start, goals }) =>
      `${start} joins the forward frontier and all ${num(goals)} goals the backward one, each with g = 0.`,
  },
  unmet: {
    startIsGoal: ({ start }) => `${start} is the goal, so the two sides have met already.`,
    apart: () => 'The two sides have not met, so no whole path is known yet.',
  },
  loop: {
    bothWays: ({ waiting, unit, waitingBackward }) =>
      `The forward frontier holds ${count(waiting, unit)} and the backward one ${num(waitingBackward)}, so carry on.`,
    noGoal: ({ waiting, unit }) =>
      `The forward frontier holds ${count(waiting, unit)}, so carry on.`,
    empty: ({ emptySide }) =>
      `The ${emptySide} frontier is empty: that side has nothing left to try.`,
  },
  take: ({ current, side, g, tie }) =>
    `Take ${current} from the ${side} frontier: nothing on either side is under its g = ${g}.${tieNote(tie)}`,
  each: {
    forward: ({ current, next }) => `Look at ${next}, which ${current} leads to.`,
    backward: ({ current, next }) => `Look at ${next}, which leads to ${current}.`,
  },
  sum: {
    forward: ({ current, next, newGAsSum }) =>
      `Reaching ${next} through ${current} costs ${newGAsSum}.`,
    backward: ({ current, next, newGAsSum }) =>
      `Going from ${next} through ${current} to the goal costs ${newGAsSum}.`,
  },
  isBetter: {
    first: ({ newG, side, next }) =>
      `${newG} is less than ∞: the ${side} side has not reached ${next} before.`,
    better: (facts) => `${gain(facts)} on the ${facts.side} side: update it.`,
    worse: ({ newG, nextG, next, side }) =>
      `${newG} is no better than the ${nextG} that ${next} has on the ${side} side: leave it.`,
  },
  put: ({ current, next, side, newG }) =>
    `${next} now waits in the ${side} frontier at g = ${newG}, by way of ${current}.`,
  joins: {
    unreached: ({ otherSide, next }) => `The ${otherSide} side has not reached ${next}.`,
    better: ({ otherSide, next, wholePath, best }) =>
      `The ${otherSide} side has reached ${next} too. A whole path through it costs ${wholePath}, less than ${best}.`,
    worse: ({ otherSide, next, wholePath, best }) =>
      `The ${otherSide} side has reached ${next} too. A whole path through it costs ${wholePath}, no better than ${best}.`,
  },
  meet: ({ next, best }) => `The best path so far runs through ${next} and costs ${best}.`,
  canStop: {
    unmet: () => 'The two sides have not met, so it is too soon to stop.',
    empty: ({ emptySide, best }) =>
      `The ${emptySide} frontier is empty, so nothing can beat ${best}: stop.`,
    proved: ({ floor, best }) =>
      `The least g of the two frontiers add up to ${floor}, so no path still unseen can beat ${best}: stop.`,
    unproved: ({ floor, best }) =>
      `The least g of the two frontiers add up to ${floor}, so a path cheaper than ${best} may still turn up.`,
  },
  found: (facts) => `${found(facts)} Its halves join at ${facts.meet}.`,
  noPath: {
    noGoal: endings.noPath.noGoal,
    forward: ({ start }) =>
      `No path. The forward side reached all that ${start} leads to, and never met the other.`,
    backward: () =>
      'No path. The backward side reached all that leads to the goal, and never met the other.',
  },
} satisfies Lines;

algorithms.bidirectional = { title: 'Bidirectional', lines: bidirectional };
