import type { Phrases } from '../translate-code.ts';

/** Each line of each comment in content/code and content/programs. */
const LINES = {
  // Mazes
  'Return the walls to open, as pairs of cells.': '返回要打通的墙，每面墙用一对格子表示。',
  'Returns the walls to open, as pairs of cells.': '返回要打通的墙，每面墙用一对格子表示。',
  'neighbours(cell) gives the cells beside it, walls or not.':
    'neighbours(cell) 给出相邻的格子，不论是否隔着墙。',
  '`neighbours` gives the cells beside a cell, walls or not.':
    '`neighbours` 给出相邻的格子，不论是否隔着墙。',
  'To repeat a maze, pass random.Random(seed).choice as choose.':
    '要重现迷宫，把 random.Random(seed).choice 传给 choose。',
  'To repeat a maze, pass a seeded `choose`.': '要重现迷宫，传入使用固定种子的 `choose`。',

  // Exercises
  'This finds the goal only if it is one move away. Write the rest.':
    '目前只能找到一步之遥的目标。请写完其余部分。',
  'This takes only the start from the queue. Write the rest.':
    '目前只从队列中取出起点。请写完其余部分。',
  'This expands only the start. Write the rest.': '目前只扩展起点。请写完其余部分。',

  // States
  'Return the states along a shortest path, or None.':
    '返回一条最短路径上的各个状态，没有则返回 None。',
  'Returns the states along a shortest path, or null.':
    '返回一条最短路径上的各个状态，没有则返回 null。',
  'moves(state) gives the states one move away.': 'moves(state) 给出一步就能到达的状态。',
  'A Map tells equal objects apart, so name each state by its text.':
    'Map 会区分内容相同的对象，所以用文本给每个状态命名。',
  'Solve keys and doors, such as ["a.S.A.G"].': '求解钥匙与门，例如 ["a.S.A.G"]。',
  "Solves keys and doors, such as ['a.S.A.G'].": "求解钥匙与门，例如 ['a.S.A.G']。",
  'A state is a cell and a set of keys.': '状态由一个格子和一组钥匙组成。',
  'Sorted, so that one set of keys has one name.': '排序后，同一组钥匙只有一个名字。',

  // DFS and BFS
  'Return some path from start to goal, or None.':
    '返回从 start 到 goal 的某条路径，没有则返回 None。',
  'Returns some path from start to goal, or null.':
    '返回从 start 到 goal 的某条路径，没有则返回 null。',
  'neighbours(node) gives the nodes one move away.': 'neighbours(node) 给出一步就能到达的节点。',
  'The iterator carries on from where it last stopped.': '迭代器从上次停下的地方继续。',
  'No unmarked neighbour is left.': '已经没有未标记的邻居。',
  'For each node on the stack, the neighbours it has yet to try.': '栈中每个节点还没试过的邻居。',
  'Return a path with the fewest moves, or None.': '返回步数最少的路径，没有则返回 None。',
  'Returns a path with the fewest moves, or null.': '返回步数最少的路径，没有则返回 null。',
  'The loop reaches nodes pushed along the way, oldest first.':
    '循环也会遍历中途加入的节点，先加入的先处理。',

  // Dijkstra and A*
  'Return a cheapest path and its cost, or None.': '返回代价最低的路径及其代价，没有则返回 None。',
  'Returns a cheapest path, or null. No cost may be below 0.':
    '返回代价最低的路径，没有则返回 null。代价不能小于 0。',
  'Return a path and its cost, or None.': '返回一条路径及其代价，没有则返回 None。',
  'Returns a path, or null. No cost may be below 0.':
    '返回一条路径，没有则返回 null。代价不能小于 0。',
  'edges(node) gives (neighbour, cost) pairs, with no cost below 0.':
    'edges(node) 给出若干 (邻居, 代价)，代价不能小于 0。',
  'The path is a cheapest one if h(node) is admissible:':
    '只要 h(node) 可采纳，这条路径的代价就最低。',
  'The path is a cheapest one if h is admissible:': '只要 h 可采纳，这条路径的代价就最低。',
  'never below 0, and never above the true cost from node to goal.':
    '可采纳是指：不小于 0，也不超过从 node 到 goal 的真实代价。',
  'never below 0, and never above the true cost to the goal.':
    '可采纳是指：不小于 0，也不超过到目标的真实代价。',
  'Ties go to the oldest.': '平局时取最早加入的。',
  'Least g first. Ties go to the oldest.': 'g 最小的优先。平局时取最早加入的。',
  'Least f first. Ties go to the smaller h, then the oldest.':
    'f 最小的优先。平局时取 h 较小的，再取最早加入的。',
  'Least g + h first. Ties go to the smaller h, then the oldest.':
    'g + h 最小的优先。平局时取 h 较小的，再取最早加入的。',
  'A cheaper entry has replaced this one.': '这一项已被代价更低的一项取代。',
  'Skip an entry that a cheaper one has replaced.': '这一项若已被代价更低的一项取代，就跳过。',
  'A binary heap: no item sorts before its parent.': '二叉堆：任何一项都不会排在它的父节点之前。',
  'Unity has no PriorityQueue. A sorted set is also O(log n).':
    'Unity 没有 PriorityQueue。有序集合同样是 O(log n)。',

  // Flow fields
  'Return the next node on a cheapest way to a goal, for each node.':
    '对每个节点，返回通往目标的最低代价路径上的下一个节点。',
  'Returns the next node on a cheapest way to a goal, for each node.':
    '对每个节点，返回通往目标的最低代价路径上的下一个节点。',
  'edges_to(node) gives (neighbour, cost) for each move into node.':
    'edges_to(node) 对进入 node 的每一步给出 (邻居, 代价)。',
  '`edgesTo` gives a neighbour and a cost for each move into a node.':
    '`edgesTo` 对进入某节点的每一步给出邻居和代价。',
  'A goal has no entry, and nor has a node that is cut off.':
    '结果中不含目标，也不含到不了目标的节点。',

  // Smoothing
  'Return the cells that a path of straight legs keeps.': '返回把路径拉成直线段之后保留的格子。',
  'Returns the cells that a path of straight legs keeps.': '返回把路径拉成直线段之后保留的格子。',
  'A cell is a pair (x, y), and tiles[y][x] is 0 for a wall.':
    '格子用 (x, y) 表示，tiles[y][x] 为 0 表示墙。',
  'A cell is y * width + x, and tiles[y][x] is 0 for a wall.':
    '格子用 y * width + x 表示，tiles[y][x] 为 0 表示墙。',
  'A cell is y * width + x, and tiles[y, x] is 0 for a wall.':
    '格子用 y * width + x 表示，tiles[y, x] 为 0 表示墙。',
  'Whether the line between two centres touches no wall.':
    '两个格子中心之间的直线是否不碰到任何墙。',
  'Below 0 the line leaves its cell by a side, above 0 by the':
    '小于 0 时直线从左右两边离开格子，大于 0 时从上下两边离开，',
  'top or bottom, and at 0 by a corner.': '等于 0 时从角上离开。',

  // Tile maps
  'Gives edges and h for AStar. A node is y * width + x.':
    '提供 AStar 所需的 edges 和 h。节点用 y * width + x 表示。',
  'tiles[y, x] is the cost of entering a tile, or 0 for a wall.':
    'tiles[y, x] 是进入该格的代价，0 表示墙。',
  'Return edges and h for a_star. A node is a pair (x, y).':
    '返回 a_star 所需的 edges 和 h。节点用 (x, y) 表示。',
  'Returns edges and h for aStar. A node is y * width + x.':
    '返回 aStar 所需的 edges 和 h。节点用 y * width + x 表示。',
  'tiles[y][x] is the cost of entering a tile, or 0 for a wall.':
    'tiles[y][x] 是进入该格的代价，0 表示墙。',
  'A diagonal may not cut the corner of a wall.': '斜着走时不能切过墙角。',
  'Manhattan, less what each diagonal saves: octile.':
    '曼哈顿距离减去每次斜走省下的部分，即八方向距离。',
  'N, E, S, W, then the diagonals.': '北、东、南、西，然后是四个斜向。',
};

export const comments: Phrases = new Map(Object.entries(LINES));
