import { Edges, type Graph } from '../maps/graph.ts';
import { goalStates, graphOf, hasNegativeCost, type Problem } from '../maps/map.ts';
import type { Search } from '../search/search.ts';
import { type SearchSettings, USUAL_LOOP } from '../search/settings.ts';
import { isLess, isTied } from '../tolerance.ts';
import { exactCosts } from './exact.ts';
import { type Heuristic, heuristicFor, noEstimate, weighted } from './heuristic.ts';

interface Overestimate {
  readonly node: number;
  readonly h: number;
  readonly exact: number;
}

/** A move across which h falls by more than the move costs. */
interface Drop {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  readonly hFrom: number;
  readonly hTo: number;
}

export interface Verdict {
  /** h is 0 at the goals, and never exceeds the true remaining cost. */
  readonly admissible: boolean;
  /** h is 0 at the goals, and no move lowers it by more than the move costs. */
  readonly consistent: boolean;
  /** How many nodes can reach a goal. Only those are judged. */
  readonly judged: number;
  readonly overestimated: Int32Array;
  /** The overestimate with the largest excess. */
  readonly worst?: Overestimate;
  /** The two ends of each move that breaks consistency, one pair after another. */
  readonly drops: Int32Array;
  readonly worstDrop?: Drop;
  /** A*'s path costs at most this many times the least. 1 is optimal; Infinity promises nothing. */
  readonly bound: number;
  /** Present if testing the goal on arrival is enough to void every promise. */
  readonly isHasty?: true;
}

/** The settings as a search obeys them: without the choice, it has no weight and always reopens. */
export function asRunBy({ uses }: Search, settings: SearchSettings): SearchSettings {
  return {
    ...settings,
    ...(!uses.includes('weight') && { weight: 1 }),
    ...(!uses.includes('reopen') && { reopen: true }),
    ...(!uses.includes('repeats') && USUAL_LOOP),
  };
}

/** Judges the weighted heuristic on this map, against true costs. */
export function judge(problem: Problem, settings: SearchSettings): Verdict {
  const estimate = weighted(heuristicFor(problem, settings), settings.weight);
  const exact = exactCosts(problem, settings);
  // Every edge reads h at both its ends, and with many goals each reading is a small search.
  const estimates = exact.map((cost, node) => (cost < Infinity ? estimate(node) : 0));
  const h: Heuristic = (node) => estimates[node];
  const { excess, ...nodes } = judgeNodes(h, exact);
  const { steepness, ...edges } = judgeEdges(graphOf(problem.map, settings), h, exact);
  const isZeroAtGoals = goalStates(problem).every((goal) => isTied(0, h(goal)));
  // Dividing h by its excess makes it admissible, and by its steepness consistent. So h is that
  // weight on a sound heuristic, and a weight bounds the cost. Without reopening, sound means consistent.
  const expandsAgain = { update: settings.reopen, skip: false, allow: true }[settings.repeats];
  const bound = expandsAgain ? excess : steepness;
  const consistent = isZeroAtGoals && !edges.worstDrop;
  const isHasty = arrivesTooSoon(problem, settings, h, consistent);
  return {
    admissible: isZeroAtGoals && !nodes.worst,
    consistent,
    ...nodes,
    ...edges,
    bound: isZeroAtGoals && !isHasty && !hasNegativeCost(problem.map) ? bound : Infinity,
    ...(isHasty && { isHasty }),
  };
}

/**
 * Whether the first way to a goal may not be the one that testing on removal would return. Only a
 * last move's cost, less the h before it, has had no say in the order. That does no harm if it is
 * never positive or, under a consistent h, the same for every last move.
 */
export function arrivesTooSoon(
  problem: Problem,
  settings: SearchSettings,
  h: Heuristic = noEstimate,
  isConsistent = true,
): boolean {
  if (settings.goalTest !== 'arrival') return false;
  const [graph, goals] = [graphOf(problem.map, settings), goalStates(problem)];
  const edges = new Edges(graph);
  const isGoal = new Set(goals);
  let [least, most] = [Infinity, -Infinity];
  for (const goal of goals) {
    graph.edgesTo(goal, edges);
    for (let i = 0; i < edges.count; i++) {
      if (isGoal.has(edges.nodes[i])) continue;
      const unforeseen = edges.costs[i] - h(edges.nodes[i]);
      [least, most] = [Math.min(least, unforeseen), Math.max(most, unforeseen)];
    }
  }
  return isLess(0, most) && (!isConsistent || isLess(least, most));
}

function judgeNodes(
  h: Heuristic,
  exact: Float64Array,
): Pick<Verdict, 'judged' | 'overestimated' | 'worst'> & { excess: number } {
  const overestimated: number[] = [];
  let worst: Overestimate | undefined;
  let [judged, excess] = [0, 1];
  for (let node = 0; node < exact.length; node++) {
    if (exact[node] === Infinity) continue;
    judged++;
    const estimate = h(node);
    if (!isLess(exact[node], estimate)) continue;
    overestimated.push(node);
    excess = Math.max(excess, estimate / exact[node]);
    if (!worst || isLess(worst.h - worst.exact, estimate - exact[node])) {
      worst = { node, h: estimate, exact: exact[node] };
    }
  }
  return { judged, overestimated: Int32Array.from(overestimated), worst, excess };
}

/** More than a picture could show. The worst is found among all of them. */
const MOST_DROPS = 1 << 20;

function judgeEdges(
  graph: Graph,
  h: Heuristic,
  exact: Float64Array,
): Pick<Verdict, 'drops' | 'worstDrop'> & { steepness: number } {
  const edges = new Edges(graph);
  const drops: number[] = [];
  let worstDrop: Drop | undefined;
  let [steepness, worstGap] = [1, 0];
  for (let from = 0; from < exact.length; from++) {
    if (exact[from] === Infinity) continue;
    const hFrom = h(from);
    graph.edgesFrom(from, edges);
    for (let i = 0; i < edges.count; i++) {
      const to = edges.nodes[i];
      const cost = edges.costs[i];
      const hTo = h(to);
      if (exact[to] === Infinity || !isLess(cost + hTo, hFrom)) continue;
      if (drops.length < 2 * MOST_DROPS) drops.push(from, to);
      steepness = Math.max(steepness, (hFrom - hTo) / cost);
      if (worstDrop && !isLess(worstGap, hFrom - hTo - cost)) continue;
      worstDrop = { from, to, cost, hFrom, hTo };
      worstGap = hFrom - hTo - cost;
    }
  }
  return { drops: Int32Array.from(drops), worstDrop, steepness };
}
