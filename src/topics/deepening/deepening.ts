// Iterative deepening and IDA*: depth-first rounds under a rising limit, on depth or on g + h.
import { Edges } from '../../engine/maps/graph.ts';
import { LIMITS } from '../../engine/limits.ts';
import { distances } from '../../engine/structures/search-tree.ts';
import { Stack } from '../../engine/structures/stack.ts';
import { isLess } from '../../engine/tolerance.ts';
import { type Display, frontierList } from '../../engine/trace/display.ts';
import type { Run } from '../../engine/trace/run.ts';
import {
  along,
  defineSearch,
  type Ending,
  type Rounds,
  type SearchInput,
} from '../../engine/search/search.ts';

const CODE = {
  begin: 'IDDFS(start, goal)',
  round: '  for limit ← 0, 1, 2, …',
  seed: '    push start (or each in turn)',
  loop: '    while stack is not empty',
  look: '      current ← top of stack',
  isGoal: '      if current is the goal',
  found: '        return the stack as the path',
  canGoOn: '      if it has an untried neighbour next',
  isLoop: '        if next is on the stack, skip it',
  isOver: '        else if depth > limit, cut it off',
  push: '        else push next',
  pop: '      else pop current and forget it',
  isSpent: '    if nothing was cut off',
  noPath: '      return no path',
  again: '    else go on to the next limit',
};

const VARIABLES = { limit: 'number', current: 'node', next: 'node' } as const;

const ROUNDS: Rounds = { cause: 'deepening', maxExpansions: () => LIMITS.deepeningExpansions };

const DISPLAY: Display = {
  lists: { stack: frontierList('g') },
  counts: {
    limit: ({ cursor }) => cursor.variable('limit') ?? 0,
    expanded: ({ expanded }) => expanded,
  },
  legend: { unseen: 'offStack', frontier: 'stack', current: 'current', next: 'next', path: 'path' },
  hasG: true,
  trail: (state) => state.frontier(),
};

/** Its g counts moves, as BFS's does. */
export const iddfs = defineSearch({
  name: 'iddfs',
  minimises: 'moves',
  mayGiveUp: true,
  uses: ['depthLimit'],
  rounds: ROUNDS,
  variables: { ...VARIABLES, depth: 'number' },
  pseudocode: ({ depthLimit }): typeof CODE => ({
    ...CODE,
    ...(depthLimit !== undefined && {
      round: '  once, with the given limit',
      again: '    else return cut off',
    }),
  }),
  iterations: ['seed', 'push', 'pop'],
  display: { ...DISPLAY, showsMoves: true },
  execute: (run, input) => deepen(run, input, 'depth', input.settings.depthLimit),
});

export const idaStar = defineSearch({
  name: 'ida-star',
  minimises: 'cost',
  uses: ['heuristic', 'weight'],
  rounds: ROUNDS,
  variables: { ...VARIABLES, f: 'number' },
  pseudocode: ({ weight }) => ({
    ...CODE,
    begin: `IDA*(start, goal, h): f = g + ${weight === 1 ? 'h' : 'w·h'}`,
    round: '  for each limit, from f(start) up',
    isOver: '        else if f > limit, cut it off',
    again: '    else limit ← the least f cut off',
  }),
  iterations: ['seed', 'push', 'pop'],
  display: DISPLAY,
  execute: (run, input) => deepen(run, input, 'f'),
});

/** `measure` is what the limit is on. With `onlyLimit`, there is just that one round. */
function deepen(
  run: Run<keyof typeof CODE>,
  { graph, starts, isGoal, h }: SearchInput,
  measure: 'depth' | 'f',
  onlyLimit?: number,
): Ending {
  const stack = new Stack(run, graph.nodeCount);
  const g = distances(run, graph.nodeCount, 'stack');
  const triedEdges = run.scratch('triedEdges', 'integers', graph.nodeCount);
  const edges = new Edges(graph);
  let limit = onlyLimit ?? starts.reduce((least, start) => Math.min(least, h(start)), Infinity);
  let leastCutOff = Infinity;

  function isOver(value: number): boolean {
    if (!isLess(limit, run.note(measure, value))) return false;
    leastCutOff = Math.min(leastCutOff, value);
    return true;
  }

  function visit(line: 'seed' | 'push', node: number, soFar: number): void {
    stack.push(node);
    g.set(node, soFar);
    triedEdges[node] = 0;
    graph.edgesFrom(node, edges);
    run.expand(line, node);
  }

  /** Tries every path from a start that keeps within the limit, and stops on top of a goal. */
  function reachesGoal(start: number): boolean {
    run.note('next', start);
    if (isOver(h(start))) return !run.test('isOver', true);
    visit('seed', start, 0);
    while (run.test('loop', stack.size > 0)) {
      const current = run.note('current', stack.top());
      run.forget('next');
      run.forget(measure);
      run.at('look');
      if (run.test('isGoal', isGoal(current))) return true;
      const edge = triedEdges[current]++;
      if (edge < edges.count) run.note('next', edges.nodes[edge]);
      if (run.test('canGoOn', edge < edges.count)) {
        const next = edges.nodes[edge];
        if (run.test('isLoop', stack.has(next))) continue;
        const newG = g.get(current) + (measure === 'f' ? edges.costs[edge] : 1);
        if (!run.test('isOver', isOver(newG + h(next)))) visit('push', next, newG);
      } else {
        stack.erase();
        g.set(current, Infinity);
        if (stack.size > 0) graph.edgesFrom(stack.top(), edges);
        run.at('pop');
      }
    }
    run.forget('current');
    return false;
  }

  run.note('limit', limit);
  run.at('begin');
  for (;;) {
    run.at('round');
    if (starts.some(reachesGoal)) {
      run.at('found');
      return along(graph, stack.toArray());
    }
    run.forget('next');
    run.forget(measure);
    if (run.test('isSpent', leastCutOff === Infinity)) {
      run.at('noPath');
      return null;
    }
    if (onlyLimit === undefined) limit = run.note('limit', leastCutOff);
    leastCutOff = Infinity;
    run.at('again');
    if (onlyLimit !== undefined) return { cutOff: true };
  }
}
