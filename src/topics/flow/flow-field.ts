import { noEstimate } from '../../engine/heuristics/heuristic.ts';
import type { Graph } from '../../engine/maps/graph.ts';
import { BEST_FIRST_VARIABLES, bestFirst } from '../../engine/search/best-first.ts';
import { along, defineSearch, type Path } from '../../engine/search/search.ts';
import { parents, pathTo } from '../../engine/structures/search-tree.ts';
import { isLess } from '../../engine/tolerance.ts';
import { SEARCH_DISPLAY } from '../../engine/trace/display.ts';

const CODE = {
  begin: 'FlowField(goal)',
  zero: '  g ← 0 at each goal, ∞ elsewhere',
  seed: '  add each goal to frontier',
  loop: '  while frontier is not empty',
  take: '    current ← take the least g',
  each: '    for each next that leads to current',
  sum: '      newG ← g[current] + cost',
  isBetter: '      if newG < g[next]',
  lower: '        g[next] ← newG',
  link: '        arrow[next] ← current',
  put: '        add or move next in frontier',
  noPath: '  return the arrows',
};

/** Dijkstra's algorithm from the goals, against every edge, to the end. Its path follows the arrows. */
export const flowField = defineSearch<keyof typeof CODE>({
  name: 'flow-field',
  minimises: 'cost',
  isBackward: true,
  uses: ['ties'],
  variables: BEST_FIRST_VARIABLES,
  pseudocode: () => CODE,
  iterations: ['take'],
  display: SEARCH_DISPLAY,
  objection({ map, goals }) {
    const { kind } = map;
    if (kind !== 'grid' && kind !== 'maze') return { code: 'flow-needs-cells', because: kind };
    return goals.length === 0 ? { code: 'flow-needs-goal' } : undefined;
  },
  execute(run, input) {
    const { graph, starts, goals, isGoal } = input;
    const arrows = parents(run, graph.nodeCount);
    const backward = { ...input, graph: reversed(graph), starts: goals };
    bestFirst(run, backward, { h: noEstimate, reopen: true, tree: arrows });
    let cheapest: Path = null;
    for (const start of starts) {
      const way = pathTo(arrows.values, start);
      const path = isGoal(way[0]) ? along(graph, way.reverse()) : null;
      if (path && isLess(path.cost, cheapest?.cost ?? Infinity)) cheapest = path;
    }
    return cheapest;
  },
});

function reversed(graph: Graph): Graph {
  return {
    nodeCount: graph.nodeCount,
    maxDegree: graph.maxDegree,
    edgesFrom: (node, edges) => graph.edgesTo(node, edges),
    edgesTo: (node, edges) => graph.edgesFrom(node, edges),
  };
}
