// A sentence for each line of each algorithm. step-facts.ts lists what a sentence can say, and
// step-cases.ts decides between a line's cases.
import type { AlgorithmWords, Lines, Narration, Sentence } from '../narrate.ts';
import { num } from '../numbers.ts';
import type { Direction, Tie } from '../step-facts.ts';
import type { Words } from '../words.ts';

const UNITS = { node: '节点', cell: '格子', state: '状态' };
const SIDES = { forward: '正向', backward: '反向' };

const WAYS: Record<Direction, string> = {
  north: '北',
  'north-east': '东北',
  east: '东',
  'south-east': '东南',
  south: '南',
  'south-west': '西南',
  west: '西',
  'north-west': '西北',
};

const TIE_REASONS: Record<Tie['reason'], string> = {
  newest: '最晚加入',
  oldest: '等得更久',
  nearest: '它的 h 更小',
  oldestNearest: '在 h 最小者中等得最久',
  name: '名字排在最前',
  oldestOfName: '名字排在最前，且在同名者中等得最久',
};

export const tieNote = (tie?: Tie): string =>
  tie ? `它与另外 ${num(tie.rivals)} 个并列，但${TIE_REASONS[tie.reason]}。` : '';

export const found: Sentence = ({ goal, moves, cost, expanded }) =>
  `找到通往 ${goal} 的路径：${num(moves)} 步，代价 ${cost}，共扩展 ${num(expanded)} 次。`;

/** A sentence about the one start, which gives way to a plainer one if there are several. */
export const seeding =
  (alone: Sentence): Sentence =>
  (facts) =>
    facts.starts > 1 ? `${num(facts.starts)} 个起点依次加入前沿。` : alone(facts);

export const endings = {
  isGoal: {
    yes: ({ current }) => `${current} 就是目标！`,
    no: ({ current }) => `${current} 不是目标。`,
  },
  found,
  noPath: {
    goalMissed: ({ reached, unit, start }) =>
      `没有路径。搜索走遍了从 ${start} 可达的 ${num(reached)} 个${UNITS[unit]}，始终未遇到目标。`,
    noGoal: ({ reached, unit, start }) =>
      `结束。由于没有目标，搜索走遍了从 ${start} 可达的 ${num(reached)} 个${UNITS[unit]}。`,
  },
} satisfies Partial<Lines<'bfs'>>;

export const dfs = {
  ...endings,
  begin: ({ start }) => `深度优先搜索即将从 ${start} 出发。`,
  seed: ({ top }) => `标记 ${top} 并入栈。目前路径上只有 ${top}。`,
  loop: {
    yes: ({ waiting, unit }) => `栈中有 ${num(waiting)} 个${UNITS[unit]}，继续。`,
    no: () => '栈已空：再也无处可退。',
  },
  look: ({ current }) => `栈顶是 ${current}。`,
  canGoOn: {
    yes: ({ current }) => `${current} 还有未标记的邻居，继续深入。`,
    no: ({ current }) => `${current} 没有未标记的邻居，只能后退。`,
  },
  choose: {
    network: ({ current, next }) => `${next} 是 ${current} 第一个未标记的邻居。`,
    fourWay: ({ current, next, order }) =>
      `按 ${order.join('、')} 的顺序，${next} 是 ${current} 第一个未标记的邻居。`,
    eightWay: ({ current, next, order }) =>
      `按 ${order.join('、')}、斜向的顺序，${next} 是 ${current} 第一个未标记的邻居。`,
  },
  push: ({ next, waiting }) => `标记 ${next} 并入栈。现在栈深为 ${waiting}。`,
  pop: {
    more: ({ current, top }) => `${current} 出栈，回溯到 ${top}。`,
    last: ({ current }) => `${current} 出栈，栈空了。`,
  },
} satisfies Lines<'dfs'>;

