// Any map, whatever its kind. A topic adds a kind to MapTypes and MAP_KINDS.
import type { Flaw } from '../document/faults.ts';
import { rememberLatest } from '../remember.ts';
import { ranksOf } from './by-name.ts';
import { sidesIn } from './cell-graph.ts';
import type { Cells } from './cells.ts';
import { costKey, Edges, type Graph, type Movement, type Moves, NO_NODE } from './graph.ts';
import type { Grid } from './grid/grid.ts';
import { gridKind } from './grid/kind.ts';
import type { MapControl, MapKind, NodePlace, Point, ProblemOn } from './kind.ts';
import { mazeKind } from './maze/kind.ts';
import type { Maze } from './maze/maze.ts';
import { networkKind } from './network/kind.ts';
import type { Network } from './network/network.ts';

export { NO_NODE } from './graph.ts';
export { type Point, startsOf } from './kind.ts';

/** Each kind's data, by its name. */
export interface MapTypes {
  grid: Grid;
  maze: Maze;
  network: Network;
}

export type KindName = keyof MapTypes;
export type MapOfKind<Name extends KindName> = MapTypes[Name];

export const MAP_KINDS = { grid: gridKind, maze: mazeKind, network: networkKind } as {
  [Name in KindName]: MapKind<MapOfKind<Name>>;
};

export type AnyMap = MapOfKind<KindName>;
/** A map made of rows of cells. */
export type CellMap = Extract<AnyMap, Cells>;
export type Problem<Map extends AnyMap = AnyMap> = ProblemOn<Map>;

/** What a map is listed under, in the tables of kinds, drawings, texts and words. */
export function kindNameOf(map: AnyMap): KindName {
  return (map as Cells).variant ?? map.kind;
}

export function kindOf<Map extends AnyMap>(map: Map): MapKind<Map> {
  return MAP_KINDS[kindNameOf(map)] as unknown as MapKind<Map>;
}

export function hasCells(map: AnyMap): map is CellMap {
  return 'width' in map;
}

export function hasControl(map: AnyMap, control: MapControl): boolean {
  return kindOf(map).controls.includes(control);
}

export function hasDiagonals(map: AnyMap, { moves }: Pick<Movement, 'moves'>): boolean {
  return moves === 8 && hasControl(map, 'moves');
}

/** The order of a cell's neighbours, before any diagonals. */
export function sidesOf(map: AnyMap, { order }: Movement): readonly string[] {
  return kindOf(map).sides ?? sidesIn(order);
}

const relaid = rememberLatest<AnyMap, AnyMap>();

/** A grid's cells are hexagons under six moves, and otherwise squares. Other maps stay as they are. */
export function laidOutFor<Map extends AnyMap>(map: Map, moves: Moves): Map {
  const variant = moves === 6 ? 'hex-grid' : undefined;
  if (map.kind !== 'grid' || map.variant === variant) return map;
  return relaid(map, '', () => ({ ...map, variant })) as Map;
}

export function nodeCount(map: AnyMap): number {
  return kindOf(map).nodeCount(map);
}

export function isPartial(map: AnyMap): boolean {
  return kindOf(map).isPartial?.(map) ?? false;
}

/** Whether this is a node, and a start or goal can stand on it. */
export function isOpen(map: AnyMap, node: number): boolean {
  const kind = kindOf(map);
  if (!Number.isInteger(node) || node < 0 || node >= kind.nodeCount(map)) return false;
  return kind.isOpen?.(map, node) ?? true;
}

/** The nodes at a node's place. A start or goal stands on the first. */
export function statesAt(map: AnyMap, node: number): number[] {
  return (node !== NO_NODE && kindOf(map).statesAt?.(map, node)) || [node];
}

/** Every node at which a search may end. */
export function goalStates({ map, goals }: Problem): readonly number[] {
  return kindOf(map).statesAt ? goals.flatMap((goal) => statesAt(map, goal)) : goals;
}

const openCounts = rememberLatest<AnyMap, number>();

/** How many nodes a search could stand on. */
export function openCount(map: AnyMap): number {
  return openCounts(map, '', () => {
    const kind = kindOf(map);
    let count = kind.nodeCount(map);
    for (let node = count - 1; kind.isOpen && node >= 0; node--)
      if (!kind.isOpen(map, node)) count--;
    return count;
  });
}

export function nodeName(map: AnyMap, node: number): string {
  return kindOf(map).nodeName(map, node);
}

const rankings = rememberLatest<AnyMap, Int32Array>();

/** Gives a node's place by name, with 2 before 10. A cell's name is its column and then its row. */
export function rankIn(map: AnyMap): (node: number) => number {
  const ownRank = kindOf(map).rank?.(map);
  if (ownRank) return ownRank;
  if (hasCells(map))
    return (cell) => (cell % map.width) * map.height + Math.floor(cell / map.width);
  const names = (): string[] =>
    Array.from({ length: nodeCount(map) }, (_, node) => nodeName(map, node));
  let ranks: Int32Array | undefined;
  return (node) => (ranks ??= rankings(map, '', () => ranksOf(names())))[node];
}

const renamed = rememberLatest<AnyMap, AnyMap>();

/** The map with its cells called (row,column), or else as in a spreadsheet. */
export function withIndexedCells(map: AnyMap, isIndexed: boolean): AnyMap {
  if (!hasCells(map) || isIndexed === !!map.isIndexed) return map;
  return renamed(map, '', () => ({ ...map, isIndexed }));
}

export function placeOf(map: AnyMap, node: number): NodePlace {
  return kindOf(map).placeOf(map, node);
}

export function findNode(map: AnyMap, place: unknown): number | Flaw {
  return kindOf(map).findNode(map, place);
}

const NOWHERE: Point = { x: 0, y: 0 };

export function positionOf(map: AnyMap, node: number): Point {
  return kindOf(map).positionOf(map, node) ?? NOWHERE;
}

export function hasNegativeCost(map: AnyMap): boolean {
  return kindOf(map).hasNegativeCost?.(map) ?? false;
}

/** Throws if the map has a negative cycle, round which no cost is the least. */
export function checkCycles(map: AnyMap): void {
  kindOf(map).refuseNegativeCycle?.(map);
}

export function smallestCost(map: AnyMap): number {
  return kindOf(map).smallestCost?.(map) ?? 1;
}

// Maps never change, so a graph built for one query serves all later ones.
const built = new WeakMap<AnyMap, Map<string, Graph>>();

export function graphOf(map: AnyMap, movement: Movement): Graph {
  const graphs = built.get(map) ?? new Map<string, Graph>();
  const key = costKey(movement) + movement.order;
  const graph = graphs.get(key) ?? kindOf(laidOutFor(map, movement.moves)).graph(map, movement);
  built.set(map, graphs.set(key, graph));
  return graph;
}

/** The ways out of a node, for code that is in no hurry. */
export function exitsFrom(
  { problem, settings }: { problem: Problem; settings: Movement },
  node: number,
): { node: number; cost: number }[] {
  const graph = graphOf(problem.map, settings);
  const edges = new Edges(graph);
  graph.edgesFrom(node, edges);
  return Array.from({ length: edges.count }, (_, i) => ({
    node: edges.nodes[i],
    cost: edges.costs[i],
  }));
}
