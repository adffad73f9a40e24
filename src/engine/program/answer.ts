// What a program's result says about a problem.
import type { Problem } from '../maps/map.ts';
import type { Value } from './values.ts';

/** A result as it was understood. It may still be wrong. */
export type Answer =
  | { readonly kind: 'none' }
  | {
      readonly kind: 'path';
      /** From the start. A place that is not on the map is NO_NODE. */
      readonly path: readonly number[];
      readonly wasReversed: boolean;
      readonly cost?: number;
    }
  | { readonly kind: 'cost'; readonly cost: number }
  | { readonly kind: 'table'; readonly distances: ReadonlyMap<number, number> }
  | { readonly kind: 'unreadable' };

export declare function readAnswer(result: Value, problem: Problem): Answer;