export const withFrontier = {
  ...endings,
  loop: {
    yes: ({ waiting, unit }) => `前沿中有 ${num(waiting)} 个${UNITS[unit]}，继续。`,
    no: () => '前沿已空：没有可尝试的了。',
  },
  each: ({ current, next }) => `查看 ${current} 的邻居 ${next}。`,
  isStart: {
    yes: ({ goal }) => `${goal} 既是起点又是目标，路径不含任何一步。`,
    no: () => '起点不是走到的，所以现在就检查：它不是目标。',
  },
  arrives: {
    yes: ({ next }) => `${next} 就是目标！一到达就停止，不等轮到它。`,
    no: ({ next }) => `${next} 不是目标。`,
  },
  link: ({ current, next }) => `记下：通往 ${next} 的路来自 ${current}。`,
} satisfies Partial<Lines<'bfs'>>;

export const bfs = {
  ...withFrontier,
  begin: ({ start }) => `广度优先搜索即将从 ${start} 出发。`,
  zero: ({ start }) => `${start} 距自身 0 步。别处都还没有到达。`,
  seed: seeding(({ start }) => `${start} 入队，队列中只有它。`),
  take: ({ current, depth }) => `取出等得最久的 ${current}。它距起点 ${num(depth)} 步。`,
  isNew: {
    yes: ({ next }) => `此前没有到达过 ${next}。`,
    no: ({ next, nextDepth }) => `此前已用 ${num(nextDepth)} 步到达 ${next}：跳过。`,
  },
  lower: ({ current, next, gPlusOne }) => `${next} 比 ${current} 远一步：${gPlusOne}。`,
  put: ({ next, waiting }) => `${next} 加入队尾，排在第 ${waiting} 位。`,
} satisfies Lines<'bfs'>;

export const gain: Sentence = ({ newG, nextG, next }) => `${newG} 小于 ${next} 现有的 ${nextG}`;

export const dijkstra = {
  ...withFrontier,
  begin: ({ start }) => `Dijkstra 算法即将从 ${start} 出发。`,
  zero: ({ start }) => `到达 ${start} 的代价为 0。通往别处的路还一无所知。`,
  seed: seeding(({ start }) => `${start} 加入前沿，g = 0。`),
  take: ({ current, g, tie }) => `取出前沿中代价最低的 ${current}，g = ${g}。${tieNote(tie)}`,
  each: ({ current, next, moveCost }) => `查看 ${next}。从 ${current} 走过去的代价为 ${moveCost}。`,
  sum: ({ current, next, gPlusMove }) => `经 ${current} 到达 ${next} 的代价为 ${gPlusMove}。`,
  isBetter: {
    first: ({ newG, next }) => `${newG} 小于 ∞：这是通往 ${next} 的第一条路。`,
    worse: ({ newG, nextG, next }) => `${newG} 并不优于 ${next} 现有的 ${nextG}：保持不变。`,
    better: (facts) => `${gain(facts)}：更新。`,
    reopened: (facts) => `${gain(facts)}。它本已完成，所以必须重新打开。`,
    refused: (facts) => `${gain(facts)}，但它已完成，又不允许重新打开：保持不变。`,
  },
  lower: ({ next, newG }) => `到 ${next} 的已知最低代价现在是 ${newG}。`,
  put: ({ next, newG }) => `${next} 现在在前沿中等待，g = ${newG}。`,
} satisfies Lines<'dijkstra'>;

const greedy = {
  ...withFrontier,
  begin: ({ start }) => `贪心最佳优先搜索即将从 ${start} 出发。`,
  seed: seeding(({ start, startH }) => `${start} 加入前沿，h = ${startH}。`),
  take: ({ current, h, tie }) => `取出看起来离目标最近的 ${current}：h = ${h}。${tieNote(tie)}`,
  isNew: {
    yes: ({ next }) => `此前没有发现过 ${next}。`,
    no: ({ next }) => `此前已发现过 ${next}：跳过。`,
  },
  put: ({ next, nextH }) => `${next} 加入前沿，h = ${nextH}。`,
} satisfies Lines<'greedy'>;

