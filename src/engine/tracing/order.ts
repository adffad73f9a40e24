import type { Recording } from '../recording.ts';
import { expansionAt, expansionCount } from '../trace/trace.ts';

/**
 * The nodes as they were expanded, every round's when deepening. A search with one frontier lists
 * its goal last, even if it stopped as the goal arrived and so never expanded it.
 */
export function expansionOrder({ trace, solution }: Recording): number[] {
  const order = Array.from({ length: expansionCount(trace) }, (_, i) => expansionAt(trace, i).node);
  return withGoalLast(order, solution?.path ?? [], trace.frontiers.length);
}

/** The same for a run that was watched and not recorded. */
export function withGoalLast(
  order: number[],
  path: readonly number[],
  frontiers: number,
): number[] {
  const goal = path.at(-1);
  const isLeftOut = goal !== undefined && frontiers === 1 && !order.includes(goal);
  return isLeftOut ? [...order, goal] : order;
}
