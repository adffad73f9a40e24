import { bfs } from '../../engine/search/bfs.ts';
import { faultyBfs } from '../../engine/search/faulty-bfs.ts';
import { Queue } from '../../engine/structures/queue.ts';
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

  execute(run, input) {
    const { nodeCount } = input.graph;
    const frontier = new Queue(run, nodeCount, 'frontier', nodeCount + MOST_COPIES);
    const copies = run.integers('copies', 1);
    const admit = (node: number): boolean => {
      if (!frontier.has(node)) return !frontier.isDone(node);
      if (copies.get(0) === MOST_COPIES) return false;
      copies.set(0, copies.get(0) + 1);
      return true;
    };
    return faultyBfs(run, input, frontier, admit);
  },
});
