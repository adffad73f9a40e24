import type { Causes } from '../../engine/input-error.ts';
import { topicCauses } from '../../i18n/en/faults.ts';
import { algorithms, dijkstra, tieNote } from '../../i18n/en/narration.ts';
import { count } from '../../i18n/en/plural.ts';
import { topics } from '../../i18n/en/topics.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import type { FlowFaults } from './engine.ts';
import type { flowField } from './flow-field.ts';
import type { FLOW_CASES } from './steps.ts';
import './steps.ts';

declare module '../../i18n/topic-words.ts' {
  interface TopicWords {
    flow: Record<'start' | 'pause', string>;
  }
}

topics.flow = { start: 'Start the crowd', pause: 'Pause the crowd' };

algorithms['flow-field'] = {
  title: 'Flow field',
  lines: {
    begin: ({ goals, firstGoal }) =>
      `One search is about to work backwards from ${goals > 1 ? 'all the goals' : `the goal, ${firstGoal}`}.`,
    zero: () => 'Here g is the cost to a goal. It is 0 at a goal, and not yet known anywhere else.',
    seed: ({ goals, firstGoal }) =>
      `${goals > 1 ? 'Each goal' : firstGoal} joins the frontier with g = 0.`,
    loop: dijkstra.loop,
    take: ({ current, g, tie }) =>
      `Take ${current}, with the least cost to a goal: g = ${g}.${tieNote(tie)}`,
    each: ({ current, next, moveCost }) =>
      `Look at ${next}. The move from ${next} to ${current} costs ${moveCost}.`,
    sum: ({ current, next, gPlusMove }) =>
      `From ${next}, the way through ${current} costs ${gPlusMove}.`,
    isBetter: {
      first: ({ newG, next }) => `${newG} is less than ∞: this is the first way from ${next}.`,
      better: dijkstra.isBetter.better,
      worse: dijkstra.isBetter.worse,
    },
    lower: ({ next, newG }) => `The best known cost from ${next} is now ${newG}.`,
    link: ({ current, next }) => `The arrow of ${next} now points to ${current}.`,
    put: dijkstra.put,
    noPath: {
      reaches: ({ expanded, cost }) =>
        `The field covers ${count(expanded, 'cell')}. From the start, its arrows give a path of cost ${cost}.`,
      cutOff: ({ expanded }) =>
        `The field covers ${count(expanded, 'cell')}. The start is cut off, so it has no arrow.`,
    },
  } satisfies LinesOf<typeof flowField, typeof FLOW_CASES>,
};

Object.assign(topicCauses, {
  'flow-needs-cells': () =>
    'A flow field puts an arrow in each cell of a grid or a maze. Use one, or choose Dijkstra’s algorithm.',
  'flow-needs-goal': () => 'A flow field is built backwards from a goal. Add one.',
} satisfies Causes<FlowFaults>);
