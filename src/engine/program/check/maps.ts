// The maps that a program is tried on, smallest first. On every one, costs are whole numbers from 1
// and h is consistent, so that each textbook form of a search is right.
import { columnName } from '../../maps/cells.ts';
import { DEFAULT_MOVEMENT } from '../../maps/graph.ts';
import { COST_SYMBOLS, type Grid, openGrid, WALL } from '../../maps/grid/grid.ts';
import { exitsFrom, graphOf, hasCells, nodeCount, type Problem } from '../../maps/map.ts';
import type { Network, NetworkEdge } from '../../maps/network/network.ts';
import { Random } from '../../random.ts';
import { costsFrom } from '../../search/distance-field.ts';

/** Which maps are fair to a program. */
export interface MapTerms {
  readonly hasGrids: boolean;
  readonly hasNetworks: boolean;
  /** Whether moves may differ in cost. */
  readonly hasCosts: boolean;
  readonly hasOneWayEdges: boolean;
  readonly isSquare: boolean;
  readonly isCornerToCorner: boolean;
}

const SPACING = 130;

/** Rows, with a space between them. With no G, the start is the goal. */
function grid(text: string): Problem<Grid> {
  const rows = text.split(' ');
  const cells = rows.join('');
  const map = openGrid(rows[0].length, rows.length);
  map.costs.set([...cells].map((symbol) => Math.abs(COST_SYMBOLS.indexOf(symbol))));
  const start = cells.indexOf('S');
  return { map, start, goals: [cells.includes('G') ? cells.indexOf('G') : start] };
}

/** Nodes as "name column row h", from the start to the goal, and edges as "A-B 3", or "A>B 3" if one-way. */
function network(nodeList: string, edgeList: string): Problem<Network> {
  const nodes = nodeList.split(', ').map((node) => {
    const [name, x, y, estimate] = node.split(' ');
    return { name, position: { x: +x * SPACING, y: +y * SPACING }, estimate: +estimate };
  });
  const edges = edgeList.split(', ').map((edge) => {
    const [from, to, cost] = edge.split(/[-> ]/);
    const indexOf = (end: string): number => nodes.findIndex(({ name }) => name === end);
    return { from: indexOf(from), to: indexOf(to), cost: +cost, oneWay: edge.includes('>') };
  });
  return { map: { kind: 'network', nodes, edges }, start: 0, goals: [nodes.length - 1] };
}

/** A grid's open cells as named nodes, with the same edges. */
function withNames(problem: Problem<Grid>): Problem<Network> {
  const { width, costs } = problem.map;
  const cells = [...costs.keys()].filter((cell) => costs[cell] !== WALL);
  const nodes = cells.map((cell, node) => ({
    name: columnName(node),
    position: { x: (cell % width) * SPACING, y: Math.floor(cell / width) * SPACING },
  }));
  const edges = cells.flatMap((cell, from) =>
    exitsFrom({ problem, settings: DEFAULT_MOVEMENT }, cell)
      .filter(({ node }) => node > cell)
      .map(({ node, cost }) => ({ from, to: cells.indexOf(node), cost, oneWay: false })),
  );
  const [start, goal] = [problem.start, problem.goals[0]].map((cell) => cells.indexOf(cell));
  return { map: { kind: 'network', nodes, edges }, start, goals: [goal] };
}

export const FIRST_GRID = grid('S.. ##. ##G');
export const FIRST_NETWORK = withNames(FIRST_GRID);

const EDGE_CASES = [
  grid('S'),
  grid('... .S. ...'),
  grid('SG'),
  // No path, but for an index of −1 or an edge that is not looked for.
  grid('S.#G'),
  grid('G # . S'),
  grid('S.# .#. #.G'),
  grid('S.#. ..#. ###. ...G'),
  grid('S#G .#. .#. ...'),
  grid('S... ###. G...'),
  // Wider than tall, and taller than wide, in each direction.
  grid('S.#... ....#G'),
  grid('G. .# .. #. .. .S'),
  grid('G...# .##.. ...#S'),
  // A dead end in whichever direction is tried first.
  grid('##.## ##.## ..S.. ##.#. ##.#G'),
  grid('G#.## .#.## ..S.. ##.## ##.##'),
  network('S 0 0 0, A 1 0 0, B 0 1 0, G 2 1 0', 'S-A 1, A-B 1, B-S 1'),
  { ...network('S 0 0 0, A 1 0 0', 'S-A 1'), goals: [0] },
  network('S 0 0 0, A 1 0 0, G 2 0 0', 'S>A 1, G>A 1'),
  network('S 0 0 0, A 0 1 0, B 1 1 0, End 2 1 0, G 1 0 0', 'G>S 1, S>A 1, A>End 1, A>B 1, B>G 1'),
  // Names that hold one another, which `in` and `set` take apart.
  network('AB 0 0 0, A 1 0 0, B 2 0 0, BA 2 1 0, ABA 1 1 0', 'AB-A 1, A-B 1, B-BA 1, BA-ABA 1'),
];

const TRAPS = [
  // The goal is first offered, by the fewest moves, at too high a cost.
  network('S 0 1 2, A 1 0 1, G 2 1 0', 'S-G 5, S-A 1, A-G 1'),
  // So is a node on the way to it.
  network('S 0 1 0, A 1 0 0, B 2 1 0, G 3 1 0', 'S-B 5, S-A 1, A-B 1, B-G 1'),
  // The node that looks nearest is on the dearer way.
  network('S 0 1 3, A 1 0 2, B 1 2 3, G 2 1 0', 'S-A 2, A-G 7, S-B 2, B-G 3'),
  // The cheaper way has more nodes, whose h would add up.
  network('S 0 1 6, A 1 0 4, B 2 0 2, G 3 1 0', 'S-A 2, A-B 2, B-G 2, S-G 7'),
  // As text, 10 comes before 9.
  network('S 0 1 0, A 1 0 0, G 2 1 0', 'S-G 10, S-A 8, A-G 1'),
  grid('S9G ...'),
  // Heading straight for the goal leads the long way round.
  grid('....... .#####. .S...#G .###.#. ####.#. ####...'),
  grid('........ .######. ..S...#G #####.#. #####...'),
];

