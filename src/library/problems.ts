// Between the engine's numbered nodes and the caller's places.
import { withStarts } from '../engine/maps/kind.ts';
import {
  type AnyMap,
  findNode,
  hasCells,
  nodeCount,
  nodeName,
  placeOf,
  type Problem as EngineProblem,
} from '../engine/maps/map.ts';
import { mapIncluding } from '../engine/maps/space/partial.ts';
import { MISUSES } from '../i18n/en/cli.ts';
import { check } from './checks.ts';
import { MazewiseError } from './error.ts';
import type { GraphMap, Place, Problem } from './types.ts';

const engineMaps = new WeakMap<GraphMap, AnyMap>();

export function publish({ map, start, goals }: EngineProblem): Problem {
  const shown: GraphMap = Object.freeze(
    hasCells(map)
      ? { kind: map.kind, width: map.width, height: map.height }
      : 'rows' in map
        ? { kind: map.kind, rows: map.rows, columns: map.columns }
        : {
            kind: map.kind,
            nodes: Array.from({ length: nodeCount(map) }, (_, node) => nodeName(map, node)),
          },
  );
  engineMaps.set(shown, map);
  return { map: shown, start: placeOf(map, start), goals: goals.map((goal) => placeOf(map, goal)) };
}

export function resolve(problem: Problem): EngineProblem {
  const known = engineMaps.get(problem?.map);
  if (!known) throw new MazewiseError(MISUSES.foreignMap);
  check('goals', problem.goals, { expected: MISUSES.aList, holds: Array.isArray });
  const { start, otherStarts = [] } = problem;
  check('otherStarts', otherStarts, { expected: MISUSES.aList, holds: Array.isArray });
  const map = mapIncluding(known, [start, ...otherStarts, ...problem.goals]);
  const goals = problem.goals.map((goal, i) => nodeAt(`goals[${i}]`, goal, map));
  return withStarts({ map, goals: [...new Set(goals)] }, [
    nodeAt('start', start, map),
    ...otherStarts.map((other, i) => nodeAt(`otherStarts[${i}]`, other, map)),
  ]);
}

function nodeAt(name: string, place: Place, map: AnyMap): number {
  const found = findNode(map, place);
  if (typeof found === 'number') return found;
  if (found.kind === 'blocked') throw new MazewiseError(MISUSES.blocked(name, place));
  throw new MazewiseError(MISUSES.badValue(name, place, MISUSES.aPlaceOn(map)));
}
