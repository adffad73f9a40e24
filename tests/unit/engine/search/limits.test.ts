import { describe, expect, it } from 'vitest';
import { algorithmNamed, SEARCHES } from '../../../../src/engine/catalogue.ts';
import { recordWithFindings } from '../../../../src/engine/findings.ts';
import { exactCosts } from '../../../../src/engine/heuristics/exact.ts';
import { sweep } from '../../../../src/engine/heuristics/sweep.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { walledMaze } from '../../../../src/engine/maps/maze/maze.ts';
import { routesFor } from '../../../../src/engine/practice/routes.ts';
import { perform, record } from '../../../../src/engine/recording.ts';
import { aStar } from '../../../../src/engine/search/a-star.ts';
import { bfs } from '../../../../src/engine/search/bfs.ts';
import { dijkstra } from '../../../../src/engine/search/dijkstra.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { Run } from '../../../../src/engine/trace/run.ts';
import { acyclicNetworks, forAll, problemsOn } from '../../support/arbitraries.ts';
import { cornerToCorner, NEGATIVE_LADDER, network, REOPENING_LADDER } from '../../support/cases.ts';
import { costsToGoals, expectSameCosts, leastCost } from '../../support/oracle.ts';
import * as fc from 'fast-check';

const task = (problem, maxExpansions, choices) => ({
  problem,
  settings: { ...DEFAULT_SETTINGS, ...choices },
  maxExpansions,
});
const excess = (limit, because) => ({ code: 'too-many-expansions', limit, because });

describe('the limit on expansions', () => {
  it.each(SEARCHES)('allows $name just as many as it says', (search) => {
    const problem = cornerToCorner(6, 6);
    const solution = solve(search, problem, { moves: 8 });
    const { expanded } = solution;
    for (const run of [perform, record]) {
      expect(run(search, task(problem, expanded, { moves: 8 })).solution).toEqual(solution);
      expect(faultIn(() => run(search, task(problem, expanded - 1, { moves: 8 })))).toEqual(
        excess(expanded - 1, search.rounds?.cause ?? 'size'),
      );
    }
  });

  it.each([
    [aStar, REOPENING_LADDER, 'reopening'],
    [dijkstra, NEGATIVE_LADDER, 'negative-edge'],
    [aStar, NEGATIVE_LADDER, 'negative-edge'],
  ])('names the cause of a runaway (%#)', (search, text, because) => {
    for (const run of [perform, record, recordWithFindings])
      expect(faultIn(() => run(search, task(network(text), 5000)))).toEqual(excess(5000, because));
  });

  it('holds for a sweep, a walk, a generator and the findings of a short run', () => {
    const ladder = network(REOPENING_LADDER);
    expect(faultIn(() => [...sweep(ladder, { maxExpansions: 500 })])).toEqual(
      excess(500, 'reopening'),
    );
    const nextDoor = task({ ...cornerToCorner(9, 9), goals: [1] }, 20);
    const maze = task({ map: walledMaze(9, 9), start: 0, goals: [] }, 20);
    expect(faultIn(() => routesFor(nextDoor))).toEqual(excess(20, 'size'));
    expect(faultIn(() => recordWithFindings(aStar, nextDoor))).toEqual(excess(20, 'size'));
    expect(faultIn(() => record(algorithmNamed('prim'), maze))).toEqual(excess(20, 'size'));
  });

  it('is not kept in a recording', () => {
    expect(record(bfs, task(cornerToCorner(2, 2), 9))).not.toHaveProperty('maxExpansions');
  });
});

describe('with negative edges', () => {
  it('true costs take no more than a round of expansions for each node', () => {
    for (const turn of [(edge) => edge, (edge) => ({ ...edge, from: edge.to, to: edge.from })]) {
      const { map, start, goals } = network(NEGATIVE_LADDER);
      const problem = {
        map: { ...map, edges: map.edges.map(turn) },
        start,
        goals: [start, ...goals],
      };
      const costs = exactCosts(problem, DEFAULT_SETTINGS, new Run(map.nodes.length ** 2));
      expectSameCosts(costs, costsToGoals(problem));
    }
  });

  it('A* can be appraised where Dijkstra would run away', () => {
    const problem = network(NEGATIVE_LADDER);
    const { appraisal } = recordWithFindings(aStar, task(problem, 5000, { reopen: false }));
    expect(appraisal.cheapest.cost).toBeCloseTo(leastCost(problem));
  });

  it('a walk is compared with the way that Dijkstra misses', () => {
    const problem = network('S -> G 2, S -> A 3, A -> G -2');
    expect(solve(dijkstra, problem).cost).toBe(2);
    expect(routesFor(task(problem)).shortest).toMatchObject({ cost: 1, moves: 2 });
  });

  it('the shortest route and the appraisal have the least cost', async () => {
    await forAll(fc.noShrink(problemsOn(acyclicNetworks)), (problem) => {
      const { shortest, exact } = routesFor(task(problem));
      const { appraisal } = recordWithFindings(aStar, task(problem, 999, { heuristic: 'zero' }));
      const least = leastCost(problem);
      expectSameCosts([shortest.cost, appraisal.cheapest.cost], [least, least]);
      expectSameCosts(exact, costsToGoals(problem));
    });
  });
});

describe('tiny costs', () => {
  const triangle = (unit) => network(`S G 3${unit}, S A 1${unit}, A G 1${unit}`);

  it('are told apart down to the limit', () => {
    expect(solve(dijkstra, triangle('e-9')).cost).toBe(2e-9);
  });

  it('are refused below it by the searches that promise the least cost, and only by those', () => {
    const forGrids = ['jump-point', 'flow-field', 'theta-star'];
    for (const search of SEARCHES.filter(({ name }) => !forGrids.includes(name))) {
      expect(faultIn(() => solve(search, triangle('e-11')))).toEqual(
        search.minimises === 'cost'
          ? { code: 'cost-too-small', cost: 1e-11, limit: 1e-9 }
          : undefined,
      );
    }
  });
});
