import { Edges, type Graph } from '../../engine/maps/graph.ts';
import { NO_NODE } from '../../engine/maps/map.ts';
import { firstUnmarked } from '../../engine/search/dfs.ts';
import type { Sorter } from '../../engine/search/sorter.ts';
import { pathTo } from '../../engine/structures/search-tree.ts';
import { Stack } from '../../engine/structures/stack.ts';
import { isLess } from '../../engine/tolerance.ts';
import { DEPTH_FIRST_DISPLAY, frontierList } from '../../engine/trace/display.ts';

const pseudocode = {
  begin: 'topologicalOrder(graph)',
  anyLeft: '  while some node is unmarked',
  seed: '    mark the first and push it',
  loop: '    while stack is not empty',
  look: '      current ← top of stack',
  isCycle: '      if it points into the stack',
  cycle: '        return that cycle',
  canGoOn: '      if it points to an unmarked node',
  push: '        mark that node and push it',
  pop: '      else pop it to the front of order',
  done: '  return order',
};

export const topological: Sorter<keyof typeof pseudocode> = {
  kind: 'sorter',
  name: 'topological',
  variables: { current: 'node', next: 'node' },
  pseudocode: () => pseudocode,
  iterations: ['seed', 'push', 'pop'],
  display: {
    ...DEPTH_FIRST_DISPLAY,
    lists: {
      stack: frontierList(),
      order: ({ cursor }) => ({
        nodes: (cursor.column('order') as Int32Array).filter((node) => node !== NO_NODE),
        areDone: true,
      }),
    },
  },

  execute(run, graph) {
    const stack = new Stack(run, graph.nodeCount);
    const order = run.integers('order', graph.nodeCount, NO_NODE);
    const edges = new Edges(graph);
    let unplaced = graph.nodeCount;
    let root = 0;
    run.at('begin');

    while (run.test('anyLeft', unplaced > 0)) {
      while (stack.hasSeen(root)) root++;
      stack.push(run.note('current', root));
      run.expand('seed', root);

      while (run.test('loop', stack.size > 0)) {
        const current = run.note('current', stack.top());
        run.forget('next');
        run.at('look');
        graph.edgesFrom(current, edges);
        const earlier = edges.nodes.subarray(0, edges.count).find((node) => stack.has(node));
        if (earlier !== undefined) run.note('next', earlier);
        if (run.test('isCycle', earlier !== undefined)) {
          run.at('cycle');
          const path = stack.toArray();
          return { cycle: path.slice(path.indexOf(earlier as number)) };
        }
        const next = firstUnmarked(edges, stack);
        if (run.test('canGoOn', next !== NO_NODE)) {
          stack.push(run.note('next', next));
          run.expand('push', next);
        } else {
          order.set(--unplaced, stack.pop());
          run.at('pop');
        }
      }
    }
    run.forget('current');
    run.at('done');
    return { order: Array.from(order.values) };
  },
};

/** The costliest path between any two nodes of an acyclic graph, given its topological order. */
export function longestPath(
  graph: Graph,
  order: readonly number[],
): { cost: number; path: number[] } {
  if (order.length === 0) return { cost: 0, path: [] };
  const longest = new Float64Array(graph.nodeCount);
  const cameFrom = new Int32Array(graph.nodeCount).fill(NO_NODE);
  const edges = new Edges(graph);
  let end = order[0];
  for (const node of order) {
    if (isLess(longest[end], longest[node])) end = node;
    graph.edgesFrom(node, edges);
    for (let i = 0; i < edges.count; i++) {
      const next = edges.nodes[i];
      if (!isLess(longest[next], longest[node] + edges.costs[i])) continue;
      longest[next] = longest[node] + edges.costs[i];
      cameFrom[next] = node;
    }
  }
  return { cost: longest[end], path: pathTo(cameFrom, end) };
}
