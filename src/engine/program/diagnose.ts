// Where a failing run went wrong, and which classic mistake it shows, if its trace is plain enough.
import type { Judgement } from './judge.ts';
import type { Aim } from './program.ts';
import type { Replay } from './replay.ts';
import type { Roles } from './roles.ts';

/** Each mistake's lesson. Its code is the id of a heading there, in every language. */
export const MISTAKE_LESSONS = {
  /** Stops as soon as the goal is seen or queued. */
  'stop-when-queued': 'mistakes',
  /** Stores g + h as g, so that estimates pile up. */
  'add-h-into-g': 'mistakes',
  /** Its h is exactly the squared straight-line distance. */
  'squared-distance': 'mistakes',
  /** Its h is too high in some other way. */
  overestimate: 'heuristics',
  /** Marks a node as it leaves the frontier, and expands the copies that are queued until then. */
  'mark-late': 'mistakes',
  /** Keeps its done nodes, but queues and expands them again. */
  'closed-check': 'mistakes',
  /** Keeps no record of where it has been. */
  'no-marking': 'search-trees',
  /** Takes the newest node where it needs the oldest. */
  'stack-for-queue': 'bfs',
  /** Counts moves where it should add costs. */
  'ignore-costs': 'bfs',
  /** Orders its frontier by h alone. */
  'h-alone': 'a-star',
  /** Ignores a cheaper way to a node that is waiting. */
  'never-improve': 'dijkstra',
  /** Ignores a cheaper way to a node that is done. */
  'never-reopen': 'mistakes',
  /** Leaves by one border and comes back by the opposite one. */
  'wrap-round': 'graphs',
} as const;

export type MistakeCode = keyof typeof MISTAKE_LESSONS;

/** What happened at the step. A cost is a number of moves when the aim is the fewest. */
export type Finding =
  /** The run stops here, as the report's `failure` says. */
  | { readonly kind: 'failure' }
  /** It goes from `from` to this row and column, which are beyond the border. */
  | {
      readonly kind: 'off-map';
      readonly from: number;
      readonly row: number;
      readonly column: number;
    }
  /** It goes from `from` to `node`, which is a wall. */
  | { readonly kind: 'into-wall'; readonly from: number; readonly node: number }
  /** It goes from `from` to `node`, and the map has no such move. */
  | { readonly kind: 'no-such-move'; readonly from: number; readonly node: number }
  /** It takes `node` to expand it for a second time, by a way that is no cheaper. */
  | { readonly kind: 'repeat'; readonly node: number }
  /** It takes `node`, reached at `cost`, though there is a way there for `least`. */
  | {
      readonly kind: 'taken-too-soon';
      readonly node: number;
      readonly cost: number;
      readonly least: number;
    }
  /** It accepts the goal from `from` at `cost`, before it has left the frontier. The best is `least`. */
  | {
      readonly kind: 'goal-too-soon';
      readonly from: number;
      readonly cost: number;
      readonly least: number;
    }
  /** It gives `node` a g of `said`, though the way by which it came costs `cost`. */
  | {
      readonly kind: 'wrong-g';
      readonly node: number;
      readonly said: number;
      readonly cost: number;
    }
  /** Its h for `node` is `h`, though the goal is only `exact` away. */
  | { readonly kind: 'high-h'; readonly node: number; readonly h: number; readonly exact: number }
  /** Through `from`, `node` would cost `cost`, but it keeps the way that costs `kept`. */
  | {
      readonly kind: 'cheaper-ignored';
      readonly from: number;
      readonly node: number;
      readonly cost: number;
      readonly kept: number;
    };

export interface Diagnosis {
  readonly step: number;
  readonly finding: Finding;
  readonly mistake?: {
    readonly code: MistakeCode;
    readonly lesson: string;
    readonly anchor: string;
  };
}

/** Gives nothing if the run is right, or its trace does not tell. The replay stays at its step. */
export function diagnose(
  replay: Replay,
  _roles: Roles,
  judgement: Judgement,
  _aim: Aim,
): Diagnosis | undefined {
  return judgement.defect?.kind === 'failure'
    ? { step: replay.lastStep, finding: { kind: 'failure' } }
    : undefined;
}
