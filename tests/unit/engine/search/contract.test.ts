// What every search in the catalogue must do, given what it declares of itself.
import { describe, expect, it } from 'vitest';
import { SEARCHES } from '../../../../src/engine/catalogue.ts';
import { backtracker } from '../../../../src/engine/generate/backtracker.ts';
import { mazeProblem } from '../../../../src/engine/generate/recipe.ts';
import { judge } from '../../../../src/engine/heuristics/verdict.ts';
import { paintCells } from '../../../../src/engine/maps/grid/edit.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { forAll, networks, problemsOn, safeTasksFor, tasksFor } from '../../support/arbitraries.ts';
import { grid, network } from '../../support/cases.ts';
import { walkLines } from '../../support/lines.ts';
import { arcsOf, expectSameCosts, leastCost, movesFromStart, walk } from '../../support/oracle.ts';
import * as fc from 'fast-check';

const OTHER_CHOICES = { heuristic: 'chebyshev', weight: 3, ties: 'lifo', reopen: false };

/** One that refuses this is tried only on its own problems and on 8-way grids of one cost. */
const suitsAnyMap = (search) =>
  !search.objection?.({ ...network('S G 2'), goals: [] }, DEFAULT_SETTINGS);

describe.each(SEARCHES)('$name', (search) => {
  const [anyTasks, safeTasks] = [tasksFor(search), safeTasksFor(search)];
  const isGeneral = suitsAnyMap(search);
  const goesToTheEnd = isGeneral && !search.mayGiveUp && !search.rounds;
  const moves = isGeneral ? DEFAULT_SETTINGS.moves : 8;

  it('finds a legal path without repeats exactly when there is one', async () => {
    const check = ({ problem, settings }) => {
      const { found, path, cost } = solve(search, problem, settings);
      if (found || !search.mayGiveUp) expect(found).toBe(leastCost(problem, settings) < Infinity);
      if (!found) return expect({ path, cost }).toEqual({ path: [], cost: Infinity });
      expect(path[0]).toBe(problem.start);
      expect(path.filter((node) => problem.goals.includes(node))).toEqual([path.at(-1)]);
      expect(new Set(path).size).toBe(path.length);
      const walked = search.isAnyAngle
        ? walkLines(problem.map, settings, path)
        : walk(arcsOf(problem.map, settings), path);
      expect(cost).toBeCloseTo(walked, 8);
    };
    await forAll(anyTasks, check, 400);
  });

  if (goesToTheEnd)
    it('expands all that it can reach when there is no goal', async () => {
      await forAll(anyTasks, ({ problem, settings }) => {
        const { expanded, reopened } = solve(search, { ...problem, goals: [] }, settings);
        const reachable = movesFromStart(problem, settings).filter(Number.isFinite);
        expect(expanded - reopened).toBe(reachable.length);
      });
    });

  it('ignores the settings that it does not use', async () => {
    const unused = Object.entries(OTHER_CHOICES).filter(([name]) => !search.uses.includes(name));
    await forAll(safeTasks, ({ problem, settings }) => {
      const changed = { ...settings, ...Object.fromEntries(unused) };
      expect(solve(search, problem, changed)).toEqual(solve(search, problem, settings));
    });
  });

  it('is not affected by other searches of the same map', async () => {
    await forAll(anyTasks, ({ problem, settings }) => {
      const alone = solve(search, structuredClone(problem), settings);
      for (const other of SEARCHES.filter(({ rounds }) => rounds?.cause !== 'deepening')) {
        const query = suitsAnyMap(other)
          ? { ...problem, goals: [] }
          : { ...problem, start: problem.goals[0] };
        if (!other.objection?.(query, settings)) solve(other, query, settings);
      }
      expect(solve(search, problem, settings)).toEqual(alone);
    });
  });

  if (search.minimises === 'moves') {
    it('makes the fewest moves', async () => {
      await forAll(anyTasks, ({ problem, settings }) => {
        const { found, path } = solve(search, problem, settings);
        if (!found && search.mayGiveUp) return;
        const moves = movesFromStart(problem, settings);
        const fewest = Math.min(...problem.goals.map((goal) => moves[goal]));
        expect(found ? path.length - 1 : Infinity).toBe(fewest);
      });
    });
  }

  if (search.minimises === 'cost') {
    const expectLeastCost = ({ problem, settings }) =>
      expectSameCosts([solve(search, problem, settings).cost], [leastCost(problem, settings)]);

    it('costs what Bellman-Ford says is least', () => forAll(safeTasks, expectLeastCost, 500));

    if (isGeneral)
      it('does so by a detour through cells that cost less than 1', () => {
        const problem = paintCells(grid('S...G/...../.....'), [5, 10, 11, 12, 13, 14, 9], 0.1);
        expect(solve(search, problem).cost).toBeCloseTo(1.7, 10);
      });

    if (isGeneral)
      it('does so with tables that are admissible but inconsistent', async () => {
        await forAll(fc.record({ problem: problemsOn(networks) }), expectLeastCost, 1000);
      });

    it('does so whenever the verdict on its heuristic promises it', async () => {
      await forAll(anyTasks, (task) => {
        const { admissible, consistent } = judge(task.problem, task.settings);
        if (consistent || (admissible && task.settings.reopen)) expectLeastCost(task);
        if (consistent) expect(solve(search, task.problem, task.settings).reopened).toBe(0);
      });
    });
  }

  if (search.minimises === 'cost' && search.uses.includes('weight')) {
    it.each([1.2, 3])('costs at most %d times the least under that weight', async (weight) => {
      await forAll(safeTasks, ({ problem, settings }) => {
        const { cost } = solve(search, problem, { ...settings, weight });
        expect(cost).toBeLessThanOrEqual(weight * leastCost(problem, settings) + 1e-9);
      });
    });
  }

  it('stays put when the start is a goal', () => {
    const problem = { ...grid('S../..G'), start: 4, goals: [0, 4] };
    expect(solve(search, problem, { moves })).toMatchObject({
      found: true,
      path: [4],
      cost: 0,
      // Bellman-Ford cannot stop early, since a negative cycle may lie further on.
      // A flow field never does.
      ...(!search.findsNegativeCycles && !search.isBackward && { expanded: 1 }),
    });
  });

  it('does not squeeze between two corners, or cut one', () => {
    expect(solve(search, grid('S#/#G'), { moves: 8 }).found).toBe(false);
    expect(solve(search, grid('S#/.G'), { moves: 8 }).path).toEqual([0, 2, 3]);
  });

  it('treats node 0 as any other, at either end of a path or within it', () => {
    const between = search.isAnyAngle ? [] : [1];
    expect(solve(search, grid('S.G'), { moves }).path).toEqual([0, ...between, 2]);
    expect(solve(search, grid('G.S'), { moves }).path).toEqual([2, ...between, 0]);
    expect(solve(search, grid('.G/S#'), { moves }).path).toEqual([2, 0, 1]);
  });

  if (isGeneral)
    it('follows a one-way edge one way only', () => {
      expect(solve(search, network('S -> G 1')).found).toBe(true);
      expect(solve(search, network('G -> S 1')).found).toBe(false);
    });

  if (goesToTheEnd)
    it('follows a path far longer than the call stack is deep', () => {
      const problem = mazeProblem(backtracker, { width: 500, height: 500, seed: 2, loops: 0 });
      const { path } = solve(search, problem);
      expect(path.length).toBeGreaterThan(20_000);
      expect(path.at(-1)).toBe(problem.goals[0]);
    });
});
