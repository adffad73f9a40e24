import { num } from '../numbers.ts';
import type { ToolWords } from '../words.ts';

// The teacher's page loads these, and none of the playground's.
export * from './tracing.ts';

const CHEAPER = '只有新代价严格更低时才更新 g。';
const STOP = '每从前沿取出一个节点填写一行，取出目标时停止。g 从 9 降到 7 记作 9→7。';
const REJOINS = 'g 被降低的节点视为刚刚加入。';

export const worksheets: ToolWords['worksheets'] = {
  title: '练习卷',
  algorithm: '算法',
  map: '地图',
  maps: { maze: '迷宫', network: '网络', 'one-way': '单向网络' },
  rules: '规则',
  size: '大小',
  sizes: { small: '小', medium: '中', large: '大' },
  variants: '份数',
  seed: '种子',
  preview: '预览',
  showKey: '显示答案',
  printProblems: '打印题目',
  printKey: '打印答案',
  fromMap: '把这次搜索做成练习卷',
  printSheet: '打印练习卷',

  name: '姓名',
  key: '参考答案',
  variant: (number) => `第 ${number} 卷`,
  sized: (size) => `${size}号`,
  seeded: (seed) => `种子 ${seed}`,
  coded: (code) => `卷号 ${code}`,
  task: (starts, goals) =>
    goals.length === 0
      ? `从起点 ${starts.join('、')} 开始搜索，逐步记录过程，直到搜索结束。本题没有目标。`
      : `从起点 ${starts.join('、')} 搜索到目标 ${goals.join(' 或 ')}，逐步记录过程，并写出算法返回的路径及其代价。`,
  aboutRows: '第一行已作为示例填好。表格不必填满。',
  maze: (width, height, passages) =>
    `${width} 列 ${height} 行的迷宫，各通道为：${passages.join('、')}`,
  network: (edges) => `网络，各边及其代价为：${edges.join('、')}`,
  node: '节点',
  step: '步骤',
  push: (cell) => `${cell} 入栈`,
  pop: (cell) => `${cell} 出栈`,
  order: '扩展顺序',
  path: '路径',
  noPath: '无',
  cost: '代价',

  tables: {
    expansions: '每次扩展填写一行，按取出的顺序列出等待中的节点。',
    distances: '每一行中，在各节点下写出 d（目前最短的距离）和 π（前驱节点）。',
    times:
      '每发现一个节点填写一行。时间从 1 开始，每次发现或完成都加 1。通往目标的路径上的节点没有完成时间。',
    edges: '每考察一条边填写一行。',
  },
  firstRows: (rows) => `表格只需填写前 ${num(rows)} 行。`,
  followUps: {
    fewestMoves: () => '从起点到目标的最短路径有多少步？',
    cheapest: () => '从起点到目标的最低代价是多少？',
    earliestStop: () => '搜索最早在第几步之后就可以停止，而仍得到这条路径？',
    lateStop: () => '如果等到出队时才检测目标，一共会有多少个节点出队？',
    earlyCost: () => '如果 G 刚加入前沿就停止，报告的代价会是多少？',
    earlyCostOf: (node) =>
      `如果以 ${node} 为目标，且 ${node} 刚加入前沿就停止，报告的代价会是多少？`,
    largestH: () => '在不高估的前提下，A 的 h 最大可以取多少？',
  },
  notBut: (early, least) => `${early}，而不是 ${least}`,

  subjects: {
    dfs: {
      name: 'DFS',
      title: '深度优先搜索',
      rules: [
        '只取栈顶节点的第一个未标记的邻居，标记并入栈；若没有，则栈顶出栈。出栈的节点仍保留标记。',
        '每次入栈或出栈填写一行。先标记起点并入栈，目标入栈时停止。',
      ],
      columns: ['入栈或出栈', '操作后的栈（从栈底到栈顶）'],
    },
    bfs: {
      name: 'BFS',
      title: '广度优先搜索',
      rules: [
        'g 是从起点出发的步数。最早入队的节点最先出队。每个节点至多入队一次。',
        '每出队一个节点填写一行，目标出队时停止。',
      ],
      columns: ['扩展', 'g', '入队的节点', '扩展后的队列（从队首到队尾）'],
    },
    dijkstra: {
      name: 'Dijkstra',
      title: 'Dijkstra 算法',
      rules: [`每次取 g 最小的节点。平局规则：先加入前沿者优先。${CHEAPER}${REJOINS}`, STOP],
      columns: ['扩展', 'g', '新设或降低的 g', '扩展后的前沿（按取出顺序，注明 g）'],
    },
    'a-star': {
      name: 'A*',
      title: 'A* 搜索',
      rules: [
        `每次取 f = g + h 最小的节点。平局规则：h 较小者优先；仍相同则先加入前沿者优先。${CHEAPER}${REJOINS}`,
        STOP,
      ],
      columns: ['扩展', 'g', 'f', '新设或降低的 g', '扩展后的前沿（按取出顺序，注明 f）'],
    },
  },
};

