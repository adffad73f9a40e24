import { describe, expect, test } from 'vitest';
import { exitsFrom, graphOf, isOpen, NO_NODE } from '../../../../src/engine/maps/map.ts';
import { withRoles } from '../../../../src/engine/program/variables/roles.ts';
import { costsFrom } from '../../../../src/engine/search/distance-field.ts';
import { DONE, WAITING } from '../../../../src/engine/structures/frontier.ts';
import { grid, namesOf, network } from '../../support/cases.ts';
import { RIGHT, WRONG } from './programs/suite.ts';
import { watch } from './support/watch.ts';

const ROOM = grid('..#...\n.S..#.\n.#....\n...#.G');
const SEALED = grid('..#...\n.S..#.\n.#...#\n...##G');
const ROADS = network('S A 1, S B 4, A B 2, A C 5, B C 1, C G 3, B D 7, D G 1');

/** The frontier, done, current, g and parent of each program. A dash is for one that it lacks. */
const PARTS = {
  'bfs_paths.py': 'routes explored last - -',
  'bfs_matrix.py': 'q - r,c dist -',
  'bfs_interview.py': 'waiting grid i,j - -',
  'bfs_layers.py': 'layer+following - node - parent',
  'dfs_recursive.py': 'node seen node - -',
  'dfs_stack.py': 'stack visited vertex - -',
  'dijkstra_table.py': 'pq - u distances -',
  'dijkstra_scan.py': 'unsettled settled u dist prev',
  'ucs_queue.py': 'fringe closed state - -',
  'astar_nodes.py': 'open_list closed best - -',
  'astar_class.py': 'self.open - here self.cost self.back',
  'spfa.py': 'changed - u best -',
  'bfs-keys.js': 'queue seen r,c - -',
  'bfs-head.js': 'queue visited cell - -',
  'dijkstra-objects.js': 'pq.items - node costs previous',
  'dfs-closure.js': 'node visited node - -',
  'astar-maps.ts': 'open - current g from',
  'astar_squared.py': 'heap closed cell g parent',
  'astar_idle_check.py': 'waiting finished best - -',
  'astar_h_in_g.py': 'frontier done node - -',
  'astar_no_g.py': 'frontier - current cost came_from',
  'dijkstra_early.py': 'heap - u dist -',
  'dijkstra_first_offer.py': 'heap - u dist -',
  'dijkstra_by_name.py': 'heap seen node - -',
  'bfs_wraps.py': 'queue seen r,c - -',
  'bfs_pops_last.py': 'queue - node - parent',
  'bfs_marks_late.py': 'queue visited node - -',
  'bfs_start_is_goal.py': 'paths seen - - -',
  'bfs_no_path.py': 'queue - node - previous',
  'dfs_unmarked.py': 'node - node - -',
  'dfs-keeps-dead-ends.js': 'node visited node - -',
  'bfs-square-only.js': 'queue - y,x dist -',
  'bfs-with-costs.js': 'queue seen node - -',
  'dijkstra-text-sort.ts': 'queue settled node - -',
};

function partsIn({ habits }) {
  const named = (wanted) =>
    [...habits]
      .filter(([, { role }]) => role === wanted)
      .map(([id]) => id.replace(/^.*[:(]|[) ]/g, ''))
      .join('+') || '-';
  return ['frontier', 'done', 'current', 'g', 'parent'].map(named).join(' ');
}

/** Gives the text with each of the names in `parts` made meaningless. */
function scrambler(parts) {
  const names = [...new Set(parts.match(/\w+/g))].filter((name) => name !== 'self');
  const pattern = new RegExp(`\\b(${names.join('|')})\\b`, 'g');
  return (text) => text.replace(pattern, (name) => `z${names.indexOf(name)}`);
}

const withStatus = ({ statuses }, status) =>
  [...statuses[0].keys()].filter((node) => statuses[0][node] === status);
const sorted = (nodes) => [...new Set(nodes)].sort((a, b) => a - b);

