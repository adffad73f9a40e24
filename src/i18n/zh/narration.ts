// A sentence for each line of each algorithm. step-facts.ts lists what a sentence can say, and
// step-cases.ts decides between a line's cases.
import type { AlgorithmWords, Lines, Narration, Sentence } from '../narrate.ts';
import { num } from '../numbers.ts';
import type { Tie } from '../step-facts.ts';

export const UNITS = new Map(Object.entries({ node: '节点', cell: '格子', state: '状态' }));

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
const seeding =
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
      `没有路径。搜索走遍了从 ${start} 可达的 ${num(reached)} 个${UNITS.get(unit)}，始终未遇到目标。`,
    noGoal: ({ reached, unit, start }) =>
      `结束。由于没有目标，搜索走遍了从 ${start} 可达的 ${num(reached)} 个${UNITS.get(unit)}。`,
  },
} satisfies Partial<Lines<'bfs'>>;

export const dfs = {
  ...endings,
  begin: ({ start }) => `深度优先搜索即将从 ${start} 出发。`,
  seed: ({ top }) => `标记 ${top} 并入栈。目前路径上只有 ${top}。`,
  loop: {
    yes: ({ waiting, unit }) => `栈中有 ${num(waiting)} 个${UNITS.get(unit)}，继续。`,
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
    yes: ({ waiting, unit }) => `前沿中有 ${num(waiting)} 个${UNITS.get(unit)}，继续。`,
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

export const algorithms: Record<string, AlgorithmWords> = {
  dfs: { title: 'DFS', lines: dfs, entryLines: entryLines.dfs },
  bfs: { title: 'BFS', lines: bfs, entryLines: entryLines.bfs },
  dijkstra: { title: 'Dijkstra', lines: dijkstra, entryLines: entryLines.dijkstra },
  greedy: { title: '贪心', lines: greedy, entryLines: entryLines.greedy },
  'a-star': { title: 'A*', lines: aStar, entryLines: entryLines.aStar },
} satisfies Narration;

// Any figure may name a generator in a menu. Their sentences come with their topic.
algorithms.backtracker = { title: '回溯法', lines: {} };
algorithms.prim = { title: 'Prim', lines: {} };
algorithms.kruskal = { title: 'Kruskal', lines: {} };
algorithms.wilson = { title: 'Wilson', lines: {} };
algorithms.division = { title: '递归分割', lines: {} };
