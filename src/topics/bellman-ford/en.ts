import './steps.ts';
import { algorithms, dijkstra } from '../../i18n/en/narration.ts';
import type { Lines } from './steps.ts';
import { count } from '../../i18n/en/plural.ts';

const bellmanFord = {
  begin: ({ start }) => `Bellman-Ford is about to set out from ${start}.`,
  zero: dijkstra.zero,
  round: {
    other: ({ round }) => `Round ${round} begins. It will try every edge once.`,
    last: ({ round }) =>
      `Round ${round} is the last, and only a check: just a negative cycle can lower a g now.`,
  },
  each: ({ current, next, moveCost }) =>
    `Look at the edge from ${current} to ${next}, which costs ${moveCost}.`,
  sum: dijkstra.sum,
  isBetter: {
    ...dijkstra.isBetter,
    unreached: ({ current, next }) =>
      `No way to ${current} is known yet, so this edge offers ${next} nothing.`,
  },
  lower: dijkstra.lower,
  link: dijkstra.link,
  isSettled: {
    yes: ({ round }) => `Round ${round} lowered no g, so no later round could: every g is final.`,
    no: ({ round }) => `Round ${round} lowered some g, which may lower others in turn.`,
  },
  found: ({ goal, moves, cost, round }) =>
    `Found a path to ${goal}: ${count(moves, 'move')}, cost ${cost}, after ${count(round, 'round')}.`,
  noPath: {
    goalMissed: () => 'No path. Every g is final, and the goal’s is still ∞.',
    noGoal: () => 'Finished. Each g is the least cost of getting there.',
  },
  cycle: ({ briefCycle, cycleCost }) =>
    `Found a negative cycle: ${briefCycle} costs ${cycleCost}. Each time round it lowers the cost again.`,
} satisfies Lines;

algorithms['bellman-ford'] = { title: 'Bellman-Ford', lines: bellmanFord };
