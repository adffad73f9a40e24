import { describe, expect, it } from 'vitest';
import { MISTAKES, SEARCHES } from '../../../../src/engine/catalogue.ts';
import { DEFAULT_VIEW } from '../../../../src/engine/document/document.ts';
import { readDocument } from '../../../../src/engine/document/read-document.ts';
import { DEFAULT_MAZE } from '../../../../src/engine/document/setup.ts';
import { writeDocument } from '../../../../src/engine/document/write-document.ts';
import { heuristicFor } from '../../../../src/engine/heuristics/heuristic.ts';
import { judge } from '../../../../src/engine/heuristics/verdict.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { routesFor } from '../../../../src/engine/practice/routes.ts';
import { bellmanFord } from '../../../../src/topics/bellman-ford/bellman-ford.ts';
import { bfs } from '../../../../src/engine/search/bfs.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { describeFault } from '../../../../src/i18n/en/faults.ts';
import { forAll, safeTasks, signedNetworks } from '../../support/arbitraries.ts';
import { namesOf, network, recordWith } from '../../support/cases.ts';
import {
  arcsOf,
  bellmanFord as leastCosts,
  range,
  sizeOf,
  standingRoom,
  walk,
} from '../../support/oracle.ts';
import { momentsOf } from '../../support/recordings.ts';
import * as fc from 'fast-check';

/** Every g as each round ends. */
function tableOf(problem, choices) {
  const rows = [];
  for (const moment of momentsOf(recordWith(bellmanFord, problem, choices)))
    if (moment.line === 'isSettled') rows.push(Array.from(moment.column('g')));
  return rows;
}

function naiveTable({ map, start, otherStarts = [] }, settings) {
  const g = range(sizeOf(map)).map((i) => ([start, ...otherStarts].includes(i) ? 0 : Infinity));
  const rows = [];
  while (rows.length < standingRoom(map).length) {
    const before = String(g);
    for (const { from, to, cost } of arcsOf(map, settings))
      if (g[from] + cost < g[to] - 1e-9) g[to] = g[from] + cost;
    rows.push([...g]);
    if (String(g) === before) break;
  }
  return rows;
}

function hasCycleFrom(map, sources) {
  const arcs = arcsOf(map);
  const least = leastCosts(sizeOf(map), arcs, sources);
  return arcs.some(({ from, to, cost }) => least[from] + cost < least[to]);
}

const signedProblems = fc.tuple(signedNetworks, fc.boolean()).map(([map, hasTwoStarts]) => ({
  map,
  start: 0,
  otherStarts: hasTwoStarts && sizeOf(map) > 1 ? [1] : [],
  goals: [sizeOf(map) - 1],
}));

describe('Bellman-Ford', () => {
  it('gives the distances in Cormen, Leiserson, Rivest and Stein', () => {
    const edges = 's t 6, s y 7, t x 5, t y 8, t z -4, x t -2, y x -3, y z 9, z x 7, z s 2';
    const problem = network(edges.replace(/(\w) (\w) /g, '$1 -> $2 '), 's', 'z');
    expect(namesOf(problem, range(5))).toBe('s t y x z');
    expect(tableOf(problem).at(-1)).toEqual([0, 2, 7, 4, -2]);
    expect(namesOf(problem, solve(bellmanFord, problem).path)).toBe('s y x t z');
  });

  it('takes edges as listed, or cell by cell, and stops after a round with no change', async () => {
    const signed = signedProblems.map((problem) => ({ problem, settings: DEFAULT_SETTINGS }));
    await forAll(fc.oneof(safeTasks, signed), ({ problem, settings }) =>
      expect(tableOf(problem, settings)).toEqual(naiveTable(problem, settings)),
    );
  });

  it('finds a negative cycle exactly when a start reaches one, and otherwise the least cost', async () => {
    const endings = new Set();
    await forAll(signedProblems, (problem) => {
      const { map, goals } = problem;
      const [arcs, starts] = [arcsOf(map), [0, ...problem.otherStarts]];
      const { cycle, found, cost } = solve(bellmanFord, problem);
      const least = leastCosts(sizeOf(map), arcs, starts);
      endings.add(cycle ? 'cycle' : found);
      expect(cycle !== undefined).toBe(hasCycleFrom(map, starts));
      if (!cycle) return expect(cost).toBe(least[goals[0]]);
      expect(walk(arcs, [...cycle, cycle[0]])).toBeLessThan(0);
      expect([found, new Set(cycle).size]).toEqual([false, cycle.length]);
      expect(least[cycle[0]]).toBeLessThan(Infinity);
    });
    expect(endings).toEqual(new Set(['cycle', true, false]));
  });
});

describe('a negative cycle', () => {
  const ring = network('S -> A 1, A -> B 1, B -> C -3, C -> A 1, C -> G 1');

  it('is refused by another search exactly when the network has one', async () => {
    await forAll(signedProblems, (problem) => {
      const fault = faultIn(() => solve(bfs, problem));
      const hasCycle = hasCycleFrom(problem.map, range(sizeOf(problem.map)));
      expect(fault?.cost < 0).toBe(hasCycle);
    });
  });

  it('is refused by every other search and measure, which point to Bellman-Ford', () => {
    const others = [...SEARCHES, ...MISTAKES].filter((search) => search !== bellmanFord);
    for (const attempt of [
      ...others.map((search) => () => solve(search, ring)),
      () => routesFor({ problem: ring, settings: DEFAULT_SETTINGS }),
      () => judge(ring, DEFAULT_SETTINGS),
      () => heuristicFor(ring, { ...DEFAULT_SETTINGS, heuristic: 'landmarks' }),
    ]) {
      expect(describeFault(faultIn(attempt))).toMatch(
        /^The negative cycle "A" → "B" → "C" → "A" costs −1, .* Choose Bellman-Ford/,
      );
    }
  });

  it('may be one two-way edge, or one edge from a node to itself', () => {
    const twoWay = network('S G -1');
    expect(solve(bellmanFord, twoWay).cycle).toEqual([0, 1]);
    expect(describeFault(faultIn(() => solve(bfs, twoWay)))).toContain('Make that one-way');
    expect(solve(bellmanFord, network('S -> G 1, G -> G -1')).cycle).toEqual([1]);
  });

  it('is not made by rounding, nor hidden by it on the way round', () => {
    const zero = network('S -> A -0.1, A -> G -0.2, G -> S 0.3');
    for (const search of [bellmanFord, bfs]) expect(solve(search, zero).found).toBe(true);
    const slight = network('S -> G 999999, G -> S -999999.0000001');
    expect(solve(bellmanFord, slight).cycle).toEqual([0, 1]);
    expect(faultIn(() => solve(bfs, slight)).code).toBe('negative-cycle');
  });

  it('is kept by a set-up file', () => {
    for (const problem of [ring, network('S G -1')]) {
      const runs = [{ algorithm: 'bellman-ford', settings: DEFAULT_SETTINGS }];
      const text = writeDocument({
        setup: { problem, runs, maze: DEFAULT_MAZE },
        view: DEFAULT_VIEW,
      });
      expect(readDocument(text).setup.problem.map.edges).toEqual(problem.map.edges);
    }
  });
});
