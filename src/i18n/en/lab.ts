// The words of the heuristic lab.
import type { Target } from '../../engine/heuristics/challenge.ts';
import { num } from '../numbers.ts';
import { count } from './plural.ts';

export const lab = {
  formula: {
    label: 'Formula',
    help: 'Use dx, dy, x, y, goal_x, goal_y, exact, a preset’s name, abs, min, max, sqrt, a ? b : c…',
    networkHelp: 'Set h node by node, or type a formula such as 0.5 * exact.',
    stillUsing: (formula: string) => `Still using h = ${formula}.`,
    fix: 'Fix it',
    table: 'h of each node',
    estimateOf: (name: string) => `h(${name})`,
  },
  layers: {
    label: 'Show',
    search: 'Search',
    h: 'h',
    g: 'g',
    f: 'f',
    error: 'Error of h',
    marks: 'Mark faults',
    range: (layer: string, most: number) => `${layer} from 0 to ${num(most)}`,
    under: (most: number) => (most ? `too low, by up to ${num(most)}` : 'too low nowhere'),
    right: 'exact',
    over: (most: number) => (most ? `too high, by up to ${num(most)}` : 'too high nowhere'),
    overestimated: 'overestimated',
    drop: 'inconsistent',
    cheaper: 'cheaper path',
    exact: (cost: number) => (cost < Infinity ? `true cost ${num(cost)}` : 'cannot reach the goal'),
  },
  verdict: {
    title: 'Verdict on this map',
    neverOver: (h: string) => `${h} never exceeds the true cost.`,
    nothingToJudge: 'There is no goal, so there is nothing to judge.',
    over: (
      h: string,
      wrong: number,
      judged: number,
      at: string,
      estimate: string,
      exact: string,
      noun: 'node' | 'state' = 'node',
    ) =>
      `${h} is too high at ${num(wrong)} of ${count(judged, noun)}. The worst is ${at}: it says ${estimate}, and the true cost is ${exact}.`,
    neverDrops: (h: string) => `No move lowers ${h} by more than it costs.`,
    drops: (h: string, from: string, to: string, fall: string, cost: string) =>
      `From ${from} to ${to}, ${h} falls by ${fall}, but the move costs ${cost}.`,
    notZero: (h: string) => `${h} is not 0 at the goal.`,
    negative: 'With a negative cost on the map, nothing is guaranteed.',
    optimal: 'A cheapest path is guaranteed, even without reopening.',
    optimalByReopening: 'A cheapest path is guaranteed, but only because reopening is on.',
    optimalAsTree: 'A cheapest path is guaranteed: tree search needs only an admissible h.',
    hasty: 'With the goal tested on arrival, a cheapest path is not guaranteed.',
    needsConsistency: 'With repeats skipped, admissible is not enough.',
    stopped: 'This run gave up before it reached the goal.',
    needsReopening: 'With reopening off, admissible is not enough.',
    bounded: (bound: number) =>
      `A cheapest path is not guaranteed, only one of at most ${num(bound)} times its cost.`,
    unbounded: 'A cheapest path is not guaranteed.',
    tooMany: 'No verdict: it needs the true cost of every state, and here there are far too many.',
    lucky: 'This run found one anyway.',
    worse: (cost: string, least: string) =>
      `This time its path costs ${cost}; the least is ${least}.`,
    noPath: 'Here there is no path at all.',
  },
  compare: {
    reopened: 'Reopened',
    peak: 'Peak frontier',
    title: 'This run beside others',
    run: 'Run',
    current: 'This run',
    dijkstra: 'Dijkstra',
    bellmanFord: 'Bellman-Ford',
    pinned: 'Pinned',
    pin: 'Pin this run',
    unpin: 'Unpin',
    earlier: 'on an earlier map',
  },
  plot: {
    expanded: 'Expansions against weight',
    cost: 'Path cost against weight',
    reopening: 'with reopening',
    notReopening: 'without',
    empty: 'No path at any weight',
  },
  finder: {
    draft: 'Finish the formula first.',
    start: 'Break my heuristic',
    stop: 'Stop looking',
    back: 'Back to my map',
    looking: (tried: number) => `Tried ${count(tried, 'map')}…`,
    found: (tried: number) =>
      `Broken by random map ${num(tried)}, shown here with all that does not matter taken away.`,
    none: (tried: number) =>
      `It gave a cheapest path on all ${count(tried, 'map')} tried. That is no proof: another map might break it.`,
    unusable: 'The formula gave no usable estimate on any map tried, so this shows nothing.',
  },
  challenge: {
    asks: (part: keyof Target, value: boolean | number): string =>
      ({
        optimal: value ? 'Find a cheapest path' : 'Return a costlier path than the cheapest',
        admissible: value ? 'Be admissible' : 'Be inadmissible',
        consistent: value ? 'Be consistent' : 'Be inconsistent',
        reopens: value ? 'Reopen a node' : 'Reopen nothing',
        exact: value ? 'Use exact' : 'Do without exact and landmarks',
        expandedBelow: `Expand fewer than ${num(Number(value))}`,
      })[part],
  },
};
