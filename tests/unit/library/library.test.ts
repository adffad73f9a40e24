import { describe, expect, test } from 'vitest';
import { GENERATORS, SEARCHES } from '../../../src/engine/catalogue.ts';
import * as library from '../../../src/library/index.ts';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { generate, MazewiseError, readMap, record, solve, writeMap } = library;

const detour = readMap('S9G\n...');
const inconsistent = readMap('S A 1\nS B 3\nA B 1\nB G 3\nnode A h=4');

test('the exports are those that docs/api.md describes', () => {
  const headings = readFileSync('docs/api.md', 'utf8').matchAll(/^## `(\w+)/gm);
  expect(Object.keys(library).sort()).toEqual([...headings].map(([, name]) => name).sort());
});

test.each([
  ['src/library/types.ts', "'"],
  ['docs/command-line.md', '`'],
])('%s names every algorithm', (file, quote) => {
  const text = readFileSync(file, 'utf8');
  const names = [...SEARCHES, ...GENERATORS].map(({ name }) => name);
  expect(names.filter((name) => !text.includes(quote + name + quote))).toEqual([]);
});

test('takes every search in a process that has loaded nothing else', () => {
  const names = SEARCHES.map(({ name }) => name);
  const program = `import { readMap, solve } from './src/library/index.ts';
    for (const algorithm of ${JSON.stringify(names)})
      console.log(solve(readMap('S.G'), { algorithm, moves: 8 }).cost);`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
    env: { NO_COLOR: '1' },
  });
  expect(String(printed)).toBe('2\n'.repeat(names.length));
});

test('solves grids and networks, naming places as their files do', () => {
  expect(solve(detour)).toMatchObject({ found: true, cost: 4 });
  expect(solve(detour, { algorithm: 'bfs' }).path.join(' ')).toBe('0,0 1,0 2,0');
  expect(solve(inconsistent)).toEqual({ found: true, cost: 5, path: [...'SABG'], expanded: 5 });
  expect(solve(inconsistent, { reopen: false, weight: undefined }).cost).toBe(6);
  expect(solve(readMap('S#G'))).toEqual({ found: false, cost: Infinity, path: [], expanded: 1 });
});

test('stops past maxExpansions', () => {
  for (const search of [solve, record]) {
    expect(() => search(inconsistent, { maxExpansions: 5 })).not.toThrow();
    expect(() => search(inconsistent, { maxExpansions: 4 })).toThrow(MazewiseError);
    expect(() => search(inconsistent, { maxExpansions: 4 })).toThrow('limit of 4 expansions');
    expect(() => search(inconsistent, { maxExpansions: -1 })).toThrow('must be a whole number');
  }
});

test('takes other ends, moves and formulas', () => {
  expect(solve({ ...detour, start: [0, 1], goals: [[2, 1]] }).cost).toBe(2);
  const problem = readMap('#....G\n..#...\nS.....');
  expect(solve({ ...problem, moves: 8 }).cost).toBeCloseTo(3 + 2 * Math.SQRT2);
  expect(solve(problem, { moves: 8, heuristic: 'dx + dy' }).cost).toBeCloseTo(5 + Math.SQRT2);
});

test('a Moving AI map brings its diagonals, and says which ends were chosen', () => {
  const reading = readMap(Buffer.from('type octile\nheight 2\nwidth 2\nmap\n..\n..\n'));
  expect(solve(reading).cost).toBe(Math.SQRT2);
  expect(reading.notices).toHaveLength(2);
});

test('a seed gives one maze, which survives being written and read', () => {
  const options = { width: 9, height: 6, algorithm: 'wilson', seed: 5 };
  const { text, losses } = writeMap(generate(options));
  expect(losses).toEqual([]);
  expect(solve(readMap(text))).toEqual(solve(generate(options)));
  expect(writeMap(generate({ ...options, seed: 6 })).text).not.toBe(text);
});

