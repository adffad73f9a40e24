import { describe, expect, it } from 'vitest';
import { backtracker } from '../../../../src/engine/generate/backtracker.ts';
import { mazeProblem } from '../../../../src/engine/generate/recipe.ts';
import { heuristicFor } from '../../../../src/engine/heuristics/heuristic.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { idaStar, iddfs } from '../../../../src/topics/deepening/deepening.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { describeFault } from '../../../../src/i18n/en/faults.ts';
import { forAll, smallTasks } from '../../support/arbitraries.ts';
import { cornerToCorner, grid, namesOf, network, recordWith } from '../../support/cases.ts';
import { arcsOf, standingRoom } from '../../support/oracle.ts';
import { momentsOf } from '../../support/recordings.ts';
import * as fc from 'fast-check';

const EXAM = network(
  'S -> C 4, S -> B 1, S -> A 1, A -> C 1, B -> A 2, B -> D 5, C -> G 6, C -> D 2, D -> G 1, ' +
    'node S h=4, node A h=4, node B h=3, node C h=0, node D h=1, node G h=0',
);

/** The nodes visited in each round, with the result. */
function roundsOf(search, problem, choices) {
  const recording = recordWith(search, problem, choices);
  const rounds = [];
  for (const moment of momentsOf(recording)) {
    if (moment.line === 'round') rounds.push([]);
    if (['seed', 'push'].includes(moment.line)) rounds.at(-1).push(moment.frontier()[0]);
  }
  return { rounds, ...recording.solution };
}

/** The textbook's recursion, over whole paths. */
function naively({ map, start, otherStarts = [], goals }, settings, measure, onlyLimit) {
  const arcs = arcsOf(map, settings);
  const roots = [start, ...otherStarts].map((node) => ({ path: [node], g: 0 }));
  const rounds = [];
  for (let limit = onlyLimit ?? Math.min(...roots.map(measure)); ;) {
    const [visited, over] = [[], []];
    const visit = ({ path, g }) => {
      const value = measure({ path, g });
      if (value > limit + 1e-9) return void over.push(value);
      visited.push(path.at(-1));
      if (goals.includes(path.at(-1))) return path;
      const onward = arcs.filter(({ from, to }) => from === path.at(-1) && !path.includes(to));
      return firstOf(onward.map(({ to, cost }) => ({ path: [...path, to], g: g + cost })));
    };
    const firstOf = (ways) => ways.reduce((path, way) => path ?? visit(way), undefined);
    const path = firstOf(roots);
    rounds.push(visited);
    if (path || over.length === 0) return { rounds, path: path ?? [], cutOff: undefined };
    if (onlyLimit !== undefined) return { rounds, path: [], cutOff: true };
    limit = Math.min(...over);
  }
}

const tasks = fc.tuple(smallTasks, fc.array(fc.nat(), { maxLength: 2 })).map(([task, picks]) => {
  const room = standingRoom(task.problem.map);
  const others = new Set(picks.map((pick) => room[pick % room.length]));
  others.delete(task.problem.start);
  return { ...task, problem: { ...task.problem, otherStarts: [...others] } };
});

describe('deepening', () => {
  it.each([
    [iddfs, 'S / S A B C / S A C B A D C D G', 'S C G', 10],
    [idaStar, 'S B C / S A C D G', 'S A C D G', 5],
  ])('gives the known rounds (%#)', (search, order, way, least) => {
    const { rounds, path, cost } = roundsOf(search, EXAM, { order: 'alphabetical' });
    expect(rounds.map((round) => namesOf(EXAM, round)).join(' / ')).toBe(order);
    expect([namesOf(EXAM, path), cost]).toEqual([way, least]);
  });

  it('by depth visits what the recursion does, with or without a fixed limit', async () => {
    const limits = fc.constantFrom(undefined, undefined, 0, 1, 2, 4);
    await forAll(fc.tuple(tasks, limits), ([{ problem, settings }, depthLimit]) => {
      const { rounds, path, cutOff } = roundsOf(iddfs, problem, { ...settings, depthLimit });
      const depth = (way) => way.path.length - 1;
      expect({ rounds, path, cutOff }).toEqual(naively(problem, settings, depth, depthLimit));
    });
  });

  it('by f visits what the recursion does', async () => {
    await forAll(tasks, ({ problem, settings }) => {
      const { rounds, path, cutOff } = roundsOf(idaStar, problem, settings);
      const h = heuristicFor(problem, settings);
      const f = (way) => way.g + h(way.path.at(-1));
      expect({ rounds, path, cutOff }).toEqual(naively(problem, settings, f));
    });
  });

  it('tells being cut off from there being no path', () => {
    const problem = grid('S..#G');
    expect(solve(iddfs, problem, { depthLimit: 1 })).toMatchObject({ found: false, cutOff: true });
    expect(solve(iddfs, problem, { depthLimit: 2 })).not.toHaveProperty('cutOff');
  });

  it.each([iddfs, idaStar])('$name gives up on open ground, and says why', (search) => {
    const fault = faultIn(() => solve(search, { ...cornerToCorner(9, 9), goals: [] }));
    expect(fault).toEqual({ code: 'too-many-expansions', limit: 500_000, because: 'deepening' });
    expect(describeFault(fault)).toContain('remembers only the path that it is on');
  });

  it('follows a path far longer than the call stack is deep', () => {
    const maze = mazeProblem(backtracker, { width: 500, height: 500, seed: 2, loops: 0 });
    expect(solve(iddfs, maze, { depthLimit: 250_000 }).path.length).toBeGreaterThan(20_000);
  });
});
