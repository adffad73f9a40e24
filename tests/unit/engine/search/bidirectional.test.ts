import { expect, it } from 'vitest';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { bidirectional } from '../../../../src/topics/bidirectional/bidirectional.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { describeFault } from '../../../../src/i18n/en/file-faults.ts';
import { expansionOrder, grid, namesOf, network } from '../../support/cases.ts';

it('prefers a direct edge to the node where the two sides would meet', () => {
  const problem = network('S M 3, M G 3, S G 5');
  expect(solve(bidirectional, problem).cost).toBe(5);
  expect(expansionOrder(bidirectional, problem)).toBe('S G');
});

it('carries on past the first whole path that it sees', () => {
  const problem = network('S G 9, S A 2, A B 2, B G 2');
  expect(namesOf(problem, solve(bidirectional, problem).path)).toBe('S A B G');
});

it('gives up as soon as either end is shut in', () => {
  const problem = grid('S....#G/.....##/.......');
  expect(solve(bidirectional, problem)).toMatchObject({ found: false, expanded: 2 });
});

it('counts both frontiers in its peak', () => {
  expect(solve(bidirectional, grid('S....G')).peakFrontier).toBe(2);
});

it('refuses a negative cost, and says what to change', () => {
  const problem = network('S -> G 2, S -> A 3, A -> G -2');
  const fault = faultIn(() => solve(bidirectional, problem));
  expect(describeFault(fault)).toMatch(/negative cost. Make every cost 0 or more/);
});