/** Open rooms, with many equal ways to each cell. They show whether a search takes a node again. */
const rooms = [
  grid('S..... ...... ...... ...... ...... .....G'),
  grid('S..... ...... ...... ...... ....## ....#G'),
];
const namedRoom = withNames(rooms[1]);
export const ROOMS: ReadonlySet<Problem> = new Set([...rooms, namedRoom]);

/** How many seeded grids there are of about each side. Networks are half as wide, and half as many. */
const SIZES = [
  [4, 10],
  [6, 14],
  [8, 16],
  [11, 20],
  [14, 30],
  [17, 12],
  [20, 12],
  [26, 4],
  [32, 2],
];

export function trialMaps(terms: MapTerms): Problem[] {
  const random = new Random(1);
  const seeded = SIZES.flatMap(([side, count]) =>
    Array.from({ length: count }, (_, i): Problem[] => [
      ...(terms.hasGrids ? [seededGrid(side, i, terms, random)] : []),
      ...(i % 2 === 0 || !terms.hasGrids
        ? [seededNetwork(Math.ceil(side / 2), terms, random)]
        : []),
    ]).flat(),
  );
  const inRooms = terms.hasGrids ? rooms : [namedRoom];
  return [...EDGE_CASES, ...TRAPS, ...inRooms, ...seeded].filter((each) => isFair(each, terms));
}

function isFair({ map }: Problem, terms: MapTerms): boolean {
  const costs = map.kind === 'network' ? map.edges.map(({ cost }) => cost) : [];
  if (map.kind === 'grid') costs.push(...map.costs);
  if (!terms.hasCosts && costs.some((cost) => cost > 1)) return false;
  if (map.kind === 'network')
    return terms.hasNetworks && (terms.hasOneWayEdges || !map.edges.some((edge) => edge.oneWay));
  const hasOpenCorners = costs[0] !== WALL && costs[nodeCount(map) - 1] !== WALL;
  return (
    terms.hasGrids &&
    (!terms.isSquare || (hasCells(map) && map.width === map.height)) &&
    (!terms.isCornerToCorner || hasOpenCorners)
  );
}

/** Dense enough that the way bends often. Most are crossed between corners, and most can be crossed. */
function seededGrid(side: number, index: number, terms: MapTerms, random: Random): Problem<Grid> {
  const skew = terms.isSquare ? 0 : random.below(3) - 1;
  const map = openGrid(side + skew, side - skew);
  const { costs, width } = map;
  const last = costs.length - 1;
  const corners = [0, width - 1, last, last - width + 1];
  const isBetweenCorners = terms.isCornerToCorner || index % 5 < 4;
  const start = isBetweenCorners
    ? corners[terms.isCornerToCorner ? 0 : index % 4]
    : random.below(last);
  const goal = isBetweenCorners ? last - start : random.below(last);
  const hasTerrain = terms.hasCosts && index % 3 === 0;
  for (;;) {
    for (let cell = 0; cell <= last; cell++) {
      const isWall = random.fraction() < 0.27 && cell !== start && cell !== goal;
      costs[cell] = isWall ? WALL : 1 + (hasTerrain ? random.below(3) * random.below(5) : 0);
    }
    const drawn = { ...map, costs: costs.slice() };
    const isCrossed = costsFrom(graphOf(drawn, DEFAULT_MOVEMENT), start)[goal] < Infinity;
    if (isCrossed || index % 10 === 9) return { map: drawn, start, goals: [goal] };
  }
}

/** Nodes on a lattice, so that no edges cross. No edge costs less than h can fall along it. */
function seededNetwork(side: number, terms: MapTerms, random: Random): Problem<Network> {
  const [width, count] = [side + 1, (side + 1) * side];
  const start = random.below(side) * width;
  const goal = random.below(side) * width + side;
  const unit = terms.hasCosts ? 1 + random.below(3) : 1;
  const oneWayShare = terms.hasOneWayEdges ? random.below(2) / 4 : 0;
  // Shuffled, so that the order of names tells nothing.
  const names = Int32Array.from({ length: count }, (_, node) => node);
  const nodes = Array.from({ length: count }, (_, node) => {
    const [x, y] = [node % width, Math.floor(node / width)];
    const moves = Math.max(side - x, Math.abs(Math.floor(goal / width) - y));
    const position = { x: x * SPACING, y: y * SPACING };
    return { name: columnName(random.draw(names, node)), position, estimate: unit * moves };
  });
  const edges: NetworkEdge[] = [];
  const join = (a: number, b: number): void => {
    if (Math.max(a, b) >= count || random.fraction() < 0.25) return;
    const [from, to] = random.below(2) ? [a, b] : [b, a];
    const cost = unit + (terms.hasCosts ? random.below(7) : 0);
    edges.push({ from, to, cost, oneWay: random.fraction() < oneWayShare });
  };
  for (let node = 0; node < count; node++) {
    join(node, node + width);
    if (node % width === side) continue;
    join(node, node + 1);
    if (random.below(2)) join(node, node + width + 1);
    else join(node + 1, node + width);
  }
  return { map: { kind: 'network', nodes, edges }, start, goals: [goal] };
}
