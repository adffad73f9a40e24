import { searchDialog } from './support/search.ts';
import { expect, test, visit } from './support/site.ts';

/** What a reader may type, in either edition, by the lesson that must come first. */
const TERMS = {
  graphs: ['neighbor', 'adjacency list', 'vertices', '邻接矩阵', '有向图'],
  'maze-generation': ['maze generation', 'randomized DFS', 'perfect maze', '迷宫生成', '递归回溯'],
  dfs: ['DFS', 'depth first', 'topological sort', 'stack', '拓扑排序', '深搜'],
  bfs: ['BFS', 'breadth-first search', 'queue', 'fringe', 'floodfill', '宽度优先搜索', '队列'],
  dijkstra: ["dijkstra's algorithm", 'priority queue', 'UCS', '优先队列', '迪杰斯特拉', '松弛'],
  'a-star': ['A*', 'astar', 'open list', 'greedy best first', 'A星算法', '启发式搜索'],
  heuristics: ['admissible', 'Manhattan', 'tie breaking', 'consistent', '曼哈顿距离', '可采纳'],
  'search-trees': ['iterative deepening', 'IDA*', 'tree search', '迭代加深', '搜索树'],
  'negative-edges': ['Bellman-Ford', 'bellman ford', 'negative cycle', '负权边', '负环'],
  puzzles: ['8-puzzle', 'word ladder', 'multi-source BFS', 'keys and doors', '八数码', '逆序数'],
  'more-mazes': ['Kruskal', 'prims algorithm', 'union find', '并查集', '递归分割'],
  games: [
    'flow field',
    'hexagon',
    'any-angle',
    'path smoothing',
    'Theta*',
    '流场',
    '六边形',
    '路径平滑',
  ],
  faster: ['JPS', 'bidirectional BFS', 'landmarks', '跳点搜索', '双向搜索'],
  mistakes: ['common mistakes', 'debugging', '常见错误'],
  'under-the-hood': ['heap', 'binary heap', '二叉堆', '小根堆'],
};

async function resultsOf(page, query) {
  const field = searchDialog(page).getByRole('combobox');
  const results = searchDialog(page).getByRole('option');
  // Or the last query's results would pass for this one's.
  await field.fill('');
  await expect(results).toHaveCount(0);
  await field.fill(query);
  await expect(results.first(), query).toBeVisible();
  return results.evaluateAll((links) => links.map((link) => link.pathname));
}

for (const edition of ['', 'zh/']) {
  test(`each term leads to the lesson that teaches it, in /${edition}`, async ({ page }) => {
    await visit(page, `./${edition}reference/`);
    await page.keyboard.press('/');
    for (const [lesson, terms] of Object.entries(TERMS)) {
      for (const term of terms) {
        const [first] = await resultsOf(page, term);
        expect.soft(first, term).toBe(`/${edition}lessons/${lesson}/`);
      }
    }
  });
}

test('a Chinese term finds no page that has only its parts', async ({ page, request }) => {
  await visit(page, 'zh/reference/');
  await page.keyboard.press('/');
  const paths = new Set(await resultsOf(page, '优先队列'));
  expect(paths.size).toBeGreaterThan(1);
  for (const path of paths) expect(await (await request.get(path)).text()).toContain('优先队列');
});
