// Goldberg and Harrelson's ALT: lower bounds from true costs to and from a few landmarks.
import { DEFAULT_MOVEMENT, Edges, type Graph, type Movement } from '../maps/graph.ts';
import {
  type AnyMap,
  checkCycles,
  goalStates,
  graphOf,
  isOpen,
  kindOf,
  type Problem,
} from '../maps/map.ts';
import { rememberLatest } from '../remember.ts';
import { costsFrom, costsTo } from '../search/distance-field.ts';
import { BoxTree } from '../structures/box-tree.ts';
import { isLess } from '../tolerance.ts';
import { capped } from './exact.ts';

const MOST_LANDMARKS = 4;

interface Landmark {
  readonly node: number;
  /** True costs. Capping those with no way keeps every bound that is drawn from them consistent. */
  readonly from: Float64Array;
  readonly to: Float64Array;
}

const surveys = rememberLatest<Graph, Landmark[]>();

/** A map's landmarks, each as far as can be from those before it. They ignore start and goals. */
export function landmarksOf(map: AnyMap, movement: Movement): Landmark[] {
  checkCycles(map);
  // One fixed order, so that a single survey serves every order of neighbours.
  const graph = graphOf(map, { ...movement, order: DEFAULT_MOVEMENT.order });
  return surveys(graph, '', () => {
    const measure = (node: number): Landmark => {
      const from = capped(costsFrom(graph, node));
      // Where every move costs the same both ways, one table serves for two.
      return {
        node,
        from,
        to: kindOf(map).isSymmetric(map) ? from : capped(costsTo(graph, [node])),
      };
    };
    const piece = largestPiece(map, graph);
    const landmarks: Landmark[] = [];
    // Any node will do to measure from at first: what is farthest from it lies on the rim.
    let known = [measure(piece[0])];
    while (landmarks.length < MOST_LANDMARKS) {
      const node = farthest(piece, known);
      if (landmarks.some((landmark) => landmark.node === node)) break;
      landmarks.push(measure(node));
      known = landmarks;
    }
    return landmarks;
  });
}

/** By the triangle inequality, a trip costs at least the difference in its ends' costs to a landmark. */
export function landmarkHeuristic(problem: Problem, movement: Movement): (node: number) => number {
  const [map, goals] = [problem.map, goalStates(problem)];
  if (goals.length === 0) return () => 0;
  const landmarks = landmarksOf(map, movement);
  // A goal is a point whose coordinates are its costs to and from each landmark.
  const tables = landmarks.flatMap(({ to, from }) => [to, from]);
  const tree = new BoxTree(tables.map((costs) => Float64Array.from(goals, (goal) => costs[goal])));
  return (node) =>
    tree.least((low, high) => {
      let bound = 0;
      for (let i = 0; i < tables.length; i += 2) {
        bound = Math.max(bound, tables[i][node] - high[i], low[i + 1] - tables[i + 1][node]);
      }
      return bound;
    });
}

function farthest(nodes: readonly number[], landmarks: readonly Landmark[]): number {
  let [choice, widest] = [nodes[0], 0];
  for (const node of nodes) {
    let gap = Infinity;
    for (const { from, to } of landmarks) gap = Math.min(gap, from[node] + to[node]);
    if (isLess(widest, gap)) [choice, widest] = [node, gap];
  }
  return choice;
}

/** A landmark says nothing about any piece but its own, so none is spent on a stray pocket. */
function largestPiece(map: AnyMap, graph: Graph): number[] {
  const isSeen = new Uint8Array(graph.nodeCount);
  const edges = new Edges(graph);
  let largest: number[] = [];
  for (let root = 0; root < graph.nodeCount; root++) {
    if (isSeen[root] || !isOpen(map, root)) continue;
    const piece = [root];
    isSeen[root] = 1;
    for (const node of piece) {
      for (const way of ['edgesFrom', 'edgesTo'] as const) {
        graph[way](node, edges);
        for (let i = 0; i < edges.count; i++) {
          if (!isSeen[edges.nodes[i]]) piece.push(edges.nodes[i]);
          isSeen[edges.nodes[i]] = 1;
        }
      }
    }
    if (piece.length > largest.length) largest = piece;
  }
  return largest;
}