describe.each([...RIGHT, ...WRONG])('$file', { tags: 'slow' }, ({ file, program, aim, bug }) => {
  const problems = program.call.includes('grid') ? [ROOM] : [ROOM, ROADS];

  test('has its parts found, whatever they are called', async () => {
    const scramble = scrambler(PARTS[file]);
    for (const problem of problems) {
      expect(partsIn((await watch(program, { problem }, aim)).roles)).toBe(PARTS[file]);
      const renamed = { ...program, source: scramble(program.source) };
      expect(partsIn((await watch(renamed, { problem }, aim)).roles)).toBe(scramble(PARTS[file]));
    }
  });

  test('has its frontier drawn', async () => {
    const { task, at, replay } = await watch(program, { problem: ROOM }, aim);
    const scenes = Array.from({ length: Math.min(replay.lastStep, 150) }, (_, i) => at(i).scene);
    const exits = exitsFrom(task, ROOM.start).map(({ node }) => node);
    const stacked = scenes.find(({ stackPath }) => stackPath.length === 2);
    const frontiers = scenes.map((scene) => withStatus(scene, WAITING));
    expect(frontiers).toContainEqual([ROOM.start]);
    if (file.match(/^dfs(?!_stack)/)) expect(stacked.stackPath).toEqual([exits[0], ROOM.start]);
    else expect(frontiers).toContainEqual(sorted(exits));
  });

  test.skipIf(bug)('is drawn on all that it can reach, with true costs', async () => {
    const { task, everyStep } = await watch(program, { problem: SEALED }, aim);
    const scenes = everyStep().map(({ scene }) => scene);
    const least = costsFrom(graphOf(SEALED.map, task.settings), SEALED.start);
    const reachable = [...least.keys()].filter((node) => least[node] < Infinity);
    expect(sorted(scenes.flatMap((scene) => withStatus(scene, WAITING)))).toEqual(reachable);
    expect(withStatus(scenes.at(-1), DONE)).toEqual(reachable);
    expect(sorted(scenes.map(({ current }) => current))).toEqual([NO_NODE, ...reachable]);
    const labels = (node) => scenes.map((scene) => Number(scene.label(node)?.g ?? Infinity));
    const found = reachable.map((node) => Math.min(...labels(node)));
    if (aim === 'cost' || (aim === 'moves' && found.some(Number.isFinite)))
      expect(found).toEqual(reachable.map((node) => least[node]));
  });
});

const python = (source, call) => ({ language: 'python', source, call });
const suite = (name) => [...RIGHT, ...WRONG].find(({ file }) => file === name).program;
const frontierChips = (steps, problem) =>
  steps.map(({ holdings }) =>
    holdings
      .find(({ role }) => role === 'frontier')
      ?.chips.map(({ node, number }) => `${namesOf(problem, [node])}${number ?? ''}`)
      .join(' '),
  );