test('a recording shows each line’s variables and frontier', () => {
  const run = record(inconsistent);
  const steps = Array.from({ length: run.length }, (_, step) => run.seek(step));
  const takes = steps.filter(({ line }) => run.pseudocode[line].includes('take the least'));
  expect(takes.map(({ variables }) => variables.current)).toEqual([...'SBABG']);
  expect(takes[1]).toMatchObject({ frontiers: [['A']], expanded: 2 });
});

test.each(SEARCHES.map(({ name }) => name))('%s seeks alike in both directions', (algorithm) => {
  const problem = { ...readMap('S...\n.#..\n...G'), moves: 8 };
  const run = record(problem, { algorithm });
  const numbers = Array.from({ length: run.length }, (_, step) => step);
  expect(numbers.map(run.seek)).toEqual(numbers.toReversed().map(run.seek).reverse());
  expect(run.solution).toEqual(solve(problem, { algorithm }));
  expect(run.seek(run.length - 1).expanded).toBe(run.solution.expanded);
});

test('a negative cycle is named by Bellman-Ford, and refused by the rest', () => {
  const problem = readMap('S -> A 1\nA -> S -2\nA -> G 1\nstart S\ngoal G');
  expect(solve(problem, { algorithm: 'bellman-ford' }).cycle).toEqual(['S', 'A']);
  expect(() => solve(problem)).toThrow(/negative cycle.*Bellman-Ford/);
});

describe('bad input is refused with its cause', () => {
  test.each([
    [() => readMap(undefined), /^source must be a string or a Uint8Array, not undefined/],
    [() => generate({ width: 3 }), /^height must be a number of cells/],
    [() => generate({ width: 3000, height: 1 }), /limit is 2048×2048/],
    [() => generate(), /^options must be an object/],
    [() => solve(detour, { algorithm: 'astar' }), /^algorithm must be .*a-star.*astar/],
    [() => solve(detour, { wieght: 2 }), /no option called .wieght.*weight/],
    [() => solve(detour, { weight: NaN }), /^weight must be/],
    [() => solve(detour, { heuristic: 'dx +* dy' }), /formula/i],
    [() => solve(detour, { algorithm: 'jump-point' }), /choose A\*/],
    [() => solve({ ...detour, moves: 5 }), /^moves must be/],
    [() => solve({ ...detour, start: [3, 0] }), /^start must be .* to \[2, 1\], not \[3, 0\]/],
    [
      () => solve({ ...readMap('S#G'), goals: [[1, 0]] }),
      /^goals\[0\] is \[1, 0\], which is a wall/,
    ],
    [() => solve({ ...inconsistent, start: 'Z' }), /^start must be the name/],
    [() => solve(structuredClone(detour)), /map from readMap or generate/],
    [() => record(detour).seek(-1), /^step must be a whole number/],
  ])('%#', (misuse, message) => {
    expect(misuse).toThrow(MazewiseError);
    expect(misuse).toThrow(message);
  });

  test('and, in a map, its place', () => {
    expect(() => readMap('S..\n.?G')).toThrow(expect.objectContaining({ line: 2, column: 2 }));
  });
});

test('readMap names the option for another reading, and takes it', () => {
  const ring = '4\n4\n0 1 5\n1 2 5\n2 3 5\n3 0 1';
  const across = (options) => solve({ ...readMap(ring, options), start: '0', goals: ['3'] }).cost;
  expect([across({ oneWay: true }), across({ twoWay: true })]).toEqual([15, 1]);
  expect(readMap(ring).notices.join(' ')).toContain('add the option {"oneWay":true}');
  expect(readMap('0,2,9\n0,0,3\n0,0,0', { as: 'adjacency' }).map.nodes).toEqual(['0', '1', '2']);
  expect(() => readMap(ring, { oneWay: true, twoWay: true })).toThrow('cannot be both');
  expect(() => readMap(ring, { meanings: { 1: 'lava' } })).toThrow(MazewiseError);
});