export const aStar = {
  ...dijkstra,
  begin: ({ start }) => `A* 即将从 ${start} 出发。`,
  seed: seeding(({ start, startF }) => `${start} 加入前沿，${startF}。`),
  take: ({ current, f, tie }) => `取出 ${current}，其 ${f} 最小。${tieNote(tie)}`,
  put: ({ next, nextF }) => `${next} 现在在前沿中等待，${nextF}。`,
} satisfies Lines<'a-star'>;

// Under the rules `skip` and `allow`, where the frontier holds entries.

const giveUp: Sentence = ({ isEndless, trap, mostEntries }) => {
  if (isEndless) return `放弃：树搜索不记得到过哪里，会沿 ${trap} 永远绕下去。`;
  const why = trap ? `反复绕 ${trap} 这样的环` : '通往同一节点的每条路径都要各走一遍';
  return `超过 ${num(mostEntries)} 个条目，放弃。树搜索不记得到过哪里，${why}。`;
};

const withEntries = {
  isStart: withFrontier.isStart,
  arrives: withFrontier.arrives,
  each: withFrontier.each,
  loop: {
    yes: ({ waiting }) => `前沿中有 ${num(waiting)} 个条目，继续。`,
    no: withFrontier.loop.no,
  },
  isRepeat: {
    yes: ({ current }) => `${current} 此前已由另一个条目扩展过。`,
    no: ({ current }) => `这是 ${current} 第一个被取出的条目，扩展它。`,
  },
  skip: ({ current }) => `跳过 ${current} 的这个条目。这不算一次扩展。`,
  isTooBig: { yes: giveUp, no: ({ entries }) => `树中有 ${num(entries)} 个条目，继续。` },
} satisfies AlgorithmWords['entryLines'];

const joins = (next: string, value: string): string => `${next} 的新条目加入前沿，${value}。`;

const entryLines = {
  dfs: {
    ...withEntries,
    seed: seeding(({ start }) => `${start} 入栈，栈中只有它。`),
    take: ({ current, depth }) =>
      `取出最深的条目中的第一个 ${current}。它距起点 ${num(depth)} 步。`,
    put: ({ next, nextDepth }) => joins(next, `深度为 ${num(nextDepth)}`),
  },
  bfs: { ...withEntries, put: ({ next, nextDepth }) => joins(next, `深度为 ${num(nextDepth)}`) },
  dijkstra: {
    ...withEntries,
    each: dijkstra.each,
    put: ({ next, nextG }) => joins(next, `g = ${nextG}`),
  },
  greedy: { ...withEntries, put: ({ next, nextH }) => joins(next, `h = ${nextH}`) },
  aStar: { ...withEntries, each: aStar.each, put: ({ next, nextF }) => joins(next, nextF) },
} satisfies Record<string, AlgorithmWords['entryLines']>;

