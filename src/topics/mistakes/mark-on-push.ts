import { Edges } from '../../engine/maps/graph.ts';
import { NO_NODE } from '../../engine/maps/map.ts';
import { dfs, firstUnmarked } from '../../engine/search/dfs.ts';
import { along } from '../../engine/search/search.ts';
import { parents, pathTo } from '../../engine/structures/search-tree.ts';
import { Stack } from '../../engine/structures/stack.ts';
import { defineMistake } from '../../engine/search/mistake.ts';

/**
 * Marks all of a node's neighbours at once, as BFS with a stack does, and so is not depth-first.
 * Its stack is no longer a path, which forces a second change: it has to keep parents.
 */
export const markOnPush = defineMistake(dfs, {
  name: 'mark-on-push',
  changes: () => ({
    found: '      return the chain of pushers',
    push: '      mark and push all, next on top',
  }),
  display: { ...dfs.display, trail: undefined },

  execute(run, { graph, starts, isGoal }) {
    const stack = new Stack(run, graph.nodeCount);
    const pusher = parents(run, graph.nodeCount, 'stack');
    const wasEntered = run.integers('entered', graph.nodeCount);
    const edges = new Edges(graph);
    const enter = (line: 'seed' | 'look' | 'push', node: number): void => {
      wasEntered.set(node, 1);
      run.expand(line, node);
    };
    run.at('begin');
    for (const start of starts) {
      if (stack.hasSeen(start)) continue;
      stack.push(start);
      enter('seed', start);

      while (run.test('loop', stack.size > 0)) {
        const current = run.note('current', stack.top());
        run.forget('next');
        // A node that was pushed under another is entered only when a pop uncovers it.
        if (wasEntered.get(current)) run.at('look');
        else enter('look', current);
        if (run.test('isGoal', isGoal(current))) {
          run.at('found');
          return along(graph, pathTo(pusher.values, current));
        }
        graph.edgesFrom(current, edges);
        const next = firstUnmarked(edges, stack);
        if (run.test('canGoOn', next !== NO_NODE)) {
          run.note('next', next);
          run.at('choose');
          const neighbours = new Set(edges.nodes.slice(0, edges.count));
          for (const node of [...neighbours].reverse()) {
            if (stack.hasSeen(node)) continue;
            stack.push(node);
            pusher.set(node, current);
          }
          enter('push', next);
        } else {
          stack.pop();
          run.at('pop');
        }
      }
    }
    run.forget('current');
    run.at('noPath');
    return null;
  },
});
