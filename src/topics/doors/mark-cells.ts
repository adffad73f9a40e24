import { Edges } from '../../engine/maps/graph.ts';
import { type AnyMap, statesAt } from '../../engine/maps/map.ts';
import { defineMistake } from '../../engine/search/mistake.ts';
import { bfs } from '../../engine/search/bfs.ts';
import { along } from '../../engine/search/search.ts';
import { Queue } from '../../engine/structures/queue.ts';
import { distances, parents, pathTo } from '../../engine/structures/search-tree.ts';

/** BFS that enters each cell once, whatever keys it holds. Where a cell is a state, it is right. */
export const markCells = defineMistake(bfs, {
  name: 'mark-cells',
  changes: () => ({ isNew: '      if the cell of next is unseen' }),

  execute(run, { graph, map, starts, isGoal }) {
    const frontier = new Queue(run, graph.nodeCount);
    const g = distances(run, graph.nodeCount);
    const cameFrom = parents(run, graph.nodeCount);
    const edges = new Edges(graph);
    const isCellUnseen = (state: number): boolean =>
      statesAt(map as AnyMap, state).every((each) => g.get(each) === Infinity);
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
        if (run.test('isNew', isCellUnseen(next))) {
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
