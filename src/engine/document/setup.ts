import { algorithmNamed } from '../catalogue.ts';
import { generate, type Generator } from '../generate/generator.ts';
import { addLoops } from '../generate/loops.ts';
import { mazeProblem, type Recipe } from '../generate/recipe.ts';
import { setEstimates } from '../maps/edit.ts';
import type { Movement } from '../maps/graph.ts';
import { type CellMap, laidOutFor, type Problem, withIndexedCells } from '../maps/map.ts';
import type { Task } from '../recording.ts';
import { rememberLatest } from '../remember.ts';
import { handedOn, settingsUnder } from '../search/rules.ts';
import type { RuleName, SearchSettings } from '../search/settings.ts';

export interface RunChoice {
  readonly algorithm: string;
  readonly settings: SearchSettings;
}

/** How the next maze will be made. Its size is the current map's. */
export interface MazeChoice {
  readonly generator: string;
  readonly seed: number;
  readonly loops: number;
}

export const DEFAULT_MAZE: MazeChoice = { generator: 'backtracker', seed: 1, loops: 0 };

/** All that a figure shows: a map, and one or more algorithms to run on it. */
export interface Setup {
  readonly problem: Problem;
  readonly runs: readonly RunChoice[];
  readonly maze: MazeChoice;
}

/** Changes some settings in one run, or in every run. */
export function withSettings(setup: Setup, change: Partial<SearchSettings>, only?: number): Setup {
  const runs = setup.runs.map((run, i) =>
    i === (only ?? i) ? { ...run, settings: { ...run.settings, ...change } } : run,
  );
  return { ...setup, runs };
}

/** Puts every run under a course's rules, or with none, under Mazewise's own. */
export function withRules(setup: Setup, rules: RuleName | undefined): Setup {
  const runs = setup.runs.map(({ algorithm, settings }) => ({
    algorithm,
    settings: { ...settings, ...settingsUnder(rules, algorithm) },
  }));
  return { ...setup, runs };
}

const renamed = rememberLatest<Problem, Problem>();

/** Names the cells as the first run's rules do. The very same set-up if they are named so already. */
export function withCellNames(setup: Setup): Setup {
  const { problem, runs } = setup;
  const [{ algorithm, settings }] = runs;
  // A generator keeps the settings of the search before it, but has no rules.
  const isIndexed = settings.rules === 'interview' && algorithmNamed(algorithm).kind === 'search';
  const map = withIndexedCells(problem.map, isIndexed);
  return map === problem.map
    ? setup
    : { ...setup, problem: renamed(problem, '', () => ({ ...problem, map })) };
}

const relaid = rememberLatest<Problem, Problem>();

/** The problem with the cells that these moves go between. The very same one if it has them already. */
export function problemUnder(problem: Problem, { moves }: Movement): Problem {
  const map = laidOutFor(problem.map, moves);
  return map === problem.map ? problem : relaid(problem, '', () => ({ ...problem, map }));
}

/** Gives the cells the shape that the first run's moves do. */
export function withCellShape(setup: Setup): Setup {
  return withProblem(setup, problemUnder(setup.problem, setup.runs[0].settings));
}

export function withAlgorithm(run: RunChoice, algorithm: string): RunChoice {
  return { algorithm, settings: handedOn(run.settings, run.algorithm, algorithm) };
}

export function recipeOf({ problem, maze }: Setup): Recipe {
  const { width, height, variant } = problem.map as CellMap;
  return { width, height, seed: maze.seed, loops: maze.loops, moves: variant && 6 };
}

/** What each of the runs is given, in order. */
export function tasksOf({ problem, runs, maze }: Setup): Task[] {
  return runs.map(({ settings }) => ({
    problem: problemUnder(problem, settings),
    settings,
    seed: maze.seed,
  }));
}

/** The very same set-up if the problem is unchanged, so that nothing is run again. */
export function withProblem(setup: Setup, problem: Problem): Setup {
  return problem === setup.problem ? setup : { ...setup, problem };
}

/** Gives a network a new table of h, and has every run use it. */
export function withEstimates(setup: Setup, estimates: readonly number[]): Setup {
  const problem = setEstimates(setup.problem, estimates);
  return withSettings({ ...setup, problem }, { heuristic: 'table' });
}

/** Makes a new maze. At the same size it keeps the old one's shape, start and goals. */
export function regenerate(setup: Setup, generator: Generator, change: Partial<Recipe>): Setup {
  const recipe = { ...recipeOf(setup), ...change };
  const { width, height, seed, loops } = recipe;
  const { map } = setup.problem;
  const problem =
    map.kind === 'maze' && map.width === width && map.height === height
      ? { ...setup.problem, map: addLoops(generate(generator, map, seed), loops, seed) }
      : mazeProblem(generator, recipe);
  return { ...setup, problem, maze: { generator: generator.name, seed, loops } };
}
