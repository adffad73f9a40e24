// Retells a traced run as a search: each node that it took, and the nodes that it then reached.
import { NO_NODE } from '../maps/map.ts';
import type { Role } from './variables/habits.ts';
import {
  type Change,
  type Column,
  columnsFor,
  historiesOf,
  type History,
  type Snapshot,
} from './variables/history.ts';
import { HoldingFinder } from './variables/holdings.ts';
import type { Entry } from './nodes.ts';
import { Replay } from './replay.ts';
import { liveHoldings, type Roles } from './variables/roles.ts';

/** A node that was queued, or was given a new g or parent. */
export interface Offer {
  readonly change: Change;
  readonly node: number;
  readonly by: Expansion;
  readonly isQueued: boolean;
  /** What the way that it came by truly costs. Infinite if the map has no such move. */
  readonly cost: number;
}

export interface Expansion {
  readonly taken: Change;
  readonly node: number;
  /** What the way to its node truly costs, and the way to each of `taken.among`. */
  readonly cost: number;
  readonly costs: readonly number[];
  readonly offers: Offer[];
  /** The holdings once it was over. */
  end: Snapshot;
}

export interface Retelling {
  /** A node that is taken and passed over is here too, with no offers. */
  readonly expansions: readonly Expansion[];
  /** Those that were queued. */
  readonly offers: readonly Offer[];
  /** The numbers that it keeps about waiting nodes. */
  readonly columns: readonly Column[];
  /** What came into the holdings that have a role, in order. */
  readonly arrivalsIn: (...roles: Role[]) => Change[];
  /** Whether its frontier is a path, whose nodes are expanded as they join it. */
  readonly isPath: boolean;
  /** False if the run was too long to follow to its end. */
  readonly isWhole: boolean;
}

/** Runs that fail are shrunk, and one that runs away shows it early. */
const MOST = { steps: 40_000, work: 1_500_000 };

/** Gives nothing unless it has one frontier, and takes one node at a time before expanding it. */
export function retell(
  { report }: Replay,
  roles: Roles,
  moveCost: (from: number, to: number) => number,
): Retelling | undefined {
  const replay = new Replay(report);
  const { problem } = roles.task;
  const finder = new HoldingFinder(replay, problem, roles.finder.reader.layout);
  let isWhole = false;
  const stretch = { from: 0, to: Math.min(replay.lastStep, MOST.steps), work: MOST.work };
  const histories = historiesOf(replay, finder, [stretch], (state) => {
    isWhole = state.isLast;
    return liveHoldings(state, { ...roles, finder });
  });
  const withRole = (...wanted: Role[]): History[] =>
    [...histories.values()].filter(({ holding }) =>
      wanted.includes(roles.habits.get(holding.id)?.role ?? 'none'),
    );
  const inOrder = (changes: Change[]): Change[] => changes.sort((a, b) => a.step - b.step);
  const arrivalsIn = (...wanted: Role[]): Change[] =>
    inOrder(withRole(...wanted).flatMap(({ arrivals }) => arrivals));
  const [frontier, ...others] = withRole('frontier');
  const habits = roles.habits.get(frontier?.holding.id);
  if (!habits || others.length > 0 || habits.readAlong || habits.startsFull) return undefined;

  const isPath = !!habits.isPath;
  const takes = isPath ? frontier.arrivals : frontier.departures;
  const queued = new Set(frontier.arrivals.slice(1));
  const isOneByOne = takes.every(({ step }, i) => step !== takes[i - 1]?.step);
  if (!isOneByOne || frontier.arrivals[1]?.step < takes[0]?.step) return undefined;
  const written = withRole('g', 'parent').flatMap(({ arrivals, rewrites }) => [
    ...arrivals,
    ...rewrites,
  ]);
  const reached = inOrder([...queued, ...frontier.rewrites, ...written]);

  // An entry that carries its own g or path has its own cost. Otherwise its node has the latest.
  const byNode = new Map([[problem.start, 0]]);
  const byItem = new Map<unknown, number>();
  const costOf = ({ item, node }: Entry): number =>
    byItem.get(item) ?? byNode.get(node) ?? Infinity;
  const expansions: Expansion[] = [];
  const latest = new Map<number, Expansion>();
  let next = 0;
  const reachUntil = (step: number): void => {
    for (; next < reached.length && reached[next].step <= step; next++) {
      const change = reached[next];
      const { node, item, form } = change.entry;
      const isQueued = queued.has(change);
      const by =
        isPath && isQueued ? latest.get(change.among.at(-1)?.node ?? NO_NODE) : expansions.at(-1);
      if (!by || (isPath && !isQueued)) continue;
      const cost = by.cost + moveCost(by.node, node);
      by.offers.push({ change, node, by, isQueued, cost });
      by.end = change.after;
      byNode.set(node, cost);
      if (habits.g && form !== 'node') byItem.set(item, cost);
    }
  };
  for (const taken of takes) {
    reachUntil(taken.step);
    const { entry, among, after } = taken;
    const costs = isPath ? [] : among.map(costOf);
    expansions.push({
      taken,
      node: entry.node,
      cost: costOf(entry),
      costs,
      offers: [],
      end: after,
    });
    latest.set(entry.node, expansions[expansions.length - 1]);
  }
  reachUntil(Infinity);

  const offers = expansions.flatMap((each) => each.offers).filter(({ isQueued }) => isQueued);
  offers.sort((a, b) => a.change.step - b.change.step);
  const columns = columnsFor(frontier, histories.values()).filter(({ field }) => field !== 'moves');
  return { expansions, offers, columns, arrivalsIn, isPath, isWhole };
}
