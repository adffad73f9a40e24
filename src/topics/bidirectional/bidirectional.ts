import { Edges } from '../../engine/maps/graph.ts';
import { hasNegativeCost, NO_NODE } from '../../engine/maps/map.ts';
import { PriorityQueue } from '../../engine/structures/priority-queue.ts';
import { distances, parents, pathTo } from '../../engine/structures/search-tree.ts';
import { isLess } from '../../engine/tolerance.ts';
import type { Integers, Numbers } from '../../engine/trace/columns.ts';
import { frontierList, SEARCH_DISPLAY } from '../../engine/trace/display.ts';
import type { Run } from '../../engine/trace/run.ts';
import { along, defineSearch, type Path, type SearchInput } from '../../engine/search/search.ts';

const pseudocode = {
  begin: 'Bidirectional(start, goal)',
  seed: '  forward ← start, backward ← goal',
  unmet: '  best ← ∞, or 0 if start is the goal',
  loop: '  while neither side is empty',
  take: '    current ← least g of either side',
  each: '    for each neighbour next',
  sum: '      newG ← g[current] + cost',
  isBetter: '      if newG < g[next] on this side',
  put: '        set g, cameFrom; queue next',
  joins: '        if newG + other g < best',
  meet: '          best ← that, meet ← next',
  canStop: '    if met and leastF + leastB ≥ best',
  found: '      return the path through meet',
  noPath: '  return no path',
};

type BidirectionalLine = keyof typeof pseudocode;

/** The sides, in the order of their frontiers. The recorded array `side` holds whose turn it is. */
export const FORWARD = 0;
export const BACKWARD = 1;

/** One of the two searches. Going backward, g is the cost to a goal and `cameFrom` leads there. */
export interface Side {
  readonly frontier: PriorityQueue;
  readonly g: Numbers;
  readonly cameFrom: Integers;
}

/** How things stand once `current` has been expanded. */
interface Progress {
  readonly forward: Side;
  readonly backward: Side;
  readonly current: number;
  /** The cost of the cheapest whole path seen, and the node where its halves join, or NO_NODE. */
  readonly best: number;
  readonly meet: number;
}

/** Gives the node at which to join the two halves and stop, or NO_NODE to carry on. */
type StoppingRule = (progress: Progress) => number;

/** A path not yet seen must pass through both frontiers, so it costs at least their least g's. */
const whenNothingCanBeCheaper: StoppingRule = ({ forward, backward, best, meet }) =>
  isLess(forward.frontier.leastPriority + backward.frontier.leastPriority, best) ? NO_NODE : meet;

export const bidirectional = defineSearch({
  name: 'bidirectional',
  minimises: 'cost',
  uses: ['ties'],
  variables: { current: 'node', next: 'node', newG: 'number', best: 'number', meet: 'node' },
  pseudocode: () => pseudocode,
  iterations: ['take'],
  display: {
    ...SEARCH_DISPLAY,
    lists: {
      forward: frontierList('priority', FORWARD),
      backward: frontierList('priority', BACKWARD),
    },
  },
  objection: ({ map }) => (hasNegativeCost(map) ? { code: 'bidirectional-negative' } : undefined),
  execute: (run, input) => fromBothEnds(run, input, whenNothingCanBeCheaper),
});

/** Dijkstra's algorithm from the start and from all the goals, until the rule says to stop. */
export function fromBothEnds(
  run: Run<BidirectionalLine>,
  input: SearchInput,
  rule: StoppingRule,
): Path {
  const { graph, starts, goals, isGoal } = input;
  const forward = newSide(run, input, 'frontier');
  const backward = newSide(run, input, 'backward');
  const turn = run.integers('side', 1, FORWARD);
  const edges = new Edges(graph);
  const reach = (side: Side, node: number, g: number): void => {
    side.g.set(node, g);
    side.frontier.put(node, g);
    run.peakFrontier = Math.max(run.peakFrontier, forward.frontier.size + backward.frontier.size);
  };
  run.at('begin');
  for (const start of starts) reach(forward, start, 0);
  for (const goal of goals) reach(backward, goal, 0);
  run.at('seed');
  let meet = starts.find(isGoal) ?? NO_NODE;
  let best = run.note('best', meet === NO_NODE ? Infinity : 0);
  if (meet !== NO_NODE) run.note('meet', meet);
  run.at('unmet');

  // With no goal there is no backward side, and the forward one makes a distance field.
  const isAlone = goals.length === 0;
  while (run.test('loop', forward.frontier.size > 0 && (isAlone || backward.frontier.size > 0))) {
    const isBackward = isLess(backward.frontier.leastPriority, forward.frontier.leastPriority);
    const side = isBackward ? backward : forward;
    const other = isBackward ? forward : backward;
    turn.set(0, isBackward ? BACKWARD : FORWARD);
    const current = run.note('current', side.frontier.take());
    run.expand('take', current);
    if (isBackward) graph.edgesTo(current, edges);
    else graph.edgesFrom(current, edges);
    for (let i = 0; i < edges.count; i++) {
      const next = run.note('next', edges.nodes[i]);
      run.at('each');
      const newG = run.note('newG', side.g.get(current) + edges.costs[i]);
      run.at('sum');
      if (run.test('isBetter', isLess(newG, side.g.get(next)))) {
        side.cameFrom.set(next, current);
        reach(side, next, newG);
        run.at('put');
        if (run.test('joins', isLess(newG + other.g.get(next), best))) {
          best = run.note('best', newG + other.g.get(next));
          meet = run.note('meet', next);
          run.at('meet');
        }
      }
      run.forget('newG');
    }
    run.forget('next');
    const join = rule({ forward, backward, current, best, meet });
    if (run.test('canStop', join !== NO_NODE)) {
      run.note('meet', join);
      run.at('found');
      const onward = pathTo(backward.cameFrom.values, join).reverse();
      return along(graph, pathTo(forward.cameFrom.values, join).concat(onward.slice(1)));
    }
  }
  run.forget('current');
  run.at('noPath');
  return null;
}

function newSide(run: Run, { graph, settings, rank }: SearchInput, name: string): Side {
  const { nodeCount } = graph;
  return {
    frontier: new PriorityQueue(run, nodeCount, settings.ties, rank, name),
    g: distances(run, nodeCount, name),
    cameFrom: parents(run, nodeCount, name),
  };
}
