// What can be wrong with a formula, an edit or a run.
import type { FormulaFaults } from '../../engine/heuristics/faults.ts';
import type { Causes, Fault, TopicFaults } from '../../engine/input-error.ts';
import type { MapFaults } from '../../engine/maps/faults.ts';
import type { SearchFaults } from '../../engine/search/faults.ts';
import { num, route } from '../numbers.ts';
import { cycleText, quote } from '../quote.ts';

const CHARACTER_ADVICE = new Map([
  ['=', '比较请写 ==。'],
  ['|', '绝对值请写 abs(…)；二选一请写 a ? b : c。'],
  ['&', '要让两个条件同时成立，请把两个比较式相乘。'],
]);

const FORMULA_CAUSES: Causes<FormulaFaults> = {
  'formula-empty': ({ example }) => `公式为空。试试 ${example}。`,
  'formula-too-long': ({ limit }) => `公式超过 ${limit} 个字符的上限。`,
  'formula-too-deep': ({ limit }) => `公式的嵌套超过 ${limit} 层的上限。`,
  'formula-character': ({ text }) =>
    `公式中不能有 ${quote(text)}。${CHARACTER_ADVICE.get(text) ?? '请使用半角的数字、名称、括号和 + - * / ^。'}`,
  'formula-unknown-name': ({ text, known, fix }) =>
    `没有 ${quote(text)} 这个名称。${fix ? `是想写 ${fix} 吗？` : `可用的有 ${known.join('、')}。`}`,
  'formula-needs-value': ({ text }) =>
    text ? `${quote(text)} 前面缺少数字或名称。` : '公式没有写完。请补上数字或名称。',
  'formula-needs-operator': ({ text, fix }) =>
    fix
      ? `${quote(text)} 前面缺少运算符。乘法请写 *。`
      : `${quote(text)} 不该出现在这里。此处应是 + 或 * 之类的运算符。`,
  'formula-too-many-goals': ({ nodes, goals, limit }) =>
    `这个公式要对 ${num(nodes)} 个节点和 ${num(goals)} 个目标逐对计算，而上限是 ${num(limit)} 对。请减少目标、改用预设，或只对距离做加法和乘法，如 2 * manhattan。`,
  'formula-decimal-comma': () => '小数请用小数点，如 1.5。',
  'formula-unclosed': () => '这个括号没有闭合。请补上 )。',
  'formula-unopened': () => '这个括号没有对应的左括号。请删除它，或补上 (。',
  'formula-needs-else': () => '这个 ? 缺少配对的 :。请写成“条件 ? 一个值 : 另一个值”。',
  'formula-chained': () => '比较不能连写。请写成 (a < b) * (b < c)。',
  'formula-needs-call': ({ text }) => `${quote(text)} 是函数，后面要跟括号：${text}(…)。`,
  'formula-not-callable': ({ text }) => `${quote(text)} 本身就是一个数。请去掉括号，或用 * 相乘。`,
  'formula-arguments': ({ text, least, most, given }) =>
    `${quote(text)} ${most > least ? '至少' : ''}需要 ${least} 个值，而不是 ${given} 个。各个值之间用逗号分隔。`,
  'heuristic-needs-positions': ({ name }) =>
    `${quote(name)} 要求每个节点都有位置，写法如 node A 120 80。`,
  'heuristic-needs-network': ({ name }) =>
    `${quote(name)} 读取的是网络中的 h 值，而这张地图由格子组成。`,
  'heuristic-value': ({ value, name, x, y }) => {
    const place = x === undefined ? `${quote(name)} 处` : `${name}（x ${x}，y ${y}）处`;
    if (Number.isNaN(value)) return `${place}的估计值不是数。请检查是否有 0/0 或对负数开方。`;
    if (value < 0)
      return `${place}的估计值是 ${num(value)}，但它不能为负。试试 abs(…) 或 max(0, …)。`;
    return `${place}的估计值是无穷大。请检查是否除以了 0。`;
  },
};

const JUMP_POINT_NEEDS = {
  maze: '需要由空格子和障碍格子组成的网格，而这是格子之间有墙的迷宫。请改用网格，或选择 A*。',
  network: '沿网格的行、列和对角线跳跃，而网络没有这些。请改用网格，或选择 A*。',
  kind: '需要只有空地和墙的普通网格。请改用这样的网格，或选择 A*。',
  costs: '能跳过格子，前提是它们代价相同，而这里并非如此。请把所有空格子设为同一代价，或选择 A*。',
  water: '的跳跃只会被墙挡住，而这里水域与陆地互不相通，岸边同样无法通过。请移除水域，或选择 A*。',
  hexagons: '需要方格，而这些是六边形。请把移动方式设为 8 方向，或选择 A*。',
  moves: '需要斜向移动，而当前是 4 方向。请把移动方式设为 8 方向，或选择 A*。',
  diagonals: '要求斜向移动的代价为 √2，且不切角。请修改这些设置，或选择 A*。',
  'no-goal': '会跳过大多数格子，无法给出到每个格子的距离。请放置目标，或选择 Dijkstra。',
};

