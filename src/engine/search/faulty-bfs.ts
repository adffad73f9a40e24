import { Edges } from '../maps/graph.ts';
import type { Queue } from '../structures/queue.ts';
import { distances, parents, pathTo } from '../structures/search-tree.ts';
import type { Run } from '../trace/run.ts';
import { along, type Path, type SearchInput } from './search.ts';

/** BFS with another test of which neighbours join the queue. It keeps mistakes out of the real one. */
export function faultyBfs(
  run: Run,
  { graph, starts, isGoal }: SearchInput,
  frontier: Queue,
  admits: (node: number) => boolean,
): Path {
  const g = distances(run, graph.nodeCount);
  const cameFrom = parents(run, graph.nodeCount);
  const edges = new Edges(graph);
  run.at('begin');
  for (const start of starts) g.set(start, 0);
  run.at('zero');
  for (const start of starts) frontier.add(start);
  run.at('seed');

  while (run.test('loop', frontier.size > 0)) {
    const current = run.note('current', frontier.take());
    run.expand('take', current);
    if (run.test('isGoal', isGoal(current))) {
      run.at('found');
      return along(graph, pathTo(cameFrom.values, current));
    }
    graph.edgesFrom(current, edges);
    for (let i = 0; i < edges.count; i++) {
      const next = run.note('next', edges.nodes[i]);
      run.at('each');
      if (run.test('isNew', admits(next))) {
        g.set(next, g.get(current) + 1);
        run.at('lower');
        cameFrom.set(next, current);
        run.at('link');
        frontier.add(next);
        run.at('put');
      }
    }
    run.forget('next');
  }
  run.forget('current');
  run.at('noPath');
  return null;
}
