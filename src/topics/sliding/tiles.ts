// One position of a sliding puzzle, and what can be told from it without a search.
import { Random } from '../../engine/random.ts';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** Row by row. */
export type Tiles = readonly number[];
export const BLANK = 0;

export const SIZES: readonly Size[] = [
  { rows: 2, columns: 3 },
  { rows: 3, columns: 2 },
  { rows: 2, columns: 4 },
  { rows: 4, columns: 2 },
  { rows: 3, columns: 3 },
  { rows: 4, columns: 4 },
];

export function isSize({ rows, columns }: Size): boolean {
  return SIZES.some((size) => size.rows === rows && size.columns === columns);
}

/** Whether it has few enough positions to visit them all: any size but 4×4. */
export function isSmall({ rows, columns }: Size): boolean {
  return rows * columns <= 9;
}

/** The usual goal: the tiles in order, and the blank last. */
export function inOrder({ rows, columns }: Size): Tiles {
  const count = rows * columns;
  return Array.from({ length: count }, (_, cell) => (cell + 1) % count);
}

/** `724/5_6/831`, with commas between the tiles where some have two digits. */
export function textOfTiles(size: Size, tiles: Tiles): string {
  const { rows, columns } = size;
  return Array.from({ length: rows }, (_, row) =>
    tiles
      .slice(row * columns, (row + 1) * columns)
      .map((tile) => tile || '_')
      .join(isSmall(size) ? '' : ','),
  ).join('/');
}

/** The cells beside one, in an order of N, E, S and W. Beside the blank, their tiles can slide. */
export function cellsBeside({ rows, columns }: Size, cell: number, order = 'NESW'): number[] {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const beside: Record<string, number | false> = {
    N: row > 0 && cell - columns,
    E: column < columns - 1 && cell + 1,
    S: row < rows - 1 && cell + columns,
    W: column > 0 && cell - 1,
  };
  return [...order].map((side) => beside[side]).filter((other) => other !== false);
}

/** Slides the tile on a cell into the blank. Undefined unless the two are side by side. */
export function slide(size: Size, tiles: Tiles, cell: number): Tiles | undefined {
  const blank = tiles.indexOf(BLANK);
  if (!cellsBeside(size, blank).includes(cell)) return undefined;
  return tiles.map((tile, i) => (i === blank ? tiles[cell] : i === cell ? BLANK : tile));
}

export interface Slide {
  readonly tile: number;
  /** The way that the tile goes. The blank goes the other way. */
  readonly direction: 'up' | 'down' | 'left' | 'right';
}

/** The move between two positions that are one move apart. */
export function slideBetween(before: Tiles, after: Tiles): Slide {
  const [from, to] = [after.indexOf(BLANK), before.indexOf(BLANK)];
  const [back, forward] = Math.abs(to - from) === 1 ? ['left', 'right'] : ['up', 'down'];
  return { tile: before[from], direction: (to < from ? back : forward) as Slide['direction'] };
}

/** Why one position can or cannot be turned into another. */
export interface Parity {
  /** Pairs of tiles that, read row by row, come in the opposite order in the goal. */
  readonly inversions: number;
  /** How many rows the blank is from its row in the goal. Absent where an odd width makes that idle. */
  readonly blankRows?: number;
  /** No move changes whether the sum of those is even, and in the goal it is 0. */
  readonly isSolvable: boolean;
}

export function parityOf({ columns }: Size, tiles: Tiles, goal: Tiles): Parity {
  const places = tiles.filter((tile) => tile !== BLANK).map((tile) => goal.indexOf(tile));
  const inversions = places.reduce(
    (sum, place, i) => sum + places.slice(i).filter((later) => later < place).length,
    0,
  );
  if (columns % 2 === 1) return { inversions, isSolvable: inversions % 2 === 0 };
  const rowOfBlank = (position: Tiles): number => Math.floor(position.indexOf(BLANK) / columns);
  const blankRows = Math.abs(rowOfBlank(tiles) - rowOfBlank(goal));
  return { inversions, blankRows, isSolvable: (inversions + blankRows) % 2 === 0 };
}

/** Near enough for IDA* to solve a 4×4 well within its limit. */
const LARGE_SHUFFLE = 26;
const SMALL_SHUFFLE = 200;

/** Walks away from the goal at random, so the result can always be solved. It is never the goal. */
export function shuffled(size: Size, goal: Tiles, seed: number): Tiles {
  const random = new Random(seed);
  // An even number of moves would leave the blank on only half of the cells.
  const moves = (isSmall(size) ? SMALL_SHUFFLE : LARGE_SHUFFLE) + random.below(2);
  let [tiles, cameFrom] = [goal, -1];
  for (let move = 0; move < moves || tiles.every((tile, i) => tile === goal[i]); move++) {
    const blank = tiles.indexOf(BLANK);
    const cells = cellsBeside(size, blank).filter((cell) => cell !== cameFrom);
    tiles = slide(size, tiles, cells[random.below(cells.length)]) as Tiles;
    cameFrom = blank;
  }
  return tiles;
}

export const MEASURE_NAMES = ['misplaced', 'manhattan'] as const;
export type MeasureName = (typeof MEASURE_NAMES)[number];

/** Measures how far positions are from a goal. Neither measure counts the blank. */
export function measureTo(
  { columns }: Size,
  goal: Tiles,
  name: MeasureName,
): (tiles: Tiles) => number {
  const count = goal.length;
  const shares = new Uint8Array(count * count);
  goal.forEach((tile, home) => {
    for (let cell = 0; tile !== BLANK && cell < count; cell++) {
      const across = Math.abs((cell % columns) - (home % columns));
      const down = Math.abs(Math.floor(cell / columns) - Math.floor(home / columns));
      shares[tile * count + cell] = name === 'manhattan' ? across + down : Number(cell !== home);
    }
  });
  return (tiles) => {
    let sum = 0;
    for (let cell = 0; cell < count; cell++) sum += shares[tiles[cell] * count + cell];
    return sum;
  };
}
