import type { Phrases } from '../translate-code.ts';

/** Keywords and variables stay. A line that has nothing else needs no entry. */
const LINES = {
  // DFS and topological order
  'mark start and push it': '标记 start 并入栈',
  'while stack is not empty': 'while stack 非空',
  'current ← top of stack': 'current ← stack 的栈顶',
  'if current is the goal': 'if current 是目标',
  'return the stack as the path': 'return stack，它就是路径',
  'if it has an unmarked neighbour': 'if 它有未标记的邻居',
  'next ← the first of them': 'next ← 其中第一个',
  'mark next and push it': '标记 next 并入栈',
  'else pop current': 'else 弹出 current',
  'return no path': 'return 没有路径',
  'while some node is unmarked': 'while 还有未标记的节点',
  'mark the first and push it': '标记其中第一个并入栈',
  'if it points into the stack': 'if 它指向 stack 中的节点',
  'return that cycle': 'return 这个环',
  'if it points to an unmarked node': 'if 它指向未标记的节点',
  'mark that node and push it': '标记该节点并入栈',
  'else pop it to the front of order': 'else 弹出它，放到 order 最前',

  // Searches with a frontier
  'g[start] ← 0, every other g ← ∞': 'g[start] ← 0，其余的 g ← ∞',
  'add start to frontier': '把 start 加入 frontier',
  'while frontier is not empty': 'while frontier 非空',
  'current ← take the oldest': 'current ← 取出最早加入的',
  'current ← take the least g': 'current ← 取出 g 最小的',
  'current ← take the least h': 'current ← 取出 h 最小的',
  'current ← take the least g + h': 'current ← 取出 g + h 最小的',
  'current ← take the least g + w·h': 'current ← 取出 g + w·h 最小的',
  'return the path to current': 'return 通往 current 的路径',
  'for each neighbour next': 'for each 邻居 next',
  'if next has not been seen': 'if 还没见过 next',
  'if newG < g[next], next not done': 'if newG < g[next] 且 next 未完成',
  'add next to frontier': '把 next 加入 frontier',
  'add or move next in frontier': '在 frontier 中加入或挪动 next',

  // Repeats, testing on arrival, and several starts
  'current ← the first of the deepest': 'current ← 最深者中的第一个',
  'if current was expanded before': 'if current 此前扩展过',
  'if past the limit, give up': 'if 超出上限，放弃',
  'newG ← g of current + cost': 'newG ← current 的 g + cost',
  'add next as a new entry': '把 next 作为新条目加入',
  'if start is the goal, return it': 'if start 是目标，return 它',
  'if next is the goal': 'if next 是目标',
  'return the path to next': 'return 通往 next 的路径',
  'g ← 0 at each start, ∞ elsewhere': '各 start 的 g ← 0，其余为 ∞',
  'add each start to frontier': '把各 start 加入 frontier',
  'add each start, with g ← 0': '加入各 start，其 g ← 0',
  'if a start is a goal, return it': 'if 某个 start 是目标，return 它',
  'for each unmarked start: mark, push': 'for each 未标记的 start：标记、入栈',

  // Jump point search
  'g[start] ← 0; add it to frontier': 'g[start] ← 0；把它加入 frontier',
  'return the path, filled in': 'return 补全后的路径',
  'for each direction worth trying': 'for each 值得尝试的方向',
  'next ← jump that way': 'next ← 沿该方向跳到的点',
  'if it found nothing, continue': 'if 没有找到，continue',
  'newG ← g[current] + jump cost': 'newG ← g[current] + 跳跃代价',
  'set g[next] and cameFrom[next]': '更新 g[next] 和 cameFrom[next]',

  // Bidirectional search
  'best ← ∞, or 0 if start is the goal': 'best ← ∞；if start 是目标，取 0',
  'while neither side is empty': 'while 两侧都非空',
  'current ← least g of either side': 'current ← 两侧中 g 最小的',
  'if newG < g[next] on this side': 'if newG < 本侧的 g[next]',
  'set g, cameFrom; queue next': '更新 g、cameFrom；next 入队',
  'if newG + other g < best': 'if newG + 另一侧的 g < best',
  'best ← that, meet ← next': 'best ← 这个和，meet ← next',
  'if met and leastF + leastB ≥ best': 'if 已相遇且 leastF + leastB ≥ best',
  'return the path through meet': 'return 经过 meet 的路径',

  // Iterative deepening and IDA*
  'once, with the given limit': '只做一轮，使用给定的 limit',
  'for each limit, from f(start) up': 'for each limit，从 f(start) 起',
  'push start (or each in turn)': 'start 入栈（有多个则依次进行）',
  'if it has an untried neighbour next': 'if 它有没试过的邻居 next',
  'if next is on the stack, skip it': 'if next 在 stack 中，跳过',
  'else if depth > limit, cut it off': 'else if depth > limit，截断',
  'else if f > limit, cut it off': 'else if f > limit，截断',
  'else push next': 'else next 入栈',
  'else pop current and forget it': 'else 弹出 current 并忘掉它',
  'if nothing was cut off': 'if 本轮没有截断',
  'else go on to the next limit': 'else 换下一个 limit',
  'else return cut off': 'else return 已截断',
  'else limit ← the least f cut off': 'else limit ← 被截断的最小 f',

  // Bellman-Ford
  'for round ← 1 to number of nodes': 'for round ← 1 到节点数',
  'for each edge current → next': 'for each 边 current → next',
  'if this round lowered no g': 'if 本轮没有降低任何 g',
  'return the path to the goal': 'return 通往目标的路径',
  'or no path, if it has none': 'if 到不了目标，则没有路径',
  'return the cycle in cameFrom': 'return cameFrom 中的环',

  // Mistakes
  'add or move next; return if goal': '加入或挪动 next；if 是目标 return',
  'if settled by both: meet ← current': 'if 两侧都已确定：meet ← current',
  'return the chain of pushers': 'return 沿压入者回溯的路径',
  'mark and push all, next on top': '全部标记并入栈，next 在栈顶',
  'if next not done (≤ 1000 copies)': 'if next 未完成（副本 ≤ 1000）',

  // Mazes
  'carve(a region, fully walled)': 'carve(布满墙的区域)',
  'while some cell is unmarked': 'while 还有未标记的格子',
  'mark a random one and push it': '随机标记其中一个并入栈',
  'if it has unmarked neighbours': 'if 它还有未标记的邻居',
  'next ← one of them, at random': 'next ← 从中随机选一个',
  'open the wall between them': '打通两者之间的墙',
  'return the maze': 'return 迷宫',
  'while some cell is unseen': 'while 还有没见过的格子',
  'add a random one to frontier': '随机选一个加入 frontier',
  'current ← random frontier cell': 'current ← frontier 中随机一格',
  'if it has neighbours in the maze': 'if 它有邻居在迷宫中',
  'move current into the maze': '把 current 并入迷宫',
  'add unseen neighbours to frontier': '把没见过的邻居加入 frontier',
  'put each cell in a set of its own': '让每个格子自成一个集合',
  'while some inner wall is untested': 'while 还有未检查的内墙',
  'pick one, between current and next': '选一面，两侧是 current 和 next',
  'if their sets differ': 'if 两者属于不同的集合',
  'open the wall': '打通这面墙',
  'merge the two sets': '合并这两个集合',
  'else leave the wall standing': 'else 保留这面墙',
  'put a cell of each piece in the maze': '每片区域各取一格并入迷宫',
  'while some cell is outside the maze': 'while 还有格子在迷宫外',
  'next ← a random one of them': 'next ← 其中随机一格',
  'while next is outside the maze': 'while next 在迷宫外',
  'while next is on the walk': 'while next 在游走路线上',
  'erase the walk’s last cell': '擦除路线的最后一格',
  'current ← next; add it to the walk': 'current ← next；把它加入路线',
  'next ← a random neighbour': 'next ← 随机一个邻居',
  'while the walk is not empty': 'while 路线非空',
  'current ← the walk’s last cell': 'current ← 路线的最后一格',
  'open the wall from it to next': '打通它与 next 之间的墙',
  'move it into the maze; next ← it': '把它并入迷宫；next ← 它',
  'divide(a region, no inner walls)': 'divide(没有内墙的区域)',
  'push each piece as a chamber': '每片区域作为一个房间入栈',
  'chamber ← pop the stack': 'chamber ← 弹出 stack 的栈顶',
  'if its width and height exceed 1': 'if 它的宽和高都大于 1',
  'build a random wall across it': '随机砌一道墙把它隔开',
  'open just enough gaps to rejoin': '开出刚好能重新连通的缺口',
  'push each part as a chamber': '每个部分作为一个房间入栈',
  'else it is a finished corridor': 'else 它已是一条完工的走廊',

  // The heap
  'put value in a new last slot, i': '把 value 放入末尾的新位置 i',
  'while heap[i] < its parent': 'while heap[i] < 它的父节点',
  'swap them, i ← the parent’s slot': '交换两者，i ← 父节点的位置',
  'i ← 0, move the last value there': 'i ← 0，把末尾的值移到这里',
  'while slot i has a child': 'while 位置 i 有子节点',
  'pick the smaller child': '选出较小的子节点',
  'if heap[i] ≤ that child, stop': 'if heap[i] ≤ 该子节点，停止',
  'swap them, i ← the child’s slot': '交换两者，i ← 子节点的位置',
};

const phrases = new Map<string, string>();
export const pseudocode: Phrases = phrases;

/** For a topic's lines. */
export function addPhrases(lines: Readonly<Record<string, string>>): void {
  for (const [line, phrase] of Object.entries(lines)) phrases.set(line, phrase);
}

addPhrases(LINES);
