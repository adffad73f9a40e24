// What the worker can be asked to do. The file readers are large, and load when one is needed.
import type { Explanations, Inquiry } from '../../engine/answers/other-rules.ts';
import { algorithmNamed, generatorNamed } from '../../engine/catalogue.ts';
import type { MapDocument } from '../../engine/document/document.ts';
import type { RunChoice } from '../../engine/document/setup.ts';
import { recordWithFindings } from '../../engine/findings.ts';
import type { Notation } from '../../engine/formats/notations.ts';
import type { ReadOptions } from '../../engine/formats/options.ts';
import { matchesScenario, type Scenario, scenarioProblem } from '../../engine/formats/scenarios.ts';
import { addLoops } from '../../engine/generate/loops.ts';
import { mazeProblem, type Recipe } from '../../engine/generate/recipe.ts';
import { sweep, type SweepPoint } from '../../engine/heuristics/sweep.ts';
import type { Movement } from '../../engine/maps/graph.ts';
import type { Writing } from '../../engine/maps/kind.ts';
import { type CellMap, openCount, type Problem } from '../../engine/maps/map.ts';
import type { Maze } from '../../engine/maps/maze/maze.ts';
import { type Routes, routesFor } from '../../engine/practice/routes.ts';
import { perform, recordEnding, type Recording, type Task } from '../../engine/recording.ts';
import type { Preview } from './reading.ts';

/** Says how far along a job is, from 0 to 1. */
export type ReportProgress = (share: number) => void;

interface ScenarioCounts {
  readonly rows: number;
  readonly matched: number;
  readonly skipped: number;
}

export interface MapToWrite {
  readonly problem: Problem;
  readonly notation?: Notation;
  readonly movement?: Movement;
}

const readers = (): Promise<typeof import('./reading.ts')> => import('./reading.ts');

/** A way to record a run, as a job that says how far along it is. */
function recordingBy(
  record: typeof recordEnding,
): (run: { algorithm: string; task: Task }, report: ReportProgress) => Recording {
  return ({ algorithm, task }, report) => {
    const nodes = openCount(task.problem.map);
    // A search seldom expands every node, so this errs on the low side. One that reopens has no telling.
    return record(algorithmNamed(algorithm), task, (expanded) =>
      report(expanded <= nodes ? expanded / nodes : NaN),
    );
  };
}

export const JOBS = {
  record: recordingBy(recordWithFindings),
  recordEnding: recordingBy(recordEnding),
  sweep: ({ problem, settings }: Task): SweepPoint[] => [...sweep(problem, settings)].at(-1) ?? [],
  routes: (task: Task): Routes => routesFor(task),
  async explain(inquiry: Inquiry): Promise<Explanations> {
    // The answer may be that of any search or mistake.
    await import('../../topics/readers.ts');
    return (await import('../../engine/answers/other-rules.ts')).explain(inquiry);
  },
  carve: ({ generator, ...recipe }: Recipe & { generator: string }): Problem =>
    mazeProblem(generatorNamed(generator), recipe),
  addLoops: ({ maze, share, seed }: { maze: Maze; share: number; seed: number }): Maze =>
    addLoops(maze, share, seed),

  preview: async (input: { source: string | Blob; options: ReadOptions }): Promise<Preview> =>
    (await readers()).previewOf(input.source, input.options),
  unpack: async (packed: string): Promise<MapDocument> => (await readers()).unpackDocument(packed),
  pack: async (document: MapDocument): Promise<string> =>
    (await import('../../engine/document/pack.ts')).packDocument(document),
  writeDocument: async (document: MapDocument): Promise<string> =>
    (await import('../../engine/document/write-document.ts')).writeDocument(document),
  async writeMap({ problem, notation, movement }: MapToWrite): Promise<Writing> {
    await import('../../topics/readers.ts');
    const { writeMap } = await import('../../engine/formats/write-map.ts');
    return writeMap(problem, notation, movement);
  },

  checkScenarios(
    { map, scenarios, run }: { map: CellMap; scenarios: readonly Scenario[]; run: RunChoice },
    report: ReportProgress,
  ): ScenarioCounts {
    const algorithm = algorithmNamed(run.algorithm);
    const counts = { rows: scenarios.length, matched: 0, skipped: 0 };
    scenarios.forEach((scenario, row) => {
      report(row / scenarios.length);
      const problem = scenarioProblem(map, scenario);
      const solution = problem && perform(algorithm, { problem, settings: run.settings }).solution;
      if (!solution) counts.skipped++;
      else if (matchesScenario(scenario, solution.cost)) counts.matched++;
    });
    return counts;
  },
};
