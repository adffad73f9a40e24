/** Stands where a node is missing. Node 0 is a real node. */
export const NO_NODE = -1;

export const MOVES = [4, 6, 8] as const;
export type Moves = (typeof MOVES)[number];

export interface Movement {
  /** On grids only: 8 adds diagonals, and 6 reads the cells as hexagons. */
  readonly moves: Moves;
  /**
   * The order of N, E, S and W. Diagonals follow, clockwise from NE. Or `alphabetical`, which sorts a
   * network's neighbours by name, and leaves a cell's as NESW.
   */
  readonly order: string;
  /** Whether a diagonal move may pass a wall, or between two. */
  readonly cutCorners: boolean;
  /** What a diagonal move multiplies the entered cell's cost by: √2 or 1. */
  readonly diagonalCost: number;
}

export const DEFAULT_MOVEMENT: Movement = {
  moves: 4,
  order: 'NESW',
  cutCorners: false,
  diagonalCost: Math.SQRT2,
};

/** The same for two movements in which every trip costs the same. */
export function costKey({ moves, cutCorners, diagonalCost }: Movement): string {
  return `${moves} ${cutCorners} ${diagonalCost}`;
}

/** All that a search may know of a map. Nodes are the integers below `nodeCount`. */
export interface Graph {
  readonly nodeCount: number;
  readonly maxDegree: number;
  /** Fills `edges` with the ways out of a node, in neighbour order. */
  edgesFrom(node: number, edges: Edges): void;
  /** Fills `edges` with the ways into a node. Costs need not be the same both ways. */
  edgesTo(node: number, edges: Edges): void;
}

/** One node's edges. A search refills a single list rather than allocate one for every node. */
export class Edges {
  count = 0;
  readonly nodes: Int32Array;
  readonly costs: Float64Array;

  constructor(graph: Graph) {
    this.nodes = new Int32Array(graph.maxDegree);
    this.costs = new Float64Array(graph.maxDegree);
  }

  add(node: number, cost: number): void {
    this.nodes[this.count] = node;
    this.costs[this.count++] = cost;
  }
}

/** What a path costs, by the cheapest edge between each pair. Infinite if some pair has none. */
export function pathCost(graph: Graph, path: readonly number[]): number {
  const edges = new Edges(graph);
  let total = 0;
  for (let step = 1; step < path.length; step++) {
    graph.edgesFrom(path[step - 1], edges);
    let cheapest = Infinity;
    for (let i = 0; i < edges.count; i++) {
      if (edges.nodes[i] === path[step]) cheapest = Math.min(cheapest, edges.costs[i]);
    }
    total += cheapest;
  }
  return total;
}
