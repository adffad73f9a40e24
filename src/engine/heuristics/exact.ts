import { costKey, type Movement } from '../maps/graph.ts';
import { checkCycles, goalStates, graphOf, type Problem } from '../maps/map.ts';
import { rememberLatest } from '../remember.ts';
import { costsTo } from '../search/distance-field.ts';
import type { Run } from '../trace/run.ts';

const remembered = rememberLatest<Problem, Float64Array>();

/** The true cost from each node to its nearest goal. Infinite where there is no way. */
export function exactCosts(problem: Problem, movement: Movement, run?: Run): Float64Array {
  checkCycles(problem.map);
  return remembered(problem, costKey(movement), () =>
    costsTo(graphOf(problem.map, movement), goalStates(problem), run),
  );
}

/** Puts the largest true cost where there is no way, so that a search goes there last. */
export function capped(costs: Float64Array): Float64Array {
  const largest = costs.reduce((most, cost) => (cost < Infinity && cost > most ? cost : most), 0);
  return costs.map((cost) => Math.min(cost, largest));
}
