import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MISTAKES, SEARCHES } from '../../../src/engine/catalogue.ts';
import { recordWithFindings } from '../../../src/engine/findings.ts';
import { readMap } from '../../../src/engine/formats/read-map.ts';
import { findFork } from '../../../src/topics/mistakes/fork.ts';
import { MOST_COPIES } from '../../../src/topics/mistakes/mark-on-removal.ts';
import { changedLines } from '../../../src/engine/search/mistake.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { solve } from '../../../src/engine/search/solve.ts';
import { lineAt } from '../../../src/engine/trace/trace.ts';
import { describeFork } from '../../../src/features/mistakes/describe-fork.ts';
import { mistake as words } from '../../../src/i18n/en/special.ts';
import { algorithms } from '../../../src/i18n/en/narration.ts';
import { narrate } from '../../../src/i18n/narrate.ts';
import { anyTasks, forAll, grids, problemsOn, safeTasks } from '../support/arbitraries.ts';
import { cornerToCorner, expansionOrder, grid, namesOf, recordWith } from '../support/cases.ts';
import { costsToGoals } from '../support/oracle.ts';
import { momentsOf } from '../support/recordings.ts';

const named = (name) => MISTAKES.find((mistake) => mistake.name === name);
const lessonMap = (name) => readMap(readFileSync(`content/maps/${name}.txt`)).problem;
const pairOf = (name) => [named(name).right, named(name)];
const solveBoth = (name, problem, choices) =>
  pairOf(name).map((search) => solve(search, problem, choices));
const recordBoth = (name, problem, choices) =>
  pairOf(name).map((search) => recordWith(search, problem, choices));
const momentAt = (recording, step) => {
  for (const moment of momentsOf(recording)) if (moment.step === step) return moment;
};

describe.each(MISTAKES)('$name', (mistake) => {
  it('is not among the searches that the command line offers', () => {
    expect(SEARCHES).not.toContain(mistake);
    expect(SEARCHES).toContain(mistake.right);
  });

  it('changes one line, or two where the stack stops being the path', () => {
    const count = mistake.name === 'mark-on-push' ? 2 : 1;
    expect(changedLines(mistake, DEFAULT_SETTINGS)).toHaveLength(count);
  });

  it('is given no verdict that promises a cheapest path', () => {
    const task = { problem: grid('S.G'), settings: DEFAULT_SETTINGS };
    expect(recordWithFindings(mistake, task).appraisal).toBeUndefined();
  });

  it('finds a real path whenever there is one', async () => {
    await forAll(safeTasks, ({ problem, settings }) => {
      const { found, cost, path } = solve(mistake, problem, settings);
      expect(found).toBe(costsToGoals(problem, settings)[problem.start] < Infinity);
      if (!found) return;
      expect(cost).toBeLessThan(Infinity);
      expect(path[0]).toBe(problem.start);
      expect(problem.goals).toContain(path.at(-1));
    });
  });

  it('parts from its right version on a changed line, or else gives the same result', async () => {
    await forAll(anyTasks, ({ problem, settings }) => {
      const [right, wrong] = recordBoth(mistake.name, problem, settings);
      const fork = findFork(right, wrong);
      if (!fork) return expect(wrong.solution).toEqual(right.solution);
      const line = lineAt(right.trace, fork.step);
      expect(lineAt(wrong.trace, fork.step)).toBe(line);
      expect(mistake.pseudocode(settings)[line]).not.toBe(mistake.right.pseudocode(settings)[line]);
    });
  });
});

it.each([
  ['stop-when-queued', 'toll-road', 4, 2, 3],
  ['stop-when-queued', 'muddy-corner', 8, 4 + Math.SQRT2, 4 * Math.SQRT2],
  ['never-reopen', 'inconsistent', 4, 5, 6],
  ['add-h-into-g', 'near-and-far', 4, 11, 13],
  ['add-h-into-g', 'romania', 4, 418, 450],
  ['stop-at-first-meeting', 'tempting-middle', 4, 5, 6],
])('%s overpays on %s', (name, map, moves, optimum, paid) => {
  const [right, wrong] = solveBoth(name, lessonMap(map), { moves });
  expect(right.cost).toBeCloseTo(optimum, 9);
  expect(wrong.cost).toBeCloseTo(paid, 9);
});

