// Finds the node in one of a program's values, however the program chose to write it.
import { cellAt, type Cells } from '../maps/cells.ts';
import { hasCells, isOpen, NO_NODE, type Problem } from '../maps/map.ts';
import type { Task } from '../recording.ts';
import { editsIn } from './variables/edits.ts';
import { PROGRAM_LIMITS } from './program.ts';
import type { Replay } from './replay.ts';
import { valueOf } from './report.ts';
import { type Holder, isHolder, pairsOf, type Value } from './values.ts';

/** A node as a program keeps it, with whatever it keeps beside it. */
export interface Entry {
  /** Below NO_NODE for a cell beyond the border: see `cellOf`. */
  readonly node: number;
  readonly item: Value;
  readonly form: 'node' | 'path' | 'record';
  /** By field name or place in a tuple. A path has `moves`, and a table's number is `value`. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly parent: number;
  /** The path, or the parent's own record, that leads back from here. */
  readonly link?: Holder;
}

/** What the values alone leave open, and a whole run is taken to do in one way. */
export interface Layout {
  /** Whether a pair is (column, row). */
  readonly isTransposed: boolean;
  readonly isXRow: boolean;
  /** Whether a whole number alone is a cell, counted row by row. */
  readonly isNumbered: boolean;
  /** How a record has its cell: `(d, (r, c))`, `(d, r, c)` or `(d, cell)`. */
  readonly records: 'nested' | 'flat' | 'numbered';
  /** How many of a record's numbers come before its cell. */
  readonly skipped: number;
}

/** A cell farther than this from the corner is taken to be something else. */
const REACH = 2 * PROGRAM_LIMITS.nodes;
const CELL_TEXT = /^[([]?(-?\d+) ?[-,_:;| ] ?(-?\d+)[)\]]?$/;
const ROW_AND_COLUMN = [
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['i', 'j'],
];
const MOST_FIELDS = 24;
const NO_NUMBERS = {};

/** The row and column of a cell, on the map or beyond its border. */
export function cellOf({ width }: Cells, node: number): [row: number, column: number] {
  if (node >= 0) return [Math.floor(node / width), node % width];
  const code = NO_NODE - 1 - node;
  return [Math.floor(code / (2 * REACH)) - REACH, (code % (2 * REACH)) - REACH];
}

export function isSequence(value: Value | undefined): value is Holder {
  return isHolder(value) && ['list', 'tuple', 'deque'].includes(value.kind);
}

export function hasKeys(value: Value | undefined): value is Holder {
  return isHolder(value) && (value.kind === 'dict' || value.kind === 'object');
}

export function bareEntry(node: number, item: Value = null): Entry {
  return { node, item, form: 'node', numbers: NO_NUMBERS, parent: NO_NODE };
}

export class NodeReader {
  readonly problem: Problem;
  readonly layout: Layout;
  readonly #named = new Map<string, number>();
  readonly #onRead?: (holder: Holder) => void;