const bidirectional = {
  begin: {
    bothWays: ({ start }) => `两路搜索即将出发：一路从 ${start} 正向搜索，一路从目标反向搜索。`,
    noGoal: ({ start }) => `没有目标可供反向搜索，只有正向搜索从 ${start} 出发。`,
  },
  seed: {
    noGoal: ({ start }) => `${start} 加入正向前沿，g = 0。`,
    oneGoal: ({ start, firstGoal }) =>
      `${start} 加入正向前沿，${firstGoal} 加入反向前沿，g 均为 0。`,
    manyGoals: ({ start, goals }) =>
      `${start} 加入正向前沿，全部 ${num(goals)} 个目标加入反向前沿，g 均为 0。`,
  },
  unmet: {
    startIsGoal: ({ start }) => `${start} 就是目标，两侧已经相遇。`,
    apart: () => '两侧尚未相遇，还没有已知的完整路径。',
  },
  loop: {
    bothWays: ({ waiting, unit, waitingBackward }) =>
      `正向前沿中有 ${num(waiting)} 个${UNITS[unit]}，反向前沿中有 ${num(waitingBackward)} 个，继续。`,
    noGoal: ({ waiting, unit }) => `正向前沿中有 ${num(waiting)} 个${UNITS[unit]}，继续。`,
    empty: ({ emptySide }) => `${SIDES[emptySide]}前沿已空：这一侧没有可尝试的了。`,
  },
  take: ({ current, side, g, tie }) =>
    `从${SIDES[side]}前沿取出 ${current}：g = ${g}，两侧都没有更小的。${tieNote(tie)}`,
  each: {
    forward: ({ current, next }) => `查看 ${next}，${current} 通向它。`,
    backward: ({ current, next }) => `查看 ${next}，它通向 ${current}。`,
  },
  sum: {
    forward: ({ current, next, newGAsSum }) => `经 ${current} 到达 ${next} 的代价为 ${newGAsSum}。`,
    backward: ({ current, next, newGAsSum }) =>
      `从 ${next} 经 ${current} 到目标的代价为 ${newGAsSum}。`,
  },
  isBetter: {
    first: ({ newG, side, next }) => `${newG} 小于 ∞：${SIDES[side]}一侧此前没有到达过 ${next}。`,
    better: ({ newG, nextG, next, side }) =>
      `${newG} 小于 ${next} 在${SIDES[side]}一侧现有的 ${nextG}：更新。`,
    worse: ({ newG, nextG, next, side }) =>
      `${newG} 并不优于 ${next} 在${SIDES[side]}一侧现有的 ${nextG}：保持不变。`,
  },
  put: ({ current, next, side, newG }) =>
    `${next} 现在在${SIDES[side]}前沿中等待，g = ${newG}，途经 ${current}。`,
  joins: {
    unreached: ({ otherSide, next }) => `${SIDES[otherSide]}一侧尚未到达 ${next}。`,
    better: ({ otherSide, next, wholePath, best }) =>
      `${SIDES[otherSide]}一侧也到达过 ${next}。经过它的完整路径代价为 ${wholePath}，小于 ${best}。`,
    worse: ({ otherSide, next, wholePath, best }) =>
      `${SIDES[otherSide]}一侧也到达过 ${next}。经过它的完整路径代价为 ${wholePath}，并不优于 ${best}。`,
  },
  meet: ({ next, best }) => `目前最好的路径经过 ${next}，代价为 ${best}。`,
  canStop: {
    unmet: () => '两侧尚未相遇，还不能停止。',
    empty: ({ emptySide, best }) =>
      `${SIDES[emptySide]}前沿已空，不会有比 ${best} 更低的代价：停止。`,
    proved: ({ floor, best }) =>
      `两个前沿的最小 g 之和为 ${floor}，未发现的路径都不会优于 ${best}：停止。`,
    unproved: ({ floor, best }) =>
      `两个前沿的最小 g 之和为 ${floor}，仍可能出现代价低于 ${best} 的路径。`,
  },
  found: (facts) => `${found(facts)}两段在 ${facts.meet} 相接。`,
  noPath: {
    noGoal: endings.noPath.noGoal,
    forward: ({ start }) => `没有路径。正向一侧走遍了从 ${start} 可达之处，始终未遇到另一侧。`,
    backward: () => '没有路径。反向一侧走遍了能通往目标之处，始终未遇到另一侧。',
  },
} satisfies Lines<'bidirectional'>;

