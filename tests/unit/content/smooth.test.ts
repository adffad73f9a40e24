// The take-away smoothing, run against the engine's.
import * as fc from 'fast-check';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { smooth } from '../../../content/code/smooth.ts';
import { scatterProblem } from '../../../src/engine/generate/scatter.ts';
import { aStar } from '../../../src/engine/search/a-star.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { solve } from '../../../src/engine/search/solve.ts';
import { Sight } from '../../../src/topics/any-angle/sight.ts';
import { samples, seeds } from '../support/arbitraries.ts';
import { runCSharp, skipsCSharp } from '../support/mono.ts';
import { range } from '../support/oracle.ts';

const hasPython = spawnSync('python3', ['--version']).status === 0;
const side = fc.integer({ min: 2, max: 14 });
const cases = (await samples(fc.tuple(side, side, seeds, fc.constantFrom(4, 8)), 200)).flatMap(
  ([width, height, seed, moves]) => {
    const problem = scatterProblem(width, height, 0.2, seed);
    const settings = { ...DEFAULT_SETTINGS, moves };
    const { found, path } = solve(aStar, problem, settings);
    const tiles = range(height).map((y) => [
      ...problem.map.costs.subarray(y * width, (y + 1) * width),
    ]);
    const sight = new Sight(problem.map, settings);
    const paths = found ? [path, path.toReversed(), path.slice(0, 1)] : [];
    return paths.map((path) => ({ path, tiles, sight }));
  },
);

function expectAsEngine(results) {
  expect(results.filter(({ length }) => length > 3).length).toBeGreaterThan(50);
  cases.forEach(({ path, sight }, i) =>
    expect(sight.through(results[i])).toEqual(sight.smooth(path)),
  );
}

test('the TypeScript turns where the engine does', () => {
  expectAsEngine(cases.map(({ path, tiles }) => smooth(path, tiles)));
});

test.skipIf(!hasPython)('so does the Python', () => {
  const program = `${readFileSync('content/code/smooth.py', 'utf8')}
import json, sys
def run(path, tiles):
    width = len(tiles[0])
    return [y * width + x for x, y in smooth([(n % width, n // width) for n in path], tiles)]
print(json.dumps([run(*case) for case in json.load(sys.stdin)]))`;
  const input = JSON.stringify(cases.map(({ path, tiles }) => [path, tiles]));
  expectAsEngine(JSON.parse(execFileSync('python3', ['-c', program], { input, encoding: 'utf8' })));
});

test.skipIf(skipsCSharp)('so does the C#', { tags: 'slow' }, () => {
  const calls = cases.map(
    ({ path, tiles }) =>
      `System.Console.WriteLine(string.Join(",", Smooth.Path(
        new System.Collections.Generic.List<int> {${path}},
        new double[,] {${tiles.map((row) => `{${row}}`)}})));`,
  );
  const output = runCSharp([
    readFileSync('content/code/Smooth.cs', 'utf8'),
    `class All { static void Main() { ${calls.join('')} } }`,
  ]);
  expectAsEngine(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(`[${line}]`)),
  );
});
