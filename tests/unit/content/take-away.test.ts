// The files that lessons offer for copying, run against the engine.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { resolveProps } from '../../../src/authoring/props.ts';
import { SEARCHES } from '../../../src/engine/catalogue.ts';
import { backtracker } from '../../../src/engine/generate/backtracker.ts';
import { mazeProblem } from '../../../src/engine/generate/recipe.ts';
import { Edges } from '../../../src/engine/maps/graph.ts';
import { graphOf } from '../../../src/engine/maps/map.ts';
import { sideFacing, withPassages } from '../../../src/engine/maps/maze/maze.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { record } from '../../../src/engine/recording.ts';
import { aStar } from '../../../content/code/a-star.ts';
import { bfs } from '../../../content/code/bfs.ts';
import { dfs } from '../../../content/code/dfs.ts';
import { dijkstra } from '../../../content/code/dijkstra.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { estimatorOf, solve } from '../../../src/engine/search/solve.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { lastStep, lineAt } from '../../../src/engine/trace/trace.ts';
import { listingsOf } from '../../../src/features/take-away/listings.ts';
import { carve } from '../../../content/code/backtracker.ts';
import { regions, safeTasks, samples, seeds } from '../support/arbitraries.ts';
import { runCSharp, skipsCSharp } from '../support/mono.ts';
import { range, standingRoom } from '../support/oracle.ts';
import * as fc from 'fast-check';

const ALGORITHMS = ['dfs', 'bfs', 'dijkstra', 'a-star'];
const hasPython = spawnSync('python3', ['--version']).status === 0;

const tasks = [
  ...(await samples(
    safeTasks.filter(({ problem }) => problem.goals.length === 1),
    600,
  )),
  // Large enough to fill a heap several levels deep.
  ...range(20).map((seed) => ({
    problem: mazeProblem(backtracker, { width: 24, height: 16, seed, loops: seed / 20 }),
  })),
  ...['inconsistent', 'romania', 'seven-towns', 'marsh'].map((map) => resolveProps({ map })),
];

function searchCase(algorithm, { problem, settings: choices }) {
  const settings = { ...DEFAULT_SETTINGS, ...choices, ties: 'nearest' };
  const search = SEARCHES.find(({ name }) => name === algorithm);
  const graph = graphOf(problem.map, settings);
  const out = new Edges(graph);
  const edges = range(graph.nodeCount).map((node) => {
    graph.edgesFrom(node, out);
    return range(out.count).map((i) => [out.nodes[i], out.costs[i]]);
  });
  const estimate = estimatorOf(search, problem, settings);
  const h = range(graph.nodeCount).map((node) => estimate(node));
  return {
    input: { algorithm, start: problem.start, goal: problem.goals[0], edges, h },
    solution: solve(search, problem, settings),
    // Where sums are rounded, the engine's tolerance may pick another path of the same cost.
    isExact: [...edges.flat(2), ...h].every((number) => Number.isInteger(number * 4)),
  };
}

function mazeCase([region, seed]) {
  const { width } = region;
  const cells = standingRoom(region);
  const problem = { map: region, start: 0, goals: [] };
  const recording = record(backtracker, { problem, settings: DEFAULT_SETTINGS, seed });
  const cursor = new Cursor(recording.trace);
  const [picks, offers] = [[], []];
  for (let step = 0; step <= lastStep(recording.trace); step++) {
    const line = lineAt(recording.trace, step);
    if (line !== 'seed' && line !== 'choose') continue;
    const moment = new Moment(recording, cursor, step);
    offers.push(line === 'seed' ? cells.length - picks.length : moment.value('choices'));
    picks.push(moment.node(line === 'seed' ? 'current' : 'next'));
  }
  const apart = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const beside = range(region.cells.length).map((a) => cells.filter((b) => apart(a, b) === 1));
  return { input: { cells, beside, picks }, maze: recording.maze, offers };
}

const searches = ALGORITHMS.flatMap((name) => tasks.map((task) => searchCase(name, task)));
const mazes = (await samples(fc.tuple(regions, seeds), 200)).map(mazeCase);

