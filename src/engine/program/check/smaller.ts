// Ways to make a map simpler, boldest first. Each keeps costs at 1 or more, and h consistent.
import { paintCells } from '../../maps/grid/edit.ts';
import { type Grid, WALL } from '../../maps/grid/grid.ts';
import type { Problem } from '../../maps/map.ts';
import { addEdge, changeEdge, removeEdge, removeNode } from '../../maps/network/edit.ts';
import type { Network } from '../../maps/network/network.ts';

interface Leanings {
  /** A right path, along which the ends may move in. */
  readonly right: readonly number[];
  /** A run without end is easiest to follow among few open cells, and any other among few walls. */
  readonly addsWalls: boolean;
  readonly keepsSquare?: boolean;
}

export function smallerThan(problem: Problem, leanings: Leanings): Problem[] {
  const { map } = problem;
  if (map.kind === 'grid') return smallerGrids({ ...problem, map }, leanings);
  return map.kind === 'network' ? smallerNetworks({ ...problem, map }, leanings) : [];
}

/** A list's halves, then its quarters, and so on down to single items. */
function portionsOf<Item>(items: readonly Item[]): Item[][] {
  const portions: Item[][] = [];
  for (let size = items.length; size > 0; size >>= 1)
    for (let i = 0; i < items.length; i += size) portions.push(items.slice(i, i + size));
  return portions;
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

function smallerGrids(problem: Problem<Grid>, leanings: Leanings): Problem<Grid>[] {
  const { width, height, costs } = problem.map;
  const ends = [problem.start, ...problem.goals];
  const cellsThat = (test: (cost: number, cell: number) => boolean): number[][] =>
    portionsOf(upTo(costs.length).filter((cell) => test(costs[cell], cell)));
  const [rows, columns] = [portionsOf(upTo(height)), portionsOf(upTo(width))];
  const cuts = leanings.keepsSquare
    ? rows.flatMap((some) => columns.filter((c) => c.length === some.length).map((c) => [some, c]))
    : [...rows.map((some) => [some, []]), ...columns.map((some) => [[], some])].sort(
        (a, b) => b.flat().length - a.flat().length,
      );
  const walls = leanings.addsWalls
    ? cellsThat((cost, cell) => cost !== WALL && !ends.includes(cell))
    : cellsThat((cost) => cost === WALL);
  return [
    ...cuts.flatMap(([someRows, someColumns]) => without(problem, someRows, someColumns) ?? []),
    ...cellsThat((cost) => cost > 1).map((cells) => paintCells(problem, cells, 1)),
    ...upTo(costs.length)
      .filter((cell) => costs[cell] > 2)
      .map((cell) => paintCells(problem, [cell], costs[cell] - 1)),
    ...walls.map((cells) => paintCells(problem, cells, leanings.addsWalls ? WALL : 1)),
  ];
}

/** A grid less some rows and columns. An end that stood on one moves to the nearest cell left. */
function without(
  { map, start, goals }: Problem<Grid>,
  rows: readonly number[],
  columns: readonly number[],
): Problem<Grid> | undefined {
  const ys = upTo(map.height).filter((y) => !rows.includes(y));
  const xs = upTo(map.width).filter((x) => !columns.includes(x));
  if (xs.length === 0 || ys.length === 0) return undefined;
  const costs = Float64Array.from(ys.flatMap((y) => xs.map((x) => map.costs[y * map.width + x])));
  const nearest = (kept: number[], old: number): number =>
    Math.max(
      0,
      kept.findLastIndex((each) => each <= old),
    );
  const [first, ...others] = [start, ...goals].map((cell) => {
    const moved =
      nearest(ys, Math.floor(cell / map.width)) * xs.length + nearest(xs, cell % map.width);
    costs[moved] ||= 1;
    return moved;
  });
  return {
    map: { ...map, width: xs.length, height: ys.length, costs },
    start: first,
    goals: others,
  };
}

function smallerNetworks(problem: Problem<Network>, { right }: Leanings): Problem<Network>[] {
  const { nodes, edges } = problem.map;
  const ends = [problem.start, ...problem.goals];
  const inner = upTo(nodes.length).filter((node) => !ends.includes(node));
  const h = (node: number): number => nodes[node].estimate ?? 0;
  const lessH = (by: number): Network => ({
    ...problem.map,
    nodes: nodes.map((node, i) => ({ ...node, estimate: Math.max(0, h(i) - by) })),
  });
  // Each of these lets a node go that was an end.
  const movedIn = [
    removeNode({ ...problem, start: right[1] }, problem.start),
    ...problem.goals.map((goal) => {
      const before = right.at(-2) ?? goal;
      return removeNode({ ...problem, map: lessH(h(before)), goals: [before] }, goal);
    }),
  ];
  const cheaper = edges.flatMap(({ from, to, cost }, index) => {
    const least = Math.max(1, Math.abs(h(from) - h(to)));
    return [...new Set([least, cost >> 1, cost - 1])]
      .filter((lower) => lower >= least && lower < cost)
      .map((lower) => changeEdge(problem, index, { cost: lower }));
  });
  return [
    ...portionsOf(inner).map((some) => some.reduceRight(removeNode, problem)),
    ...(right.length > 2 ? movedIn : []),
    ...portionsOf(upTo(edges.length)).map((some) => some.reduceRight(removeEdge, problem)),
    ...inner.flatMap((node) => bypassing(problem, node) ?? []),
    ...(nodes.some((_, node) => h(node) > 0) ? [{ ...problem, map: lessH(Infinity) }] : []),
    ...cheaper,
  ];
}

/** One edge in place of a node that lies between two others, on a map with uneven costs. */
function bypassing(problem: Problem<Network>, node: number): Problem<Network> | undefined {
  const { edges } = problem.map;
  const own = edges.filter((edge) => edge.from === node || edge.to === node);
  const others = own.map((edge) => edge.from + edge.to - node);
  const [from, to] = others;
  const areJoined = edges.some((edge) => others.includes(edge.from) && others.includes(edge.to));
  const isEven = edges.every(({ cost }) => cost === 1);
  if (own.length !== 2 || areJoined || isEven) return undefined;
  const cost = own[0].cost + own[1].cost;
  return removeNode(addEdge(problem, { from, to, cost, oneWay: false }), node);
}
