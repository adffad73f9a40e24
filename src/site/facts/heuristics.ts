import { demand } from '../../authoring/checks.ts';
import type { MapProps } from '../../authoring/props.ts';
import { landmarksOf } from '../../engine/heuristics/landmarks.ts';
import { judge } from '../../engine/heuristics/verdict.ts';
import { isPartial, nodeName } from '../../engine/maps/map.ts';
import { resolveFactProps } from './reading.ts';

/** The nodes from which the `landmarks` heuristic is measured. */
export function landmarks(props: MapProps): string[] {
  const { problem, settings } = resolveFactProps(props);
  return landmarksOf(problem.map, settings).map(({ node }) => nodeName(problem.map, node));
}

interface VerdictFacts {
  readonly admissible: boolean;
  readonly consistent: boolean;
  /** How many nodes the heuristic overestimates. */
  readonly overestimated: number;
  /** How many can reach a goal. Only those are judged. */
  readonly judged: number;
  /** The overestimate with the largest excess, if there is any. */
  readonly worst?: { readonly name: string; readonly h: number; readonly exact: number };
}

/** The verdict on a figure's heuristic, weight included. */
export function verdict(props: MapProps): VerdictFacts {
  const { problem, settings } = resolveFactProps(props);
  demand(!isPartial(problem.map), 'This map has too many states for a verdict. Use a smaller one.');
  const { admissible, consistent, overestimated, judged, worst } = judge(problem, settings);
  return {
    admissible,
    consistent,
    overestimated: overestimated.length,
    judged,
    worst: worst && { name: nodeName(problem.map, worst.node), h: worst.h, exact: worst.exact },
  };
}
