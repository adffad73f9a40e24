import { costKey, type Movement } from '../maps/graph.ts';
import { type AnyMap, hasCells, kindOf, positionOf, type Problem } from '../maps/map.ts';
import { rememberLatest } from '../remember.ts';
import { tabulate } from './formula/tabulate.ts';
import { landmarkHeuristic } from './landmarks.ts';
import { nearestGoalFinder } from './nearest-goal.ts';
import {
  fittingPreset,
  isMetricName,
  type Metric,
  METRIC_FORMULAS,
  METRICS,
  presetsFor,
} from './presets.ts';

/** An estimate of the cost from a node to its nearest goal. */
export type Heuristic = (node: number) => number;

interface HeuristicChoice extends Movement {
  /** `auto` for the preset that fits the map and its moves, a preset's name, or a formula. */
  readonly heuristic: string;
  /** A search's own meaning of `auto`. */
  readonly preset?: string;
}

export const noEstimate: Heuristic = () => 0;

export function weighted(h: Heuristic, weight: number): Heuristic {
  return weight === 1 ? h : (node) => weight * h(node);
}

/** A choice of heuristic, written out as a formula that gives the same values. */
export function formulaOf(map: AnyMap, choice: HeuristicChoice): string {
  const { heuristic } = choice;
  const name = heuristic === 'auto' ? fittingPreset(map, choice) : heuristic;
  const formula =
    isMetricName(name) && !kindOf(map).heuristics?.[name] ? METRIC_FORMULAS[name] : name;
  const scale = heuristic === 'auto' ? autoScale(map) : 1;
  return scale === 1 ? formula : `${scale} * (${formula})`;
}

/** Whether a choice is something other than a preset that suits the map. */
export function isFormula(map: AnyMap, heuristic: string): boolean {
  return heuristic !== 'auto' && !presetsFor(map).includes(heuristic);
}

const tables = rememberLatest<Problem, Float64Array>();

export function heuristicFor(problem: Problem, choice: HeuristicChoice): Heuristic {
  const { map } = problem;
  const { heuristic } = choice;
  if (heuristic === 'auto') {
    const fitting = heuristicFor(problem, { ...choice, heuristic: fittingPreset(map, choice) });
    return weighted(fitting, autoScale(map));
  }
  if (isFormula(map, heuristic)) {
    const values = tables(problem, `${costKey(choice)} ${heuristic}`, () =>
      tabulate(heuristic, problem, choice),
    );
    return (node) => values[node];
  }
  if (heuristic === 'landmarks') return landmarkHeuristic(problem, choice);
  // A preset cannot go wrong, so it is worked out only for the nodes that the search reaches.
  const own = kindOf(map).heuristics?.[heuristic];
  if (own) return own(problem);
  return isMetricName(heuristic) && heuristic !== 'zero'
    ? toNearestGoal(problem, METRICS[heuristic])
    : noEstimate;
}

function toNearestGoal(problem: Problem, metric: Metric): Heuristic {
  const { map, goals } = problem;
  if (goals.length === 0) return noEstimate;
  if (goals.length === 1 && hasCells(map) && !kindOf(map).statesAt) {
    const { width } = map;
    const { x: goalX, y: goalY } = positionOf(map, goals[0]);
    return (cell) => {
      const y = (cell / width) | 0;
      return metric(Math.abs(cell - y * width - goalX), Math.abs(y - goalY));
    };
  }
  const overGoals = nearestGoalFinder(problem);
  return (node) => {
    const from = positionOf(map, node);
    return overGoals(from, (x, y) => metric(Math.abs(from.x - x), Math.abs(from.y - y)));
  };
}

function autoScale(map: AnyMap): number {
  return kindOf(map).presetScale?.(map) ?? 1;
}
