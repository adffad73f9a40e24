// A picture is a list of shapes. The canvas and SVG painters both draw from it, in order.

/** The name of a colour token: `path` is `--map-path` in styles/tokens.css. */
export type Ink =
  | 'ground'
  | 'rule'
  | 'wall'
  | 'water'
  | 'terrain'
  | 'text'
  | 'faint'
  | 'edge'
  | 'frontier'
  | 'frontier-edge'
  | 'current'
  | 'current-edge'
  | 'next'
  | 'done'
  | 'done-edge'
  | 'arrow'
  | 'path'
  | 'start'
  | 'goal'
  | 'heat'
  | 'fault'
  | 'fog'
  | `key-${'a' | 'b' | 'c' | 'd' | 'e' | 'f'}`;

export interface Paint {
  readonly ink: Ink;
  readonly opacity?: number;
}

export interface Outline {
  readonly kind: 'outline';
  /** SVG path data. */
  readonly d: string;
  readonly fill?: Ink;
  readonly stroke?: Ink;
  readonly width?: number;
  readonly cap?: 'round' | 'square';
  readonly dash?: readonly number[];
  readonly opacity?: number;
}

export interface Text {
  readonly kind: 'text';
  readonly text: string;
  /** The anchor, halfway up the letters. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly fill: Ink;
  readonly anchor?: 'start' | 'end';
  readonly bold?: boolean;
}

/** A block of square tiles. Tile value 0 is clear, and n is `palette[n - 1]`. */
export interface Tiles {
  readonly kind: 'tiles';
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** For tiles that are not square. */
  readonly rowHeight?: number;
  readonly columns: number;
  readonly values: Uint8Array;
  readonly palette: readonly Paint[];
}

/** Paints itself, and so shows only on a canvas. */
interface Painting {
  readonly kind: 'painting';
  paint(context: CanvasRenderingContext2D): void;
}

export type Shape = Outline | Text | Tiles | Painting;

export function outline(d: string, style: Omit<Outline, 'kind' | 'd'>): Outline {
  return { kind: 'outline', d, ...style };
}

export function text(words: string, style: Omit<Text, 'kind' | 'text'>): Text {
  return { kind: 'text', text: words, ...style };
}

/** How far below the middle of a capital letter its baseline is, as a share of the font size. */
export const BASELINE = 0.33;
