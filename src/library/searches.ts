// Not in index.ts, whose declarations would name it. The rules below read the catalogue as they load.
import '../topics/all.ts';
import { SEARCHES } from '../engine/catalogue.ts';
import { LIMITS } from '../engine/limits.ts';
import { isNeighbourOrder } from '../engine/maps/cell-graph.ts';
import { MOVES } from '../engine/maps/graph.ts';
import { type AnyMap, NO_NODE, placeOf } from '../engine/maps/map.ts';
import type { Moment } from '../engine/moment.ts';
import type { Task } from '../engine/recording.ts';
import { settingsFrom } from '../engine/search/rules.ts';
import type { Search } from '../engine/search/search.ts';
import {
  DEEPEST_LIMIT,
  DIAGONAL_COSTS,
  GOAL_TESTS,
  REPEAT_RULES,
  RULE_NAMES,
  TIE_RULES,
} from '../engine/search/settings.ts';
import type { Solution as EngineSolution } from '../engine/search/solve.ts';
import { EXPECTED, MISUSES } from '../i18n/en/cli.ts';
import { check, checkOptions, numberUpTo, oneOf, type Rule, wholeUpTo } from './checks.ts';
import { resolve } from './problems.ts';
import type { Place, Problem, SearchOptions, Solution, Step } from './types.ts';

export const SEARCH_RULES: Record<keyof SearchOptions, Rule> = {
  algorithm: oneOf(SEARCHES.map(({ name }) => name)),
  heuristic: { expected: MISUSES.aHeuristic, holds: (value) => typeof value === 'string' },
  weight: numberUpTo(LIMITS.weight),
  moves: oneOf(MOVES),
  order: {
    expected: EXPECTED.order,
    holds: (value) => typeof value === 'string' && isNeighbourOrder(value),
  },
  ties: oneOf(TIE_RULES),
  reopen: oneOf([true, false]),
  repeats: oneOf(REPEAT_RULES),
  goalTest: oneOf(GOAL_TESTS),
  cutCorners: oneOf([true, false]),
  diagonalCost: oneOf(DIAGONAL_COSTS),
  depthLimit: wholeUpTo(DEEPEST_LIMIT),
  smooth: oneOf([true, false]),
  nearest: oneOf([true, false]),
  rules: oneOf(RULE_NAMES),
  maxExpansions: wholeUpTo(Number.MAX_SAFE_INTEGER),
};

export function prepareSearch(asked: Problem, options: SearchOptions): Task & { search: Search } {
  const problem = resolve(asked);
  const chosen = chooseSearch({ moves: asked.moves ?? 4, ...checkOptions(options, SEARCH_RULES) });
  check('moves', chosen.settings.moves, SEARCH_RULES.moves);
  return { ...chosen, problem };
}

/** For options that have been checked. */
export function chooseSearch({
  algorithm = 'a-star',
  maxExpansions,
  ...choices
}: SearchOptions): Omit<Task, 'problem'> & { search: Search } {
  const search = SEARCHES.find(({ name }) => name === algorithm) as Search;
  return { search, settings: settingsFrom(choices, algorithm), maxExpansions };
}

export function publishSolution(map: AnyMap, solution: EngineSolution): Solution {
  const { found, cost, path, expanded, cycle, cutOff, unsmoothed, nearest } = solution;
  const places = (nodes: readonly number[]): Place[] => nodes.map((node) => placeOf(map, node));
  return {
    found,
    cost,
    path: places(path),
    expanded,
    ...(cycle && { cycle: places(cycle) }),
    ...(cutOff && { cutOff }),
    ...(unsmoothed && { unsmoothed: { path: places(unsmoothed.path), cost: unsmoothed.cost } }),
    ...(nearest && { nearest: { path: places(nearest.path), cost: nearest.cost } }),
  };
}

export function publishStep(search: Search, moment: Moment): Step {
  const { trace, problem } = moment.recording;
  const variables = Object.entries(search.variables).flatMap(([name, type]) => {
    const value = moment.cursor.variable(name);
    if (value === undefined || (type === 'node' && value === NO_NODE)) return [];
    return [[name, type === 'node' ? placeOf(problem.map, value) : value] as const];
  });
  return {
    line: trace.lines.indexOf(moment.line),
    variables: Object.fromEntries(variables),
    frontiers: trace.frontiers.map((_, side) =>
      Array.from(moment.frontier(side), (node) => placeOf(problem.map, node)),
    ),
    expanded: moment.expanded,
  };
}
