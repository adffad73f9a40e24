import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { algorithmNamed, SEARCHES } from '../../../src/engine/catalogue.ts';
import { DEFAULT_VIEW } from '../../../src/engine/document/document.ts';
import { readDocument } from '../../../src/engine/document/read-document.ts';
import { DEFAULT_MAZE } from '../../../src/engine/document/setup.ts';
import { writeDocument } from '../../../src/engine/document/write-document.ts';
import { recordWithFindings } from '../../../src/engine/findings.ts';
import { faultIn } from '../../../src/engine/input-error.ts';
import { walledMaze } from '../../../src/engine/maps/maze/maze.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { solve } from '../../../src/engine/search/solve.ts';
import { growthOf } from '../../../src/engine/tracing/growth.ts';
import { algorithms } from '../../../src/i18n/en/narration.ts';
import { topics } from '../../../src/i18n/en/topics.ts';
import { narrate } from '../../../src/i18n/narrate.ts';
import { Sight } from '../../../src/topics/any-angle/sight.ts';
import { evenGrids, forAll, problemsOn, safeTasks } from '../support/arbitraries.ts';
import { grid, network, recordWith } from '../support/cases.ts';
import { isClear, walkLines } from '../support/lines.ts';
import { arcsOf, bellmanFord, sizeOf, standingRoom, walk } from '../support/oracle.ts';
import { exhaustiveTask, momentsOf, viewAt, witness } from '../support/recordings.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { lastStep } from '../../../src/engine/trace/trace.ts';

const [aStar, thetaStar, bfs] = ['a-star', 'theta-star', 'bfs'].map(algorithmNamed);

const withLakes = fc.tuple(evenGrids, fc.array(fc.nat(), { maxLength: 12 })).map(([map, wet]) => {
  const water = new Uint8Array(map.costs.length);
  for (const cell of wet) water[cell % water.length] = 1;
  return { ...map, water };
});
const tasks = fc.record({
  problem: problemsOn(fc.oneof(evenGrids, withLakes)),
  settings: fc.record({ moves: fc.constantFrom(4, 8), cutCorners: fc.boolean() }),
});

const story = (search, problem, choices) =>
  Array.from(momentsOf(recordWith(search, problem, choices)), (moment) =>
    narrate({ algorithms, topics }, moment),
  );

describe('a line of sight', () => {
  it('is clear just when the segment meets no barred square, from either end', async () => {
    const check = ({ problem: { map, start }, settings }) => {
      const sight = new Sight(map, settings);
      const cells = standingRoom(map);
      const expected = cells.map((cell) => isClear(map, settings, start, cell));
      expect(cells.map((cell) => sight.sees(start, cell))).toEqual(expected);
      expect(cells.map((cell) => sight.sees(cell, start))).toEqual(expected);
    };
    await forAll(tasks, check, 300);
  });

  it('may touch a corner only where a diagonal move may', () => {
    const { map } = grid('S#../...G');
    const sees = (moves, cutCorners) => new Sight(map, { moves, cutCorners }).sees(0, 5);
    expect([sees(8, false), sees(8, true), sees(4, true)]).toEqual([false, true, false]);
  });
});

const SMOOTHED = SEARCHES.filter(({ rounds }) => rounds?.cause !== 'deepening');

it.each(SMOOTHED)(
  'smoothing after $name keeps clear of walls, and never lengthens',
  async (search) => {
    await forAll(tasks, ({ problem, settings }) => {
      if (search.objection?.(problem, { ...DEFAULT_SETTINGS, ...settings })) return;
      const plain = solve(search, problem, settings);
      const { found, path, cost, unsmoothed } = solve(search, problem, {
        ...settings,
        smooth: true,
      });
      expect(found).toBe(plain.found);
      if (!found) return;
      expect(unsmoothed).toEqual({ path: plain.path, cost: plain.cost });
      expect([path[0], path.at(-1)]).toEqual([plain.path[0], plain.path.at(-1)]);
      expect(cost).toBeCloseTo(walkLines(problem.map, settings, path), 8);
      expect(cost).toBeLessThanOrEqual(plain.cost + 1e-9);
    });
  },
);

describe('Theta*', () => {
  it('finds a path just when A* does, no costlier, and costs its clear lines', async () => {
    const check = ({ problem, settings }) => {
      const byMoves = solve(aStar, problem, settings);
      const { found, path, cost } = solve(thetaStar, problem, settings);
      expect(found).toBe(byMoves.found);
      if (!found) return;
      expect(cost).toBeCloseTo(walkLines(problem.map, settings, path), 8);
      expect(cost).toBeLessThanOrEqual(byMoves.cost + 1e-9);
    };
    await forAll(tasks, check, 600);
  });

  it('crosses open ground in one line, by a Euclidean h', () => {
    const task = { problem: grid('S..../...../...../....G'), settings: DEFAULT_SETTINGS };
    const recording = recordWithFindings(thetaStar, task);
    expect(recording.solution).toMatchObject({ path: [0, 19], cost: 5 });
    expect(recording.estimates[0]).toBe(5);
    expect([...growthOf(recording).path].map(({ node }) => node)).toEqual([19, 0]);
  });

  it('says what each line of sight meets', () => {
    const told = story(thetaStar, grid('S#G/...'), {});
    expect(told).toContain('The line from A1 to B2 meets the wall at B1.');
    expect(told).toContain('The line from A2 to C2 is clear.');
    expect(told.at(-1)).toBe('Found a path to C1: 3 straight lines, cost 4, after 5 expansions.');
  });
});

