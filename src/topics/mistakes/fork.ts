import { Moment } from '../../engine/moment.ts';
import type { Recording } from '../../engine/recording.ts';
import { isTied } from '../../engine/tolerance.ts';
import { Cursor } from '../../engine/trace/cursor.ts';

/** How two runs differ just after running the same line from the same state. */
type Difference =
  /** The line's condition held in one of them. */
  | { readonly kind: 'test' }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'frontier'; readonly side: number }
  /** One of them returned. */
  | { readonly kind: 'ending' };

/** The first step at which two runs differ. Up to it they run line for line together. */
export type Fork = Difference & { readonly step: number };

/** Compares runs of two searches with the same labels. If they never differ, there is no fork. */
export function findFork(right: Recording, wrong: Recording): Fork | undefined {
  const cursors = [new Cursor(right.trace), new Cursor(wrong.trace)];
  for (let step = 0; ; step++) {
    const a = new Moment(right, cursors[0], step);
    const difference = differenceOf(a, new Moment(wrong, cursors[1], step));
    if (difference) return { ...difference, step };
    if (a.isLast) return undefined;
  }
}

function differenceOf(a: Moment, b: Moment): Difference | undefined {
  if (a.holds !== b.holds) return { kind: 'test' };
  const { variables, frontiers } = a.recording.trace;
  // A variable without a value reads as NaN, which is neither less nor more than anything.
  const name = variables.find((each) => !isTied(a.value(each), b.value(each)));
  if (name) return { kind: 'variable', name };
  const side = frontiers.findIndex((_, i) => !isSameList(a.frontier(i), b.frontier(i)));
  if (side >= 0) return { kind: 'frontier', side };
  return a.isLast === b.isLast ? undefined : { kind: 'ending' };
}

function isSameList(a: Int32Array, b: Int32Array): boolean {
  return a.length === b.length && a.every((node, i) => node === b[i]);
}
