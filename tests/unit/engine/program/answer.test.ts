import { describe, expect, test } from 'vitest';
import { openGrid } from '../../../../src/engine/maps/grid/grid.ts';
import { walledMaze } from '../../../../src/engine/maps/maze/maze.ts';
import { setWalls } from '../../../../src/engine/maps/maze/edit.ts';
import { readAnswer } from '../../../../src/engine/program/answer.ts';
import { judge } from '../../../../src/engine/program/judge.ts';
import { taskFor } from '../../../../src/engine/program/task.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';

const holder =
  (kind) =>
  (...items) => ({ kind, name: kind, items });
const [list, tuple, dict] = ['list', 'tuple', 'dict'].map(holder);
const object = (fields) => holder('object')(...Object.entries(fields).flat());

/** S.G over .#., so that the one path is 0, 1, 2. */
const GRID = {
  map: { ...openGrid(3, 2), costs: Float64Array.of(1, 1, 1, 1, 0, 1) },
  start: 0,
  goals: [2],
};
const CELLS = [tuple(0, 0), tuple(0, 1), tuple(0, 2)];

function network(...edges) {
  const nodes = ['S', 'A', 'G', 'Far'].map((name) => ({ name }));
  const listed = edges.map(([from, to, cost]) => ({ from, to, cost, oneWay: true }));
  return { map: { kind: 'network', nodes, edges: listed }, start: 0, goals: [2] };
}
const ROADS = network([0, 1, 1], [1, 2, 2], [0, 2, 5]);

describe('readAnswer', () => {
  const spot = (position, parent) => object({ position, parent });
  test.each([
    [list(...CELLS), { wasReversed: false }],
    [list(...CELLS.toReversed()), { wasReversed: true }],
    [list(...CELLS.slice(1)), { leftOut: 'start' }],
    [list(CELLS[1], CELLS[0]), { leftOut: 'goal', wasReversed: true }],
    [list('0,0', '0,1', '0,2'), {}],
    [list(...[0, 1, 2].map((x) => object({ x, y: 0 }))), {}],
    [list(...[0, 1, 2].map((y) => object({ x: 0, y }))), {}],
    [spot(CELLS[2], spot(CELLS[1], spot(CELLS[0], null))), { wasReversed: true }],
    ['RR', { wasMoves: true }],
    [list('East', 'East'), { wasMoves: true }],
    [tuple(2, list(...CELLS)), { cost: 2 }],
    [tuple(list(CELLS[0], tuple(1, 0), CELLS[1], CELLS[2]), list(...CELLS)), {}],
    [object({ expanded: 9, distance: 2, path: list(...CELLS) }), { cost: 2 }],
  ])('reads path %#', (result, how) => {
    expect(readAnswer(result, GRID)).toMatchObject({ kind: 'path', path: [0, 1, 2], ...how });
  });

  test.each([
    [null],
    [false],
    [-1],
    [Infinity],
    [Number.MAX_SAFE_INTEGER],
    [list()],
    ['No path found'],
    [tuple(null, Infinity)],
    [tuple(Infinity, list(CELLS[2]))],
    [tuple(null, 17)],
    [object({ distance: Infinity, path: list() })],
  ])('reads no path %#', (result) => {
    expect(readAnswer(result, GRID).kind).toBe('none');
  });

  test('reads tables', () => {
    const distances = new Map([
      [0, 0],
      [1, 1],
    ]);
    const parents = new Map([[1, 0]]);
    const [g, cameFrom] = [dict('S', 0, 'A', 1, 'G', Infinity), dict('S', null, 'A', 'S')];
    expect(readAnswer(cameFrom, ROADS)).toEqual({ kind: 'parents', parents });
    for (const both of [tuple(cameFrom, g), object({ distances: g, previous: cameFrom })])
      expect(readAnswer(both, ROADS)).toEqual({ kind: 'table', distances, parents });
    const rows = list(list(0, 1, -1), list(-1, 0, -1));
    expect(readAnswer(rows, GRID)).toEqual({ kind: 'table', distances });
  });

  test('reads names joined by arrows, and nothing into other text', () => {
    expect(readAnswer('S -> A -> G', ROADS).path).toEqual([0, 1, 2]);
    expect(readAnswer('hello', ROADS).kind).toBe('unreadable');
  });
});

