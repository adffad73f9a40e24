// Each edit returns a new problem, or the very same one if it would change nothing.
import { startsOf, withStarts } from './kind.ts';
import { isOpen, type KindName, kindOf, type MapOfKind, type Problem, statesAt } from './map.ts';

export type Edit = (problem: Problem) => Problem;

/** An edit that applies only while the map is of one kind, as it may not be by the time it runs. */
export function onKind<Name extends KindName>(
  kind: Name,
  edit: (problem: Problem<MapOfKind<Name>>) => Problem,
): Edit {
  return (problem) =>
    problem.map.kind === kind ? edit(problem as Problem<MapOfKind<Name>>) : problem;
}

export function resize(problem: Problem, width: number, height: number): Problem {
  return kindOf(problem.map).resize?.(problem, width, height) ?? problem;
}

/** The start, or a goal by its place in the list. */
export type Marker = 'start' | number;

export function markerNode({ start, goals }: Problem, marker: Marker): number {
  return marker === 'start' ? start : goals[marker];
}

/** A marker cannot be put on a wall, nor on another of its kind. */
export function moveMarker(problem: Problem, marker: Marker, at: number): Problem {
  const [node] = statesAt(problem.map, at);
  if (!isOpen(problem.map, node) || markerNode(problem, marker) === node) return problem;
  if (marker === 'start')
    return problem.otherStarts?.includes(node) ? problem : { ...problem, start: node };
  if (problem.goals.includes(node)) return problem;
  return { ...problem, goals: problem.goals.map((goal, i) => (i === marker ? node : goal)) };
}

export function markersOf({ goals }: Problem): Marker[] {
  return ['start', ...goals.keys()];
}

/** Replaces a network's whole table of h. */
export function setEstimates(problem: Problem, estimates: readonly number[]): Problem {
  const { map } = problem;
  if (map.kind !== 'network') return problem;
  const nodes = map.nodes.map((node, i) => ({ ...node, estimate: estimates[i] }));
  return { ...problem, map: { ...map, nodes } };
}

/** Makes a node a goal, or a goal an ordinary node. */
export function toggleGoal(problem: Problem, at: number): Problem {
  const [node] = statesAt(problem.map, at);
  if (!isOpen(problem.map, node)) return problem;
  const others = problem.goals.filter((goal) => goal !== node);
  return { ...problem, goals: others.length < problem.goals.length ? others : [...others, node] };
}

/** Makes a node one more start, or a start an ordinary node. The last start stays. */
export function toggleStart(problem: Problem, at: number): Problem {
  const [node] = statesAt(problem.map, at);
  const starts = startsOf(problem);
  const others = starts.filter((start) => start !== node);
  if (!isOpen(problem.map, node) || others.length === 0) return problem;
  return withStarts(problem, others.length < starts.length ? others : [...starts, node]);
}
