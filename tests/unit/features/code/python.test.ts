import { describe, expect, test } from 'vitest';
import { PROGRAM_LIMITS } from '../../../../src/engine/program/program.ts';
import { Replay, resultOf } from '../../../../src/engine/program/replay.ts';
import { CORNER, plain, run, runAll } from './support/python-programs.ts';

const lines = (...texts: string[]) => texts.join('\n');
const inF = (...texts: string[]) => lines('def f():', ...texts.map((text) => `    ${text}`));
const slow = { tags: ['slow'] };

describe.each([true, false])('Python, traced: %s', slow, (isTraced) => {
  async function resultFor(source: string, call?: string) {
    const report = await run(source, call, { isTraced });
    expect(report.failure).toBeUndefined();
    return plain(resultOf(report));
  }
  const failureOf = async (source: string, call?: string) =>
    (await run(source, call, { isTraced, steps: 20_000 })).failure;

  test.each([
    ['start, goal, grid', [[0, 0], [1, 1], CORNER.grid]],
    ['graph', { '0,0': { '0,1': 2 }, '0,1': { '1,1': 1, '0,0': 2 }, '1,1': { '0,1': 1 } }],
    [
      'neighbours(goal), neighbors([1, 0]), edges("1,1"), h(start)',
      [[[0, 1]], [], [[[0, 1], 1]], 2],
    ],
    ['inf, -10**400, nan_, sys.maxsize > 10**9', [Infinity, -Infinity, NaN, true]],
    ['reversed([1, 2]), 3', [[2, 1], 3]],
    ['start, own_start()', [[0, 0], 'mine']],
    ['[h(node) for node in (start, goal)]', [2, 0]],
  ])('evaluates the Call %s', async (call, expected) => {
    const source = lines('start = "mine"', 'nan_ = float("nan")', 'def own_start(): return start');
    expect(await resultFor(source, call)).toEqual(expected);
  });

  test.each([
    ['a BOM, tabs and CRLF', '\ufeffdef f():\r\n\treturn 1\r\n', 1],
    ['a generator', inF('yield [1]', 'yield from [[2]]'), [[1], [2]]],
    ['a long sleep', lines('import time', inF('time.sleep(9999)', 'return 1')), 1],
    ['a main guard', lines(inF('return 1'), 'if __name__ == "__main__": 1 / 0'), 1],
    [
      'an optional import',
      lines('try: import numpy', 'except ImportError: pass', inF('return 1')),
      1,
    ],
    [
      'an enum',
      lines('import enum', 'class E(enum.Enum): A = 1', inF('return list(iter(E))')),
      ['<E.A>'],
    ],
    [
      'a pattern',
      inF('match [1, 2]:', '    case [a, math.inf]: return 0', '    case [a, b]: return b'),
      2,
    ],
    [
      'a long chain',
      lines(
        'class N: pass',
        inF('a = None', 'for _ in range(9000):', '    b = N(); b.p = a; a = b', 'return 1'),
      ),
      1,
    ],
    ['large imports', lines('import argparse, statistics, unittest', inF('return 1')), 1],
    ['4,096 calls', lines('def g(n): return n and 1 + g(n - 1)', inF('return g(4096)')), 4096],
    [
      '4,096 generators',
      lines(
        'def g(n):',
        '    if n: yield from g(n - 1)',
        '    else: yield from (1, 2)',
        inF('return g(4096)'),
      ),
      [1, 2],
    ],
    [
      'what LeetCode imports',
      lines(
        'class Solution:',
        '    def go(self, a: List[int]) -> Optional[int]:',
        '        heapq.heapify(a)',
        '        return deque(a), collections.Counter(a), inf',
        inF('return Solution().go([2, 1])'),
      ),
      [[1, 2], { 1: 1, 2: 1 }, Infinity],
    ],
    [
      'dataclasses, slots and super',
      lines(
        'from __future__ import annotations',
        'from dataclasses import dataclass, field',
        '@dataclass(slots=True)',
        'class A:',
        '    x: list[A] = field(default_factory=list)',
        'class B(A):',
        '    def __init__(self):',
        '        super().__init__()',
        '        self.__y = 1',
        '        self.__y += 1',
        inF('return B()'),
      ),
      { x: [], _B__y: 2 },
    ],
  ])('runs a program with %s', async (_, source, expected) => {
    expect(await resultFor(source)).toEqual(expected);
  });

  test.each([
    'n = int(input("Size? "))\nprint(n)',
    'import sys\nrows = sys.stdin.read().split()',
    'while True:\n    try: n = int(input())\n    except: print("Again")',
    'with open("maze.txt") as file: rows = list(file)\nprint(rows)',
    'import sys\nsys.exit(1)',
    'import os\nos._exit(0)',
  ])('gets past the demo %j', async (demo) => {
    expect(await resultFor(lines('def g(): return 1', demo, inF('return g()')))).toBe(1);
  });

  test.each([
    [inF('print "hi"'), { kind: 'syntax', line: 2 }],
    ['x = 1\nreturn x', { kind: 'syntax', line: 2 }],
    ['x = 1\n\0', { kind: 'syntax', line: 2 }],
    ['x = 1\nimport numpy as np', { kind: 'import', module: 'numpy', line: 2 }],
    ['from . import maze', { kind: 'import', module: '.maze', line: 1 }],
    [inF('import js'), { kind: 'import', module: 'js', line: 2 }],
    ['from pyodide.code import run_js', { kind: 'import', module: 'pyodide.code' }],
    ['import importlib\nimportlib.import_module("_pyodide")', { kind: 'import', line: 2 }],
    ['x = 1 / 0', { kind: 'exception', name: 'ZeroDivisionError', line: 1 }],
    [inF('heappop([])'), { kind: 'exception', name: 'IndexError', line: 2 }],
    [inF('sys.exit(3)'), { kind: 'exception', name: 'SystemExit', message: '3', line: 2 }],
    [inF('import queue', 'queue.PriorityQueue().get()'), { name: 'Empty', line: 3 }],
    [inF('import queue', 'queue.SimpleQueue().get()'), { name: 'Empty', line: 3 }],
    [inF('try: input()', 'except: return 1'), { kind: 'input', line: 2 }],
    [lines('n = input()', inF('return n')), { kind: 'input', line: 1 }],
    [
      inF('while True:', '    try:', '        while True: pass', '    except: pass'),
      { limit: 'steps' },
    ],
    [inF('return sum(1 for _ in itertools.count())'), { limit: 'steps', line: 2 }],
    ['while True: pass', { limit: 'steps', line: 1 }],
    [
      inF('while True:', '    try: print("😀" * 999)', '    except: pass'),
      { limit: 'output', line: 3 },
    ],
    [inF('try: [0] * 2**30', 'except MemoryError: return 1'), { limit: 'memoryBytes', line: 2 }],
    [inF('return ["x" * 10**6] * 40'), { limit: 'reply' }],
    [inF('try: f()', 'except RecursionError: return 1'), { limit: 'depth', line: 2 }],
    [inF('sys.setrecursionlimit(10**6)', 'f()'), { limit: 'depth' }],
    [inF('return any(f() for _ in [1])'), { limit: 'depth', line: 2 }],
    [inF('a = []; b = []; a += [a]; b += [b]', 'a == b'), { limit: 'depth', line: 3 }],
    [lines('@cache', inF('return f()')), { limit: 'depth' }],
  ])('fails on %j, and runs again', async (source, expected) => {
    expect(await failureOf(source)).toMatchObject(expected);
    expect(await resultFor(inF('return 1'))).toBe(1);
  });

  test('gives no line when the Call is at fault', async () => {
    expect(await failureOf('', 'f(')).toEqual({ kind: 'syntax', message: "'(' was never closed" });
    expect(await failureOf('', 'f()')).toEqual({
      kind: 'exception',
      name: 'NameError',
      message: "name 'f' is not defined",
    });
  });

  test('keeps as much output as the limit allows', async () => {
    const { output } = await run(inF('while True: print("😀" * 999)'), 'f()', { isTraced });
    expect(output).toHaveLength(PROGRAM_LIMITS.output);
  });

  test('starts each run afresh, and ends at the first failure', async () => {
    const source = lines(
      'import builtins, io, queue',
      inF(
        'print(len("ab"), math.inf, hasattr(queue.Queue, "seen"), hasattr(heapq, "seen"))',
        'number = random.random()',
        'builtins.len = math.inf = queue.Queue.seen = heapq.seen = None',
        'sys.stdout = io.StringIO()',
        'sys.setrecursionlimit(30)',
        'return number',
      ),
    );
    const inputs = [CORNER, CORNER, { ...CORNER, start: 3 }, CORNER];
    const reports = await runAll(source, 'f() / h(start)', { isTraced, inputs });
    expect(reports.map(({ output }) => output)).toEqual(Array(3).fill('2 inf False False\n'));
    expect(reports[1]).toEqual(reports[0]);
    expect(reports[2].failure).toMatchObject({ name: 'ZeroDivisionError' });
  });
});

