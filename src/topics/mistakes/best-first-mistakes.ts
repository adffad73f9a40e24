import { Edges } from '../../engine/maps/graph.ts';
import { aStar } from '../../engine/search/a-star.ts';
import { bestFirst, type BestFirstLine } from '../../engine/search/best-first.ts';
import { dijkstra } from '../../engine/search/dijkstra.ts';
import { along, type Path, type SearchInput } from '../../engine/search/search.ts';
import { USUAL_LOOP } from '../../engine/search/settings.ts';
import { PriorityQueue } from '../../engine/structures/priority-queue.ts';
import { distances, parents, pathTo } from '../../engine/structures/search-tree.ts';
import { isLess } from '../../engine/tolerance.ts';
import type { Run } from '../../engine/trace/run.ts';
import { defineMistake } from '../../engine/search/mistake.ts';

/** Dijkstra that returns the first way it finds to the goal, which need not be the cheapest. */
export const stopWhenQueued = defineMistake(dijkstra, {
  name: 'stop-when-queued',
  changes: () => ({ put: '        add or move next; return if goal' }),
  execute: (run, input) => miswritten(run, input, { reopen: true, stopsEarly: true }),
});

/** A* that treats an expanded node as final, which takes a consistent heuristic to be true. */
export const neverReopen = defineMistake(aStar, {
  name: 'never-reopen',
  uses: ['heuristic', 'weight', 'ties'],
  changes: (settings) => ({
    isBetter: aStar.pseudocode({ ...settings, ...USUAL_LOOP, reopen: false }).isBetter,
  }),
  execute: (run, input) => bestFirst(run, input, { h: input.h, reopen: false }),
});

/** A* that stores f where g belongs, so that every estimate along a path is charged to it. */
export const addHIntoG = defineMistake(aStar, {
  name: 'add-h-into-g',
  changes: ({ weight }) => ({
    sum: `      newG ← g[current] + cost + ${weight === 1 ? 'h' : 'w·h'}[next]`,
  }),
  execute: (run, input) => miswritten(run, input, { reopen: input.settings.reopen, addsH: true }),
});

/**
 * A copy of `bestFirst` with the bugs written in, so that the right loop has none to step round.
 * A test holds the two together: they may part only on a changed line.
 */
function miswritten(
  run: Run<BestFirstLine>,
  { graph, starts, isGoal, rank, h, settings }: SearchInput,
  { reopen, addsH, stopsEarly }: { reopen: boolean; addsH?: boolean; stopsEarly?: boolean },
): Path {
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
      return along(graph, pathTo(cameFrom.values, current));
    }
    const soFar = g.get(current);
    graph.edgesFrom(current, edges);
    for (let i = 0; i < edges.count; i++) {
      const next = run.note('next', edges.nodes[i]);
      const cost = run.note('cost', edges.costs[i]);
      run.at('each');
      const newG = run.note('newG', soFar + cost + (addsH ? h(next) : 0));
      run.at('sum');
      const isBetter = isLess(newG, g.get(next)) && (reopen || !frontier.isDone(next));
      if (run.test('isBetter', isBetter)) {
        g.set(next, newG);
        run.at('lower');
        cameFrom.set(next, current);
        run.at('link');
        const estimate = h(next);
        frontier.put(next, newG + estimate, estimate);
        run.at('put');
        if (stopsEarly && isGoal(next)) return along(graph, pathTo(cameFrom.values, next));
      }
      run.forget('newG');
    }
    run.forget('next');
    run.forget('cost');
  }
  run.forget('current');
  run.at('noPath');
  return null;
}
