import { hasNegativeCost, type Problem } from '../maps/map.ts';
import { pathTo } from '../structures/search-tree.ts';
import { isLess } from '../tolerance.ts';
import { dijkstra } from './dijkstra.ts';
import { cheapestWays } from './distance-field.ts';
import { along, type Search, type SearchInput } from './search.ts';
import { type SearchChoices, USUAL_LOOP } from './settings.ts';
import { type Solution, solve } from './solve.ts';

/** A cheapest path for certain: Dijkstra's, or Bellman-Ford's where an edge is negative. */
export function solveExactly(problem: Problem, choices: SearchChoices): Solution {
  return solve(hasNegativeCost(problem.map) ? inRounds : dijkstra, problem, {
    ...choices,
    ...USUAL_LOOP,
    smooth: false,
    nearest: false,
  });
}

/** It cannot stop at a goal, since a negative edge may yet lead there more cheaply. */
const inRounds: Search = {
  ...dijkstra,
  execute(run, input) {
    const { g, cameFrom } = cheapestWays(run, input.graph, input.starts, 'edgesFrom');
    const path = pathToNearestGoal(input, g, cameFrom);
    return path ? along(input.graph, path) : null;
  },
};

/** It passes through another goal only where a negative edge makes going on cheaper. */
export function pathToNearestGoal(
  { goals, isGoal }: SearchInput,
  g: Float64Array,
  cameFrom: Int32Array,
): number[] | undefined {
  const reached = goals.filter((goal) => g[goal] < Infinity);
  if (reached.length === 0) return undefined;
  const nearest = reached.reduce((best, goal) => (isLess(g[goal], g[best]) ? goal : best));
  const path = pathTo(cameFrom, nearest);
  return path.slice(0, 1 + path.findIndex((node) => isGoal(node) && !isLess(g[nearest], g[node])));
}