const EXCESS_CAUSES = {
  reopening:
    '由于 h（计入权重后）不一致，它不断重新打开节点。请降低权重、选择一致的启发函数，或在关闭“重新打开”后运行 A*。',
  'negative-edge':
    '负边不断让已扩展的节点变得更便宜，于是它一再重新扩展这些节点。请让所有代价都不小于 0，或选择 Bellman-Ford。',
  deepening:
    '它只记得当前这条路径，所以每一轮都会沿每条别的路径再次访问同一个节点，而环会让路径数成倍增长。请换用更小、环更少的地图，或选择会记住节点的 BFS 或 A*。',
  rounds:
    '它每一轮都要试遍所有的边，而一条长路径可能每走一步就需要一轮。请换用更小的地图；若没有负代价，可选择 Dijkstra。',
  tree: '通往一个节点有多少条路径，树搜索就扩展它多少次，绕环的也算。请跳过重复，或允许更多次扩展。',
  size: '这张地图要探索的节点比这更多。请换用更小的地图或更近的目标，或允许更多次扩展。',
};

export const RUN_CAUSES: Causes<FormulaFaults & MapFaults & SearchFaults> = {
  ...FORMULA_CAUSES,

  'bad-size': ({ width, height }) =>
    `地图不能是 ${width}×${height}：每边的格子数须为不小于 1 的整数。`,
  'map-too-large': ({ width, height, limit }) =>
    `地图有 ${width}×${height} 个格子，而上限是 ${limit}×${limit}。`,
  'name-missing': () => '节点需要名称。',
  'name-taken': ({ name }) => `已经有节点叫 ${quote(name)} 了。`,
  'needs-maze': ({ algorithm }) => `生成算法 ${algorithm} 需要一个有墙可挖的迷宫。`,

  'bidirectional-negative': () =>
    '在有负代价的网络上，双向搜索无法判断何时停止。请让所有代价都不小于 0，或选择别的搜索。',
  'jump-point-unsuited': ({ because }) => `跳点搜索${JUMP_POINT_NEEDS[because]}`,
  'negative-cycle': ({ names, cost, isOneEdge }) =>
    `负环 ${cycleText(names.map(quote))} 的代价为 ${num(cost)}，绕着它走会让路径代价无限降低。${isOneEdge ? '它是在一条双向边上来回走。请把这条边改为单向，或' : '请'}选择能找出负环的 Bellman-Ford。`,
  'cost-too-small': ({ cost, limit }) =>
    `地图中有小到 ${cost} 的代价，而低于 ${limit} 时，搜索分不清更便宜的路径和舍入误差。请把所有代价乘以同一个大数，或去掉这些极小的代价。`,
  'too-many-expansions': ({ limit, because }) =>
    `运行达到 ${num(limit)} 次扩展的上限，已被停止。${EXCESS_CAUSES[because]}`,
  'too-many-entries': ({ limit }) =>
    `跳过重复时每一步都产生一个条目，运行达到 ${num(limit)} 个条目的上限，已被停止。请改为更新重复，或换用更小的地图。`,
  'tree-search-stopped': ({ isEndless, cycle, limit }) => {
    const stop = isEndless ? '永远不会结束' : `达到 ${num(limit)} 个条目的上限，已被停止`;
    const why = isEndless
      ? `会沿环 ${route(cycle)} 一直绕下去`
      : cycle.length > 0
        ? `反复绕 ${route(cycle)} 这样的环`
        : '通往同一节点的每条路径都要各走一遍';
    return `树搜索${stop}。它不记得到过哪里，所以${why}。跳过重复，每个节点就只扩展一次。`;
  },
};

/** Topics add theirs. */
export const topicCauses = {} as Causes<TopicFaults>;

/** One line: the place, where there is one, and then the cause. */
export function describeFault(fault: Fault, causes: Partial<Causes> = RUN_CAUSES): string {
  const sentence = causes[fault.code] ?? (topicCauses as Partial<Causes>)[fault.code];
  const cause = (sentence as (fault: Fault) => string)(fault);
  if ('from' in fault && fault.column) return `公式第 ${fault.column} 个字符：${cause}`;
  if (fault.line === undefined) return cause;
  const column = fault.column === undefined ? '' : `第 ${fault.column} 列`;
  return `第 ${fault.line} 行${column}：${cause}`;
}