describe('the steps of a Python program', slow, () => {
  async function statesOf(source: string) {
    const replay = new Replay(await run(source));
    return Array.from({ length: replay.lastStep + 1 }, (_, step) => {
      const { line, frames, output } = replay.stateAt(step);
      return { line, frames: frames.map(plain), output };
    });
  }
  const linesOf = async (source: string) => (await statesOf(source)).map(({ line }) => line);

  test('are lines that have run, with the state after each', async () => {
    const source = lines(
      'N = 1',
      'print("top")',
      'def g(a):',
      '    return a + N',
      inF('b = g(', '  2)', 'print(b)'),
    );
    expect(await statesOf(source)).toEqual([
      { line: 0, frames: [{ N: 1 }], output: 'top\n' },
      { line: 5, frames: [{ N: 1 }, {}], output: 'top\n' },
      { line: 3, frames: [{ N: 1 }, {}, { a: 2 }], output: 'top\n' },
      { line: 4, frames: [{ N: 1 }, {}, { a: 2 }], output: 'top\n' },
      { line: 6, frames: [{ N: 1 }, { b: 3 }], output: 'top\n' },
      { line: 8, frames: [{ N: 1 }, { b: 3 }], output: 'top\n3\n' },
    ]);
  });

  test('leave out comparisons, keys, lambdas and comprehensions', async () => {
    const source = lines(
      'def g(a, b=0): return 0',
      'class N:',
      '    def __lt__(self, other): return g(self)',
      inF(
        'a = [N() for _ in range(3)]',
        'a.sort()',
        'min(a, key=g), sorted(a, key=cmp_to_key(g))',
        '(lambda: 1)()',
      ),
    );
    expect(await linesOf(source)).toEqual([0, 4, 5, 6, 7, 8]);
  });

  test('include each turn of a loop on one line', async () => {
    expect(await linesOf(inF('a = [1, 2]', 'while a: a.pop()'))).toEqual([0, 1, 2, 3, 3, 3]);
  });

  test('show a change to a global or an enclosing variable at once', async () => {
    const source = lines(
      'a = 0',
      inF('b = 0', 'def g():', '    global a; nonlocal b', '    a = b = 1', '    return', 'g()'),
    );
    const states = await statesOf(source);
    expect(states.find(({ line }) => line === 6)?.frames).toEqual([{ a: 1 }, { b: 1 }, {}]);
  });

  test('end on the failing line, with the state as it was', async () => {
    const source = lines(
      'def g(a):',
      '    a.append(1) or a[5]',
      inF('a = []', 'try: g(a)', 'finally: a.clear()'),
    );
    expect((await statesOf(source)).at(-1)).toMatchObject({
      line: 2,
      frames: [{}, { a: [1] }, { a: [1] }],
    });
    expect((await statesOf('a = 1\na / 0')).at(-1)).toMatchObject({ line: 2, frames: [{ a: 1 }] });
    expect((await statesOf(inF('a = 1', 'input("?")'))).at(-1)).toEqual({
      line: 3,
      frames: [{}, { a: 1 }],
      output: '?',
    });
  });

  test('are kept past a limit', async () => {
    const source = inF('a = ""', 'while True:', '    a += "x" * 10**6');
    const report = await run(source);
    expect(report.failure).toMatchObject({ limit: 'reply' });
    expect(JSON.stringify(report).length).toBeLessThan(PROGRAM_LIMITS.reply);
    expect(report.steps?.slice(0, 7).map(([line]) => line)).toEqual([0, 1, 2, 3, 4, 3, 4]);
  });

  test('keep a set in the order in which its items were first seen', async () => {
    const source = inF(
      's = set()',
      'for i in range(99, 0, -1): s.add(i)',
      's -= set(range(3, 98))',
      'return s',
    );
    expect(plain(resultOf(await run(source)))).toEqual([99, 98, 2, 1]);
  });
});
