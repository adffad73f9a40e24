import { describe, expect, test, vi } from 'vitest';
import { Random } from '../../../src/engine/random.ts';
import { MazewiseError, readMap, record, solve, solveSpace } from '../../../src/library/index.ts';

/** One-way edges among some states, with the least cost and moves to the last by plain relaxation. */
function seededSpace(seed, size, degree = 4) {
  const random = new Random(seed);
  const exits = Array.from({ length: size }, (_, from) =>
    [...new Set(Array.from({ length: random.below(degree) + 1 }, () => random.below(size)))]
      .filter((to) => to !== from)
      .map((to) => [to, 1 + random.below(4)]),
  );
  const toGoal = (price) => {
    const least = exits.map((_, state) => (state === size - 1 ? 0 : Infinity));
    for (let before; before !== least.join();) {
      before = least.join();
      exits.forEach((edges, from) =>
        edges.forEach(
          ([to, cost]) => (least[from] = Math.min(least[from], price(cost) + least[to])),
        ),
      );
    }
    return least;
  };
  const costs = toGoal((cost) => cost);
  const estimates = costs.map((cost) => (cost < Infinity ? random.below(cost + 1) : 0));
  const space = {
    start: { id: 0 },
    isGoal: ({ id }) => id === size - 1,
    edges: vi.fn(({ id }) => exits[id].map(([to, cost]) => [{ id: to }, cost])),
    h: ({ id }) => estimates[id],
    key: ({ id }) => `n${id}`,
  };
  return { space, exits, estimates, cost: costs[0], moves: toGoal(() => 1)[0] };
}

const PROMISES = {
  dfs: 'nothing',
  greedy: 'nothing',
  bfs: 'moves',
  iddfs: 'moves',
  dijkstra: 'cost',
  'a-star': 'cost',
  'ida-star': 'cost',
  'bellman-ford': 'cost',
};

test.each(Object.entries(PROMISES))('%s finds a path with the least %s', (algorithm, least) => {
  for (let seed = 0; seed < 60; seed++) {
    // The large ones outgrow a search's first arrays.
    const isLarge = seed < 3 && !algorithm.startsWith('id');
    const { space, exits, ...best } = seededSpace(seed, isLarge ? 3000 : 10, isLarge ? 12 : 4);
    const { found, cost, path } = solveSpace(space, { algorithm });
    const ids = path.map(({ id }) => id);
    expect(found).toBe(best.cost < Infinity);
    const asked = space.edges.mock.calls.map(([{ id }]) => id);
    expect(new Set(asked).size).toBe(asked.length);
    if (!found) continue;
    expect([ids[0], ids.at(-1)]).toEqual([0, exits.length - 1]);
    expect(ids.slice(1).reduce((sum, to, i) => sum + new Map(exits[ids[i]]).get(to), 0)).toBe(cost);
    if (least !== 'nothing') expect({ cost, moves: ids.length - 1 }[least]).toBe(best[least]);
  }
});

test.each([
  {},
  { rules: 'cs188' },
  { rules: 'aima' },
  { ties: 'lifo', weight: 2, reopen: false },
  { goalTest: 'arrival', heuristic: 'zero' },
])('with %j, it does just what solve does on the same network', (options) => {
  for (let seed = 0; seed < 20; seed++) {
    const { space, exits, estimates } = seededSpace(seed, 40);
    const lines = exits.flatMap((edges, from) => [
      `node n${from} h=${estimates[from]}`,
      ...edges.map(([to, cost]) => `n${from} -> n${to} ${cost}`),
    ]);
    const network = { ...readMap(lines.join('\n')), start: 'n0', goals: ['n39'] };
    for (const algorithm of ['dfs', 'bfs', 'dijkstra', 'greedy', 'a-star']) {
      const solution = solveSpace(space, { algorithm, ...options });
      expect({ ...solution, path: solution.path.map(space.key) }).toEqual(
        solve(network, { algorithm, ...options }),
      );
    }
  }
});

const line = { start: 0, isGoal: (n) => n === -1, edges: (n) => [[n + 1, 1]] };

describe('a space with no end', () => {
  test('is searched as far as its goal', () => {
    const space = { ...line, isGoal: (n) => n === 5000 };
    expect(solveSpace(space)).toMatchObject({ cost: 5000, expanded: 5001 });
    expect(solveSpace(space, { algorithm: 'iddfs', depthLimit: 9 }).cutOff).toBe(true);
  });

  test.each(Object.keys(PROMISES))('stops %s at maxStates', (algorithm) => {
    expect(() => solveSpace(line, { algorithm, maxStates: 100 })).toThrow(
      'limit of 100 states. The space may have no end',
    );
  });

  test('stops by default, however it grows', { tags: 'slow' }, () => {
    expect(() => solveSpace(line)).toThrow('limit of 1,000,000 states');
    expect(() => solveSpace({ ...line, start: '', edges: (text) => [[`${text}a`, 1]] })).toThrow(
      'characters',
    );
    function* edges() {
      for (;;) yield [0, 1];
    }
    expect(() => solveSpace({ ...line, edges })).toThrow('limit of 8,000,000 edges');
  });
});

test('Bellman-Ford takes negative costs, and finds their cycle', () => {
  const space = { ...line, edges: (n) => [[(n + 1) % 3, -1]] };
  expect(solveSpace(space, { algorithm: 'bellman-ford' }).cycle.toSorted()).toEqual([0, 1, 2]);
});

test.each([
  [{ start: [0, 0] }, {}, 'Give the space a key'],
  [{ key: () => ({}) }, {}, 'key must return a string or a number'],
  [{ isGoal: 5 }, {}, 'isGoal must be a function, not 5'],
  [{ edges: () => undefined }, {}, 'edges(0) must return [state, cost] pairs'],
  [{ edges: () => [1] }, {}, 'edges(0) gave 1, which is not a [state, cost] pair'],
  [{ edges: () => [[1, NaN]] }, {}, 'edges(0) gave the cost NaN'],
  [{ edges: () => [[1, -1]] }, {}, 'only bellman-ford'],
  [{ h: () => -1 }, {}, 'h(0) must be'],
  [{}, { algorithm: 'bidirectional' }, 'needs the goal itself'],
  [{}, { algorithm: 'jump-point' }, 'needs a grid'],
  [{}, { heuristic: 'manhattan' }, 'the space’s own h'],
  [{}, { maxExpansions: 3 }, 'limit of 3 expansions'],
  [{ edges: (n) => [[1 - n, 1]] }, { algorithm: 'dfs', repeats: 'allow' }, 'would never end'],
])('refuses %o with %j', (change, options, message) => {
  const attempt = () => solveSpace({ ...line, ...change }, options);
  expect(attempt).toThrow(MazewiseError);
  expect(attempt).toThrow(message);
});

test('puzzles and ladders are problems like any other', () => {
  const puzzle = readMap('1,2,3,4/5,6,7,8/9,10,11,12/13,14,_,15');
  expect(puzzle.map).toEqual({ kind: 'sliding', rows: 4, columns: 4 });
  const other = { ...puzzle, start: '1,2,3,4/5,6,7,8/9,10,11,12/_,13,14,15' };
  expect(solve(other).path[2]).toBe(puzzle.start);
  expect(record(other).solution).toEqual(solve(other));
  expect(readMap('213/456/78_').notices[0]).toContain('cannot be solved');
  expect(solve({ ...readMap('cold to warm'), start: 'cat', goals: ['dog'] }).cost).toBe(3);
});
