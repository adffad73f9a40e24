import './steps.ts';
import { algorithms, dfs, endings, found } from '../../i18n/en/narration.ts';
import type { Lines } from './steps.ts';

const iddfs = {
  begin: ({ start }) => `Iterative deepening is about to set out from ${start}.`,
  round: ({ limit }) => `A round begins, with nothing remembered. It may go to depth ${limit}.`,
  seed: ({ next }) => `Push ${next}. The path so far is just ${next}.`,
  loop: dfs.loop,
  look: dfs.look,
  isGoal: endings.isGoal,
  found,
  canGoOn: {
    yes: ({ current, next }) => `${next} is the first untried neighbour of ${current}.`,
    no: ({ current }) => `${current} has no untried neighbour, so back up.`,
  },
  isLoop: {
    yes: ({ next }) => `${next} is on this path already: skip it.`,
    no: ({ next }) => `${next} is not on this path.`,
  },
  isOver: {
    yes: ({ next, newDepth, limit }) =>
      `${next} would be at depth ${newDepth}, over the limit of ${limit}: cut it off.`,
    no: ({ next, newDepth, limit }) =>
      `${next} is at depth ${newDepth}, within the limit of ${limit}.`,
  },
  push: ({ next, waiting }) => `Push ${next}. The stack is now ${waiting} deep.`,
  pop: dfs.pop,
  isSpent: {
    yes: () => 'Nothing was cut off, so a higher limit would find nothing new.',
    no: () => 'Something was cut off, so there is more beyond the limit.',
  },
  noPath: {
    goalMissed: () => 'No path. The search tried every path that repeats no node.',
    noGoal: () => 'Finished. With no goal to stop at, it tried every path that repeats no node.',
  },
  again: {
    deeper: ({ limit }) => `Raise the limit to ${limit}.`,
    cutOff: ({ limit }) => `Cut off. No goal lies within depth ${limit}, but one may lie deeper.`,
  },
} satisfies Lines<'iddfs'>;

const idaStar = {
  ...iddfs,
  begin: ({ start }) => `IDA* is about to set out from ${start}.`,
  round: ({ limit }) => `A round begins, with nothing remembered. It allows f up to ${limit}.`,
  isOver: {
    yes: ({ next, newF, limit }) =>
      `${next} would have f = ${newF}, over the limit of ${limit}: cut it off.`,
    no: ({ next, newF, limit }) => `${next} has f = ${newF}, within the limit of ${limit}.`,
  },
  again: ({ limit }) => `Raise the limit to ${limit}, the least f that was cut off.`,
} satisfies Lines<'ida-star'>;

algorithms.iddfs = { title: 'Iterative deepening', lines: iddfs };
algorithms['ida-star'] = { title: 'IDA*', lines: idaStar };
