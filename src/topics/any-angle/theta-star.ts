import { Edges, NO_NODE } from '../../engine/maps/graph.ts';
import type { Grid } from '../../engine/maps/grid/grid.ts';
import { fromEachStart } from '../../engine/search/listing.ts';
import { defineSearch } from '../../engine/search/search.ts';
import { PriorityQueue } from '../../engine/structures/priority-queue.ts';
import { distances, parents, pathTo } from '../../engine/structures/search-tree.ts';
import { isLess } from '../../engine/tolerance.ts';
import { SEARCH_DISPLAY } from '../../engine/trace/display.ts';
import { objectionToLines, Sight } from './sight.ts';

/**
 * A*, except that a cell's parent may be any cell in sight of it. Only a cell that is done becomes a
 * parent, and none is reopened, so every g is the true length of a way there.
 */
export const thetaStar = defineSearch({
  name: 'theta-star',
  minimises: 'nothing',
  isAnyAngle: true,
  preset: 'euclidean',
  uses: ['heuristic', 'weight', 'ties'],
  variables: { current: 'node', next: 'node', via: 'node', newG: 'number' },
  pseudocode: ({ weight }, problem) =>
    fromEachStart(
      {
        begin: 'Theta*(start, goal, h)',
        zero: '  g[start] ← 0, every other g ← ∞',
        seed: '  add start to frontier',
        loop: '  while frontier is not empty',
        take: `    current ← take the least g + ${weight === 1 ? 'h' : 'w·h'}`,
        isGoal: '    if current is the goal',
        found: '      return the path to current',
        each: '    for each neighbour next not done',
        sees: '      if cameFrom[current] sees next',
        skip: '        via ← cameFrom[current]',
        turn: '      else via ← current',
        sum: '      newG ← g[via] + line to next',
        isBetter: '      if newG < g[next]',
        lower: '        g[next] ← newG',
        link: '        cameFrom[next] ← via',
        put: '        add or move next in frontier',
        noPath: '  return no path',
      },
      problem,
    ),
  iterations: ['take'],
  display: SEARCH_DISPLAY,
  objection: objectionToLines,

  execute(run, { graph, map, starts, isGoal, rank, h, settings }) {
    const sight = new Sight(map as Grid, settings);
    const frontier = new PriorityQueue(run, graph.nodeCount, settings.ties, rank);
    const g = distances(run, graph.nodeCount);
    const cameFrom = parents(run, graph.nodeCount);
    const edges = new Edges(graph);
    run.at('begin');
    for (const start of starts) g.set(start, 0);
    run.at('zero');
    for (const start of starts) frontier.put(start, h(start), h(start));
    run.at('seed');

    while (run.test('loop', frontier.size > 0)) {
      const current = run.note('current', frontier.take());
      run.expand('take', current);
      if (run.test('isGoal', isGoal(current))) {
        run.at('found');
        return sight.through(pathTo(cameFrom.values, current));
      }
      const parent = cameFrom.get(current);
      graph.edgesFrom(current, edges);
      for (let i = 0; i < edges.count; i++) {
        if (frontier.isDone(edges.nodes[i])) continue;
        const next = run.note('next', edges.nodes[i]);
        run.at('each');
        const sees = run.test('sees', parent !== NO_NODE && sight.sees(parent, next));
        const via = run.note('via', sees ? parent : current);
        run.at(sees ? 'skip' : 'turn');
        const newG = run.note('newG', g.get(via) + sight.cost(via, next));
        run.at('sum');
        if (run.test('isBetter', isLess(newG, g.get(next)))) {
          g.set(next, newG);
          run.at('lower');
          cameFrom.set(next, via);
          run.at('link');
          const estimate = h(next);
          frontier.put(next, newG + estimate, estimate);
          run.at('put');
        }
        run.forget('newG');
        run.forget('via');
      }
      run.forget('next');
    }
    run.forget('current');
    run.at('noPath');
    return null;
  },
});