it.each([
  ['costs', grid('S5G'), {}],
  ['network', network('S G 1'), {}],
  ['maze', { map: walledMaze(2, 1), start: 0, goals: [1] }, {}],
  ['hexagons', grid('S.G'), { moves: 6 }],
  ['diagonals', grid('S.G'), { moves: 8, diagonalCost: 1 }],
])('any-angle paths are refused because of %s', (because, problem, settings) => {
  const fault = { code: 'any-angle-unsuited', because };
  expect(faultIn(() => solve(thetaStar, problem, settings))).toEqual(fault);
  expect(faultIn(() => solve(bfs, problem, { ...settings, smooth: true }))).toEqual(fault);
});

describe('the nearest reachable cell', () => {
  const onCells = safeTasks.filter(({ problem }) => problem.map.kind !== 'network');

  it.each(['dijkstra', 'a-star', 'bidirectional'])(
    'is as brute force has it, by %s',
    async (name) => {
      let walledOff = 0;
      const check = ({ problem, settings }) => {
        const { map, start, goals } = problem;
        const search = algorithmNamed(name);
        const { nearest, ...rest } = solve(search, problem, { ...settings, nearest: true });
        expect(rest).toEqual(solve(search, problem, settings));
        if (rest.found || goals.length === 0) return expect(nearest).toBeUndefined();
        walledOff++;
        const arcs = arcsOf(map, settings);
        const costs = bellmanFord(sizeOf(map), arcs, [start]);
        const [x, y] = [(cell) => cell % map.width, (cell) => Math.floor(cell / map.width)];
        const gap = (cell) =>
          Math.min(...goals.map((goal) => (x(cell) - x(goal)) ** 2 + (y(cell) - y(goal)) ** 2));
        const [best] = standingRoom(map)
          .filter((cell) => costs[cell] < Infinity)
          .sort((a, b) => gap(a) - gap(b) || Math.round((costs[a] - costs[b]) * 1e8) || a - b);
        expect([nearest.path[0], nearest.path.at(-1)]).toEqual([start, best]);
        expect(nearest.cost).toBeCloseTo(costs[best], 8);
        expect(walk(arcs, nearest.path)).toBeCloseTo(costs[best], 8);
      };
      await forAll(onCells, check, 400);
      expect(walledOff).toBeGreaterThan(30);
    },
  );

  it('is reached by straight lines after smoothing, and the narration says that the goal was not', () => {
    const [problem, choices] = [
      grid('S....#./.....#./.....#./.....#G'),
      { smooth: true, nearest: true },
    ];
    expect(solve(aStar, problem, choices)).toMatchObject({
      found: false,
      path: [],
      nearest: { path: [0, 25], cost: 5 },
    });
    expect(story(aStar, problem, choices).at(-1)).toMatch(/^The goal cannot be reached. Go to E4/);
  });

  it('leaves the last step of a recording that was cut short as the search left it', () => {
    const task = exhaustiveTask(aStar, 40, 40);
    const run = (nearest) =>
      witness(
        aStar,
        { ...task, settings: { ...task.settings, nearest } },
        { budget: 1, watches: () => false },
      );
    const { recording } = run(true);
    expect(recording.solution.nearest).toBeDefined();
    const end = viewAt(recording, new Cursor(recording.trace), lastStep(recording.trace));
    expect(end).toEqual(run(false).end);
  });

  it('is not sought after a depth limit, nor on a network', () => {
    const cut = solve(algorithmNamed('iddfs'), grid('S...#G'), { depthLimit: 1, nearest: true });
    expect([cut.cutOff, cut.nearest]).toEqual([true, undefined]);
    const fault = faultIn(() => solve(bfs, network('G -> S 1'), { nearest: true }));
    expect(fault).toEqual({ code: 'nearest-unsuited' });
  });
});

it.each([
  ['a-star', { smooth: true }],
  ['a-star', { nearest: true }],
  ['theta-star', {}],
])('%s with %o has no verdict, and is saved in version 2', (algorithm, choices) => {
  const [problem, settings] = [grid('S.#G'), { ...DEFAULT_SETTINGS, ...choices }];
  const recording = recordWithFindings(algorithmNamed(algorithm), { problem, settings });
  expect(recording.appraisal).toBeUndefined();
  const setup = { problem, runs: [{ algorithm, settings }], maze: DEFAULT_MAZE };
  const text = writeDocument({ setup, view: DEFAULT_VIEW });
  expect(JSON.parse(text).version).toBe(2);
  expect(readDocument(text).setup.runs).toEqual(setup.runs);
});
