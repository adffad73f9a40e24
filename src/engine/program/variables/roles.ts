// What each holding is for, as a program's reader is shown it.
import { hasCells, NO_NODE } from '../../maps/map.ts';
import type { Task } from '../../recording.ts';
import { type Habits, habitsIn, type Role } from './habits.ts';
import { numberIn } from './history.ts';
import { entryFor, type Holding, HoldingFinder } from './holdings.ts';
import { cellOf, layoutOf } from '../nodes.ts';
import { type ProgramState, Replay } from '../replay.ts';
import { pairsOf } from '../values.ts';

export { HOLDING_ROLES, type Role } from './habits.ts';

/** Good for one replay. */
export interface Roles {
  readonly task: Task;
  readonly finder: HoldingFinder;
  /** By holding id. A variable that is not here is not drawn. */
  readonly habits: ReadonlyMap<string, Habits>;
}

export interface Chip {
  /** NO_NODE for a cell beyond the border. */
  readonly node: number;
  /** The row and column of such a cell. */
  readonly beyond?: readonly [row: number, column: number];
  /** A frontier's priority, or else a g or a table's value. */
  readonly number?: number;
  /** In a table of parents. */
  readonly parent?: number;
}

export interface ShownHolding extends Holding {
  readonly role: Role;
  readonly chips: readonly Chip[];
  /** Whether the first chip is the next to leave, and so on. */
  readonly isOrdered: boolean;
}

/** Watches a copy of the replay, so the replay itself stays at its step. */
export function guessRoles(replay: Replay, task: Task): Roles {
  const copy = new Replay(replay.report);
  const layout = layoutOf(copy, task);
  const habits = habitsIn(copy, new HoldingFinder(copy, task.problem, layout), task);
  return { task, finder: new HoldingFinder(replay, task.problem, layout), habits };
}

/** With the reader's own choices, by holding id. Ids that this run lacks are ignored. */
export function withRoles(
  roles: Roles,
  chosen: Iterable<readonly [id: string, role: Role]>,
): Roles {
  const habits = new Map(roles.habits);
  for (const [id, role] of chosen) if (habits.has(id)) habits.set(id, { ...habits.get(id), role });
  return { ...roles, habits };
}

/** The holdings at a step. A frontier keeps only the entries that are waiting. */
export function liveHoldings(state: ProgramState, { finder, habits }: Roles): Holding[] {
  const holdings = finder.holdingsAt(state).filter(({ id }) => habits.has(id));
  const [current, g] = ['current', 'g'].map((role) =>
    holdings.find(({ id }) => habits.get(id)?.role === role),
  );
  return holdings.map((holding) => {
    const { role, readAlong, startsFull } = habits.get(holding.id) as Habits;
    const { entries } = holding;
    if (role !== 'frontier') return holding;
    if (startsFull && g)
      return { ...holding, entries: entries.filter(({ node }) => entryFor(g, node)) };
    if (!readAlong) return holding;
    const frame = state.frames.findLast(({ name }) => name === holding.scope);
    const count = frame && pairsOf(frame).find(([name]) => name === readAlong.counter)?.[1];
    // Once it has grown, only the end of its loop takes both out of scope.
    if (count === undefined && !current && entries.length > 1) return { ...holding, entries: [] };
    const counted = typeof count === 'number' ? count : 0;
    const at = entries.findIndex(
      ({ node }, i) => i >= counted - 1 && node === current?.entries[0]?.node,
    );
    return { ...holding, entries: entries.slice(Math.max(counted, at + 1)) };
  });
}

export function holdingsAt(state: ProgramState, roles: Roles): ShownHolding[] {
  const { map } = roles.task.problem;
  const holdings = liveHoldings(state, roles);
  const snapshot = new Map(holdings.map((holding) => [holding.id, holding]));
  return holdings.map((holding) => {
    const { role, g = 'value', key, end } = roles.habits.get(holding.id) as Habits;
    const hasParents = role === 'parent' || (holding.shape === 'table' && role === 'none');
    const chips = holding.entries.map((entry): Chip => {
      const number = role === 'parent' ? undefined : numberIn(key ?? { field: g }, entry, snapshot);
      const parent =
        hasParents && number === undefined && entry.parent >= 0 ? entry.parent : undefined;
      const beyond = entry.node < 0 && hasCells(map) ? cellOf(map, entry.node) : undefined;
      return { node: Math.max(entry.node, NO_NODE), beyond, number, parent };
    });
    const isOrdered = role === 'frontier' && (!!key || !!end);
    if (isOrdered && end === 'back') chips.reverse();
    if (isOrdered && key)
      chips.sort((a, b) => (a.number ?? Infinity) - (b.number ?? Infinity) || 0);
    return { ...holding, role, chips, isOrdered };
  });
}
