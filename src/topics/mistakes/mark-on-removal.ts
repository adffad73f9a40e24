import { Edges } from '../../engine/maps/graph.ts';
import { bfs } from '../../engine/search/bfs.ts';
import { along } from '../../engine/search/search.ts';
import { Queue } from '../../engine/structures/queue.ts';
import { distances, parents, pathTo } from '../../engine/structures/search-tree.ts';
import { defineMistake } from '../../engine/search/mistake.ts';

/**
 * Copies breed copies, so on open ground they grow exponentially with the distance. After this many
 * the search makes no more, and finishes as BFS would.
 */
export const MOST_COPIES = 1000;

/** BFS that turns a node away only once it has been expanded, and so queues it many times. */
export const markOnRemoval = defineMistake(bfs, {
  name: 'mark-on-removal',
  changes: () => ({ isNew: `      if next not done (≤ ${MOST_COPIES} copies)` }),
  isCurbed: (moment) => moment.cursor.column('copies')?.[0] === MOST_COPIES,

  execute(run, { graph, starts, isGoal }) {
    const frontier = new Queue(run, graph.nodeCount, 'frontier', graph.nodeCount + MOST_COPIES);
    const copies = run.integers('copies', 1);
    const admit = (node: number): boolean => {
      if (!frontier.has(node)) return !frontier.isDone(node);
      if (copies.get(0) === MOST_COPIES) return false;
      copies.set(0, copies.get(0) + 1);
      return true;
    };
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
        if (run.test('isNew', admit(next))) {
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
  },
});
