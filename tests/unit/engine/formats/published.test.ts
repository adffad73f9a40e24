import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import {
  matchesScenario,
  readScenarios,
  scenarioProblem,
} from '../../../../src/engine/formats/scenarios.ts';
import { writeDrawing } from '../../../../src/engine/maps/maze/text.ts';
import { Random } from '../../../../src/engine/random.ts';
import { aStar } from '../../../../src/engine/search/a-star.ts';
import { bfs } from '../../../../src/engine/search/bfs.ts';
import { bidirectional } from '../../../../src/topics/bidirectional/bidirectional.ts';
import { dfs } from '../../../../src/engine/search/dfs.ts';
import { dijkstra } from '../../../../src/engine/search/dijkstra.ts';
import { jumpPoint } from '../../../../src/topics/jump-point/jump-point.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { dataFile, hasData } from '../../support/data.ts';

const bytesOf = (path) => readFileSync(dataFile(path));

function sample(rows, size) {
  const random = new Random(2012);
  const order = Int32Array.from(rows.keys());
  return Array.from({ length: size }, (_, i) => rows[random.draw(order, i)]);
}

describe.skipIf(!hasData)('published maps', { tags: 'slow' }, () => {
  test.each([
    ['apec2019', 105],
    ['japan2019', 75],
    ['japan2019hef', 181],
  ])('the micromouse maze %s takes %i moves, and is written back unchanged', (name, moves) => {
    const bytes = bytesOf(`micromouse/${name}.txt`);
    const { problem } = readMap(bytes);
    expect([bfs, aStar].map((search) => solve(search, problem).cost)).toEqual([moves, moves]);
    expect(writeDrawing(problem)).toBe(bytes.toString());
  });

  // The course's expansion counts leave out the goal, so these are one higher.
  test.each([
    ['tinyMaze', 8, [15, 16], [10, 8]],
    ['mediumMaze', 68, [222, 270], [130, 246]],
    ['bigMaze', 210, [550, 621], [210, 210]],
  ])('the Pacman layout %s costs %i, expands %j and takes DFS %j', (name, cost, counts, moves) => {
    const { problem, notices } = readMap(bytesOf(`pacman/${name}.lay`));
    const settings = { order: 'NSEW', ties: 'fifo', heuristic: 'manhattan' };
    const solutions = [aStar, dijkstra].map((search) => solve(search, problem, settings));
    expect(solutions).toMatchObject(counts.map((expanded) => ({ cost, expanded })));
    const paths = ['WESN', 'NSEW'].map((order) => solve(dfs, problem, { order }).path);
    expect(paths.map(({ length }) => length - 1)).toEqual(moves);
    expect(notices).toEqual([]);
  });

  test.each([
    ['arena.map.scen', 'arena.map'],
    ['den312d.map.scen', 'den312d.map'],
    ['maze-32-32-2-even-1.scen', 'maze-32-32-2.map'],
    ['Berlin_0_256.map.scen', 'Berlin_0_256.map', 150],
    ['brc202d.map.scen', 'brc202d.map', 150],
    ['random512-10-0.map.scen', 'random512-10-0.map', 150],
    ['maze512-1-0.map.scen', 'maze512-1-0.map', 150],
  ])('A* matches %s', (scenarioFile, mapFile, sampleSize = undefined) => {
    const { problem, moves } = readMap(bytesOf(`movingai/${mapFile}`));
    const all = readScenarios(bytesOf(`movingai/${scenarioFile}`));
    const missed = sample(all, sampleSize ?? all.length).filter((row) => {
      const query = scenarioProblem(problem.map, row);
      return !query || !matchesScenario(row, solve(aStar, query, { moves }).cost);
    });
    expect(missed).toEqual([]);
  });

  describe.each([
    ['arena.map.scen', 'arena.map', 100],
    ['den312d.map.scen', 'den312d.map', 100],
    ['maze-32-32-2-even-1.scen', 'maze-32-32-2.map', 100],
    ['Berlin_0_256.map.scen', 'Berlin_0_256.map', 25],
    ['brc202d.map.scen', 'brc202d.map', 25],
    ['random512-10-0.map.scen', 'random512-10-0.map', 8],
    ['maze512-1-0.map.scen', 'maze512-1-0.map', 8],
  ])('%s', (scenarioFile, mapFile, sampleSize) => {
    test.each([
      ['bidirectional search', bidirectional, 'auto'],
      ['jump point search', jumpPoint, 'auto'],
      ['A* with landmarks', aStar, 'landmarks'],
    ])('is matched by %s', (_, search, heuristic) => {
      const { problem, moves } = readMap(bytesOf(`movingai/${mapFile}`));
      const rows = sample(readScenarios(bytesOf(`movingai/${scenarioFile}`)), sampleSize);
      const missed = rows.filter((row) => {
        const query = scenarioProblem(problem.map, row);
        return !query || !matchesScenario(row, solve(search, query, { moves, heuristic }).cost);
      });
      expect(missed).toEqual([]);
    });
  });

  test('jump points and landmarks each expand fewer nodes than plain A* on brc202d', () => {
    const { problem, moves } = readMap(bytesOf('movingai/brc202d.map'));
    const rows = sample(readScenarios(bytesOf('movingai/brc202d.map.scen')), 40);
    const effort = (search, heuristic) =>
      rows
        .map((row) => solve(search, scenarioProblem(problem.map, row), { moves, heuristic }))
        .reduce((total, { expanded }) => total + expanded, 0);
    const plain = effort(aStar, 'auto');
    expect(effort(jumpPoint, 'auto')).toBeLessThan(plain / 10);
    expect(effort(aStar, 'landmarks')).toBeLessThan(plain);
  });
});
