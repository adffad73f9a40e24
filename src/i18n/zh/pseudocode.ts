/** Keywords and variables stay. A line that has nothing else needs no entry. */
const LINES = {
  // DFS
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

/** Topics add their own lines. */
export const pseudocode = new Map(Object.entries(LINES));
