// BENCH_BESIDE names another checkout, already built, which is measured in turn with this one.
import { printBudget } from './measure.ts';

export const BESIDE = process.env.BENCH_BESIDE;

/** The root folder of each. */
export const BUILDS = BESIDE ? ['.', BESIDE] : ['.'];

export const nameOf = (build) => (build === '.' ? 'this' : 'beside');

/** Holds this build's figure to a multiple of the other's, if there is one. */
export function printBeside(what, [ours, theirs], most) {
  if (BESIDE) printBudget(`${what}, against the other build`, ours / theirs, { most, unit: '×' });
}
