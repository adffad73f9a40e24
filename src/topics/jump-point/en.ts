import { algorithms, aStar } from '../../i18n/en/narration.ts';
import { count } from '../../i18n/en/plural.ts';
import type { Lines } from './steps.ts';
import './steps.ts';

const jumpPoint = {
  ...aStar,
  begin: ({ start }) => `Jump point search is about to set out from ${start}.`,
  each: {
    atStart: ({ heading }) => `Try ${heading}. From the start, every direction is worth trying.`,
    onward: ({ heading, current, parent }) =>
      `Try ${heading}. A path that came to ${current} from ${parent} may need to go on that way.`,
  },
  jump: {
    blocked: ({ heading, current }) => `The way ${heading} from ${current} is blocked.`,
    deadEnd: ({ heading, landing }) =>
      `The jump ${heading} runs to ${landing} and can go no further.`,
    goal: ({ heading, next }) => `The jump ${heading} stops at ${next}, the goal.`,
    diagonal: ({ heading, next, across, upOrDown }) =>
      `The jump ${heading} stops at ${next}: looking ${across} or ${upOrDown} from there finds the goal or the end of a wall.`,
    straight: ({ heading, next }) =>
      `The jump ${heading} stops at ${next}, just past the end of a wall, where a path may need to turn.`,
  },
  isDeadEnd: {
    yes: () => 'There is no jump point that way, so nothing joins the frontier.',
    no: ({ next }) => `${next} is a jump point.`,
  },
  sum: ({ current, next, newGAsSum }) =>
    `Reaching ${next} in a straight line from ${current} costs ${newGAsSum}.`,
  lower: ({ current, next, newG }) =>
    `The best known cost to ${next} is now ${newG}, by a jump from ${current}.`,
  noPath: ({ reached, start }) =>
    `No path. The search tried ${count(reached, 'jump point')}, all that ${start} leads to, and never met the goal.`,
} satisfies Lines;

algorithms['jump-point'] = { title: 'Jump point', lines: jumpPoint };
