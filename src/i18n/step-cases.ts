// Which sentence a line takes, where there is more to it than whether its test held.
import { hasControl, hasDiagonals } from '../engine/maps/map.ts';
import type { Moment } from '../engine/moment.ts';
import { DONE } from '../engine/structures/frontier.ts';
import { isLess } from '../engine/tolerance.ts';

/** Keeps the names of a line's cases as types, so that each language must have them all. */
export const cases = <const Case extends string>(
  choose: (moment: Moment) => Case,
): ((moment: Moment) => Case) => choose;

export const hasGoal = ({ recording }: Moment): boolean => recording.problem.goals.length > 0;
export const nextG = (moment: Moment, side = moment.side): number =>
  moment.read('g', moment.node('next'), side);
export const nextStatus = (moment: Moment): number => moment.read('status', moment.node('next'));

export const noPath = cases((moment) => (hasGoal(moment) ? 'goalMissed' : 'noGoal'));
export const pop = cases((moment) => (moment.frontier().length === 0 ? 'last' : 'more'));
export const isBetter = cases((moment) => {
  if (nextG(moment) === Infinity) return 'first';
  if (!isLess(moment.value('newG'), nextG(moment))) return 'worse';
  if (!moment.holds) return 'refused';
  return nextStatus(moment) === DONE ? 'reopened' : 'better';
});

const dfs = {
  choose: cases(({ recording: { problem, settings } }) => {
    if (!hasControl(problem.map, 'order')) return 'network';
    return hasDiagonals(problem.map, settings) ? 'eightWay' : 'fourWay';
  }),
  pop,
  noPath,
};

const cheapestFirst = { isBetter, noPath };

/** The core's algorithms by name, with those of its lines that have cases. */
export const CASES = {
  dfs,
  bfs: { noPath },
  dijkstra: cheapestFirst,
  greedy: { noPath },
  'a-star': cheapestFirst,
};

/** The same for topics' algorithms. One with no cases needs no entry. */
export const TOPIC_CASES: Record<string, Partial<Record<string, (moment: Moment) => string>>> = {};