  /** `onRead` hears of each holder that an answer depends on. */
  constructor(problem: Problem, layout: Layout, onRead?: (holder: Holder) => void) {
    this.problem = problem;
    this.layout = layout;
    this.#onRead = onRead;
    if (problem.map.kind === 'network')
      problem.map.nodes.forEach(({ name }, node) => this.#named.set(name, node));
  }

  itemsOf(holder: Holder): readonly Value[] {
    if (holder.kind !== 'tuple') this.#onRead?.(holder);
    return holder.items;
  }

  cell(row: Value | undefined, column: Value | undefined): number {
    const { map } = this.problem;
    if (!hasCells(map) || !isCoordinate(row) || !isCoordinate(column)) return NO_NODE;
    const cell = cellAt(map, column, row);
    return cell === NO_NODE ? NO_NODE - 1 - ((row + REACH) * 2 * REACH + column + REACH) : cell;
  }

  /** The node that a value is, with nothing beside it. */
  nodeOf(value: Value): number {
    if (typeof value === 'string') return this.#nodeNamed(value);
    if (typeof value === 'number') return this.layout.isNumbered ? this.numbered(value) : NO_NODE;
    if (!isSequence(value) || this.layout.records === 'numbered') return NO_NODE;
    const items = this.itemsOf(value);
    return items.length === 2 ? this.#pair(items[0], items[1]) : NO_NODE;
  }

  numbered(value: number | undefined): number {
    const { map } = this.problem;
    if (!hasCells(map) || value === undefined || !Number.isInteger(value)) return NO_NODE;
    return value >= 0 && value < map.width * map.height ? value : NO_NODE;
  }

  /** A node, a path from the start, or a tuple or object with either in it. */
  entryOf(item: Value, depth = 2): Entry | undefined {
    const node = this.nodeOf(item);
    if (node !== NO_NODE) return bareEntry(node, item);
    if (depth < 0 || !(isSequence(item) || hasKeys(item))) return undefined;
    return this.#pathOf(item, depth) ?? this.#recordOf(item, depth);
  }

  /** An entry and those that it came through, nearest first. They may go round for ever. */
  *lineOf(entry: Entry): Generator<Entry> {
    let at: Entry | undefined = entry;
    for (; at && hasKeys(at.link); at = this.entryOf(at.link)) yield at;
    if (!at) return;
    yield at;
    const path = at.link?.items ?? [];
    const nodeAt = (i: number): number => this.entryOf(path[i] ?? null, 1)?.node ?? NO_NODE;
    for (let i = path.length - 1; i > 0; i--) {
      if (nodeAt(i) !== at.node)
        yield { ...bareEntry(nodeAt(i)), numbers: { moves: i }, parent: nodeAt(i - 1) };
    }
  }

  #pair(first: Value | undefined, second: Value | undefined): number {
    return this.layout.isTransposed ? this.cell(second, first) : this.cell(first, second);
  }

  #nodeNamed(text: string): number {
    const known = this.#named.get(text);
    if (known !== undefined) return known;
    const parts = CELL_TEXT.exec(text);
    if (!parts) return NO_NODE;
    const node = this.#pair(Number(parts[1]), Number(parts[2]));
    this.#named.set(text, node);
    return node;
  }

  /** Only a path's ends are read, since a queue may hold thousands of long ones. */
  #pathOf(item: Holder, depth: number): Entry | undefined {
    if (!isSequence(item)) return undefined;
    const items = this.itemsOf(item);
    const first = this.entryOf(items[0] ?? null, hasKeys(items[0]) ? depth - 1 : -1);
    if (first?.node !== this.problem.start) return undefined;
    if (typeof first.item === 'number' && this.layout.records !== 'nested') return undefined;
    const [before, last] = [-2, -1].map((i) => this.entryOf(items.at(i) ?? null, depth - 1));
    if (last?.form !== first.form || (items.length > 1 && !before)) return undefined;
    const [numbers, parent] = [{ moves: items.length - 1 }, before?.node ?? NO_NODE];
    return { node: last.node, item, form: 'path', numbers, parent, link: item };
  }

  #recordOf(item: Holder, depth: number): Entry | undefined {
    const items = this.itemsOf(item);
    if (items.length > 2 * MOST_FIELDS) return undefined;
    const fields = hasKeys(item) ? pairsOf(item) : items.map((value, i) => [i, value] as const);
    const numbers = new Map<string, number>();
    const inner: Entry[] = [];
    let link: Holder | undefined;
    let parent = NO_NODE;
    for (const [key, value] of fields) {
      if (isHolder(key) || this.nodeOf(typeof key === 'string' && key.length > 1 ? key : null) >= 0)
        return undefined;
      if (typeof value === 'number') numbers.set(String(key), value);
      else {
        const entry = this.entryOf(value, depth - 1);
        if (isLike(value, item)) [link, parent] = [value, entry?.node ?? NO_NODE];
        else if (entry) inner.push(entry);
      }
    }
    const own = inner.find(({ form }) => form !== 'path') ?? inner.at(0);
    let node = this.#takeNamedCell(numbers);
    if (node === NO_NODE && (!own || this.layout.records !== 'nested'))
      node = this.#takeCell(numbers);
    if (node === NO_NODE) node = own?.node ?? NO_NODE;
    if (node === NO_NODE) return undefined;

    const all = Object.fromEntries(numbers);
    for (const entry of inner) {
      const isOwn = entry.node === node;
      if (isOwn) Object.assign(all, entry.numbers);
      if (parent !== NO_NODE) continue;
      parent = isOwn ? entry.parent : entry.node;
      link ??= isOwn || entry.form === 'path' ? entry.link : undefined;
    }
    return { node, item, form: 'record', numbers: all, parent, link };
  }

  #takeNamedCell(numbers: Map<string, number>): number {
    for (const [row, column] of [...ROW_AND_COLUMN, this.layout.isXRow ? 'xy' : 'yx']) {
      const node = this.cell(numbers.get(row), numbers.get(column));
      if (node !== NO_NODE) return without(numbers, [row, column], node);
    }
    return NO_NODE;
  }

  #takeCell(numbers: Map<string, number>): number {
    const size = this.layout.records === 'numbered' ? 1 : 2;
    const from = Math.max(0, Math.min(this.layout.skipped, numbers.size - size));
    const keys = [...numbers.keys()].slice(from, from + size);
    const [first, second] = [numbers.get(keys[0]), numbers.get(keys[1])];
    const node = size === 1 ? this.numbered(first) : this.#pair(first, second);
    return node === NO_NODE ? node : without(numbers, keys, node);
  }
}

