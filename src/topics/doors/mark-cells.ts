import { type AnyMap, statesAt } from '../../engine/maps/map.ts';
import { defineMistake } from '../../engine/search/mistake.ts';
import { bfs } from '../../engine/search/bfs.ts';
import { faultyBfs } from '../../engine/search/faulty-bfs.ts';
import { Queue } from '../../engine/structures/queue.ts';

/** BFS that enters each cell once, whatever keys it holds. Where a cell is a state, it is right. */
export const markCells = defineMistake(bfs, {
  name: 'mark-cells',
  changes: () => ({ isNew: '      if the cell of next is unseen' }),

  execute(run, input) {
    const frontier = new Queue(run, input.graph.nodeCount);
    const isCellUnseen = (state: number): boolean =>
      !statesAt(input.map as AnyMap, state).some((each) => frontier.hasSeen(each));
    return faultyBfs(run, input, frontier, isCellUnseen);
  },
});
