// Tells a search that takes the same nodes over and over from one that is only slow.
import { groupBy } from '../../group-by.ts';
import { graphOf, isOpen, openCount } from '../../maps/map.ts';
import type { Task } from '../../recording.ts';
import { isSequence, layoutOf, NodeReader } from '../nodes.ts';
import { Replay, splice } from '../replay.ts';
import { holdersOf, type Report, valueOf } from '../report.ts';
import { type Holder, isHolder } from '../values.ts';

/**
 * The node that a traced run took most often from a list or from its own recursion, if that was far
 * too often. Skipping stale entries takes one for each edge at most, and Bellman-Ford takes none.
 */
export function runawayIn(report: Report, task: Task): { node: number; times: number } | undefined {
  if (!report.steps) return undefined;
  const { map } = task.problem;
  const { maxDegree } = graphOf(map, task.settings);
  const count = openCount(map);
  for (const taken of takenFromEach(report, task)) {
    if (taken.length <= (maxDegree + 1) * count) continue;
    const [node, { length: times }] = [...groupBy(taken, (each) => each)].reduce((a, b) =>
      b[1].length > a[1].length ? b : a,
    );
    if (times > Math.max(12, 3 * maxDegree, 2 * Math.sqrt(count))) return { node, times };
  }
  return undefined;
}

function takenFromEach(report: Report, task: Task): Iterable<number[]> {
  const reader = new NodeReader(task.problem, layoutOf(new Replay(report), task));
  const holders = holdersOf(report);
  const taken = new Map<Holder, number[]>();
  for (const [, splices] of report.steps ?? []) {
    for (const [id, from, count, sent] of splices) {
      const holder = holders.at(id);
      if (!holder) continue;
      const added = sent.map((item) => valueOf(item, holders));
      const caller = holder.items[from - 1];
      const removed = splice(holder, from, count, added);
      if (count !== added.length + 1 || !(holder.kind === 'set' || isSequence(holder))) continue;
      // A heap moves other entries as it gives one up.
      const stayed = new Set(added);
      const entry = removed.find((item) => !stayed.has(item)) ?? removed[0];
      const isRecursive = isHolder(entry) && isHolder(caller) && entry.name === caller.name;
      if (id === 0 && !isRecursive) continue;
      const node = reader.entryOf(
        id === 0 && isRecursive ? { ...entry, kind: 'object' } : entry,
      )?.node;
      if (node === undefined || !isOpen(task.problem.map, node)) continue;
      const nodes = taken.get(holder) ?? [];
      taken.set(holder, nodes);
      nodes.push(node);
    }
  }
  return taken.values();
}
