// Positions as people type them.
import { faultIn, InputError } from '../../engine/input-error.ts';
import { type Puzzle, puzzleOf } from './puzzle.ts';
import { BLANK, isSize, type Size, type Tiles } from './tiles.ts';

const TOWARDS = /to|->|→|到/i;
const STRAY = /[^\d_\s,;/|[\](){}、'"]/u;
const ROW_ENDS = /[/|;\n\])}]/;

export interface Position {
  readonly size: Size;
  readonly tiles: Tiles;
}

/**
 * Rows end at a slash, a line's end or a closing bracket. The blank is _ or 0. With no rows, the
 * tiles fill the size that is `expected` if they can, and otherwise one no taller than it is wide.
 */
export function readPosition(typed: string, expected?: Size): Position {
  const text = typed.normalize('NFKC');
  const [stray] = STRAY.exec(text) ?? [];
  if (stray) throw new InputError({ code: 'puzzle-character', text: stray });
  const rows = rowsIn(isSpreadsheet(text) ? text.replaceAll(';', ',') : text);
  const tiles = rows.flat();
  const size =
    rows.length === 1
      ? sizeFor(tiles.length, expected)
      : { rows: rows.length, columns: rows.at(0)?.length ?? 0 };
  if (!isSize(size) || rows.some(({ length }) => length !== rows[0].length)) {
    throw new InputError({ code: 'puzzle-size', rows: rows.map(({ length }) => length) });
  }
  const extra = tiles.find((tile, i) => tile >= tiles.length || tiles.indexOf(tile) < i);
  if (extra === undefined) return { size, tiles };
  const missing = [...tiles.keys()].find((tile) => !tiles.includes(tile)) as number;
  throw new InputError({ code: 'puzzle-tiles', extra, missing, most: tiles.length - 1 });
}

/** Whether semicolons stand between the single tiles of each line, and so end no row. */
function isSpreadsheet(text: string): boolean {
  const lines = text.trim().split('\n');
  const isTile = (cell: string): boolean => /^(\d{0,2}|_)$/.test(cell.replace(/['"]/g, '').trim());
  return lines.length > 1 && lines.every((line) => line.split(';').every(isTile));
}

function rowsIn(text: string): number[][] {
  const split = (tile: RegExp, rowEnds = ROW_ENDS): number[][] =>
    text
      .split(rowEnds)
      .map((row) => (row.match(tile) ?? []).map((each) => Number(each) || BLANK))
      .filter(({ length }) => length > 0);
  // Only a 4×4 has tiles of two digits. In anything shorter, each digit is a tile.
  if (split(/[\d_]/g).flat().length > 12) return split(/\d+|_+/g);
  const rows = split(/\d|_/g);
  // In 724 5_6 831, the spaces end rows.
  const groups = split(/\d|_/g, /[\s,]/);
  return rows.length === 1 && groups.every(({ length }) => length > 1) ? groups : rows;
}

function sizeFor(count: number, expected?: Size): Size {
  if (expected && expected.rows * expected.columns === count) return expected;
  const rows = Math.floor(Math.sqrt(count));
  return { rows, columns: count / rows };
}

/** A position, and perhaps `to` and its goal. */
export function readPuzzle(text: string, expected?: Size): Puzzle {
  const [from, ...rest] = text.split(TOWARDS);
  const { size, tiles } = readPosition(from, expected);
  if (rest.length === 0) return puzzleOf(size, tiles);
  const goal = readPosition(rest.join('to'), size);
  if (goal.size.rows !== size.rows || goal.size.columns !== size.columns) {
    throw new InputError({ code: 'puzzle-goal-size' });
  }
  return puzzleOf(size, tiles, goal.tiles);
}

const LONGEST_PUZZLE = 400;

/** Whether a text that could be any map is a puzzle. Rows of numbers alone stay a matrix. */
export function looksLikePuzzle(whole: string): boolean {
  if (whole.length > LONGEST_PUZZLE) return false;
  const sides = whole
    .normalize('NFKC')
    .trim()
    .split(TOWARDS)
    .map((side) => side.trim());
  const text = sides.join('');
  if (STRAY.test(text) || !/\d/.test(text)) return false;
  // No other format has this, so a mistake in it is a mistake in a puzzle.
  if (text.includes('/') && (text.includes('_') ? !text.includes('\n') : !/\s/.test(text)))
    return true;
  const isMarked = sides.length > 1 || /[_/]/.test(text) || /^[\d\r\n]+$/.test(text);
  return isMarked && !faultIn(() => readPuzzle(whole));
}