describe('other styles', { tags: 'slow' }, () => {
  test.each([
    [
      'a heap of flat tuples',
      'heap - r,c best -',
      python(
        `import heapq
def search(grid, start, goal):
    best = [[float('inf')] * len(grid[0]) for _ in grid]
    best[start[0]][start[1]] = 0
    heap = [(0, *start)]
    while heap:
        d, r, c = heapq.heappop(heap)
        for a, b in ((r-1, c), (r, c+1), (r+1, c), (r, c-1)):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and not grid[a][b] and d + 1 < best[a][b]:
                best[a][b] = d + 1
                heapq.heappush(heap, (d + 1, a, b))
    return best[goal[0]][goal[1]]`,
        'search(grid, start, goal)',
      ),
    ],
    [
      'numbered cells in flat arrays',
      'queue - cell dist back',
      {
        language: 'javascript',
        call: 'search(grid, start, goal)',
        source: `function search(grid, start, goal) {
  const width = grid[0].length, size = width * grid.length;
  const dist = new Int32Array(size).fill(-1);
  const back = new Int32Array(size).fill(-1);
  const queue = [start[0] * width + start[1]];
  dist[queue[0]] = 0;
  while (queue.length) {
    const cell = queue.shift();
    for (const to of [cell - width, cell + 1, cell + width, cell - 1]) {
      if (to < 0 || to >= size || Math.abs((to % width) - (cell % width)) > 1) continue;
      if (dist[to] >= 0 || grid[Math.floor(to / width)][to % width]) continue;
      dist[to] = dist[cell] + 1;
      back[to] = cell;
      queue.push(to);
    }
  }
  return dist[goal[0] * width + goal[1]];
}`,
      },
    ],
    [
      'points with x and y, "r-c" keys and a loop over its own queue',
      'queue seen at - -',
      {
        language: 'javascript',
        call: 'search(grid, start, goal)',
        source: `function search(grid, start, goal) {
  const queue = [{ x: start[1], y: start[0], n: 0 }];
  const seen = { [start.join('-')]: true };
  for (const at of queue) {
    if (at.y === goal[0] && at.x === goal[1]) return at.n;
    for (const [dx, dy] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) {
      const to = { x: at.x + dx, y: at.y + dy, n: at.n + 1 };
      if (grid[to.y]?.[to.x] !== 0 || seen[to.y + '-' + to.x]) continue;
      seen[to.y + '-' + to.x] = true;
      queue.push(to);
    }
  }
  return -1;
}`,
      },
    ],
    [
      'a grid of objects',
      'todo spots.shut spot spots.far spots.via',
      python(
        `class Spot:
    def __init__(self, x, y):
        self.x, self.y = x, y
        self.far = float('inf')
        self.via = None
        self.shut = False
def search(grid, start, goal):
    spots = [[Spot(x, y) for y in range(len(grid[0]))] for x in range(len(grid))]
    todo = [spots[start[0]][start[1]]]
    todo[0].far = 0
    while todo:
        spot = todo.pop(0)
        spot.shut = True
        for a, b in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            if 0 <= spot.x + a < len(grid) and 0 <= spot.y + b < len(grid[0]):
                other = spots[spot.x + a][spot.y + b]
                if not grid[other.x][other.y] and spot.far + 1 < other.far:
                    other.far = spot.far + 1
                    other.via = spot
                    todo.append(other)
    return spots[goal[0]][goal[1]].far`,
        'search(grid, start, goal)',
      ),
    ],
    [
      'a set of every node that is still to do',
      'rest - u dist -',
      python(
        `def search(graph, start):
    dist = {v: float('inf') for v in graph}
    dist[start] = 0
    rest = set(graph)
    while rest:
        u = min(rest, key=dist.get)
        rest.remove(u)
        for v, w in graph[u].items():
            dist[v] = min(dist[v], dist[u] + w)
    return dist`,
        'search(graph, start)',
      ),
    ],
    [
      'a heap of its own',
      'heap.data - node dist -',
      {
        language: 'javascript',
        call: 'search(graph, start)',
        source: `class Heap {
  data = [];
  push(item) {
    const a = this.data;
    a.push(item);
    for (let i = a.length - 1; i > 0 && a[i][0] < a[(i - 1) >> 1][0]; i = (i - 1) >> 1) {
      const kept = a[i];
      a[i] = a[(i - 1) >> 1];
      a[(i - 1) >> 1] = kept;
    }
  }
  pop() {
    const a = this.data, top = a[0];
    const last = a.pop();
    if (a.length) a[0] = last;
    for (let i = 0, k = 1; k < a.length; i = k, k = 2 * k + 1) {
      if (k + 1 < a.length && a[k + 1][0] < a[k][0]) k++;
      if (a[i][0] <= a[k][0]) break;
      [a[i], a[k]] = [a[k], a[i]];
    }
    return top;
  }
}
function search(graph, start) {
  const dist = { [start]: 0 };
  const heap = new Heap();
  heap.push([0, start]);
  while (heap.data.length) {
    const [d, node] = heap.pop();
    for (const to in graph[node]) {
      if (dist[to] <= d + graph[node][to]) continue;
      dist[to] = d + graph[node][to];
      heap.push([dist[to], to]);
    }
  }
  return dist;
}`,
      },
    ],
  ])('%s', async (_, parts, program) => {
    const { roles, task, everyStep } = await watch(program, { problem: ROOM });
    expect(partsIn(roles)).toBe(parts);
    const frontiers = everyStep().map(({ scene }) => withStatus(scene, WAITING));
    expect(frontiers).toContainEqual(sorted(exitsFrom(task, ROOM.start).map(({ node }) => node)));
    expect(frontiers.flat().filter((node) => !isOpen(ROOM.map, node))).toEqual([]);
  });

  test('a heap is shown in leaving order, with its priorities', async () => {
    const { everyStep } = await watch(suite('dijkstra_table.py'), { problem: ROADS });
    const chips = [...new Set(frontierChips(everyStep(), ROADS))].filter(Boolean);
    expect(chips.slice(0, 8)).toEqual([
      'S0',
      'A1',
      'A1 B4',
      'B4',
      'B3 B4',
      'B3 B4 C6',
      'B4 C6',
      'B4 C4 C6',
    ]);
  });

  test('a stack is shown top first', async () => {
    const { everyStep } = await watch(suite('bfs_pops_last.py'), { problem: ROADS });
    expect(frontierChips(everyStep(), ROADS)).toContain('B A');
  });

  test('inputs and directions are not holdings', async () => {
    const { everyStep } = await watch(suite('astar_squared.py'), { problem: ROOM });
    const names = new Set(everyStep().flatMap(({ holdings }) => holdings.map(({ name }) => name)));
    expect([...names].filter((name) => /start|goal|grid|dr|dc/.test(name))).toEqual([]);
    expect(names).toContain('path');
  });

  test('parents are read from the objects that have them', async () => {
    const { at, replay, judgement } = await watch(suite('astar_nodes.py'), { problem: ROOM });
    const { path } = judgement.answer;
    const scenes = Array.from({ length: replay.lastStep }, (_, step) => at(step).scene);
    const { parents } = scenes.find(({ current }) => current === ROOM.goals[0]);
    expect(path.slice(1).map((node) => parents[0][node])).toEqual(path.slice(0, -1));
  });

  test('a step looks the same however it is come to', async () => {
    const { at, everyStep } = await watch(suite('astar_class.py'), { problem: ROOM });
    const drawn = ({ scene, holdings }) => [
      scene.statuses,
      scene.parents,
      holdings.map(({ chips }) => chips),
    ];
    const forward = everyStep().map(drawn);
    for (let i = 0, step = 0; i < forward.length; i++, step = (step + 97) % forward.length)
      expect(drawn(at(step))).toEqual(forward[step]);
  });

  test('a role can be changed', async () => {
    const { at, roles } = await watch(suite('bfs_marks_late.py'), { problem: ROOM }, 'moves');
    const chosen = withRoles(roles, [['steps_between:queue', 'none']]);
    expect(withStatus(at(40).scene, WAITING)).not.toEqual([]);
    expect(withStatus(at(40, chosen).scene, WAITING)).toEqual([]);
  });

  test('a wrong path has the right one beside it, at the end', async () => {
    const { at, replay } = await watch(suite('bfs-with-costs.js'), { problem: ROADS });
    const { path, cheaper } = at(replay.lastStep).scene;
    expect([path, cheaper].map((nodes) => namesOf(ROADS, nodes))).toEqual(['S A C G', 'S A B C G']);
    expect(at(replay.lastStep - 1).scene.path).toEqual([]);
  });

  test.each(['bfs_matrix.py', 'dijkstra_scan.py', 'bfs-keys.js', 'bfs-head.js', 'dfs-closure.js'])(
    '%s has its parts found on the largest map',
    async (file) => {
      const rows = Array.from({ length: 64 }, () => '.'.repeat(64)).join('\n');
      const problem = grid(`S${rows.slice(1, -1)}G`);
      expect(partsIn((await watch(suite(file), { problem })).roles)).toBe(PARTS[file]);
    },
    60_000,
  );
});