const jumpPoint = {
  ...aStar,
  begin: ({ start }) => `跳点搜索即将从 ${start} 出发。`,
  each: {
    atStart: ({ heading }) => `尝试向${WAYS[heading]}。从起点出发，每个方向都值得一试。`,
    onward: ({ heading, current, parent }) =>
      `尝试向${WAYS[heading]}。从 ${parent} 来到 ${current} 的路径可能需要朝这个方向继续。`,
  },
  jump: {
    blocked: ({ heading, current }) => `从 ${current} 向${WAYS[heading]}的路被挡住了。`,
    deadEnd: ({ heading, landing }) => `向${WAYS[heading]}跳到 ${landing} 后，无法再前进。`,
    goal: ({ heading, next }) => `向${WAYS[heading]}的跳跃停在 ${next}，正是目标。`,
    diagonal: ({ heading, next, across, upOrDown }) =>
      `向${WAYS[heading]}的跳跃停在 ${next}：从那里向${WAYS[across]}或向${WAYS[upOrDown]}看，能发现目标或墙的尽头。`,
    straight: ({ heading, next }) =>
      `向${WAYS[heading]}的跳跃停在 ${next}，刚过墙的尽头，路径可能需要在此转弯。`,
  },
  isDeadEnd: {
    yes: () => '这个方向没有跳点，前沿不添加任何格子。',
    no: ({ next }) => `${next} 是跳点。`,
  },
  sum: ({ current, next, newGAsSum }) => `从 ${current} 沿直线到达 ${next} 的代价为 ${newGAsSum}。`,
  lower: ({ current, next, newG }) =>
    `到 ${next} 的已知最低代价现在是 ${newG}，由 ${current} 跳来。`,
  noPath: ({ reached, start }) =>
    `没有路径。搜索试遍了从 ${start} 可达的 ${num(reached)} 个跳点，始终未遇到目标。`,
} satisfies Lines<'jump-point'>;

const iddfs = {
  begin: ({ start }) => `迭代加深搜索即将从 ${start} 出发。`,
  round: ({ limit }) => `新的一轮从头开始，最深可到第 ${limit} 层。`,
  seed: ({ next }) => `${next} 入栈。目前路径上只有 ${next}。`,
  loop: dfs.loop,
  look: dfs.look,
  isGoal: endings.isGoal,
  found,
  canGoOn: {
    yes: ({ current, next }) => `${next} 是 ${current} 第一个没试过的邻居。`,
    no: ({ current }) => `${current} 的邻居都试过了，只能后退。`,
  },
  isLoop: {
    yes: ({ next }) => `${next} 已在这条路径上：跳过。`,
    no: ({ next }) => `${next} 不在这条路径上。`,
  },
  isOver: {
    yes: ({ next, newDepth, limit }) => `${next} 的深度将是 ${newDepth}，超过上限 ${limit}：截断。`,
    no: ({ next, newDepth, limit }) => `${next} 的深度是 ${newDepth}，未超过上限 ${limit}。`,
  },
  push: ({ next, waiting }) => `${next} 入栈。现在栈深为 ${waiting}。`,
  pop: dfs.pop,
  isSpent: {
    yes: () => '本轮没有截断，再提高上限也不会有新发现。',
    no: () => '本轮有截断，上限之外还有路可走。',
  },
  noPath: {
    goalMissed: () => '没有路径。搜索试遍了所有不重复经过节点的路径。',
    noGoal: () => '结束。由于没有目标，搜索试遍了所有不重复经过节点的路径。',
  },
  again: {
    deeper: ({ limit }) => `把上限提高到 ${limit}。`,
    cutOff: ({ limit }) => `已截断。深度 ${limit} 以内没有目标，但更深处可能有。`,
  },
} satisfies Lines<'iddfs'>;

const idaStar = {
  ...iddfs,
  begin: ({ start }) => `IDA* 即将从 ${start} 出发。`,
  round: ({ limit }) => `新的一轮从头开始，f 最大可到 ${limit}。`,
  isOver: {
    yes: ({ next, newF, limit }) => `${next} 的 f = ${newF}，超过上限 ${limit}：截断。`,
    no: ({ next, newF, limit }) => `${next} 的 f = ${newF}，未超过上限 ${limit}。`,
  },
  again: ({ limit }) => `把上限提高到 ${limit}，即被截断的 f 中最小的。`,
} satisfies Lines<'ida-star'>;