function without(numbers: Map<string, number>, keys: readonly string[], node: number): number {
  for (const key of keys) numbers.delete(key);
  return node;
}

function isCoordinate(value: Value | undefined): value is number {
  return Number.isInteger(value) && Math.abs(value as number) < REACH;
}

/** Whether a field holds another record of its owner's kind, as a parent does. */
export function isLike(value: Value, owner: Holder): value is Holder {
  return (
    hasKeys(value) &&
    value.name === owner.name &&
    value.items[0] === owner.items[0] &&
    value.items[2] === owner.items[2]
  );
}

/** The usual way comes first, and wins a tie. */
export const LAYOUTS: readonly Layout[] = [false, true].flatMap((isTransposed) =>
  [false, true].flatMap((isNumbered) =>
    [false, true].flatMap((isXRow) =>
      (['nested', 'flat', 'numbered'] as const).flatMap((records) =>
        [0, 1, 2, 3].map((skipped) => ({ isTransposed, isNumbered, isXRow, records, skipped })),
      ),
    ),
  ),
);

/** The layout in which what the busiest holders first held spreads out from the start, as a search does. */
export function layoutOf(replay: Replay, task: Task): Layout {
  const { map, start, goals } = task.problem;
  if (!hasCells(map)) return LAYOUTS[0];
  replay.stateAt(replay.lastStep);
  const samples = [...editsIn(replay.report).values()]
    .filter(({ shrinks, isOverwritten }) => shrinks || !isOverwritten)
    .sort((a, b) => b.count - a.count)
    .slice(0, 6)
    .map(({ earliest }) => earliest.map((sent) => valueOf(sent, replay.holders)));

  const fit = (reader: NodeReader, values: readonly Value[]): number => {
    const nodes = new Set(values.map((value) => reader.entryOf(value)?.node ?? NO_NODE));
    const reached = [cellOf(map, start)];
    let score = 0;
    for (const node of nodes) {
      const [row, column] = cellOf(map, node);
      const isBeside = ([r, c]: [number, number]): boolean =>
        (r - row) ** 2 + (c - column) ** 2 <= (task.settings.moves === 4 ? 1 : 2);
      if (node === NO_NODE || !reached.some(isBeside)) continue;
      reached.push([row, column]);
      score += 2 + Number(isOpen(map, node)) + Number(node === start || node === goals[0]);
    }
    return score;
  };
  const scores = LAYOUTS.map((layout) => {
    const reader = new NodeReader(task.problem, layout);
    const total = samples.reduce((sum, values) => sum + fit(reader, values), 0);
    // We give (row, column), so it takes more than luck to believe the reverse.
    return layout.isTransposed ? total * 0.9 : total;
  });
  return LAYOUTS[scores.indexOf(Math.max(...scores))];
}
