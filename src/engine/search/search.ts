import type { Heuristic } from '../heuristics/heuristic.ts';
import type { Fault } from '../input-error.ts';
import { type Graph, pathCost } from '../maps/graph.ts';
import type { AnyMap, Problem } from '../maps/map.ts';
import type { Algorithm } from '../trace/algorithm.ts';
import type { Display } from '../trace/display.ts';
import type { ExcessCause, Stop } from './faults.ts';
import type { SearchSettings } from './settings.ts';

export interface SearchInput {
  readonly graph: Graph;
  /** For a search that reads the cells themselves. `solve` always gives it. */
  readonly map?: AnyMap;
  readonly start: number;
  /** The start, and then any others. */
  readonly starts: readonly number[];
  /** A node's place by name, with 2 before 10. */
  readonly rank: (node: number) => number;
  readonly goals: readonly number[];
  readonly isGoal: (node: number) => boolean;
  /** The heuristic, with the weight already applied. */
  readonly h: Heuristic;
  readonly settings: SearchSettings;
}

/** A way from the start to a goal and what it costs, or null if there is none. */
export type Path = { readonly nodes: number[]; readonly cost: number } | null;

/**
 * A path that follows a graph's edges, and costs their sum. That need not be the goal's g: with a
 * weight, a node on the path may have been improved since.
 */
export function along(graph: Graph, nodes: number[]): Path {
  return { nodes, cost: pathCost(graph, nodes) };
}

/** What a search returns: a path, that there is none, or why it cannot say. */
export type Ending =
  | Path
  | { readonly cycle: readonly number[] }
  | { readonly cutOff: true }
  | { readonly stopped: Stop };

/** What bounds a search that goes over the same nodes round after round. */
export interface Rounds {
  /** Stands in for `LIMITS.expansions`. */
  readonly maxExpansions: (map: AnyMap) => number;
  /** What to say if it goes past its limit. */
  readonly cause: ExcessCause;
}

export interface Search<Line extends string = string> extends Algorithm<Line, SearchInput, Ending> {
  readonly kind: 'search';
  readonly display: Display;
  /** What its path is sure to have least of. With a heuristic, that needs an admissible one. */
  readonly minimises: 'cost' | 'moves' | 'nothing';
  /** Whether its path is straight lines between corners, which follow no edges. */
  readonly isAnyAngle?: true;
  /** The heuristic that `auto` stands for, if not the one that fits the map's moves. */
  readonly preset?: string;
  /** For a search that can miss a path, such as one with a limit on its depth. */
  readonly mayGiveUp?: boolean;
  /** For a search that sets out from the goals alone, and goes on until its frontier is empty. */
  readonly isBackward?: boolean;
  /** For a search in rounds, each of which begins on the line `round`. It has no predictions. */
  readonly rounds?: Rounds;
  /** Any other search refuses a network that has one. */
  readonly findsNegativeCycles?: boolean;
  /** The settings that affect it, besides those for moving. */
  readonly uses: readonly (
    'heuristic' | 'weight' | 'ties' | 'reopen' | 'repeats' | 'goalTest' | 'depthLimit'
  )[];
  /** Why it does not apply, for a search that suits only some problems. `solve` throws this. */
  readonly objection?: (problem: Problem, settings: SearchSettings) => Fault | undefined;
}

export function defineSearch<Line extends string>(
  search: Omit<Search<Line>, 'kind'>,
): Search<Line> {
  return { kind: 'search', ...search };
}
