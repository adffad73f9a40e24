// A reader's program at one step, drawn as one of our own searches would be.
import { NO_NODE, nodeCount } from '../../engine/maps/map.ts';
import type { Judgement } from '../../engine/program/judge.ts';
import { edgeCosts } from '../../engine/program/variables/history.ts';
import type { ProgramState } from '../../engine/program/replay.ts';
import type { Role, Roles, ShownHolding } from '../../engine/program/variables/roles.ts';
import { DONE, WAITING } from '../../engine/structures/frontier.ts';
import { num } from '../../i18n/numbers.ts';
import type { Words } from '../../i18n/words.ts';
import type { LegendEntry } from '../../ui/map/Legend.tsx';
import type { Scene } from '../../ui/picture/scene.ts';

/** `all` is what `holdingsAt` gives for this state. Paths are drawn at the last step. */
export function programScene(
  state: ProgramState,
  all: readonly ShownHolding[],
  roles: Roles,
  judgement?: Judgement,
): Scene {
  const { problem } = roles.task;
  const { answer, defect, right } = (state.isLast ? judgement : undefined) ?? {};
  // The call that gave the answer is over, though its frame is still there.
  const holdings = answer ? all.filter(({ shape }) => shape !== 'stack') : all;
  const size = nodeCount(problem.map);
  const withRole = (...wanted: Role[]): ShownHolding[] =>
    holdings.filter(({ role }) => wanted.includes(role));
  const nodesOf = (...wanted: Role[]): number[] =>
    withRole(...wanted).flatMap(({ entries }) =>
      entries.map(({ node }) => node).filter((node) => node >= 0),
    );
  const cost = edgeCosts(roles.task);
  const areJoined = (a: number, b: number): boolean => (cost(a, b) ?? cost(b, a)) !== undefined;
  const { parents, g } = knownOf(holdings, roles);

  const stack = withRole('frontier').find(
    ({ id, shape }) => shape === 'stack' || roles.habits.get(id)?.isPath,
  );
  const hasFrontier = [...roles.habits.values()].some(({ role }) => role === 'frontier');
  const hasDone = withRole('done').length > 0;
  const status = new Uint8Array(size);
  // Without a frontier of its own, a search is waiting on what it has reached and not finished.
  for (const node of nodesOf('g', 'parent'))
    status[node] = !hasFrontier && hasDone ? WAITING : DONE;
  for (const node of nodesOf('done')) status[node] = DONE;
  for (const node of nodesOf('frontier')) status[node] = WAITING;

  const path = answer?.kind === 'path' ? answer.path.filter((node) => node !== NO_NODE) : [];
  const [current = NO_NODE] = answer ? [] : nodesOf('current');
  const [next = NO_NODE] = nodesOf('next');
  return {
    problem,
    statuses: [status],
    parents: stack
      ? []
      : [
          parents.map((parent, node) =>
            parent >= 0 && areJoined(parent, node) ? parent : NO_NODE,
          ),
        ],
    stackPath:
      stack && path.length === 0
        ? stack.entries
            .map(({ node }) => node)
            .filter((node) => node >= 0)
            .reverse()
        : [],
    current,
    // A variable keeps its last neighbour until the next loop begins.
    next: current !== NO_NODE && cost(current, next) !== undefined ? next : NO_NODE,
    path,
    cheaper: defect && right?.length ? right : undefined,
    label: (node) => (g[node] < Infinity ? { main: num(g[node]), g: num(g[node]) } : undefined),
  };
}

/** Each node's parent and g: from the tables for them, or else from the entries that have them. */
function knownOf(
  holdings: readonly ShownHolding[],
  roles: Roles,
): { parents: Int32Array; g: Float64Array } {
  const size = nodeCount(roles.task.problem.map);
  const parents = new Int32Array(size).fill(NO_NODE);
  const g = new Float64Array(size).fill(Infinity);
  const isRead = new Uint8Array(size);
  for (const role of ['done', 'current', 'frontier'] as const) {
    for (const { id, entries } of holdings.filter((holding) => holding.role === role)) {
      const field = roles.habits.get(id)?.g ?? '';
      for (const entry of entries.filter(({ form }) => form !== 'node')) {
        for (const { node, parent, numbers } of roles.finder.reader.lineOf(entry)) {
          const own = field in numbers ? numbers[field] : Infinity;
          if (node < 0 || (isRead[node] && !(own < g[node]))) break;
          [isRead[node], parents[node], g[node]] = [1, parent, own];
        }
      }
    }
  }
  for (const { id, role, entries } of holdings) {
    const field = roles.habits.get(id)?.g ?? (role === 'g' ? 'value' : '');
    for (const { node, parent, numbers } of role === 'g' || role === 'parent' ? entries : []) {
      if (node >= 0 && role === 'parent') parents[node] = parent;
      if (node >= 0 && field in numbers) g[node] = numbers[field];
    }
  }
  return { parents, g };
}

/** `rightPath` is what to call the path that is drawn beside a wrong one. */
export function programLegend(
  scene: Scene,
  { legend }: Words['ui'],
  rightPath: string,
): LegendEntry[] {
  const has = (status: number): boolean =>
    scene.statuses.some((column) => (column as Uint8Array).includes(status));
  const isStack = scene.parents.length === 0;
  return [
    { swatch: 'frontier', text: isStack ? legend.stack : legend.frontier, isAbsent: !has(WAITING) },
    { swatch: 'done', text: legend.done, isAbsent: !has(DONE) },
    { swatch: 'current', text: legend.current, isAbsent: scene.current === NO_NODE },
    { swatch: 'next', text: legend.next, isAbsent: scene.next === NO_NODE },
    { swatch: 'path', text: legend.path, isAbsent: scene.path.length === 0 },
    { swatch: 'cheaper', text: rightPath, isAbsent: !scene.cheaper },
  ];
}
