import { exactCosts } from '../heuristics/exact.ts';
import { pathCost } from '../maps/graph.ts';
import { withStarts } from '../maps/kind.ts';
import { goalStates, graphOf } from '../maps/map.ts';
import type { Task } from '../recording.ts';
import { solveExactly } from '../search/cheapest.ts';
import { dfs } from '../search/dfs.ts';
import { USUAL_LOOP } from '../search/settings.ts';
import { solve } from '../search/solve.ts';
import { Run } from '../trace/run.ts';

export interface Route {
  /** Every node stepped on, in order, with the way back out of dead ends. */
  readonly path: readonly number[];
  readonly moves: number;
  /** Infinite if it never reached a goal, or backed up a one-way edge. */
  readonly cost: number;
}

/** What a walker is compared with, and what hints are read from. */
export interface Routes {
  readonly dfs: Route;
  readonly shortest: Route;
  readonly exact: Float64Array;
}

export function routesFor(task: Task): Routes {
  const { maxExpansions } = task;
  // A walker sets out from the first start, and DFS on foot backs up as a walker must.
  const problem = withStarts(task.problem, [task.problem.start]);
  const settings = { ...task.settings, ...USUAL_LOOP };
  const { path } = solveExactly(problem, { ...settings, maxExpansions });
  const walk = new DfsOnFoot();
  solve(dfs, problem, { ...settings, maxExpansions }, walk);
  return {
    dfs: walkedRoute(task, walk.footsteps),
    shortest: walkedRoute(task, path.length > 0 ? path : [problem.start]),
    exact: exactCosts(task.problem, settings, new Run(maxExpansions)),
  };
}

/** Notes where DFS goes if it has to walk: on to each node that it pushes, and back at each pop. */
class DfsOnFoot extends Run {
  readonly footsteps: number[] = [];
  readonly #stack: number[] = [];

  override expand(line: string, node: number): void {
    super.expand(line, node);
    this.#stack.push(node);
    this.footsteps.push(node);
  }

  override at(line: string): void {
    if (line !== 'pop') return;
    this.#stack.pop();
    this.footsteps.push(...this.#stack.slice(-1));
  }
}

export function walkedRoute({ problem, settings }: Task, path: readonly number[]): Route {
  const hasArrived = goalStates(problem).includes(path[path.length - 1]);
  const cost = hasArrived ? pathCost(graphOf(problem.map, settings), path) : Infinity;
  return { path, moves: path.length - 1, cost };
}
