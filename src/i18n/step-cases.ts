// Which sentence a line takes, where there is more to it than whether its test held.
import { hasControl, hasDiagonals, NO_NODE, openCount } from '../engine/maps/map.ts';
import { markOnRemoval } from '../engine/mistakes/mark-on-removal.ts';
import type { Moment } from '../engine/moment.ts';
import { BACKWARD, FORWARD } from '../engine/search/bidirectional.ts';
import { DONE, UNSEEN } from '../engine/structures/frontier.ts';
import { isLess } from '../engine/tolerance.ts';

/** Keeps the names of a line's cases as types, so that each language must have them all. */
export const cases = <const Case extends string>(
  choose: (moment: Moment) => Case,
): ((moment: Moment) => Case) => choose;

export const hasGoal = ({ recording }: Moment): boolean => recording.problem.goals.length > 0;
const isEmpty = (moment: Moment, side = 0): boolean => moment.frontier(side).length === 0;
export const nextG = (moment: Moment, side = moment.side): number =>
  moment.read('g', moment.node('next'), side);
const nextStatus = (moment: Moment): number => moment.read('status', moment.node('next'));

export const noPath = cases((moment) => (hasGoal(moment) ? 'goalMissed' : 'noGoal'));
export const pop = cases((moment) => (isEmpty(moment) ? 'last' : 'more'));
const choose = cases((moment) => (moment.value('choices') === 1 ? 'only' : 'several'));
const bySide = cases(({ side }) => (side === FORWARD ? 'forward' : 'backward'));
const firstAt = (expansions: number): ((moment: Moment) => 'first' | 'again') =>
  cases(({ expanded }) => (expanded === expansions ? 'first' : 'again'));
const byFrontierSize = cases((moment) => (moment.frontier().length === 1 ? 'only' : 'several'));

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

const bidirectional = {
  begin: cases((moment) => (hasGoal(moment) ? 'bothWays' : 'noGoal')),
  seed: cases(({ recording: { problem } }) => {
    if (problem.goals.length === 0) return 'noGoal';
    return problem.goals.length === 1 ? 'oneGoal' : 'manyGoals';
  }),
  unmet: cases((moment) => (moment.value('best') === 0 ? 'startIsGoal' : 'apart')),
  loop: cases((moment) => {
    if (!moment.holds) return 'empty';
    return hasGoal(moment) ? 'bothWays' : 'noGoal';
  }),
  each: bySide,
  sum: bySide,
  isBetter: cases((moment) => {
    if (nextG(moment) === Infinity) return 'first';
    return moment.holds ? 'better' : 'worse';
  }),
  joins: cases((moment) => {
    if (nextG(moment, 1 - moment.side) === Infinity) return 'unreached';
    return moment.holds ? 'better' : 'worse';
  }),
  noPath: cases((moment) => {
    if (!hasGoal(moment)) return 'noGoal';
    return isEmpty(moment, FORWARD) ? 'forward' : 'backward';
  }),
};

const canStop = cases((moment) => {
  if (moment.value('best') === Infinity) return 'unmet';
  if (isEmpty(moment, FORWARD) || isEmpty(moment, BACKWARD)) return 'empty';
  return moment.holds ? 'proved' : 'unproved';
});

const jumpPoint = {
  isBetter,
  each: cases((moment) =>
    moment.read('cameFrom', moment.node('current')) === NO_NODE ? 'atStart' : 'onward',
  ),
  jump: cases((moment) => {
    const [dx, dy] = moment.cursor.column('heading') as Int32Array;
    const [landing] = moment.cursor.column('reached') as Int32Array;
    if (landing === moment.node('current')) return 'blocked';
    if (moment.node('next') === NO_NODE) return 'deadEnd';
    if (moment.recording.problem.goals.includes(landing)) return 'goal';
    return dx && dy ? 'diagonal' : 'straight';
  }),
};

const deepening = { pop, noPath };

const bellmanFord = {
  round: cases((moment) => (moment.value('round') === openCount(moment.map) ? 'last' : 'other')),
  isBetter: cases((moment) => {
    if (moment.value('newG') === Infinity) return 'unreached';
    if (nextG(moment) === Infinity) return 'first';
    return moment.holds ? 'better' : 'worse';
  }),
  noPath,
};

const isCurbed = (moment: Moment): boolean => markOnRemoval.isCurbed?.(moment) === true;

const markingOnRemoval = {
  isNew: cases((moment) => {
    if (nextStatus(moment) === UNSEEN) return 'unseen';
    if (nextStatus(moment) === DONE) return 'done';
    return moment.holds ? 'copied' : 'curbed';
  }),
  found: cases((moment) => (isCurbed(moment) ? 'curbed' : 'free')),
  noPath: cases((moment) => (isCurbed(moment) ? `${noPath(moment)}Curbed` : noPath(moment))),
};

/** Every algorithm by name, with those of its lines that have cases. */
export const CASES = {
  dfs,
  bfs: { noPath },
  dijkstra: cheapestFirst,
  greedy: { noPath },
  'a-star': cheapestFirst,
  bidirectional: { ...bidirectional, canStop },
  'jump-point': jumpPoint,
  iddfs: { ...deepening, again: cases(({ isLast }) => (isLast ? 'cutOff' : 'deeper')) },
  'ida-star': deepening,
  'bellman-ford': bellmanFord,
  topological: {},

  backtracker: { seed: firstAt(1), choose, pop },
  prim: { seed: firstAt(0), pick: byFrontierSize, choose },
  kruskal: {},
  wilson: { seed: firstAt(1), erase: pop },
  division: { seed: byFrontierSize },

  'stop-when-queued': {
    ...cheapestFirst,
    put: cases(({ isLast }) => (isLast ? 'goal' : 'other')),
  },
  'never-reopen': cheapestFirst,
  'mark-on-push': {
    ...dfs,
    push: cases((moment) =>
      moment.frontier()[1] === moment.node('current') ? 'alone' : 'several',
    ),
  },
  'mark-on-removal': markingOnRemoval,
  'add-h-into-g': cheapestFirst,
  'stop-at-first-meeting': bidirectional,
};

/** The same for topics' algorithms. One with no cases needs no entry. */
export const TOPIC_CASES: Record<string, Partial<Record<string, (moment: Moment) => string>>> = {};
