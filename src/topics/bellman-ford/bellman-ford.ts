import { LIMITS } from '../../engine/limits.ts';
import { Edges } from '../../engine/maps/graph.ts';
import { openCount } from '../../engine/maps/map.ts';
import { arcsOf, cycleAmong } from '../../engine/maps/network/negative-cycle.ts';
import { BEST_FIRST_CODE, BEST_FIRST_VARIABLES } from '../../engine/search/best-first.ts';
import { pathToNearestGoal } from '../../engine/search/cheapest.ts';
import { along, defineSearch, type SearchInput } from '../../engine/search/search.ts';
import { DONE, WAITING } from '../../engine/structures/frontier.ts';
import { distances, MAIN_FRONTIER, parents } from '../../engine/structures/search-tree.ts';
import { isLess } from '../../engine/tolerance.ts';
import type { NodeList, StepState } from '../../engine/trace/display.ts';

const { zero, sum, isBetter, lower, link } = BEST_FIRST_CODE;

/** Relaxes every edge, round after round. Each turn to another node's edges is an expansion. */
export const bellmanFord = defineSearch({
  name: 'bellman-ford',
  minimises: 'cost',
  findsNegativeCycles: true,
  uses: [],
  rounds: {
    cause: 'rounds',
    // Every network may finish, since no other search can show its negative cycle.
    maxExpansions: ({ kind }) =>
      kind === 'network' ? 2 * LIMITS.edges * LIMITS.nodes : LIMITS.expansions,
  },
  variables: { round: 'number', ...BEST_FIRST_VARIABLES },
  pseudocode: () => ({
    begin: 'BellmanFord(start, goal)',
    zero,
    round: '  for round ← 1 to number of nodes',
    each: '    for each edge current → next',
    sum,
    isBetter,
    lower,
    link,
    isSettled: '    if this round lowered no g',
    found: '      return the path to the goal',
    noPath: '      or no path, if it has none',
    cycle: '  return the cycle in cameFrom',
  }),
  iterations: ['each', 'isSettled'],
  display: {
    lists: { reached },
    counts: {
      round: ({ cursor }) => cursor.variable('round') ?? 0,
      expanded: ({ expanded }) => expanded,
    },
    legend: {
      unseen: 'unreached',
      frontier: 'lowered',
      done: 'reached',
      current: 'current',
      next: 'next',
      path: 'path',
      cycle: 'cycle',
    },
    hasG: true,
  },

  execute(run, input) {
    const { graph, map, starts } = input;
    const g = distances(run, graph.nodeCount);
    const cameFrom = parents(run, graph.nodeCount);
    // There is no frontier: a node has its colour for the round in which its g falls.
    const status = run.bytes(`${MAIN_FRONTIER}.status`, graph.nodeCount);
    const { tails, edgesOf } = turnsOf(input);
    const lastRound = map ? openCount(map) : graph.nodeCount;
    const edges = new Edges(graph);
    const changed = [...starts];
    run.at('begin');
    for (const start of starts) {
      g.set(start, 0);
      status.set(start, WAITING);
    }
    run.at('zero');

    for (let round = 1; round <= lastRound; round++) {
      for (const node of changed.splice(0)) status.set(node, DONE);
      run.note('round', round);
      run.at('round');
      for (let turn = 0; turn < tails.length; turn++) {
        const current = run.note('current', tails[turn]);
        edgesOf(turn, edges);
        for (let i = 0; i < edges.count; i++) {
          const next = run.note('next', edges.nodes[i]);
          const cost = run.note('cost', edges.costs[i]);
          if (i === 0) run.expand('each', current);
          else run.at('each');
          const newG = run.note('newG', g.get(current) + cost);
          run.at('sum');
          if (run.test('isBetter', isLess(newG, g.get(next)))) {
            g.set(next, newG);
            if (status.get(next) !== WAITING) changed.push(next);
            status.set(next, WAITING);
            run.at('lower');
            cameFrom.set(next, current);
            run.at('link');
          }
          run.forget('newG');
        }
      }
      for (const variable of ['current', 'next', 'cost']) run.forget(variable);
      if (run.test('isSettled', changed.length === 0)) break;
    }

    // A g that fell in the last round leaves a cycle among the parents. So can a cycle whose gain
    // is so slight that rounding swallowed it on the way round.
    const cycle = cycleAmong(cameFrom.values);
    if (cycle) {
      run.at('cycle');
      return { cycle };
    }
    const path = pathToNearestGoal(input, g.values, cameFrom.values);
    run.at(path ? 'found' : 'noPath');
    return path ? along(graph, path) : null;
  },
});

/** A round, as the nodes whose edges it takes in turn. One node may have several turns. */
interface Turns {
  readonly tails: readonly number[];
  readonly edgesOf: (turn: number, edges: Edges) => void;
}

/** A network's edges as they are listed, and a two-way one there and back. Otherwise cell by cell. */
function turnsOf({ graph, map }: SearchInput): Turns {
  const tails: number[] = [];
  if (map?.kind !== 'network') {
    const edges = new Edges(graph);
    for (let cell = 0; cell < graph.nodeCount; cell++) {
      graph.edgesFrom(cell, edges);
      if (edges.count > 0) tails.push(cell);
    }
    return { tails, edgesOf: (turn, edges) => graph.edgesFrom(tails[turn], edges) };
  }
  const arcs = arcsOf(map);
  const firsts = [...arcs.keys()].filter((i) => arcs[i].from !== arcs[i - 1]?.from);
  return {
    tails: firsts.map((i) => arcs[i].from),
    edgesOf(turn, edges) {
      edges.count = 0;
      const end = firsts[turn + 1] ?? arcs.length;
      for (let i = firsts[turn]; i < end; i++) edges.add(arcs[i].to, arcs[i].cost);
    },
  };
}

function reached(state: StepState): NodeList {
  const g = state.column('g') as Float64Array;
  const nodes = new Int32Array(g.length);
  let count = 0;
  for (let node = 0; node < g.length; node++) if (g[node] < Infinity) nodes[count++] = node;
  return { nodes: nodes.subarray(0, count), valueAt: (place) => g[nodes[place]], areDone: true };
}