const bellmanFord = {
  begin: ({ start }) => `Bellman-Ford 算法即将从 ${start} 出发。`,
  zero: dijkstra.zero,
  round: {
    other: ({ round }) => `第 ${round} 轮开始，每条边都要试一次。`,
    last: ({ round }) => `第 ${round} 轮是最后一轮，只作检查：此时只有负环还能降低 g。`,
  },
  each: ({ current, next, moveCost }) => `查看从 ${current} 到 ${next} 的边，代价为 ${moveCost}。`,
  sum: dijkstra.sum,
  isBetter: {
    ...dijkstra.isBetter,
    unreached: ({ current, next }) => `还没有通往 ${current} 的路，这条边对 ${next} 没有帮助。`,
  },
  lower: dijkstra.lower,
  link: dijkstra.link,
  isSettled: {
    yes: ({ round }) => `第 ${round} 轮没有降低任何 g，以后也不会：所有 g 都已确定。`,
    no: ({ round }) => `第 ${round} 轮降低了某些 g，它们可能再降低别的 g。`,
  },
  found: ({ goal, moves, cost, round }) =>
    `找到通往 ${goal} 的路径：${num(moves)} 步，代价 ${cost}，共 ${num(round)} 轮。`,
  noPath: {
    goalMissed: () => '没有路径。所有 g 都已确定，目标的 g 仍是 ∞。',
    noGoal: () => '结束。每个 g 都是到达该处的最低代价。',
  },
  cycle: ({ briefCycle, cycleCost }) =>
    `找到负环：${briefCycle}，代价 ${cycleCost}。每绕一圈，代价都更低。`,
} satisfies Lines<'bellman-ford'>;

const topological = {
  begin: () => '所有节点都未标记，序列为空。',
  anyLeft: { yes: () => '还有节点未标记，开始一次搜索。', no: () => '所有节点都已标记并排好。' },
  seed: ({ current }) => `${current} 是第一个未标记的节点，将它标记并入栈。`,
  loop: dfs.loop,
  look: dfs.look,
  isCycle: {
    yes: ({ current, next }) => `${current} 指向仍在栈中的 ${next}。`,
    no: ({ current }) => `从 ${current} 出发的边都不指回栈中。`,
  },
  cycle: ({ cycle }) => `不存在拓扑序：${cycle} 是一个环。`,
  canGoOn: {
    yes: ({ current }) => `${current} 指向一个未标记的节点，继续深入。`,
    no: ({ current }) => `${current} 指向的节点中没有待排的了。`,
  },
  push: ({ current, next }) => `沿着从 ${current} 出发的边前进：标记 ${next} 并入栈。`,
  pop: ({ current }) => `${current} 已完成。将它出栈，放到序列最前面。`,
  done: ({ expanded }) => `完成：${num(expanded)} 个节点已排好，每条边都由前指向后。`,
} satisfies Lines<'topological'>;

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

// A mistake has its right version's sentences, but for those that would no longer be true.

const stopWhenQueued = {
  ...dijkstra,
  put: {
    goal: ({ next, cost }) =>
      `${next} 就是目标，于是立即返回，代价为 ${cost}，不再等代价更低的路。`,
    other: dijkstra.put,
  },
} satisfies Lines<'stop-when-queued'>;

const neverReopen = {
  ...aStar,
  isBetter: {
    ...aStar.isBetter,
    refused: (facts) => `${gain(facts)}，但它已完成，这条代价更低的路被丢弃了。`,
  },
} satisfies Lines<'never-reopen'>;

const markOnPush = {
  ...dfs,
  begin: ({ start }) => `一个使用栈的搜索即将从 ${start} 出发。`,
  canGoOn: {
    yes: dfs.canGoOn.yes,
    no: ({ current }) => `${current} 的邻居无论是否访问过都已标记，所以它被当成了死胡同。`,
  },
  push: {
    alone: dfs.push,
    several: ({ current, next, alsoPushed }) =>
      `标记 ${next} 并入栈，压在它下面的还有 ${current} 的另外 ${num(alsoPushed)} 个未访问的邻居。`,
  },
  pop: { ...dfs.pop, more: ({ current, top }) => `${current} 出栈，露出 ${top}。` },
} satisfies Lines<'mark-on-push'>;

