// How an algorithm says what it shows. Views draw what is declared here and look for nothing else.
// Every name below has its words in each language's figures.ts, which the compiler checks.
import { openCount, type Problem } from '../maps/map.ts';
import type { Cursor } from './cursor.ts';

/** A run's state at one step, as far as a display may read it. A `Moment` is one. */
export interface StepState {
  readonly problem: Problem;
  readonly cursor: Cursor;
  readonly line: string;
  readonly holds: boolean;
  readonly expanded: number;
  node(variable: string): number;
  frontier(side?: number): Int32Array;
  entries(): readonly Readonly<Record<'g' | 'priority', number>>[] | undefined;
  branch(): number[] | undefined;
  column(part: NodeColumn, side?: number): ArrayLike<number> | undefined;
}

/** `estimate` is h with the weight applied, and `priority` is what the frontier is ordered by. */
export type NodeColumn = 'status' | 'g' | 'cameFrom' | 'priority' | 'estimate';

type Reader<Value> = (state: StepState) => Value;

export interface Display {
  /** The lists of nodes beside the map, in order. */
  readonly lists: Partial<Record<ListName, Reader<NodeList>>>;
  /** The numbers under the map, in order. A search's cost follows them. */
  readonly counts: Partial<Record<CountName, Reader<number>>>;
  /** Each colour or mark that it uses, in order, and what it calls that. */
  readonly legend: Legend;
  /** Whether it keeps a g for each node. */
  readonly hasG?: boolean;
  /** Whether its path is judged by its moves as well as by its cost. */
  readonly showsMoves?: boolean;
  /** Nodes that form a path, to be drawn as a line until there is a result. */
  readonly trail?: Reader<Int32Array>;
  /** Replaces the colours that a frontier's statuses would give. */
  readonly sketch?: Reader<Sketch>;
  /** For a search whose parents are not neighbours, and so are drawn as lines. */
  readonly jumps?: Reader<Jumps>;
}

export type ListName =
  | 'stack'
  | 'queue'
  | 'priority'
  | 'forward'
  | 'backward'
  | 'order'
  | 'bag'
  | 'set'
  | 'walk'
  | 'chambers'
  | 'reached';

export interface NodeList {
  readonly nodes: Int32Array;
  /** The number to write beside the node in some place. A node may be listed more than once. */
  readonly valueAt?: (place: number) => number;
  /** Whether these are finished with, and not waiting. */
  readonly areDone?: boolean;
}

export type CountName =
  | 'expanded'
  | 'marked'
  | 'unmarked'
  | 'inMaze'
  | 'frontier'
  | 'walk'
  | 'sets'
  | 'wallsOpened'
  | 'wallsBuilt'
  | 'waiting'
  | 'limit'
  | 'round';

type Term =
  | 'unseen'
  | 'unmarked'
  | 'frontier'
  | 'stack'
  | 'current'
  | 'next'
  | 'done'
  | 'path'
  | 'scanned'
  | 'inMaze'
  | 'alone'
  | 'joined'
  | 'currentSet'
  | 'nextSet'
  | 'underTest'
  | 'outside'
  | 'walk'
  | 'loop'
  | 'maze'
  | 'waiting'
  | 'chamber'
  | 'finished'
  | 'newWall'
  | 'offStack'
  | 'unreached'
  | 'reached'
  | 'lowered'
  | 'cycle';

/** What a node is to an algorithm. `focus` is what it is working on, and `rival` what that has met. */
export type Role = (typeof ROLES)[number];

/** In the order of a frontier's statuses, and then the rest. */
export const ROLES = ['unseen', 'frontier', 'done', 'focus', 'rival'] as const;

export type Swatch = Role | 'current' | 'next' | 'path' | 'cycle' | 'scanned' | 'wall-in-hand';
export type Legend = Readonly<Partial<Record<Swatch, Term>>>;

export interface Sketch {
  readonly roleOf: (cell: number) => Role;
  /** The walls in question, each as the two cells that it lies between. */
  readonly walls: readonly (readonly [number, number])[];
  /** The top left and bottom right cells of what is in focus, where that is an area. */
  readonly corners?: readonly [number, number];
  /** The number of a cell's set. */
  readonly setOf?: (cell: number) => number;
}

export interface Jumps {
  /** 1 for each cell that has been passed over. */
  readonly scanned: ArrayLike<number>;
  /** Where the latest jump from `current` ended, or NO_NODE. */
  readonly reached: number;
}

/** Lists a frontier, with one of its columns beside each node. */
export function frontierList(part?: 'g' | 'priority', side = 0): Reader<NodeList> {
  return (state) => {
    const [nodes, entries] = [state.frontier(side), state.entries()];
    if (part && entries) return { nodes, valueAt: (place) => entries[place][part] };
    const values = part && state.column(part, side);
    return { nodes, valueAt: values && ((place) => values[nodes[place]]) };
  };
}

export const FRONTIER_LEGEND: Legend = {
  unseen: 'unseen',
  frontier: 'frontier',
  current: 'current',
  next: 'next',
  done: 'done',
};

/** What most searches show. */
export const SEARCH_DISPLAY: Display = {
  lists: { priority: frontierList('priority') },
  counts: { expanded: ({ expanded }) => expanded },
  legend: { ...FRONTIER_LEGEND, path: 'path' },
  hasG: true,
};

/** What anything shows that marks nodes, and goes deeper from the top of a stack. */
export const DEPTH_FIRST_DISPLAY: Display = {
  lists: { stack: frontierList() },
  counts: {
    marked: ({ expanded }) => expanded,
    unmarked: ({ problem, expanded }) => openCount(problem.map) - expanded,
  },
  legend: { ...FRONTIER_LEGEND, unseen: 'unmarked', frontier: 'stack' },
  trail: (state) => state.frontier(),
};
