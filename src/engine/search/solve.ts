import { type Heuristic, heuristicFor, noEstimate, weighted } from '../heuristics/heuristic.ts';
import { type Fault, InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import {
  type AnyMap,
  checkCycles,
  goalStates,
  graphOf,
  hasNegativeCost,
  placeOf,
  type Problem,
  rankIn,
  smallestCost,
  startsOf,
} from '../maps/map.ts';
import { Run } from '../trace/run.ts';
import type { ExcessCause, Stop } from './faults.ts';
import { settingsFrom } from './rules.ts';
import type { Search, SearchInput } from './search.ts';
import type { SearchChoices, SearchSettings } from './settings.ts';

export interface Solution {
  readonly found: boolean;
  /** What the search says that its path costs. Infinite when there is no path. */
  readonly cost: number;
  /** From the start to a goal. Empty when there is no path. */
  readonly path: readonly number[];
  /** Removals from the frontier (for DFS, nodes entered), the goal's included. */
  readonly expanded: number;
  /** How often an expanded node was put back in the frontier. */
  readonly reopened: number;
  readonly peakFrontier: number;
  /** Why a recorded tree search gave up. An unrecorded one has nothing to show, and throws. */
  readonly stopped?: Stop;
  /** A negative cycle that a start reaches, in the order of its edges. There is then no path. */
  readonly cycle?: readonly number[];
  /** Present if a depth limit hid part of the map, so that there may be a path after all. */
  readonly cutOff?: true;
  /** Present if a path lists only its corners, and costs the straight lines between them. */
  readonly isAnyAngle?: true;
  /** The search's own path, if that was then smoothed. */
  readonly unsmoothed?: Pick<Solution, 'path' | 'cost'>;
  /** The way to the nearest reachable cell, if that was asked for and no goal was found. */
  readonly nearest?: Pick<Solution, 'path' | 'cost'>;
}

/** Something done to any search's result, when the setting of the same name is on. */
interface Sequel {
  readonly objection: (problem: Problem, settings: SearchSettings) => Fault | undefined;
  follow(
    solution: Solution,
    search: Search,
    task: { problem: Problem; settings: SearchSettings; maxExpansions?: number },
  ): Solution;
}

export const SEQUEL_NAMES = ['smooth', 'nearest'] as const;

/** A topic fills these in. */
export const SEQUELS = {} as Record<(typeof SEQUEL_NAMES)[number], Sequel>;

/** Why a solution has no path. */
export function failureOf({
  cycle,
  cutOff,
  stopped,
}: Solution): 'cycle' | 'cutOff' | 'stopped' | 'noPath' {
  if (stopped) return 'stopped';
  if (cycle) return 'cycle';
  return cutOff ? 'cutOff' : 'noPath';
}

export function solve(
  search: Search,
  problem: Problem,
  { maxExpansions, ...choices }: SearchChoices = {},
  run = new Run(),
): Solution {
  const settings = settingsFrom(choices, search.name);
  if (!search.findsNegativeCycles) checkCycles(problem.map);
  const sequels = SEQUEL_NAMES.filter((name) => settings[name]).map((name) => SEQUELS[name]);
  for (const { objection } of [search, ...sequels]) {
    const fault = objection?.(problem, settings);
    if (fault) throw new InputError(fault);
  }
  if (search.minimises === 'cost') checkCosts(problem.map);
  const input = inputFor(search, problem, settings);
  run.maxExpansions =
    maxExpansions ?? search.rounds?.maxExpansions(problem.map) ?? LIMITS.expansions;
  const isTree = search.uses.includes('repeats') && settings.repeats === 'allow';
  run.causeOfExcess = () =>
    isTree ? 'tree' : (search.rounds?.cause ?? causeOfExcess(run, input, problem.map));
  run.reuseBuffers();
  const ending = search.execute(run, input);
  const path = ending && 'nodes' in ending ? ending : null;
  if (ending && 'stopped' in ending && !run.isRecorded)
    throw stopError(problem.map, ending.stopped);
  const solution: Solution = {
    found: path !== null,
    cost: path?.cost ?? Infinity,
    path: path?.nodes ?? [],
    expanded: run.expanded,
    reopened: run.reopened,
    peakFrontier: run.peakFrontier,
    ...(!path && ending),
    ...((search.isAnyAngle || settings.smooth) && { isAnyAngle: true }),
  };
  const task = { problem, settings, maxExpansions };
  return sequels.reduce((result, sequel) => sequel.follow(result, search, task), solution);
}

export function stopError(map: AnyMap, { isEndless, cycle }: Stop): InputError {
  const names = cycle.map((node) => String(placeOf(map, node)));
  const limit = LIMITS.treeEntries;
  return new InputError({ code: 'tree-search-stopped', isEndless, cycle: names, limit });
}

/** Sums of costs this small would be taken as tied, and a costlier path passed off as cheapest. */
function checkCosts(map: AnyMap): void {
  const [cost, limit] = [smallestCost(map), LIMITS.leastCost];
  if (cost < limit) throw new InputError({ code: 'cost-too-small', cost, limit });
}

function causeOfExcess(run: Run, { graph, h }: SearchInput, map: AnyMap): ExcessCause {
  const hasRoomForAll = graph.nodeCount <= run.maxExpansions;
  const isRepetitive = hasRoomForAll ? run.reopened > 0 : 2 * run.reopened > run.expanded;
  if (!isRepetitive) return 'size';
  // Where h is 0 throughout, only a negative edge can make a way to an expanded node cheaper.
  const isBlind = (): boolean =>
    Array.from({ length: graph.nodeCount }).every((_, node) => h(node) === 0);
  return hasNegativeCost(map) && isBlind() ? 'negative-edge' : 'reopening';
}

/** The h that a search works with, weighted if it takes a weight. */
export function estimatorOf(
  { uses, preset }: Search,
  problem: Problem,
  settings: SearchSettings,
): Heuristic {
  if (!uses.includes('heuristic')) return noEstimate;
  return weighted(
    heuristicFor(problem, { ...settings, preset }),
    uses.includes('weight') ? settings.weight : 1,
  );
}

function inputFor(search: Search, problem: Problem, settings: SearchSettings): SearchInput {
  return {
    graph: graphOf(problem.map, settings),
    map: problem.map,
    start: problem.start,
    starts: startsOf(problem),
    rank: rankIn(problem.map),
    goals: goalStates(problem),
    isGoal: goalTest(goalStates(problem)),
    h: estimatorOf(search, problem, settings),
    settings,
  };
}

function goalTest(goals: readonly number[]): (node: number) => boolean {
  const [onlyGoal] = goals;
  const allGoals = new Set(goals);
  return goals.length === 1 ? (node) => node === onlyGoal : (node) => allGoals.has(node);
}
