// What a reader of a file can say about it, and what there is for them to choose from.

/** The ways in which rows of values can be read. */
export const SHAPES = ['grid', 'edges', 'adjacency', 'neighbours', 'doors'] as const;
export type Shape = (typeof SHAPES)[number];

export const MEANINGS = ['wall', 'open', 'start', 'goal'] as const;
/** A number is the cost of entering the cell. */
export type Meaning = (typeof MEANINGS)[number] | number;

export interface ReadOptions {
  readonly as?: Shape;
  /** Makes every edge one-way, or every edge two-way, whatever the file says. */
  readonly oneWay?: boolean;
  /** A label that TextDecoder knows. */
  readonly encoding?: string;
  /** Swaps wall and open ground in a matrix of only 0s and 1s, or in a picture. */
  readonly invert?: boolean;
  /** By symbol, tile number or colour. Those left out keep their usual meanings. */
  readonly meanings?: Readonly<Record<string, Meaning>>;
  /** The name of a tile map's layer. */
  readonly layer?: string;
  /** A picture's pixels darker than this, from 0 to 255, are walls. */
  readonly threshold?: number;
  /** How many pixels of a picture make the side of a cell. */
  readonly cellSize?: number;
}

export interface SymbolUse {
  /** As `meanings` names it: a character, a cell's text, a tile's number, or a colour as #rrggbb. */
  readonly symbol: string;
  readonly count: number;
  /** Undefined where only the reader can know. */
  readonly meaning?: Meaning;
}

/** More different symbols than this are a landscape of costs, and are not listed. */
export const MOST_SYMBOLS = 40;

/** How else a file could be read. A refusal has these too, since one of them may mend it. */
export interface Choices {
  /** The other shapes that fit. */
  readonly shapes?: readonly Shape[];
  readonly symbols?: readonly SymbolUse[];
  readonly layers?: { readonly names: readonly string[]; readonly chosen: string };
  /** The values that were used. */
  readonly picture?: { readonly threshold: number; readonly cellSize: number };
  readonly isEncodingGuessed?: boolean;
}
