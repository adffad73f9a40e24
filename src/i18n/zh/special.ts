// A lesson's words, with those of the figures that only a lesson or two have.
import { num } from '../numbers.ts';
import type { SpecialWords } from '../words.ts';

export * from './index.ts';

export const field: SpecialWords['field'] = {
  title: '格子之间的路径',
  path: (from, to, moves) => `从 ${from} 到 ${to} 的路径有 ${num(moves)} 步。`,
  noPath: (from, to) => `从 ${from} 到 ${to} 无路可通。`,
  dragGoal: '拖动目标：箭头早已知道回去的路。',
  pickFirst: '选一个格子作为一端。',
  pickSecond: '再选另一端。',
};

const narration: SpecialWords['heap']['narration'] = {
  add: ({ value }) => `添加 ${value}。逐步前进，为它找到位置。`,
  append: ({ value, slot }) => `${value} 放入第一个空位，即位置 ${slot}，这样就不留空隙。`,
  noParent: ({ value }) => `位置 0 没有父节点，所以 ${value} 是最小值，堆的规则已满足。`,
  mustRise: ({ slot, other, value, atOther }) =>
    `位置 ${slot} 的父节点是位置 ${other}。新来的 ${value} 小于 ${atOther}，必须上浮。`,
  inOrder: ({ slot, other, value, atOther }) =>
    `位置 ${slot} 的父节点是位置 ${other}。新来的 ${value} 不小于 ${atOther}，堆的规则已满足。`,
  rise: ({ value, slot, atOther, other }) =>
    `${value} 上浮到位置 ${slot}，${atOther} 降到位置 ${other}。`,
  take: () => '取出最小值。逐步前进，看堆如何自我修复。',
  least: ({ least }) => `无需查找：最小值 ${least} 就在位置 0。`,
  fill: ({ top, other }) => `最后一个值 ${top} 离开位置 ${other}，填补堆顶的空缺。`,
  noGap: () => '那是唯一的值，没有空缺要填。',
  noChild: ({ slot }) => `位置 ${slot} 没有子节点，不会有次序问题。`,
  oneChild: ({ slot, left }) => `位置 ${slot} 只有一个子节点，即位置 ${left}。`,
  twoChildren: ({ slot, left, right }) => `位置 ${slot} 的子节点是位置 ${left} 和 ${right}。`,
  onlyChild: ({ atOther }) => `${atOther} 是唯一可选的子节点。`,
  smallerChild: ({ atLeft, atRight, atOther }) =>
    `在 ${atLeft} 和 ${atRight} 中选 ${atOther}：它可以做另一个的父节点。`,
  stays: ({ atSlot, atOther }) => `${atSlot} 不大于 ${atOther}，留在原处。`,
  mustSink: ({ atSlot, atOther }) => `${atSlot} 大于 ${atOther}，必须下沉。`,
  sink: ({ atSlot, slot, atOther, other }) =>
    `${atSlot} 下沉到位置 ${slot}，${atOther} 升到位置 ${other}。`,
  done: ({ least, top }) => `返回 ${least}。现在最小值是 ${top}。`,
  emptied: ({ least }) => `返回 ${least}。堆已空。`,
};

export const heap: SpecialWords['heap'] = {
  title: '二叉堆',
  value: '值',
  add: '添加',
  take: '取出最小值',
  size: '大小',
  comparisons: '比较次数',
  moving: '位置 i',
  other: '另一个位置',
  picture: (values) => `堆的树形与数组表示：${values.join('、') || '空'}。`,
  full: (most) => `图中最多放得下 ${most} 个值。请先取出一个。`,
  empty: '没有可取的值了。请先添加一个。',
  narration,
};

export const hitTest: SpecialWords['hitTest'] = {
  title: '从指针到格子',
  map: '带十字准线的网格。方向键移动准线，按住 Shift 则逐像素移动。',
  window: '窗口坐标',
  picture: '图内坐标',
  cells: '以格子计',
  floor: '向下取整',
  node: '格子编号',
  noPointer: '尚无指针',
  outside: '网格之外',
  hit: (name) => `准线位于 ${name} 上。`,
  miss: '准线在网格之外，没有命中任何格子。',
};

export const morph: SpecialWords['morph'] = {
  title: '迷宫与它的图',
  keyHelp: '图示。用方向键选择节点。',
  slider: '画法',
  stages: [
    { name: '迷宫', sentence: '一些格子，有的格子之间隔着墙。' },
    { name: '图', sentence: '每个格子是一个节点，每个缺口是一条边。' },
    { name: '自由摆放', sentence: '节点挪了位置，但每条边连接的仍是原来那两个。' },
  ],
  neighbours: (node, neighbours) =>
    neighbours.length === 0
      ? `${node} 没有邻居。`
      : `${node} 有 ${neighbours.length} 个邻居：${neighbours.join('、')}。`,
};

export const textures: SpecialWords['textures'] = {
  title: '每种生成算法各一个迷宫，按距离漫水着色',
  deadEnds: '死胡同',
  farthest: '最远',
  distance: (moves) => `距离 ${moves}`,
  source: (cell) => `从 ${cell} 开始漫水。任选一个格子，即可改从那里开始。`,
};

const rough = (value: number): string => num(Number(value.toPrecision(2)));

export const timings: SpecialWords['timings'] = {
  frontier: {
    title: 'Dijkstra 算法：两种前沿',
    names: ['反复排序的列表', '二叉堆'],
    load: (waiting) => `最多 ${num(waiting)} 个在等待`,
  },
  storage: {
    title: 'BFS：两种存储方式',
    names: ['对象', '类型化数组'],
    load: (cells) => `${num(cells)} 个对象，或 3 个数组`,
  },
  run: '开始计时',
  cancel: '取消',
  progress: '已计时的规模',
  time: (ms) => `${rough(ms)} ms`,
  ratio: (ratio) => `耗时为 ${rough(ratio)} 倍`,
  ready: '耗时因设备而异，所以要等你的设备实测之后才会显示。',
  running: (side) => `正在为 ${side} × ${side} 的网格计时……`,
  cancelled: '已取消。',
  finished: '完成。在每种规模下，两者给出的各格距离都相同。',
  dispute: (cell) => `已停止：两者在格子 ${num(cell)} 上结果不同。`,
  failed: '无法加载或运行计时程序。请检查网络连接后重试。',
};

export const mistake: SpecialWords['mistake'] = {
  right: '正确',
  wrong: '错误',
  change: '改动之处',
  jump: '跳到第一处分歧',
  same: '在这张地图上两者毫无差别：错误被掩盖了。',
  curbed: '错误版本已达到上限，此后按正确版本的方式继续。真实的代码没有这种上限。',
  fork: (line, where, contrast) => `${where} 时，两者在第 ${line} 行出现分歧：${contrast}。`,
  at: (node) => `位于 ${node}`,
  looking: (from, at) => `从 ${from} 查看 ${at}`,
  wronglyFails: '条件在正确版本中成立，在错误版本中却不成立',
  wronglyPasses: '条件在正确版本中不成立，在错误版本中却成立',
  variable: (name, right, wrong) => `${name} 在正确版本中是 ${right}，在错误版本中却是 ${wrong}`,
  frontier: (name, right, wrong) =>
    `${name} 在正确版本中含有 ${right}，在错误版本中却含有 ${wrong}`,
  all: (nodes) => nodes.join('、'),
  some: (nodes) => `${nodes.join('、')} 等`,
  ending: (cost) => `错误版本返回了代价为 ${num(cost)} 的路径，正确版本则继续搜索`,
};