function mazeOf(region, passages) {
  const sides = new Uint8Array(region.cells.length);
  for (const [a, b] of passages) {
    sides[a] |= sideFacing(region, a, b);
    sides[b] |= sideFacing(region, b, a);
  }
  return withPassages(region, sides);
}

function runTypeScript(cases) {
  return {
    searches: cases.searches.map(({ algorithm, start, goal, edges, h }) => {
      const edgesOf = (node) => edges[node];
      if (algorithm === 'dijkstra') return dijkstra(start, goal, edgesOf);
      if (algorithm === 'a-star') return aStar(start, goal, edgesOf, (node) => h[node]);
      const path = { dfs, bfs }[algorithm](start, goal, (node) => edges[node].map(([to]) => to));
      return path && { path };
    }),
    mazes: cases.mazes.map(({ cells, beside, picks }) => {
      const offers = [];
      const choose = (choices) => {
        const pick = picks[offers.length];
        offers.push(choices.length);
        expect(choices).toContain(pick);
        return pick;
      };
      return { passages: carve(cells, (cell) => beside[cell], choose), offers };
    }),
  };
}

function runPython(cases) {
  const output = execFileSync('python3', ['-B', 'tests/unit/content/run_take_away.py'], {
    input: JSON.stringify(cases),
    env: { ...process.env, PYTHONPATH: 'content/code' },
    encoding: 'utf8',
  });
  return JSON.parse(output);
}

function expectAsEngine(result, { input: { algorithm }, solution, isExact }, i) {
  const hasCosts = algorithm === 'dijkstra' || algorithm === 'a-star';
  expect(result !== null, `case ${i}`).toBe(solution.found);
  if (!solution.found) return;
  if (hasCosts) expect(result.cost, `case ${i}`).toBeCloseTo(solution.cost, 6);
  if (isExact || !hasCosts) expect(result.path, `case ${i}`).toEqual(solution.path);
}

for (const [language, run] of Object.entries({ TypeScript: runTypeScript, Python: runPython })) {
  describe.skipIf(language === 'Python' && !hasPython)(`take-away ${language}`, () => {
    let results;
    beforeAll(() => {
      const inputsOf = (cases) => cases.map(({ input }) => input);
      results = run({ searches: inputsOf(searches), mazes: inputsOf(mazes) });
    }, 60_000);

    it.each(ALGORITHMS)("%s finds the engine's path, at the engine's cost", (algorithm) => {
      searches.forEach((each, i) => {
        if (each.input.algorithm === algorithm) expectAsEngine(results.searches[i], each, i);
      });
    });

    it("the backtracker faces the engine's choices, and makes its maze from them", () => {
      mazes.forEach(({ maze, offers }, i) => {
        expect(results.mazes[i].offers).toEqual(offers);
        expect(mazeOf(maze, results.mazes[i].passages)).toEqual(maze);
      });
    });
  });
}

it.skipIf(skipsCSharp)("take-away C# finds the engine's path and cost", { tags: 'slow' }, () => {
  const cases = searches.filter(({ input }) => input.algorithm === 'a-star');
  const lines = cases.map(({ input: { start, goal, edges, h } }) =>
    [[start, goal], ...edges.map((ways, node) => [h[node], ...ways.flat()])]
      .map((row) => row.join(' '))
      .join('|'),
  );
  const sources = ['content/code/AStar.cs', 'tests/unit/content/RunTakeAway.cs'].map((file) =>
    readFileSync(file, 'utf8'),
  );
  const results = runCSharp(sources, lines.join('\n')).split('\n');
  cases.forEach((each, i) => expectAsEngine(JSON.parse(results[i]), each, i));
});

it('the cases include exact paths, missing paths and reopened nodes', () => {
  const count = (test) =>
    searches.filter((each) => each.input.algorithm === 'a-star' && test(each)).length;
  expect(count(({ isExact, solution }) => isExact && solution.path.length > 2)).toBeGreaterThan(
    100,
  );
  expect(count(({ solution }) => !solution.found)).toBeGreaterThan(20);
  expect(count(({ isExact, solution }) => isExact && solution.reopened > 0)).toBeGreaterThan(0);
});

it('asking for code that does not exist names what does', () => {
  expect(() => listingsOf('greedy')).toThrow(/greedy.*a-star/);
});
