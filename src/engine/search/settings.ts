import { LIMITS } from '../limits.ts';
import { DEFAULT_MOVEMENT, type Movement } from '../maps/graph.ts';

/**
 * Who goes first among equals: the smaller h and then the oldest, the oldest, the newest, or the
 * first by name and then the oldest.
 */
export const TIE_RULES = ['nearest', 'fifo', 'lifo', 'alphabetical'] as const;
export type TieRule = (typeof TIE_RULES)[number];

/**
 * What becomes of a node that is reached again: its one entry is updated, it gets another entry that
 * is skipped if the node has been expanded by then, or it gets another entry and is expanded again.
 */
export const REPEAT_RULES = ['update', 'skip', 'allow'] as const;
type RepeatRule = (typeof REPEAT_RULES)[number];

/** Whether a node is tested as it leaves the frontier, or as it is reached. */
export const GOAL_TESTS = ['removal', 'arrival'] as const;
type GoalTest = (typeof GOAL_TESTS)[number];

export const RULE_NAMES = ['cs188', 'aima', 'clrs', 'interview'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export interface SearchSettings extends Movement {
  /** `auto` for the preset that fits the map and its moves, a preset's name, or a formula. */
  readonly heuristic: string;
  /** What h is multiplied by, in A*. */
  readonly weight: number;
  readonly ties: TieRule;
  /** Whether A* takes up an expanded node again on finding a cheaper way to it. */
  readonly reopen: boolean;
  readonly repeats: RepeatRule;
  readonly goalTest: GoalTest;
  /** Whether to pull the path straight afterwards, into lines between corners. */
  readonly smooth: boolean;
  /** Whether to find a way to the nearest reachable cell, if there is none to a goal. */
  readonly nearest: boolean;
  /** The most moves that a path may have, for a search that would otherwise go on deepening. */
  readonly depthLimit?: number;
  /** Whose words are on screen. It changes no answer: `settingsUnder` gives the settings that do. */
  readonly rules?: RuleName;
}

/** Some settings, and a limit on work. That is no setting: it changes no answer, and is not saved. */
export interface SearchChoices extends Partial<SearchSettings> {
  /** `LIMITS.expansions` if not given. */
  readonly maxExpansions?: number;
}

export const DEFAULT_SETTINGS: SearchSettings = {
  ...DEFAULT_MOVEMENT,
  heuristic: 'auto',
  weight: 1,
  ties: 'nearest',
  reopen: true,
  repeats: 'update',
  goalTest: 'removal',
  smooth: false,
  nearest: false,
};

/** For a search that has neither setting, whatever a run was given. */
export const USUAL_LOOP = { repeats: 'update', goalTest: 'removal' } as const;

/** What a diagonal move may cost. */
export const DIAGONAL_COSTS = [Math.SQRT2, 1];

/** No path without a repeat is longer than the largest map has cells. */
export const DEEPEST_LIMIT = LIMITS.side ** 2;

/** Where sliders and plots end. A file or a command may go further. */
export const HEAVIEST_WEIGHT = 5;
