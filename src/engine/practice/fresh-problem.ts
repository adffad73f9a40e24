import { generate, type Generator } from '../generate/generator.ts';
import { addLoops } from '../generate/loops.ts';
import { scatterProblem } from '../generate/scatter.ts';
import type { Movement } from '../maps/graph.ts';
import { type Grid, WALL } from '../maps/grid/grid.ts';
import {
  type AnyMap,
  graphOf,
  isOpen,
  laidOutFor,
  nodeCount,
  type Problem,
  statesAt,
} from '../maps/map.ts';
import type { Network } from '../maps/network/network.ts';
import { Random } from '../random.ts';
import { costsTo } from '../search/distance-field.ts';

/** Another problem of the same kind and size. On cells, its goal can always be reached. */
export function freshProblem(
  like: Problem,
  movement: Movement,
  seed: number,
  generator: Generator,
): Problem {
  const random = new Random(seed);
  const { map } = like;
  if (map.kind === 'network') return withNewCosts(like as Problem<Network>, movement, random);
  // Any other kind keeps its map, and gets only a new start and goal.
  let fresh: AnyMap = map;
  if (map.kind === 'maze') fresh = addLoops(generate(generator, map, seed), 0.1, seed);
  if (map.kind === 'grid') fresh = laidOutFor(scattered(map, random), movement.moves);
  const open = Int32Array.from({ length: nodeCount(fresh) }, (_, node) => node).filter(
    (node) => isOpen(fresh, node) && statesAt(fresh, node)[0] === node,
  );

  // Of a few goals, the one with the longest trip to it: a pocket would end the round at once.
  const trips = Array.from({ length: 3 }, () => {
    const goal = open[random.below(open.length)];
    const costs = costsTo(graphOf(fresh, movement), statesAt(fresh, goal));
    const reachable = open
      .filter((node) => costs[node] < Infinity)
      .sort((a, b) => costs[a] - costs[b] || a - b);
    const start = reachable[Math.floor(reachable.length * 0.8)];
    return { start, goal, cost: costs[start] };
  });
  const { start, goal } = trips.reduce((best, trip) => (trip.cost > best.cost ? trip : best));
  return { map: fresh, start, goals: [goal] };
}

function scattered(like: Grid, random: Random): Grid {
  const { map } = scatterProblem(like.width, like.height, 0.2, random.below(2 ** 32));
  if (like.costs.every((cost) => cost === WALL || cost === 1)) return map;
  return {
    ...map,
    costs: map.costs.map((cost) => (cost !== WALL && random.fraction() < 0.3 ? 3 : cost)),
  };
}

/** The same roads with new costs, and a new admissible table of h if there was one. */
function withNewCosts(like: Problem<Network>, movement: Movement, random: Random): Problem {
  const map = {
    ...like.map,
    edges: like.map.edges.map((edge) => ({ ...edge, cost: 1 + random.below(9) })),
  };
  if (map.nodes.every(({ estimate }) => estimate === undefined)) return { ...like, map };
  const exact = costsTo(graphOf(map, movement), like.goals);
  const nodes = map.nodes.map((node, i) => ({
    ...node,
    estimate: exact[i] < Infinity ? Math.floor(exact[i] * (0.6 + 0.4 * random.fraction())) : 0,
  }));
  return { ...like, map: { ...map, nodes } };
}
