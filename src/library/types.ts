// The public types. They name nothing of the engine's, which is free to change beneath them.

/** A cell's `[x, y]`, from `[0, 0]` at the top left, or a name: a node's, a word, or `724/5_6/831`. */
export type Place = readonly [x: number, y: number] | string;

/** A map from `readMap` or `generate`. It never changes, and can be searched any number of times. */
export type GraphMap =
  | { readonly kind: 'grid' | 'maze' | 'doors'; readonly width: number; readonly height: number }
  | { readonly kind: 'network' | 'ladder'; readonly nodes: readonly string[] }
  | { readonly kind: 'sliding'; readonly rows: number; readonly columns: number };

/** To ask something else of the same map, write `{ ...problem, start, goals }`. */
export interface Problem {
  readonly map: GraphMap;
  readonly start: Place;
  /** More places that a search sets out from at once. */
  readonly otherStarts?: readonly Place[];
  /** Any one will do. With none, a search visits all that it can reach. */
  readonly goals: readonly Place[];
  /** On a grid, 8 adds diagonals and 6 reads the cells as hexagons. The default is 4. */
  readonly moves?: 4 | 6 | 8;
}

export interface Reading extends Problem {
  /** Sentences on what had to be guessed or ignored, such as a missing start. */
  readonly notices: readonly string[];
}

export interface ReadOptions {
  /** How to read rows of values that could be more than one thing. */
  readonly as?: 'grid' | 'edges' | 'adjacency' | 'neighbours' | 'doors';
  /** Makes every edge one-way, whatever the text says. */
  readonly oneWay?: boolean;
  /** Makes every edge two-way. */
  readonly twoWay?: boolean;
  /** The encoding of bytes, as a label that `TextDecoder` knows. */
  readonly encoding?: string;
  /** Makes 0 the wall in a matrix of only 0s and 1s, or light the wall in a picture. */
  readonly invert?: boolean;
  /** By symbol, tile number or `#rrggbb`. A number is a cost. */
  readonly meanings?: Readonly<Record<string, 'wall' | 'open' | 'start' | 'goal' | number>>;
  /** The name of a Tiled map's layer. */
  readonly layer?: string;
  /** A picture's pixels darker than this, from 0 to 255, are walls. */
  readonly threshold?: number;
  /** How many of a picture's pixels make the side of a cell. */
  readonly cellSize?: number;
}

export interface WriteOptions {
  /** A Python dict of dicts, an adjacency matrix as CSV, or DOT. The default is the map's own format. */
  readonly as?: 'python' | 'adjacency' | 'dot';
}

export interface Writing {
  readonly text: string;
  /** Sentences on what the text cannot hold. */
  readonly losses: readonly string[];
}

export interface MazeOptions {
  readonly width: number;
  readonly height: number;
  /** The default is `backtracker`. */
  readonly algorithm?: 'backtracker' | 'prim' | 'kruskal' | 'wilson' | 'division';
  /** A whole number below 2³². The default is 1. */
  readonly seed?: number;
  /** The share of the remaining inner walls to open, from 0 (the default) to 1. */
  readonly loops?: number;
  /** 6 carves it on hexagons, which `division` cannot. The default is 4. */
  readonly moves?: 4 | 6;
}

