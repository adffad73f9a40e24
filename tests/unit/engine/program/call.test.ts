import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { guessCall } from '../../../../src/engine/program/call.ts';
import { namesInCall } from '../../../../src/engine/program/task.ts';
import { RIGHT, WRONG } from '../../features/code/programs/suite.ts';

test.each([...RIGHT, ...WRONG])('guesses the Call of $file', ({ program }) => {
  expect(guessCall(program.language, program.source)).toBe(program.call);
});

test.each([
  ['def bfs(adj, src, dest', 'bfs(graph, start, goal)'],
  ['def go(G, a, b):\n  for n in G[a]: pass', 'go(graph, start, goal)'],
  ['def bfs(board, sr, sc, er, ec): pass', 'bfs(grid, start[0], start[1], goal[0], goal[1])'],
  ['def ucs(graph, start, end=None, limit=9): pass', 'ucs(graph, start, goal)'],
  [
    'def a_star(start, goal, edges, h):\n  h(start, goal)',
    'a_star(start, goal, edges, lambda n, _: h(n))',
  ],
  [
    'def a_star(graph, start, goal, H):\n  H[start]',
    'a_star(graph, start, goal, {n: h(n) for n in graph})',
  ],
  [
    'def dfs(graph, start):\n  graph[start] - seen',
    'dfs({n: set(neighbours(n)) for n in graph}, start)',
  ],
  ['def dfs(graph, start, seen):\n  seen.add(start)', 'dfs(graph, start, set())'],
  [
    'def dfs_util(v, seen): pass\ndef dfs(graph, start): dfs_util(start, [])\ndef main(): dfs({}, 1)',
    'dfs(graph, start)',
  ],
  ['def bfs(graph): pass\ndef bfs(graph, start): pass', 'bfs(graph, start)'],
  ['# def dfs(graph, start):\nx = 1', undefined],
])('guesses for the Python %j', (source, call) => {
  expect(guessCall('python', source)).toBe(call);
});

test.each([
  ['if grid[r][c] == 1:\n    continue', 'grid'],
  ['if not (r >= 0 and grid[r][c] == 0):\n    continue', 'grid'],
  ['if grid[r][c] == 0:\n    if seen: continue', 'grid'],
  ['if grid[r][c] == 0:\n    continue', '[[1 - v for v in row] for row in grid]'],
  ['if grid[r][c] != "#":\n    add()', "[['.#'[v] for v in row] for row in grid]"],
  ['if grid[r][c] != 20:\n    continue', '[[20 * (1 - v) for v in row] for row in grid]'],
  ['for (x, y) in todo: grid[y][x]', '[list(row) for row in zip(*grid)]'],
])('gives a grid as it is used in %j', (use, grid) => {
  expect(guessCall('python', `def bfs(grid, start):\n  ${use}`)).toBe(`bfs(${grid}, start)`);
});

test.each([
  ['const solve = grid => {', 'solve(grid)'],
  ['class Maze {\n  static solve(maze, from, to) {}\n}', 'Maze.solve(grid, start, goal)'],
  [
    'function bfs(maze, start) {\n  maze[start.y][start.x];\n}',
    'bfs(grid, { y: start[0], x: start[1] })',
  ],
])('guesses for the JavaScript %j', (source, call) => {
  expect(guessCall('javascript', source)).toBe(call);
});

test('takes any part of a program', () => {
  const parts = fc.tuple(fc.constantFrom(...RIGHT, ...WRONG), fc.nat(900), fc.nat(40));
  fc.assert(
    fc.property(parts, ([{ program }, at, length]) => {
      const source = program.source.slice(0, at) + program.source.slice(at + length);
      expect(guessCall(program.language, source) ?? '()').toMatch(/\)$/);
    }),
    { seed: 1 },
  );
});

test.each([
  ['f(grid, start[0], goal)', ['start', 'goal', 'grid']],
  ['f(start, neighbors)', ['start', 'neighbours']],
  ['f(graph=edges, kind="grid").h', ['edges']],
  ['f({ grid: graph }, ...start, (n) => n == goal)', ['start', 'goal', 'graph']],
  ['f(h => h)', ['h']],
])('finds our names in %s', (call, names) => {
  expect([...namesInCall(call)]).toEqual(names);
});
