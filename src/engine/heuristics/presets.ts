import type { Movement } from '../maps/graph.ts';
import { type AnyMap, kindOf, laidOutFor } from '../maps/map.ts';

/** A distance from the gaps along x and y, both non-negative. */
export type Metric = (dx: number, dy: number) => number;

export const METRICS = {
  zero: () => 0,
  manhattan: (dx, dy) => dx + dy,
  // Not Math.hypot, whose last bit differs between JavaScript engines.
  euclidean: (dx, dy) => Math.sqrt(dx * dx + dy * dy),
  octile: (dx, dy) => Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy),
  chebyshev: (dx, dy) => Math.max(dx, dy),
} satisfies Record<string, Metric>;

type MetricName = keyof typeof METRICS;

/** The same, as a reader would type them. */
export const METRIC_FORMULAS: Record<MetricName, string> = {
  zero: '0',
  manhattan: 'dx + dy',
  euclidean: 'sqrt(dx^2 + dy^2)',
  octile: 'max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)',
  chebyshev: 'max(dx, dy)',
};

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

export function isMetricName(name: string): name is MetricName {
  return Object.hasOwn(METRICS, name);
}

/** The preset that `auto` stands for. It follows the moves, unless a search has a `preset`. */
export function fittingPreset(map: AnyMap, movement: Movement & { preset?: string }): string {
  return movement.preset ?? kindOf(laidOutFor(map, movement.moves)).fittingPreset(map, movement);
}

/** The presets that can be used on a map. */
export function presetsFor(map: AnyMap): string[] {
  const { heuristics = {}, hasPositions, formulaNames } = kindOf(map);
  return [
    ...Object.keys(heuristics),
    ...(hasPositions(map) ? METRIC_NAMES : ['zero']),
    ...(formulaNames ? [] : ['landmarks']),
  ];
}
