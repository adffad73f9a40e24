// Maps are plain data and never change: an edit makes a new one.
import type { Flaw } from '../document/faults.ts';
import type { Fault } from '../input-error.ts';
import type { SearchSettings } from '../search/settings.ts';
import type { Graph, Movement } from './graph.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A node as files and programs know it: a cell's `[x, y]`, or a name. */
export type NodePlace = [x: number, y: number] | string;

export interface ProblemOn<Map> {
  readonly map: Map;
  readonly start: number;
  /** More nodes that a search sets out from at once. None is the start, and none is repeated. */
  readonly otherStarts?: readonly number[];
  /** Any one will do. With none, a search visits all that it can reach. */
  readonly goals: readonly number[];
}

export function startsOf({ start, otherStarts = [] }: ProblemOn<unknown>): number[] {
  return [start, ...otherStarts];
}

/** The problem with these starts, of which there is at least one. Repeats are dropped. */
export function withStarts<Map>(
  { map, goals }: Omit<ProblemOn<Map>, 'start'>,
  starts: readonly number[],
): ProblemOn<Map> {
  const [start, ...otherStarts] = new Set(starts);
  return { map, start, goals, ...(otherStarts.length > 0 && { otherStarts }) };
}

/** Something that a map's text cannot hold. The words are in src/i18n. */
export type Loss =
  | { code: 'water' }
  | { code: 'cost-under-marker' }
  | { code: 'start-is-goal' }
  | { code: 'kind-of-map' }
  | { code: 'hexagons' }
  | { code: 'no-goal' }
  | { code: 'other-starts' }
  | { code: 'other-goals' }
  | { code: 'cells-as-nodes' }
  | { code: 'start-and-goals' }
  | { code: 'positions' }
  | { code: 'estimates' }
  | { code: 'parallel-edges' }
  | { code: 'zero-costs' }
  | { code: 'neighbour-order' }
  | { code: 'renamed'; name: string; written: string }
  | { code: 'too-large-to-open'; limit: number };

export interface Writing {
  readonly text: string;
  readonly extension: 'txt' | 'csv' | 'py' | 'dot';
  /** With none, the text reads back as the same problem, though its goals may be reordered. */
  readonly losses: Loss[];
}

/** A choice that makes a difference on only some kinds of map. `labels` picks a node's number. */
export type MapControl = 'moves' | 'order' | 'labels';

/** What is about to be run on a problem. */
export interface Plan {
  readonly algorithm: string;
  readonly settings: SearchSettings;
  readonly maxExpansions?: number;
}

/** All that differs from one kind of map to another, drawing apart. map.ts lists the kinds. */
export interface MapKind<Map> {
  /** What a sentence calls one of its nodes. */
  readonly noun: 'cell' | 'node' | 'state';
  readonly controls: readonly MapControl[];
  /** The compass points of a cell's neighbours, where no setting changes their order. */
  readonly sides?: readonly string[];

  nodeCount(map: Map): number;
  /** For a map that may have far more edges than nodes. */
  edgeCount?(map: Map): number;
  /** Whether a start or goal can stand on a node. Without this, one can stand on any. */
  isOpen?(map: Map, node: number): boolean;
  /**
   * For a map with several nodes at one place: all those at a node's. Starts and goals stand on the
   * first, and a goal is reached at any.
   */
  statesAt?(map: Map, node: number): number[];
  graph(map: Map, movement: Movement): Graph;
  /** Whether every move can be made backwards, at the same cost. */
  isSymmetric(map: Map): boolean;
  hasOneWayEdge?(map: Map): boolean;
  hasNegativeCost?(map: Map): boolean;
  refuseNegativeCycle?(map: Map): void;
  /** The size of the smallest cost that is not 0, or 1 if that is less. Without this, 1. */
  smallestCost?(map: Map): number;
  /** Why there is no path, where that can be told without a search. */
  whyNoPath?(problem: ProblemOn<Map>): Fault | undefined;

  /** Whether a map has numbered only some of its states. It then has no true costs, and no verdict. */
  isPartial?(map: Map): boolean;
  /** Such a map with the states at these places, which came from outside. */
  including?(map: Map, places: readonly unknown[]): Map;
  /** The problem on a map that has all the states that a run will reach. It may refuse the run. */
  prepare?(problem: ProblemOn<Map>, plan: Plan): ProblemOn<Map>;

  /** What the reader calls a node. */
  nodeName(map: Map, node: number): string;
  /** A node's place by name, for a map with too many nodes to sort their names. */
  rank?(map: Map): (node: number) => number;
  placeOf(map: Map, node: number): NodePlace;
  /** The open node at a place that came from outside, or what is wrong with the place. */
  findNode(map: Map, place: unknown): number | Flaw;
  /** Where a node is, for the heuristics that measure distance. A cell is at its column and row. */
  positionOf(map: Map, node: number): Point | undefined;
  hasPositions(map: Map): boolean;

  /** The presets that only this kind has, by name. */
  readonly heuristics?: Partial<
    Record<string, (problem: ProblemOn<Map>) => (node: number) => number>
  >;
  /** All that its formulas may name, where distances mean nothing: its presets, `zero` or `exact`. */
  formulaNames?(map: Map): readonly string[];
  /** The preset that `auto` stands for. It follows the moves, so it never overestimates by them. */
  fittingPreset(map: Map, movement: Movement): string;
  /** What `auto` multiplies that preset by, where it would otherwise overestimate. */
  presetScale?(map: Map): number;

  /** Crops or extends a map from its top left. New cells are open, and markers are pulled inside. */
  resize?(problem: ProblemOn<Map>, width: number, height: number): ProblemOn<Map>;

  /** The `map` of a set-up file. */
  toFields(map: Map): object;
}

/** How a kind of map is written as text. It stands apart from `MapKind`, which every lesson loads. */
export interface MapText<Map> {
  /** A problem in a format that `readMap` reads. */
  write(problem: ProblemOn<Map>): Writing;
  /** The map with a path starred, for a terminal. Without this, a path is shown as its names. */
  drawPath?(problem: ProblemOn<Map>, path: readonly number[]): string;
}
