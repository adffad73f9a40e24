// The runs that the page may make itself, because they are sure to be over within a frame or two.
import { algorithmNamed } from '../engine/catalogue.ts';
import { recordWithFindings } from '../engine/findings.ts';
import { isFormula } from '../engine/heuristics/heuristic.ts';
import { faultIn, InputError } from '../engine/input-error.ts';
import { hasCells, nodeCount, openCount } from '../engine/maps/map.ts';
import { recordEnding, type Recording, type Task } from '../engine/recording.ts';
import { SEQUEL_NAMES } from '../engine/search/solve.ts';
import { isLarge } from './jobs/run-job.ts';

/** As much as the page does itself before it hands a run to the worker, which can be stopped. */
export const QUICK_EXPANSIONS = 20_000;
/** The same for a search in rounds, whose expansions take more steps and often never end. */
const QUICK_EXPANSIONS_IN_ROUNDS = 5000;
/** The same for the endings of all a set-up's runs, which are quicker to make. */
const QUICK_EXPANSIONS_TO_ENDING = 65_536;
/** An ending fills and copies its arrays, however little it expands. */
const QUICK_CELLS_TO_ENDING = 2 ** 19;

/** Gives nothing if the run is too long for the page, and throws if it is refused. */
export function recordInPage(name: string, task: Task): Recording | undefined {
  if (isLarge(task.problem)) return undefined;
  const algorithm = algorithmNamed(name);
  const maxExpansions = 'rounds' in algorithm ? QUICK_EXPANSIONS_IN_ROUNDS : QUICK_EXPANSIONS;
  try {
    return recordWithFindings(algorithm, { ...task, maxExpansions });
  } catch (error) {
    if (error instanceof InputError && error.fault.code === 'too-many-expansions') return undefined;
    throw error;
  }
}

/** The ending of one of several runs, if that is quick. A drag then never shows a bare map. */
export function endingInPage(name: string, task: Task, runs: number): Recording | undefined {
  const { problem, settings } = task;
  const { map, goals } = problem;
  const algorithm = algorithmNamed(name);
  // A count of expansions does not measure any of these.
  const hasOtherWork =
    algorithm.kind !== 'search' ||
    algorithm.rounds ||
    algorithm.isAnyAngle ||
    SEQUEL_NAMES.some((sequel) => settings[sequel]) ||
    settings.repeats !== 'update' ||
    settings.heuristic === 'landmarks' ||
    isFormula(map, settings.heuristic) ||
    goals.length > 1;
  const maxExpansions = Math.floor(QUICK_EXPANSIONS_TO_ENDING / runs);
  const isSmallEnough =
    hasCells(map) &&
    nodeCount(map) * runs <= QUICK_CELLS_TO_ENDING &&
    openCount(map) <= maxExpansions;
  if (hasOtherWork || !isSmallEnough) return undefined;
  let ending: Recording | undefined;
  // The worker meets the same fault, or gets past this limit.
  faultIn(() => (ending = recordEnding(algorithm, { ...task, maxExpansions })));
  return ending;
}
