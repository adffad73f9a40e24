// What the sentences of both languages share: the cases of a line, and the facts about a step.
import { NO_NODE } from '../../engine/maps/graph.ts';
import { type Grid, WALL } from '../../engine/maps/grid/grid.ts';
import type { Moment } from '../../engine/moment.ts';
import type { Solution } from '../../engine/search/solve.ts';
import { isLess } from '../../engine/tolerance.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { num, sum } from '../../i18n/numbers.ts';
import { cases, nextG, noPath, TOPIC_CASES } from '../../i18n/step-cases.ts';
import { TOPIC_FACTS } from '../../i18n/step-facts.ts';
import { Sight } from './sight.ts';
import { thetaStar } from './theta-star.ts';

/** The line that Theta* is testing or has just tested, and the first cell in its way, or NO_NODE. */
export function sightLine(
  moment: Moment,
): { from: number; to: number; obstacle: number } | undefined {
  const { algorithm, problem, settings } = moment.recording;
  const to = moment.node('next');
  if (algorithm !== thetaStar.name || to === NO_NODE || moment.line === 'each') return undefined;
  const from = moment.read('cameFrom', moment.node('current'));
  if (from === NO_NODE) return undefined;
  return { from, to, obstacle: new Sight(problem.map as Grid, settings).obstacle(from, to) };
}

const THETA_CASES = {
  sees: cases((moment) => {
    const line = sightLine(moment);
    if (!line) return 'atStart';
    if (moment.holds) return 'clear';
    return (moment.map as Grid).costs[line.obstacle] === WALL ? 'wall' : 'shore';
  }),
  isBetter: cases((moment) => {
    if (nextG(moment) === Infinity) return 'first';
    return moment.holds ? 'better' : 'worse';
  }),
  noPath,
};
TOPIC_CASES[thetaStar.name] = THETA_CASES;

export type ThetaLines = LinesOf<typeof thetaStar, typeof THETA_CASES>;

declare module '../../i18n/step-facts.ts' {
  interface TopicFacts {
    via: string;
    obstacle: string;
    /** "4 + 2.24 = 6.24": the g of `via` and the line from it. */
    gPlusLine: string;
    /** How many straight lines make the path. */
    legs: number;
    /** What a smoothed path cost before, and whether smoothing lowered that. */
    smoothing: { before: string; hasGained: boolean } | undefined;
    /** Where a search went for want of a way to its goal. */
    fallback: { cell: string; cost: string; isStart: boolean } | undefined;
  }
}

const solutionOf = ({ recording }: Moment): Solution => recording.solution as Solution;

TOPIC_FACTS.via = (moment, name) => name(moment.node('via'));
TOPIC_FACTS.obstacle = (moment, name) => name(sightLine(moment)?.obstacle);
TOPIC_FACTS.gPlusLine = (moment) => {
  const g = moment.read('g', moment.node('via'));
  return sum(g, moment.value('newG') - g);
};
TOPIC_FACTS.legs = (moment) => solutionOf(moment).path.length - 1;
TOPIC_FACTS.smoothing = (moment) => {
  const { unsmoothed, cost } = solutionOf(moment);
  return unsmoothed && { before: num(unsmoothed.cost), hasGained: isLess(cost, unsmoothed.cost) };
};
TOPIC_FACTS.fallback = (moment, name) => {
  const { nearest } = solutionOf(moment);
  if (!nearest) return undefined;
  const { path, cost } = nearest;
  return { cell: name(path.at(-1)), cost: num(cost), isStart: path.length === 1 };
};
