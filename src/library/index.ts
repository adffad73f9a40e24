// All that `import … from 'mazewise'` gives. docs/api.md describes it.
import { GENERATORS } from '../engine/catalogue.ts';
import { DEFAULT_MAZE } from '../engine/document/setup.ts';
import { NOTATIONS } from '../engine/formats/notations.ts';
import { readMap as readAnyFormat } from '../engine/formats/read-map.ts';
import { writeMap as writeOwnFormat } from '../engine/formats/write-map.ts';
import type { Generator } from '../engine/generate/generator.ts';
import { mazeProblem } from '../engine/generate/recipe.ts';
import { LIMITS } from '../engine/limits.ts';
import { DEFAULT_MOVEMENT, MOVES } from '../engine/maps/graph.ts';
import { kindOf, placeOf } from '../engine/maps/map.ts';
import { Moment } from '../engine/moment.ts';
import { perform, preparedFor, record as recordRun } from '../engine/recording.ts';
import { type Solution as EngineSolution, stopError } from '../engine/search/solve.ts';
import { Cursor } from '../engine/trace/cursor.ts';
import { MISUSES } from '../i18n/en/cli.ts';
import { describeFault, describeLoss, describeNotice } from '../i18n/en/file-faults.ts';
import { asOption, readHints } from '../i18n/en/read-hints.ts';
import { check, checkOptions, explained, numberUpTo, oneOf, wholeUpTo } from './checks.ts';
import { publish, resolve } from './problems.ts';
import { readOptionsIn } from './read-options.ts';
import { prepareSearch, publishSolution, publishStep } from './searches.ts';
import { searchSpace } from './spaces.ts';
import type * as api from './types.ts';

export { MazewiseError } from './error.ts';
export type * from './types.ts';

/** Reads a map from a file's text or bytes, in any format that the playground opens. */
export function readMap(source: string | Uint8Array, options: api.ReadOptions = {}): api.Reading {
  check('source', source, {
    expected: MISUSES.aSource,
    holds: (value) => typeof value === 'string' || value instanceof Uint8Array,
  });
  const given = readOptionsIn(options);
  const { problem, moves, notices, choices } = explained(() => readAnyFormat(source, given));
  const label = (node: number): string => String(placeOf(problem.map, node));
  const sentences = notices.map((one) => describeNotice(one, label));
  const hopeless = kindOf(problem.map).whyNoPath?.(problem);
  if (hopeless) sentences.push(describeFault(hopeless));
  return {
    ...publish(problem),
    moves,
    notices: [...sentences, ...readHints(choices, notices, asOption)],
  };
}

/** A problem as text that `readMap` reads. */
export function writeMap(problem: api.Problem, options: api.WriteOptions = {}): api.Writing {
  const { as } = checkOptions(options, { as: oneOf(NOTATIONS) });
  const resolved = resolve(problem);
  const movement = { ...DEFAULT_MOVEMENT, moves: problem.moves ?? 4 };
  check('moves', movement.moves, oneOf(MOVES));
  const { text, losses } = explained(() => writeOwnFormat(resolved, as, movement));
  return { text, losses: losses.map(describeLoss) };
}

/** Carves a maze, with its start and goal in opposite corners. One seed always gives one maze. */
export function generate(options: api.MazeOptions): api.Problem {
  const side = { expected: MISUSES.aSide, holds: Number.isFinite, isRequired: true };
  const { algorithm = DEFAULT_MAZE.generator, ...recipe } = checkOptions(options, {
    width: side,
    height: side,
    algorithm: oneOf(GENERATORS.map(({ name }) => name)),
    seed: wholeUpTo(LIMITS.seed),
    loops: numberUpTo(1),
    moves: oneOf([4, 6]),
  });
  const generator = GENERATORS.find(({ name }) => name === algorithm) as Generator;
  return publish(explained(() => mazeProblem(generator, { ...DEFAULT_MAZE, ...recipe })));
}

/** Searches at full speed. No path is a result, not an error. */
export function solve(problem: api.Problem, options: api.SearchOptions = {}): api.Solution {
  const { search, ...task } = prepareSearch(problem, options);
  return explained(() => {
    const prepared = preparedFor(search, task);
    const { solution } = perform(search, { ...task, problem: prepared });
    return publishSolution(prepared.map, solution as EngineSolution);
  });
}

/** Searches states that are made as they are reached, so the space may be vast or endless. */
export function solveSpace<State>(
  space: api.Space<State>,
  options: api.SpaceOptions = {},
): api.Solution<State> {
  return explained(() => searchSpace(space, options));
}

/** Searches as `solve` does, keeping every line that runs so that any step can be seen. */
export function record(problem: api.Problem, options: api.SearchOptions = {}): api.Recording {
  const { search, ...task } = prepareSearch(problem, options);
  const recording = explained(() => {
    const made = recordRun(search, task);
    if (made.solution?.stopped) throw stopError(made.problem.map, made.solution.stopped);
    return made;
  });
  const { steps, skippedSteps } = recording.trace;
  const cursor = new Cursor(recording.trace);
  return {
    solution: publishSolution(recording.problem.map, recording.solution as EngineSolution),
    pseudocode: Object.values(search.pseudocode(task.settings, task.problem)),
    length: steps.length,
    skipped: skippedSteps,
    seek(step) {
      check('step', step, wholeUpTo(steps.length - 1));
      return publishStep(search, new Moment(recording, cursor, step));
    },
  };
}
