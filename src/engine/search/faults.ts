/** Why a run went past its limit: nodes expanded over and over, for some reason, or too many. */
export type ExcessCause = 'reopening' | 'negative-edge' | 'size' | 'tree' | 'deepening' | 'rounds';

/** Why tree search gave up. */
export interface Stop<Node = number> {
  /** It would certainly never have ended. Otherwise it outgrew `LIMITS.treeEntries`. */
  readonly isEndless: boolean;
  /** A cycle on the path that it was following, with the same node at both ends. Empty if none. */
  readonly cycle: readonly Node[];
}

/** Why a search gives no answer to a problem. */
export interface SearchFaults {
  'bidirectional-negative': object;
  'jump-point-unsuited': {
    because:
      | 'maze'
      | 'network'
      | 'kind'
      | 'hexagons'
      | 'costs'
      | 'water'
      | 'moves'
      | 'diagonals'
      | 'no-goal';
  };
  /** `isOneEdge` if it is a two-way edge, there and back. */
  'negative-cycle': { names: readonly string[]; cost: number; isOneEdge: boolean };
  'cost-too-small': { cost: number; limit: number };
  'too-many-expansions': { limit: number; because: ExcessCause };
  'too-many-entries': { limit: number };
  'tree-search-stopped': Stop<string> & { limit: number };
}

/** A topic adds those of its faults that a search raises. */
export const OBJECTIONS: Record<keyof SearchFaults, true> & Record<string, true> = {
  'bidirectional-negative': true,
  'jump-point-unsuited': true,
  'negative-cycle': true,
  'cost-too-small': true,
  'too-many-expansions': true,
  'too-many-entries': true,
  'tree-search-stopped': true,
};

/** Whether a fault is a search's objection to its problem, as opposed to a mistake in a formula. */
export function isObjection(fault: { code: string } | undefined): boolean {
  return fault !== undefined && fault.code in OBJECTIONS;
}
