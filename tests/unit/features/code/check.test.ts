import { describe, expect, test } from 'vitest';
import { DEFAULT_MOVEMENT } from '../../../../src/engine/maps/graph.ts';
import { nodeCount } from '../../../../src/engine/maps/map.ts';
import { guessCall } from '../../../../src/engine/program/call.ts';
import { check } from '../../../../src/engine/program/check.ts';
import { trialMaps } from '../../../../src/engine/program/check/maps.ts';
import { smallerThan } from '../../../../src/engine/program/check/smaller.ts';
import { inputsFor } from '../../../../src/engine/program/inputs.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { runPython } from './support/run-python.ts';

test.each([true, false])(
  'h is consistent on every map and its shrinkings (costs: %s)',
  (hasCosts) => {
    const terms = { hasGrids: true, hasNetworks: true, hasOneWayEdges: true, hasCosts };
    const maps = trialMaps(terms);
    const shrunk = maps
      .filter(({ map }) => nodeCount(map) <= 12)
      .flatMap((problem) => smallerThan(problem, { right: [] }));
    const unfair = [...maps, ...shrunk].filter((problem) => {
      const { edges, h, goal } = inputsFor({ problem, settings: DEFAULT_SETTINGS });
      const isFair = ([to, cost], from) =>
        h[from] <= cost + h[to] && (hasCosts ? cost >= 1 : cost === 1);
      return (
        h[goal] !== 0 || edges.some((exits, from) => exits?.some((exit) => !isFair(exit, from)))
      );
    });
    expect(shrunk.length).toBeGreaterThan(500);
    expect(unfair).toEqual([]);
  },
);

/** Checks Python with the Call that is guessed for it. */
function checkPython(source, aim, options = {}) {
  const program = { language: 'python', source, call: guessCall('python', source) };
  return check(program, runPython, { aim, movement: DEFAULT_MOVEMENT, ...options });
}

const BELLMAN_FORD = `
def bellman_ford(n, edges, source):
    dist = [float("inf")] * n
    dist[source] = 0
    for _ in range(n - 1):
        for u, v, w in edges:
            if dist[u] + w < dist[v]:
                dist[v] = dist[u] + w
    return dist`;

const MATRIX_DIJKSTRA = `
def dijkstra(graph, src):
    dist = [float("inf")] * len(graph)
    dist[src] = 0
    left = list(range(len(graph)))
    while left:
        u = min(left, key=lambda i: dist[i])
        left.remove(u)
        for v in left:
            if graph[u][v] > 0:
                dist[v] = min(dist[v], dist[u] + graph[u][v])
    return dist`;

const OWN_MANHATTAN = `
import heapq
def a_star(graph, start, goal):
    heap, came_from, g = [(0, start)], {start: None}, {start: 0}
    while heap:
        node = heapq.heappop(heap)[1]
        if node == goal:
            break
        for other in graph.neighbors(node):
            new = g[node] + graph.cost(node, other)
            if other not in g or new < g[other]:
                g[other], came_from[other] = new, node
                heapq.heappush(heap, (new + abs(other[0] - goal[0]) + abs(other[1] - goal[1]), other))
    return came_from, g`;

const NAMES_ONLY = `
def bfs(graph, start, goal):
    queue, seen = [[start]], {start}
    for path in queue:
        print(queue)
        if path[-1] == goal:
            return " -> ".join(path)
        for other in graph[path[-1]]:
            if other not in seen:
                seen.add(other)
                queue.append(path + [other])
    return "No path"`;

const GRAPH_CLASS = `
class Graph:
    def __init__(self):
        self.adj = {}
    def add_edge(self, u, v):
        self.adj.setdefault(u, []).append(v)
        self.adj.setdefault(v, []).append(u)
    def dfs(self, start):
        seen, stack = set(), [start]
        while stack:
            node = stack.pop()
            if node not in seen:
                seen.add(node)
                stack += self.adj.get(node, [])
        return seen`;

const DEEPENING = `
def iterative_deepening(graph, start, goal):
    def dive(path, depth):
        if path[-1] == goal:
            return path
        for other in graph[path[-1]] if depth else []:
            if other not in path and (found := dive(path + [other], depth - 1)):
                return found
    for depth in range(len(graph)):
        if found := dive([start], depth):
            return found`;

const KING_MOVES = `
def shortest(grid):
    n = len(grid)
    queue = [(0, 0, 1)]
    grid[0][0] = 1
    for r, c, cells in queue:
        if r == c == n - 1:
            return cells
        for i in range(max(r - 1, 0), min(r + 2, n)):
            for j in range(max(c - 1, 0), min(c + 2, n)):
                if not grid[i][j]:
                    grid[i][j] = 1
                    queue.append((i, j, cells + 1))
    return -1`;

const UNMARKS = `
def dfs(graph, node, goal, seen):
    if node == goal:
        return True
    seen.add(node)
    for other in graph[node]:
        if other not in seen and dfs(graph, other, goal, seen):
            return True
    seen.remove(node)
    return False`;

describe('check', { tags: ['slow'] }, () => {
  test.each([
    ['Bellman-Ford over numbered nodes', BELLMAN_FORD, 'cost'],
    ['Dijkstra that scans a matrix', MATRIX_DIJKSTRA, 'cost'],
    ['A* that needs cells', OWN_MANHATTAN, 'cost'],
    ['BFS that needs names, and prints a lot', NAMES_ONLY, 'moves'],
    ['a class whose edges go both ways', GRAPH_CLASS, 'any'],
    ['iterative deepening', DEEPENING, 'moves'],
  ])('passes %s', async (_, source, aim) => {
    const { failed, tried } = await checkPython(source, aim);
    expect(failed?.defect).toBeUndefined();
    expect(tried).toBeGreaterThan(30);
  });

  test('follows the moves that the reader chose', async () => {
    const defectWith = async (choice) => {
      const movement = { ...DEFAULT_MOVEMENT, ...choice };
      return (await checkPython(KING_MOVES, 'moves', { movement })).failed?.defect;
    };
    expect(await defectWith({ moves: 8, cutCorners: true })).toBeUndefined();
    expect(await defectWith({ moves: 8 })).toBeDefined();
    expect(await defectWith({ moves: 4 })).toBeDefined();
  });

  test('finds runaway repeats in a recursion', async () => {
    expect((await checkPython(UNMARKS, 'any')).failed.defect.kind).toBe('repeats');
  });

  test('tells an endless loop from repeats, on the smallest map', async () => {
    const { failed } = await checkPython(
      'def bfs(grid, start, goal):\n  while True:\n    start = goal',
      'any',
    );
    expect(failed.defect.failure).toMatchObject({ kind: 'limit', limit: 'steps' });
    expect(nodeCount(failed.task.problem.map)).toBe(1);
  });

  test('reports progress, and stops when told to', async () => {
    const shares = [];
    await checkPython(OWN_MANHATTAN, 'cost', { onProgress: (share) => shares.push(share) });
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);

    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(checkPython(OWN_MANHATTAN, 'cost', options)).rejects.toThrow('aborted');
  });
});
