// Tells a search that takes the same nodes over and over from one that is only slow.
import { type AnyMap, graphOf, isOpen, openCount } from '../../maps/map.ts';
import type { Task } from '../../recording.ts';
import { splice } from '../replay.ts';
import { holdersOf, type Report, valueOf } from '../report.ts';
import { type Holder, isHolder, pairsOf, type Value } from '../values.ts';
import { cellOf, isSequence, nodeNamedBy } from './named-node.ts';

/**
 * The node that a traced run took most often from a list or from its own recursion, if that was far
 * too often. Skipping stale entries takes one for each edge at most, and Bellman-Ford takes none.
 */
export function runawayIn(report: Report, task: Task): { node: number; times: number } | undefined {
  const { map } = task.problem;
  const { maxDegree } = graphOf(map, task.settings);
  const count = openCount(map);
  for (const taken of takenFromEach(report, map)) {
    if (taken.length <= (maxDegree + 1) * count) continue;
    const [node, { length: times }] = [...Map.groupBy(taken, (each) => each)].reduce((a, b) =>
      b[1].length > a[1].length ? b : a,
    );
    if (times > Math.max(12, 3 * maxDegree, 2 * Math.sqrt(count))) return { node, times };
  }
  return undefined;
}

function takenFromEach(report: Report, map: AnyMap): Iterable<number[]> {
  const holders = holdersOf(report);
  const taken = new Map<Holder, number[]>();
  for (const [, splices] of report.steps ?? []) {
    for (const [id, from, count, sent] of splices) {
      const holder = holders.at(id);
      if (!holder) continue;
      const added = sent.map((item) => valueOf(item, holders));
      const caller = holder.items[from - 1];
      const removed = splice(holder, from, count, added);
      if (count !== added.length + 1 || !(isSequence(holder) || holder.kind === 'set')) continue;
      // A heap moves other entries as it gives one up.
      const stayed = new Set(added);
      const entry = removed.find((item) => !stayed.has(item)) ?? removed[0];
      const isRecursive = isHolder(entry) && isHolder(caller) && entry.name === caller.name;
      const node = id > 0 || isRecursive ? nodeInEntry(entry, map) : undefined;
      if (node === undefined || !isOpen(map, node)) continue;
      const nodes = taken.get(holder) ?? [];
      taken.set(holder, nodes);
      nodes.push(node);
    }
  }
  return taken.values();
}

/** The node that an entry is for: itself, a member, its row and column, or the end of its path. */
function nodeInEntry(entry: Value, map: AnyMap, depth = 0): number | undefined {
  const node = nodeNamedBy(entry, map);
  if (node !== undefined || !isHolder(entry) || depth === 2) return node;
  const members = isSequence(entry) ? entry.items : pairsOf(entry).map(([, value]) => value);
  const isPath = entry.kind === 'list' && nodeNamedBy(members[0], map) !== undefined;
  for (const member of isPath ? members.toReversed() : members) {
    const inner = nodeInEntry(member, map, depth + 1);
    if (inner !== undefined) return inner;
  }
  return depth === 0 ? cellOf(members[0], members[1], map) : undefined;
}
