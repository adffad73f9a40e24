import { exactCosts } from './heuristics/exact.ts';
import { landmarksOf } from './heuristics/landmarks.ts';
import { asRunBy, judge } from './heuristics/verdict.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { costKey } from './maps/graph.ts';
import { isPartial, nodeCount, type Problem } from './maps/map.ts';
import {
  type AnyAlgorithm,
  type Findings,
  record,
  type Recording,
  type Task,
} from './recording.ts';
import { rememberLatest } from './remember.ts';
import { solveExactly } from './search/cheapest.ts';
import type { Search } from './search/search.ts';
import { estimatorOf, type Solution } from './search/solve.ts';
import { Run } from './trace/run.ts';

/** A recording with all that views need beside it, so that none of them has to search. */
export function recordWithFindings(
  algorithm: AnyAlgorithm,
  task: Task,
  onProgress?: (expanded: number) => void,
): Recording {
  if (algorithm.kind !== 'search' || !algorithm.uses.includes('heuristic')) {
    return record(algorithm, task, undefined, onProgress);
  }
  // The findings take in every node, however few of them the search needs.
  const { maxExpansions: limit = LIMITS.expansions } = task;
  if (nodeCount(task.problem.map) > limit) {
    throw new InputError({ code: 'too-many-expansions', limit, because: 'size' });
  }
  const recording = record(algorithm, task, undefined, onProgress);
  const asRun = { ...task, problem: recording.problem };
  return { ...recording, ...findingsOf(algorithm, asRun, recording.solution as Solution) };
}

const baselines = rememberLatest<Problem, Solution>();

function findingsOf(search: Search, task: Task, { isAnyAngle, nearest }: Solution): Findings {
  const { problem, settings, maxExpansions } = task;
  const h = estimatorOf(search, problem, settings);
  const estimates = new Float64Array(nodeCount(problem.map)).map((_, node) => h(node));
  const landmarks = /landmarks/i.test(settings.heuristic)
    ? landmarksOf(problem.map, settings).map(({ node }) => node)
    : undefined;
  // A verdict promises things of the path, which only a right A* can keep, by moves to a goal.
  const isAppraised = search.uses.includes('weight') && search.minimises === 'cost';
  if (!isAppraised || isAnyAngle || nearest || isPartial(problem.map))
    return { estimates, landmarks };

  const key = `${costKey(settings)} ${settings.order} ${settings.ties}`;
  const cheapest = baselines(problem, key, () =>
    solveExactly(problem, { ...settings, maxExpansions }),
  );
  const exact = exactCosts(problem, settings, new Run(maxExpansions));
  const appraisal = {
    verdict: judge(problem, asRunBy(search, settings)),
    exact,
    cheapest,
  };
  return { estimates, landmarks, appraisal };
}