export interface SearchOptions {
  /** The default is `a-star`. */
  readonly algorithm?:
    | 'dfs'
    | 'bfs'
    | 'dijkstra'
    | 'greedy'
    | 'a-star'
    | 'bidirectional'
    | 'jump-point'
    | 'iddfs'
    | 'ida-star'
    | 'bellman-ford'
    | 'flow-field'
    | 'theta-star';
  /** A preset's name or a formula. The default, `auto`, fits the map and its moves. */
  readonly heuristic?: string;
  /** What A* multiplies h by. The default is 1. */
  readonly weight?: number;
  /** Overrides the problem's own. */
  readonly moves?: 4 | 6 | 8;
  /** The order in which neighbours are tried. The default is `NESW`. `alphabetical` sorts a network's. */
  readonly order?: string;
  /** The default is `nearest`: the smaller h, then the oldest. */
  readonly ties?: 'nearest' | 'fifo' | 'lifo' | 'alphabetical';
  /** Whether A* takes up an expanded node again on finding a cheaper way. The default is true. */
  readonly reopen?: boolean;
  /** For a node reached again: `update` its entry (the default), `skip` it if expanded, or `allow` it. */
  readonly repeats?: 'update' | 'skip' | 'allow';
  /** When a node is tested for being a goal. The default is `removal`, from the frontier. */
  readonly goalTest?: 'removal' | 'arrival';
  /** Whether a diagonal move may pass a wall. The default is false. */
  readonly cutCorners?: boolean;
  /** 1, or the default, `Math.SQRT2`. */
  readonly diagonalCost?: number;
  /** The most moves that iterative deepening allows a path. */
  readonly depthLimit?: number;
  /** Pulls the path straight afterwards, on a grid whose open cells all cost the same. */
  readonly smooth?: boolean;
  /** If no goal can be reached, adds `nearest` to the solution. For grids and mazes. */
  readonly nearest?: boolean;
  /** A course's conventions. Any other option overrides them. */
  readonly rules?: 'cs188' | 'aima' | 'clrs' | 'interview';
  /** Past this many expansions, the search throws and says why. The default is 20,000,000 for most. */
  readonly maxExpansions?: number;
}

/** A graph given by its rules. */
export interface Space<State> {
  readonly start: State;
  readonly isGoal: (state: State) => boolean;
  /** The states one move away, each with that move's cost. It is asked at most once a state. */
  readonly edges: (state: State) => Iterable<readonly [state: State, cost: number]>;
  /** An estimate of the cost to a goal. The default is 0. */
  readonly h?: (state: State) => number;
  /** Names a state that is not a string or a number. States with the same key are one state. */
  readonly key?: (state: State) => string | number;
}

export interface SpaceOptions extends SearchOptions {
  /** On reaching more states than this, the search throws. The default is 1,000,000. */
  readonly maxStates?: number;
}

export interface Solution<Node = Place> {
  readonly found: boolean;
  /** `Infinity` when there is no path. */
  readonly cost: number;
  /** From the start to a goal. Empty when there is no path. `theta-star` and `smooth` give its corners. */
  readonly path: readonly Node[];
  /** Removals from the frontier (for DFS, nodes entered), the goal's included. */
  readonly expanded: number;
  /** From `bellman-ford`: the nodes of a negative cycle that a start reaches, in order, each once. */
  readonly cycle?: readonly Node[];
  /** From `iddfs`: present if `depthLimit` hid part of the map, so that a path may yet exist. */
  readonly cutOff?: true;
  /** With `smooth`: the path that the search itself found. */
  readonly unsmoothed?: { readonly path: readonly Node[]; readonly cost: number };
  /** With `nearest`, when `found` is false: the way to the reachable cell nearest to a goal. */
  readonly nearest?: { readonly path: readonly Node[]; readonly cost: number };
}

/** A search's state just after one line of its pseudocode has run. Plain data. */
export interface Step {
  /** The index of that line in the recording's `pseudocode`. */
  readonly line: number;
  /** The pseudocode's variables that have a value now. */
  readonly variables: Readonly<Record<string, Place | number>>;
  /** What waits in each frontier, the next to leave first. Only `bidirectional` has two. */
  readonly frontiers: readonly (readonly Place[])[];
  /** The expansions so far. */
  readonly expanded: number;
}

export interface Recording {
  readonly solution: Solution;
  readonly pseudocode: readonly string[];
  /** How many steps `seek` can reach. */
  readonly length: number;
  /** Steps that ran just before the last one, but did not fit in a recording's 256 MB. */
  readonly skipped: number;
  /** Goes to a step, from 0 to `length - 1`, in either direction. */
  seek(step: number): Step;
}
