import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_MOVEMENT } from '../../../../src/engine/maps/graph.ts';
import { nodeName } from '../../../../src/engine/maps/map.ts';
import { check } from '../../../../src/engine/program/check.ts';
import { diagnose, MISTAKE_LESSONS } from '../../../../src/engine/program/diagnose.ts';
import { INCONSISTENT, network } from '../../support/cases.ts';
import { RIGHT, WRONG } from './programs/suite.ts';
import { runnerFor, watch } from './support/watch.ts';

/** The bugs that are classic mistakes. No other may be given a name. */
const CLASSICS = {
  'astar_squared.py': 'squared-distance',
  'astar_idle_check.py': 'closed-check',
  'astar_h_in_g.py': 'add-h-into-g',
  'astar_no_g.py': 'h-alone',
  'dijkstra_early.py': 'stop-when-queued',
  'dijkstra_first_offer.py': 'never-improve',
  'bfs_wraps.py': 'wrap-round',
  'bfs_pops_last.py': 'stack-for-queue',
  'bfs_marks_late.py': 'mark-late',
  'dfs_unmarked.py': 'no-marking',
  'bfs-with-costs.js': 'ignore-costs',
};

async function diagnosed(program, task, aim = 'cost') {
  const { replay, roles, judgement } = await watch(program, task, aim);
  const diagnosis = diagnose(replay, roles, judgement, aim);
  const line = diagnosis && program.source.split('\n')[replay.lineAt(diagnosis.step) - 1]?.trim();
  return { ...diagnosis, line, defect: judgement.defect };
}

const programOf = (name) => [...RIGHT, ...WRONG].find(({ file }) => file === name).program;
const edited = (name, from, to) => ({
  ...programOf(name),
  source: programOf(name).source.replace(from, to),
});

/** Connected, with uneven costs and no h. */
function roads(seed) {
  const names = [...'SABCDEG'];
  const pick = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const pairs = names.flatMap((a, i) => names.slice(i + 1).map((b, k) => [a, b, k]));
  const kept = pairs.filter(([, , k]) => k === 0 || pick(3) === 0);
  return network(kept.map(([a, b]) => `${a} ${b} ${1 + pick(14)}`).join(', '));
}

describe('a diagnosis', { tags: 'slow', timeout: 120_000 }, () => {
  test.each(WRONG)(
    'of $file, which $bug, names that or nothing',
    async ({ file, program, aim }) => {
      const { failed } = await check(program, runnerFor(program), {
        aim,
        movement: DEFAULT_MOVEMENT,
      });
      expect((await diagnosed(program, failed.task, aim)).mistake?.code).toBe(CLASSICS[file]);
      for (let seed = 1; seed <= 12 && !/grid/.test(program.call) && aim !== 'any'; seed++) {
        const { mistake } = await diagnosed(program, { problem: roads(seed * 7919) }, aim);
        expect([undefined, CLASSICS[file]], `seed ${seed}`).toContain(mistake?.code);
      }
    },
  );

  test.each([
    [
      'stop-when-queued',
      programOf('dijkstra_early.py'),
      'S A 1, A G 9, S B 2, B G 2',
      'for v, w in graph[u].items():',
      { kind: 'goal-too-soon', from: 'A', cost: 10, least: 4 },
    ],
    [
      'never-improve',
      programOf('dijkstra_first_offer.py'),
      'S A 1, S G 5, A G 1',
      'd, u = heapq.heappop(heap)',
      { kind: 'cheaper-ignored', from: 'A', node: 'G', cost: 2, kept: 5 },
    ],
    [
      'never-reopen',
      {
        language: 'python',
        call: 'astar(graph, start, goal, h)',
        source: `import heapq
def astar(graph, start, goal, h):
    heap, closed = [(h(start), 0, start)], set()
    while heap:
        f, g, node = heapq.heappop(heap)
        if node == goal:
            return g
        closed.add(node)
        for other, cost in graph[node].items():
            if other not in closed:
                heapq.heappush(heap, (g + cost + h(other), g + cost, other))`,
      },
      INCONSISTENT,
      'f, g, node = heapq.heappop(heap)',
      { kind: 'cheaper-ignored', from: 'A', node: 'B', cost: 2, kept: 3 },
    ],
    [
      'overestimate',
      edited(
        'astar_no_g.py',
        '(heuristic(other), other)',
        '(cost[other] + 3 * heuristic(other), other)',
      ),
      'S A 1, A G 2, S G 5, node A 0 0 h=2',
      'heappush(frontier, (cost[other] + 3 * heuristic(other), other))',
      { kind: 'high-h', node: 'A', h: 6, exact: 2 },
    ],
    [
      undefined,
      programOf('dijkstra-text-sort.ts'),
      'S G 10, S A 2, A G 3',
      'const [cost, node] = queue.shift() as [number, string];',
      { kind: 'taken-too-soon', node: 'G', cost: 10, least: 5 },
    ],
    [
      'no-marking',
      programOf('dfs_unmarked.py'),
      'S A 1, A B 1, B G 1',
      'def dfs(graph, node, goal):',
      { kind: 'repeat', node: 'S' },
    ],
  ])('finds the step and the facts of %s', async (code, program, edges, line, facts) => {
    const problem = network(edges);
    const { mistake, finding, ...rest } = await diagnosed(program, { problem });
    const named = Object.entries(finding).map(([key, value]) => [
      key,
      ['from', 'node'].includes(key) ? nodeName(problem.map, value) : value,
    ]);
    expect([mistake?.code, rest.line, Object.fromEntries(named)]).toEqual([code, line, facts]);
  });

  test('of a crash is its line', async () => {
    const { finding, line } = await diagnosed(programOf('bfs_no_path.py'), {
      problem: network('S A 1, B G 1'),
    });
    expect([finding, line]).toEqual([{ kind: 'failure' }, 'path.append(previous[path[-1]])']);
  });
});

test.each(['en', 'zh'])('each mistake has its heading in the %s lessons', (language) => {
  for (const link of Object.values(MISTAKE_LESSONS)) {
    const [lesson, anchor] = link.split('#');
    const text = readFileSync(`content/lessons/${language}/${lesson}.mdx`, 'utf8');
    expect(text.match(/^## .*/gm).join('\n'), link).toContain(`<span id="${anchor}" />`);
  }
});
