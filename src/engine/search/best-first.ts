// The loop that Dijkstra and A* share. They differ only in h. A flow field runs it backwards.
import type { Heuristic } from '../heuristics/heuristic.ts';
import { Edges } from '../maps/graph.ts';
import { PriorityQueue } from '../structures/priority-queue.ts';
import { distances, parents, pathTo } from '../structures/search-tree.ts';
import { isLess } from '../tolerance.ts';
import type { Integers } from '../trace/columns.ts';
import type { Run } from '../trace/run.ts';
import type { ArrivalLine } from './listing.ts';
import { along, type Path, type SearchInput } from './search.ts';

export const BEST_FIRST_CODE = {
  begin: 'BestFirst(start, goal, h)',
  zero: '  g[start] ← 0, every other g ← ∞',
  seed: '  add start to frontier',
  loop: '  while frontier is not empty',
  take: '    current ← take the least g + h',
  isGoal: '    if current is the goal',
  found: '      return the path to current',
  each: '    for each neighbour next',
  sum: '      newG ← g[current] + cost',
  isBetter: '      if newG < g[next]',
  lower: '        g[next] ← newG',
  link: '        cameFrom[next] ← current',
  put: '        add or move next in frontier',
  noPath: '  return no path',
};

export type BestFirstLine = keyof typeof BEST_FIRST_CODE | ArrivalLine;

export const BEST_FIRST_VARIABLES = {
  current: 'node',
  next: 'node',
  cost: 'number',
  newG: 'number',
} as const;

interface BestFirstOptions {
  readonly h: Heuristic;
  readonly reopen: boolean;
  /** Where to keep the parents, for a caller that wants them all. It then tests for no goal. */
  readonly tree?: Integers;
}

/** Expands nodes in order of g + h. Unless it may `reopen` them, it expands each only once. */
export function bestFirst(
  run: Run<BestFirstLine>,
  { graph, starts, isGoal, rank, settings }: SearchInput,
  { h, reopen, tree }: BestFirstOptions,
): Path {
  const frontier = new PriorityQueue(run, graph.nodeCount, settings.ties, rank);
  const g = distances(run, graph.nodeCount);
  const cameFrom = tree ?? parents(run, graph.nodeCount);
  const edges = new Edges(graph);
  const testsOnArrival = !tree && settings.goalTest === 'arrival';
  const testsOnRemoval = !tree && !testsOnArrival;
  run.at('begin');
  for (const start of starts) g.set(start, 0);
  run.at('zero');
  for (const start of starts) frontier.put(start, h(start), h(start));
  run.at('seed');
  if (testsOnArrival && run.test('isStart', starts.some(isGoal)))
    return along(graph, starts.filter(isGoal).slice(0, 1));

  while (run.test('loop', frontier.size > 0)) {
    const current = run.note('current', frontier.take());
    run.expand('take', current);
    if (testsOnRemoval && run.test('isGoal', isGoal(current))) {
      run.at('found');
      return along(graph, pathTo(cameFrom.values, current));
    }
    const soFar = g.get(current);
    graph.edgesFrom(current, edges);
    for (let i = 0; i < edges.count; i++) {
      const next = run.note('next', edges.nodes[i]);
      const cost = run.note('cost', edges.costs[i]);
      run.at('each');
      const newG = run.note('newG', soFar + cost);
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
        if (testsOnArrival && run.test('arrives', isGoal(next))) {
          run.at('found');
          return along(graph, pathTo(cameFrom.values, next));
        }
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
