// Maps with too many states to number them all. Such a map has only those that are needed.
import { withStarts } from '../kind.ts';
import {
  type AnyMap,
  findNode,
  isPartial,
  kindOf,
  placeOf,
  type Problem,
  startsOf,
} from '../map.ts';

/** The map with these places among its nodes, if they can be. Other nodes may be dropped. */
export function mapIncluding(map: AnyMap, places: readonly unknown[]): AnyMap {
  return kindOf(map).including?.(map, places) ?? map;
}

/** The same problem, on a map where these places can be found too. */
export function problemIncluding(problem: Problem, places: readonly unknown[]): Problem {
  const old = problem.map;
  if (!isPartial(old)) return problem;
  const [starts, goals] = [startsOf(problem), problem.goals].map((nodes) =>
    nodes.map((node) => placeOf(old, node)),
  );
  const map = mapIncluding(old, [...starts, ...goals, ...places]);
  const nodeAt = (place: unknown): number => findNode(map, place) as number;
  return withStarts({ map, goals: goals.map(nodeAt) }, starts.map(nodeAt));
}