const given = (call, problem) =>
  taskFor({ language: 'python', source: '', call }, { problem, settings: DEFAULT_SETTINGS });

describe('judge', () => {
  function reportOf(result) {
    const holders = [];
    const send = (value) =>
      value?.kind ? [holders.push([value.kind, value.name, value.items.map(send)]) - 1] : value;
    return { result: send(result), holders, work: 1, output: '' };
  }

  const CALL = 'f(graph, start, goal)';
  test.each([
    [CALL, 'cost', list('S', 'A', 'G'), undefined],
    [CALL, 'cost', list('S', 'G'), { kind: 'too-long', found: 5, least: 3 }],
    [CALL, 'moves', list('S', 'A', 'G'), { kind: 'too-long', found: 2, least: 1 }],
    [CALL, 'any', list('S', 'G'), undefined],
    [CALL, 'any', list('S', 'Far', 'G'), { kind: 'bad-move', from: 0, to: 3 }],
    [CALL, 'any', list('S', 'A', 'G', 'Far'), { kind: 'bad-move', from: 2, to: 3 }],
    [CALL, 'any', null, { kind: 'missed-path' }],
    [
      CALL,
      'cost',
      tuple(list('S', 'A', 'G'), 4),
      { kind: 'wrong-cost', said: 4, right: 3, node: 2 },
    ],
    [CALL, 'cost', dict('S', 0, 'A', 7, 'G', 3), undefined],
    [
      'f(graph, start)',
      'cost',
      dict('S', 0, 'A', 7, 'G', 3),
      { kind: 'wrong-cost', said: 7, right: 1, node: 1 },
    ],
    ['f(graph, start)', 'any', list('S', 'A'), { kind: 'missed-path', node: 2 }],
    ['f(graph, start)', 'any', list('S', 'A', 'G', 'Far'), { kind: 'no-such-path', node: 3 }],
    ['f(start, goal, neighbours)', 'cost', list('S', 'G'), undefined],
  ])('%s for %s, case %#', (call, aim, result, defect) => {
    expect(judge(reportOf(result), given(call, ROADS), aim).defect).toEqual(defect);
  });
});

describe('taskFor', () => {
  const CALL = 'f(grid, start, goal)';
  test.each([
    [CALL, ROADS, 'network'],
    [CALL, { ...GRID, goals: [] }, 'no-goal'],
    ['f(graph, start)', network([0, 1, 1], [1, 0, -2]), 'negative-cycle'],
    ['f(graph, start, goal, h)', network([0, 1, -1]), 'negative-edge'],
    ['f(graph, start, goal)', network([0, 1, -1]), undefined],
    ['f(start, neighbours)', network([0, 1, 1], [1, 0, -2]), undefined],
  ])('%s, case %#', (call, problem, reason) => {
    expect(given(call, problem).reason).toBe(reason);
  });

  const withCosts = (...costs) => ({
    ...GRID,
    map: { ...GRID.map, costs: Float64Array.from(costs) },
  });
  const maze = setWalls(
    { map: walledMaze(2, 2), start: 0, goals: [3] },
    [
      [0, 1],
      [1, 3],
    ],
    'remove',
  );
  test.each([
    ['terrain', CALL, withCosts(1, 5, 1, 1, 0, 1), [1, 1, 1, 1, 0, 1]],
    ['blocked-corner', 'f(grid)', withCosts(1, 1, 1, 1, 0, 0), [1, 1, 1, 1, 0, 1]],
    ['maze', CALL, maze, [1, 1, 1, 0, 0, 1, 1, 0, 1]],
    ['too-large', CALL, { ...GRID, map: openGrid(70, 70) }, Array(4096).fill(1)],
  ])('offers a remedy for %s', (reason, call, problem, costs) => {
    const unfit = given(call, problem);
    expect(unfit.reason).toBe(reason);
    expect([...unfit.remedy.map.costs]).toEqual(costs);
    expect(given(call, unfit.remedy).reason).toBeUndefined();
  });
});