const copyLimit: Sentence = ({ mostCopies }) => `已达到 ${num(mostCopies)} 个副本的上限。`;
const reachedAll: Sentence = ({ unit, start, expanded }) =>
  `搜索走遍了从 ${start} 可达的${UNITS[unit]}，共扩展 ${num(expanded)} 次。`;

const markOnRemoval = {
  ...bfs,
  loop: { yes: ({ waiting }) => `算上副本，队列长度为 ${num(waiting)}，继续。`, no: bfs.loop.no },
  take: ({ current }) => `取出等得最久的 ${current}。直到现在它才算已标记。`,
  isNew: {
    unseen: bfs.isNew.yes,
    done: ({ next }) => `${next} 已完成：跳过。`,
    copied: ({ next }) => `${next} 已在队列中，但尚未完成，所以会再次入队。`,
    curbed: (facts) =>
      `${facts.next} 本会再次入队，但本次运行${copyLimit(facts)}真实的程序会继续下去。`,
  },
  found: { free: found, curbed: (facts) => `${found(facts)}${copyLimit(facts)}` },
  noPath: {
    goalMissed: (facts) => `没有路径。${reachedAll(facts)}`,
    noGoal: (facts) => `结束。${reachedAll(facts)}`,
    goalMissedCurbed: (facts) => `没有路径。${reachedAll(facts)}${copyLimit(facts)}`,
    noGoalCurbed: (facts) => `结束。${reachedAll(facts)}${copyLimit(facts)}`,
  },
} satisfies Lines<'mark-on-removal'>;

const addHIntoG = {
  ...aStar,
  sum: ({ current, next, gPlusMove, addedH, newG }) =>
    `${current} 的 g 加上这一步是 ${gPlusMove}。再加上 ${next} 的估计值 ${addedH}，得 ${newG}。`,
  lower: ({ next, newG }) => `${next} 的 g 现在是 ${newG}，估计值也都算在里面。`,
} satisfies Lines<'add-h-into-g'>;

const stopAtFirstMeeting = {
  ...bidirectional,
  canStop: {
    yes: ({ current }) => `两侧都已确定 ${current}，于是就在此接起两段，不管见过的最好路径是哪条。`,
    no: ({ current }) => `只有一侧确定了 ${current}，继续。`,
  },
} satisfies Lines<'stop-at-first-meeting'>;

export const algorithms: Words['algorithms'] = {
  dfs: { title: 'DFS', lines: dfs, entryLines: entryLines.dfs },
  bfs: { title: 'BFS', lines: bfs, entryLines: entryLines.bfs },
  dijkstra: { title: 'Dijkstra', lines: dijkstra, entryLines: entryLines.dijkstra },
  greedy: { title: '贪心', lines: greedy, entryLines: entryLines.greedy },
  'a-star': { title: 'A*', lines: aStar, entryLines: entryLines.aStar },
  bidirectional: { title: '双向搜索', lines: bidirectional },
  'jump-point': { title: '跳点搜索', lines: jumpPoint },
  iddfs: { title: '迭代加深', lines: iddfs },
  'ida-star': { title: 'IDA*', lines: idaStar },
  'bellman-ford': { title: 'Bellman-Ford', lines: bellmanFord },
  topological: { title: '拓扑序', lines: topological },
  backtracker: { title: '回溯法', lines: backtracker },
  prim: { title: 'Prim', lines: prim },
  kruskal: { title: 'Kruskal', lines: kruskal },
  wilson: { title: 'Wilson', lines: wilson },
  division: { title: '递归分割', lines: division },
  'stop-when-queued': { title: '入队即停', lines: stopWhenQueued },
  'never-reopen': { title: '从不重新打开', lines: neverReopen },
  'mark-on-push': { title: '入栈时标记', lines: markOnPush },
  'mark-on-removal': { title: '出队时标记', lines: markOnRemoval },
  'add-h-into-g': { title: '把 h 加进 g', lines: addHIntoG },
  'stop-at-first-meeting': { title: '首次相遇即停', lines: stopAtFirstMeeting },
} satisfies Narration;
