import { generate, type Generator } from './generate/generator.ts';
import type { Verdict } from './heuristics/verdict.ts';
import { InputError } from './input-error.ts';
import { graphOf, kindOf, type Problem } from './maps/map.ts';
import type { Maze } from './maps/maze/maze.ts';
import type { Search } from './search/search.ts';
import type { SearchSettings } from './search/settings.ts';
import { type Solution, solve } from './search/solve.ts';
import type { Ordering, Sorter } from './search/sorter.ts';
import { recorderFor } from './trace/algorithm.ts';
import { RecordedRun } from './trace/recorded-run.ts';
import type { Recorder } from './trace/recorder.ts';
import { Run } from './trace/run.ts';
import type { Trace } from './trace/trace.ts';

export type AnyAlgorithm = Search | Generator | Sorter;

/** What an algorithm is run on. A generator takes only the map's shape, and the seed. */
export interface Task {
  readonly problem: Problem;
  readonly settings: SearchSettings;
  readonly seed?: number;
  /**
   * Past this many expansions, the work ends in the fault `too-many-expansions`. If not given, a
   * search has `LIMITS.expansions`, and any other algorithm, being sure to end soon, has no limit.
   */
  readonly maxExpansions?: number;
}

/** What a run returned: the one member that suits its kind of algorithm. */
interface Outcome {
  readonly solution?: Solution;
  readonly maze?: Maze;
  readonly ordering?: Ordering;
}

/** How a run's heuristic measures up. */
export interface Appraisal {
  readonly verdict: Verdict;
  /** The true cost from each node to its nearest goal. */
  readonly exact: Float64Array;
  /** A cheapest path: Dijkstra's result, or Bellman-Ford's if an edge is negative. */
  readonly cheapest: Solution;
}

/** What `recordWithFindings` adds for a search that uses a heuristic. */
export interface Findings {
  /** Every node's h, weight included. */
  readonly estimates?: Float64Array;
  /** The landmarks that its h is measured from, if any. */
  readonly landmarks?: readonly number[];
  /** Present if the search is A* or like it. */
  readonly appraisal?: Appraisal;
}

/** A finished run that can be stepped. Plain data, so that a worker can hand it over. */
export interface Recording extends Omit<Task, 'maxExpansions'>, Outcome, Findings {
  /** The algorithm's name. */
  readonly algorithm: string;
  readonly trace: Trace;
}

export function record(
  algorithm: AnyAlgorithm,
  task: Task,
  budget?: number,
  onProgress?: Recorder['onProgress'],
): Recording {
  const recorder = recorderFor(algorithm, task.settings, budget);
  recorder.onProgress = onProgress;
  const problem = preparedFor(algorithm, task);
  const outcome = perform(algorithm, { ...task, problem }, new RecordedRun(recorder));
  const { settings, seed } = task;
  return {
    problem,
    settings,
    seed,
    ...outcome,
    algorithm: algorithm.name,
    trace: recorder.finish(),
  };
}

/** A run's last step alone, to show while the rest is being recorded. */
export function recordEnding(
  algorithm: AnyAlgorithm,
  task: Task,
  onProgress?: Recorder['onProgress'],
): Recording {
  return record(algorithm, task, 0, onProgress);
}

/** The problem to run on, and to read the result's nodes by. It differs only on a partial map. */
export function preparedFor({ name }: AnyAlgorithm, { problem, ...plan }: Task): Problem {
  return kindOf(problem.map).prepare?.(problem, { ...plan, algorithm: name }) ?? problem;
}

export function perform(algorithm: AnyAlgorithm, task: Task, run = new Run()): Outcome {
  const { problem, settings, seed = 1, maxExpansions } = task;
  run.maxExpansions = maxExpansions ?? Infinity;
  switch (algorithm.kind) {
    case 'search':
      return { solution: solve(algorithm, problem, { ...settings, maxExpansions }, run) };
    case 'generator':
      if (problem.map.kind === 'maze') {
        return { maze: generate(algorithm, problem.map, seed, run) };
      }
      throw new InputError({ code: 'needs-maze', algorithm: algorithm.name });
    case 'sorter':
      return { ordering: algorithm.execute(run, graphOf(problem.map, settings)) };
  }
}