it.each([
  [
    'stop-when-queued',
    'toll-road',
    'line 13, looking from S at G: the wrong version returns a path of cost 3',
  ],
  [
    'never-reopen',
    'inconsistent',
    'line 10, looking from A at B: the test passes in the right version but fails',
  ],
  [
    'add-h-into-g',
    'near-and-far',
    'line 9, looking from A3 at A2: newG is 1 in the right version but 9',
  ],
  [
    'mark-on-removal',
    'bare-hall',
    'line 9, looking from A2 at B2: the test fails in the right version but passes',
  ],
  [
    'mark-on-push',
    'back-door',
    'line 9, looking from S at A: the stack holds A, S in the right version but A, B, S',
  ],
  [
    'stop-at-first-meeting',
    'tempting-middle',
    'line 12, at G: the test passes in the right version but fails',
  ],
])('%s first differs on %s at %s', (name, map, sentence) => {
  const [right, wrong] = recordBoth(name, lessonMap(map));
  const fork = findFork(right, wrong);
  expect(
    describeFork(words, fork, momentAt(right, fork.step), momentAt(wrong, fork.step)),
  ).toContain(sentence);
});

it('stopping when queued is harmless on a 4-way grid with one goal', async () => {
  await forAll(problemsOn(grids), (problem) => {
    const [right, wrong] = solveBoth('stop-when-queued', {
      ...problem,
      goals: problem.goals.slice(0, 1),
    });
    expect(wrong.cost).toBeCloseTo(right.cost, 9);
  });
});

it('never reopening changes nothing under a consistent heuristic', async () => {
  await forAll(problemsOn(grids), (problem) => {
    expect(findFork(...recordBoth('never-reopen', problem))).toBeUndefined();
  });
});

it('adding h into g charges the goal for every estimate on the way', () => {
  const recording = recordWith(named('add-h-into-g'), grid('S...G'));
  expect(Array.from(momentsOf(recording)).at(-1).read('g', 4)).toBe(4 + 3 + 2 + 1);
});

it('marking on push leaves A while its neighbour B is unvisited', () => {
  const problem = lessonMap('back-door');
  const orders = pairOf('mark-on-push').map((search) => expansionOrder(search, problem));
  expect(orders).toEqual(['S A B G', 'S A C B G']);
  expect(namesOf(problem, solve(named('mark-on-push'), problem).path)).toBe('S B G');
});

describe('marking on removal', () => {
  const mistake = named('mark-on-removal');

  it('expands a cell once for each shortest path to it', () => {
    const order = expansionOrder(mistake, lessonMap('bare-hall')).split(' ');
    const times = (cell) => order.filter((each) => each === cell).length;
    expect(['A4', 'B2', 'C3', 'D3', 'E4'].map(times)).toEqual([1, 2, 6, 10, 35]);
  });

  it('finds the fewest moves with four neighbours, but not with eight', () => {
    const lengths = (moves) =>
      solveBoth(mistake.name, lessonMap('bare-hall'), { moves }).map(({ path }) => path.length - 1);
    expect(lengths(4)).toEqual([8, 8]);
    expect(lengths(8)).toEqual([5, 11]);
  });

  it('makes no more copies than its limit, and says when it has reached it', async () => {
    const ending = (size) =>
      Array.from(momentsOf(recordWith(mistake, cornerToCorner(size, size)))).at(-1);
    expect(solve(mistake, cornerToCorner(200, 200)).expanded).toBe(200 * 200 + MOST_COPIES);
    expect(narrate({ algorithms }, ending(9))).toContain('reached the limit of 1,000 copies');
    expect(narrate({ algorithms }, ending(4))).not.toContain('limit');
  });
});