const SIDES: Record<string, string> = {
  N: '北（上）',
  E: '东',
  S: '南',
  W: '西',
  NE: '东北',
  SE: '东南',
  SW: '西南',
  NW: '西北',
};

export const sheetRules: ToolWords['sheetRules'] = {
  unitMoves: '每次移动的代价为 1。',
  terrain: '移动的代价是所进入格子角上的数字，没有数字则为 1。',
  sides: (order) => `按${order.map((side) => SIDES[side]).join('、')}的顺序考察邻居。`,
  diagonals: (cutCorners, cost) =>
    `然后依次考察东北、东南、西南、西北。斜向移动的代价是直行的 ${cost} 倍，${cutCorners ? '可以' : '不能'}切过墙角。`,
  twoWay: '每条边都可双向通行。',
  oneWay: '带箭头的边只能沿箭头方向通行。',
  byName: '按字母顺序考察邻居。',
  asListed: '按各边列出的顺序考察邻居。',
  edges: (edges) => `各边及其代价：${edges.join('、')}。`,
  h: (formula) =>
    formula
      ? `h = ${formula}，其中 dx 和 dy 是到目标的横向和纵向距离。`
      : 'h 是每个格子中央的数字。',
  estimates: (values) => `h：${values.join('、')}。`,
  takes: {
    dfs: () => '总是向深处走，先走第一个邻居。',
    bfs: () => 'g 是从起点出发的步数。最早加入前沿的最先取出。',
    dijkstra: () => '每次取 g 最小的。',
    greedy: () => '每次取 h 最小的。',
    'a-star': (f) => `每次取 f = ${f} 最小的。`,
    iddfs: (_, limit) =>
      `做深度优先搜索，深度上限${limit === undefined ? '依次为 0、1、2……' : `为 ${num(limit)}。`}不进入当前路径上已有的节点。`,
    'ida-star': (f) =>
      `做深度优先搜索，不进入当前路径上已有的节点，也不进入 f = ${f} 超过上限的节点。第一轮的上限是起点的 f，此后每轮取上一轮被截断的最小 f。`,
    'bellman-ford': () =>
      '每一轮依次松弛所有的边：按列出的顺序（双向边先去后回），或从左到右、从上到下逐格进行。某一轮没有降低任何距离，或轮数达到节点数时停止。',
  },
  followCode: '按伪代码执行。',
  backward: '它从目标反向搜索，直到前沿为空才结束。',
  ties: {
    nearest: '平局规则：h 较小者优先；仍相同则先加入者优先。',
    fifo: '平局规则：先加入者优先。',
    lifo: '平局规则：后加入者优先。',
    alphabetical: '平局规则：名称靠前者优先；仍相同则先加入者优先。',
  },
  repeats: {
    once: '每个节点至多加入一次。',
    update: `每个节点在前沿中只有一项。${CHEAPER}${REJOINS}`,
    skip: '每个后继都加入前沿。取出的节点若已扩展过，就直接丢弃，不占一行。',
    allow: '这是树搜索：每个后继都加入前沿，节点可以再次扩展。',
  },
  reopen: (does) => (does ? '已扩展的节点若 g 被降低，就重新加入前沿。' : '已扩展的节点不再更改。'),
  goalTest: {
    removal: '轮到扩展目标时停止。',
    arrival: '一旦从某个邻居到达目标就停止。',
  },
};
