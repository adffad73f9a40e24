// Why a verdict promises no cheapest path, and which settings would.
import { hasNegativeCost, positionOf } from '../maps/map.ts';
import type { Task } from '../recording.ts';
import type { Search } from '../search/search.ts';
import type { SearchSettings } from '../search/settings.ts';
import { isLess, isTied } from '../tolerance.ts';
import { fittingPreset, isMetricName, presetsFor } from './presets.ts';
import { arrivesTooSoon, asRunBy, type Verdict } from './verdict.ts';

/** A rule of the search that gives up the cheapest path. */
export type Loss = 'arrival' | 'skipping';

export type Cause =
  Loss | 'diagonals' | 'hexagons' | 'cheap-ground' | 'too-high' | 'weight' | 'no-reopening';

interface Remedy {
  readonly cause: Cause;
  /** These changes remove that cause. Under the usual rules, they guarantee a cheapest path. */
  readonly change: Partial<SearchSettings>;
}

/** For a search that would otherwise promise the least cost. One without a heuristic has no verdict. */
export function lossOf(search: Search, task: Task, verdict?: Verdict): Loss | undefined {
  if (search.minimises !== 'cost' || hasNegativeCost(task.problem.map)) return undefined;
  const settings = asRunBy(search, task.settings);
  if (verdict ? verdict.isHasty : arrivesTooSoon(task.problem, settings)) return 'arrival';
  const isMisled = verdict?.admissible && !verdict.consistent;
  return isMisled && settings.repeats === 'skip' ? 'skipping' : undefined;
}

const RULE_CHANGES: Record<Loss, Remedy['change']> = {
  arrival: { goalTest: 'removal' },
  skipping: { repeats: 'update', reopen: true },
};

/** A rule comes first, since no heuristic makes up for it. */
export function adviceOn(search: Search, task: Task, verdict?: Verdict): Remedy | undefined {
  const loss = lossOf(search, task, verdict);
  return loss ? { cause: loss, change: RULE_CHANGES[loss] } : verdict && remedyFor(task, verdict);
}

/** Gives nothing if nothing is wrong, or if no setting is sure to mend it. */
export function remedyFor(task: Task, verdict: Verdict): Remedy | undefined {
  const { map } = task.problem;
  const { weight } = task.settings;
  if (verdict.bound === 1 || hasNegativeCost(map)) return undefined;
  if (verdict.admissible) return { cause: 'no-reopening', change: { reopen: true } };
  // The bound is what h must be divided by to be sound.
  if (!isLess(weight, verdict.bound)) return { cause: 'weight', change: { weight: 1 } };
  // On a network `auto` is the map's own table, which may be what is wrong.
  if (presetsFor(map).includes('table')) return undefined;
  const change = { heuristic: 'auto', ...(weight > 1 && { weight: 1 }) };
  return { cause: causeOfExcess(task, verdict), change };
}

function causeOfExcess({ problem, settings }: Task, { worstDrop: drop }: Verdict): Cause {
  if (!drop) return 'too-high';
  const [from, to] = [drop.from, drop.to].map((node) => positionOf(problem.map, node));
  const isDiagonal = from.x !== to.x && from.y !== to.y;
  const isHex = fittingPreset(problem.map, settings) === 'hex';
  const length = isDiagonal && !isHex ? settings.diagonalCost : 1;
  const fall = (drop.hFrom - drop.hTo) / settings.weight;
  if (isHex && isDiagonal && isLess(1, fall) && isMetricName(settings.heuristic)) return 'hexagons';
  if (!isHex && isDiagonal && isTied(fall, 2)) return 'diagonals';
  return isLess(drop.cost, length) && !isLess(length, fall) ? 'cheap-ground' : 'too-high';
}
