// Searches in the styles that people write them. Each wrong one has one bug.
import { readFileSync } from 'node:fs';

const LANGUAGES = { py: 'python', js: 'javascript', ts: 'typescript' };

function entry(folder, [file, call, aim, bug]) {
  const source = readFileSync(new URL(`${folder}/${file}`, import.meta.url), 'utf8');
  return { file, aim, bug, program: { language: LANGUAGES[file.split('.')[1]], source, call } };
}

export const RIGHT = [
  ['bfs_paths.py', 'shortest_route(graph, start, goal)', 'moves'],
  ['bfs_matrix.py', 'min_steps(grid, start, goal)', 'moves'],
  ['bfs_interview.py', 'Solution().shortestDistance(grid, start, goal)', 'moves'],
  ['bfs_layers.py', 'find_path(start, goal, neighbours)', 'moves'],
  ['dfs_recursive.py', 'dfs(graph, start, goal)', 'any'],
  ['dfs_stack.py', 'depth_first(graph, start, goal)', 'any'],
  ['dijkstra_table.py', 'dijkstra(graph, start)', 'cost'],
  ['dijkstra_scan.py', 'cheapest(graph, start, goal)', 'cost'],
  ['ucs_queue.py', 'uniform_cost({n: edges(n) for n in graph}, start, goal)', 'cost'],
  ['astar_nodes.py', 'astar(grid, start, goal)', 'cost'],
  ['astar_class.py', 'Planner(graph, h).plan(start, goal)', 'cost'],
  ['spfa.py', 'relax_all(start, goal, edges)', 'cost'],
  ['bfs-keys.js', 'solveMaze(grid, start, goal)', 'moves'],
  ['bfs-head.js', 'distance(grid, start, goal)', 'moves'],
  ['dijkstra-objects.js', 'findShortestPath(graph, start, goal)', 'cost'],
  ['dfs-closure.js', 'findWay(start, goal, neighbours)', 'any'],
  ['astar-maps.ts', 'aStar(start, goal, edges, h)', 'cost'],
].map((row) => entry('right', row));

export const WRONG = [
  ['astar_squared.py', 'astar(grid, start, goal)', 'cost', 'uses squared distance as h'],
  [
    'astar_idle_check.py',
    'astar(grid, start, goal)',
    'cost',
    'has a closed check that does nothing',
  ],
  ['astar_h_in_g.py', 'a_star(start, goal, edges, h)', 'cost', 'adds h into g'],
  ['astar_no_g.py', 'a_star(graph, start, goal, h)', 'cost', 'orders by h alone'],
  ['dijkstra_early.py', 'dijkstra(graph, start, goal)', 'cost', 'stops when the goal is queued'],
  [
    'dijkstra_first_offer.py',
    'distances_from(graph, start)',
    'cost',
    'never improves a queued node',
  ],
  ['dijkstra_by_name.py', 'dijkstra(graph, start, goal)', 'cost', 'orders its heap by name'],
  ['bfs_wraps.py', 'bfs(grid, start, goal)', 'moves', 'wraps round the border'],
  ['bfs_pops_last.py', 'bfs(start, goal, neighbours)', 'moves', 'uses its queue as a stack'],
  ['bfs_marks_late.py', 'steps_between(start, goal, neighbours)', 'moves', 'marks on removal'],
  ['bfs_start_is_goal.py', 'route(graph, start, goal)', 'moves', 'never tests the start'],
  ['bfs_no_path.py', 'bfs(graph, start, goal)', 'moves', 'crashes when there is no path'],
  ['dfs_unmarked.py', 'dfs(graph, start, goal)', 'any', 'marks nothing'],
  [
    'dfs-keeps-dead-ends.js',
    'findWay(start, goal, neighbours)',
    'any',
    'leaves dead ends in its path',
  ],
  ['bfs-square-only.js', 'shortest(grid, start, goal)', 'moves', 'takes the height for the width'],
  ['bfs-with-costs.js', 'cheapestPath(graph, start, goal)', 'cost', 'ignores costs'],
  ['dijkstra-text-sort.ts', 'dijkstra(graph, start, goal)', 'cost', 'sorts its costs as text'],
].map((row) => entry('wrong', row));
