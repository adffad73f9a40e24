// A sliding puzzle as a map. It holds no edges, and a node's position is worked out from its number.
import { type ProblemOn, withStarts } from '../../engine/maps/kind.ts';
import {
  inOrder,
  isSmall,
  type Parity,
  parityOf,
  shuffled,
  type Size,
  slide,
  type Tiles,
} from './tiles.ts';

export interface Sliding extends Size {
  readonly kind: 'sliding';
  /**
   * Up to 3×3, a position's code is its node. A 4×4 has too many, so its nodes are places in this
   * sorted list of codes: a set-up's start and goal, or all that a recording's search reached.
   * So read a recording's nodes with the recording's own map.
   */
  readonly codes?: readonly number[];
}

export type Puzzle = ProblemOn<Sliding>;

/** A position's place among all the orders of its tiles, from 0. 16! is still exact as a number. */
export function codeOf(tiles: Tiles): number {
  let code = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    let smaller = 0;
    for (let later = cell + 1; later < tiles.length; later++)
      smaller += +(tiles[later] < tiles[cell]);
    code = code * (tiles.length - cell) + smaller;
  }
  return code;
}

export function tilesOfCode({ rows, columns }: Size, code: number): number[] {
  const count = rows * columns;
  const tiles = new Array<number>(count);
  for (let cell = count - 1, rest = code; cell >= 0; cell--) {
    const higher = Math.floor(rest / (count - cell));
    const tile = (tiles[cell] = rest - higher * (count - cell));
    for (let later = cell + 1; later < count; later++) tiles[later] += +(tiles[later] >= tile);
    rest = higher;
  }
  return tiles;
}

export function tilesAt(map: Sliding, node: number): number[] {
  return tilesOfCode(map, map.codes ? map.codes[node] : node);
}

/** Undefined for a position that a 4×4's list does not have. */
export function nodeOfCode({ codes }: Sliding, code: number): number | undefined {
  if (!codes) return code;
  let [low, high] = [0, codes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (codes[middle] < code) low = middle + 1;
    else high = middle;
  }
  return codes[low] === code ? low : undefined;
}

/** A map on which these positions are sure to be nodes. */
export function mapWith({ rows, columns }: Size, codes: Iterable<number>): Sliding {
  const map = { kind: 'sliding', rows, columns } as const;
  return isSmall(map)
    ? map
    : { ...map, codes: Array.from(Float64Array.from(new Set(codes)).sort()) };
}

export function puzzleOf(size: Size, start: Tiles, goal: Tiles = inOrder(size)): Puzzle {
  const codes = [start, goal].map(codeOf);
  const map = mapWith(size, codes);
  const [from, to] = codes.map((code) => nodeOfCode(map, code) as number);
  return withStarts({ map, goals: [to] }, [from]);
}

export function startTiles({ map, start }: Puzzle): Tiles {
  return tilesAt(map, start);
}

/** The first goal, or the usual one if there is none. */
export function goalTiles({ map, goals }: Puzzle): Tiles {
  return goals.length > 0 ? tilesAt(map, goals[0]) : inOrder(map);
}

/** Another start, towards the same goal. Up to 3×3 the map stays the very same. */
export function withStartTiles(puzzle: Puzzle, tiles: Tiles): Puzzle {
  const { map, goals } = puzzle;
  return map.codes ? puzzleOf(map, tiles, goalTiles(puzzle)) : { map, start: codeOf(tiles), goals };
}

/** A move by hand. The very same puzzle if that cell's tile cannot slide. */
export function withSlide(puzzle: Puzzle, cell: number): Puzzle {
  const tiles = slide(puzzle.map, startTiles(puzzle), cell);
  return tiles ? withStartTiles(puzzle, tiles) : puzzle;
}

export function withShuffle(puzzle: Puzzle, seed: number): Puzzle {
  return withStartTiles(puzzle, shuffled(puzzle.map, goalTiles(puzzle), seed));
}

/** Why no start can reach any goal. Undefined if one can, or if there is no goal. */
export function whyUnsolvable({ map, start, otherStarts = [], goals }: Puzzle): Parity | undefined {
  const parities = [start, ...otherStarts].flatMap((from) =>
    goals.map((goal) => parityOf(map, tilesAt(map, from), tilesAt(map, goal))),
  );
  return parities.some(({ isSolvable }) => isSolvable) ? undefined : parities.at(0);
}
