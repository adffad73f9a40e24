import { num } from '../../i18n/numbers.ts';
import { algorithms, dfs, withFrontier } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import type { Lines } from './steps.ts';
import './steps.ts';

const carving = {
  begin: ({ cells }) => `共 ${num(cells)} 个格子，每个都四面有墙。`,
  open: ({ current, next }) => `打通 ${current} 与 ${next} 之间的墙。`,
  done: ({ cells, passages }) => `完成：共 ${num(cells)} 个格子，打通了 ${num(passages)} 堵墙。`,
} satisfies Partial<Lines<'prim'>>;

const backtracker = {
  ...carving,
  begin: ({ cells }) => `共 ${num(cells)} 个格子，每个都四面有墙，都未标记。`,
  anyLeft: {
    yes: ({ left }) => `还有 ${num(left)} 个格子未标记。`,
    no: () => '所有格子都已标记。',
  },
  seed: {
    first: ({ current }) => `从随机选中的 ${current} 开始，将它标记并入栈。`,
    again: ({ current }) => `从 ${current} 重新开始，它所在的区域先前挖不到。`,
  },
  loop: dfs.loop,
  look: dfs.look,
  canGoOn: {
    yes: ({ current, choices }) => `${current} 有 ${choices} 个未标记的邻居。`,
    no: dfs.canGoOn.no,
  },
  choose: {
    only: ({ next }) => `${next} 是唯一的选择。`,
    several: ({ next, choices }) => `从 ${choices} 个中随机选中 ${next}。`,
  },
  push: dfs.push,
  pop: dfs.pop,
} satisfies Lines<'backtracker'>;

const prim = {
  ...carving,
  anyLeft: {
    yes: ({ left }) => `还有 ${num(left)} 个格子未发现。`,
    no: () => '所有格子都已在迷宫中。',
  },
  seed: {
    first: ({ current }) => `从随机选中的 ${current} 开始。前沿中只有它。`,
    again: ({ current }) => `从 ${current} 重新开始，迷宫先前长不到它所在的区域。`,
  },
  loop: { yes: withFrontier.loop.yes, no: () => '前沿已空：迷宫无法再从这里生长。' },
  pick: {
    only: ({ current }) => `${current} 是前沿中唯一的格子。`,
    several: ({ current, waiting }) => `从前沿的 ${num(waiting)} 个格子中随机选中 ${current}。`,
  },
  canJoin: {
    yes: ({ current, choices }) => `${current} 有 ${choices} 个邻居在迷宫中。`,
    no: ({ current }) => `${current} 是所在区域的第一个格子，没有可连接的对象。`,
  },
  choose: backtracker.choose,
  join: ({ current, expanded }) => `${current} 并入迷宫，迷宫现有 ${num(expanded)} 个格子。`,
  grow: ({ current, waiting }) =>
    `加入 ${current} 未发现的邻居（如果有）后，前沿中有 ${num(waiting)} 个格子。`,
} satisfies Lines<'prim'>;

const kruskal = {
  ...carving,
  separate: ({ left }) => `格子互不相连，共有 ${num(left)} 个集合。`,
  loop: {
    yes: ({ untested }) => `还有 ${num(untested)} 堵墙未检查。`,
    no: () => '所有内墙都已检查。',
  },
  pick: ({ current, next }) => `随机选中 ${current} 与 ${next} 之间的墙。`,
  areApart: {
    yes: ({ current, next }) => `${current} 与 ${next} 属于不同集合：还没有路径相连。`,
    no: ({ current, next }) => `${current} 与 ${next} 属于同一集合：已经有路径相连。`,
  },
  merge: ({ setSize, left }) =>
    `两个集合合并为一个，含 ${num(setSize)} 个格子，还剩 ${num(left)} 个集合。`,
  keep: ({ current, next }) => `打通 ${current} 与 ${next} 之间的墙会形成环，所以保留它。`,
} satisfies Lines<'kruskal'>;

const wilson = {
  ...carving,
  seed: {
    first: ({ current }) => `迷宫起初只有随机选中的 ${current}。`,
    again: ({ current }) => `${current} 也加入迷宫，让它所在区域的游走有处可到。`,
  },
  anyLeft: { yes: ({ left }) => `还有 ${num(left)} 个格子在迷宫之外。`, no: prim.anyLeft.no },
  setOut: ({ next }) => `新的游走从 ${next} 出发。`,
  isOutside: {
    yes: ({ next }) => `${next} 在迷宫之外，继续游走。`,
    no: ({ next }) => `${next} 在迷宫中：游走结束。`,
  },
  isLoop: {
    yes: ({ next, loopLength }) =>
      `${next} 已在游走路线上：形成了环，还要擦除 ${num(loopLength)} 个格子。`,
    no: ({ next }) => `${next} 不在游走路线上，不会形成环。`,
  },
  erase: {
    more: ({ top }) => `擦除一个格子。路线现在止于 ${top}。`,
    last: () => '擦除一个格子。整条路线就是这个环，游走从同一个格子重新开始。',
  },
  extend: ({ current, waiting }) => `加入 ${current}。路线长 ${num(waiting)} 格。`,
  wander: ({ current, next }) => `从 ${current} 随机走向 ${next}。`,
  anyWalk: {
    yes: ({ waiting }) => `路线上还有 ${num(waiting)} 个格子要挖通。`,
    no: () => '整条路线都已成为通道。',
  },
  retrace: ({ current }) => `路线的最后一个格子是 ${current}。`,
  join: ({ next, expanded }) => `${next} 离开路线，并入迷宫，迷宫现有 ${num(expanded)} 个格子。`,
} satisfies Lines<'wilson'>;

const division = {
  begin: ({ cells }) => `共 ${num(cells)} 个格子，彼此之间没有墙。`,
  seed: {
    only: () => '整个区域连成一片，它就是第一个房间。',
    several: ({ waiting }) => `区域的每一片各是一个房间，共 ${num(waiting)} 个房间。`,
  },
  loop: {
    yes: ({ waiting }) => `栈中有 ${num(waiting)} 个房间，继续。`,
    no: () => '没有等待处理的房间了。',
  },
  take: ({ chamber }) => `取出 ${chamber} 所在的房间。`,
  canDivide: {
    yes: ({ width, height }) => `它宽 ${width}、高 ${height}，可以分割。`,
    no: ({ width, height }) => `它宽 ${width}、高 ${height}，容不下环。`,
  },
  build: ({ wallLength }) => `在随机位置砌一道贯穿房间的墙，长 ${num(wallLength)} 格。`,
  open: () => '在墙上随机开口，刚好让各部分重新连通。矩形只需一个缺口。',
  push: ({ waiting }) => `每个部分自成一个房间。现在栈中有 ${num(waiting)} 个房间。`,
  finish: () => '这条走廊已完成。',
  done: ({ cells, expanded }) => `完成：共 ${num(cells)} 个格子，由 ${num(expanded)} 道墙分隔。`,
} satisfies Lines<'division'>;

algorithms.backtracker = { ...algorithms.backtracker, lines: backtracker };
algorithms.prim = { ...algorithms.prim, lines: prim };
algorithms.kruskal = { ...algorithms.kruskal, lines: kruskal };
algorithms.wilson = { ...algorithms.wilson, lines: wilson };
algorithms.division = { ...algorithms.division, lines: division };

addPhrases(pseudocode, {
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
});
