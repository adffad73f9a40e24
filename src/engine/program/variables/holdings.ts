// Finds the variables that hold nodes at a step, whatever they turn out to be for.
import { hasCells, NO_NODE, type Problem } from '../../maps/map.ts';
import { type Edits, editsIn } from './edits.ts';
import {
  bareEntry,
  type Entry,
  hasKeys,
  isLike,
  isSequence,
  type Layout,
  NodeReader,
} from '../nodes.ts';
import type { ProgramState, Replay } from '../replay.ts';
import { valueOf } from '../report.ts';
import { type Holder, isHolder, pairsOf, type Value } from '../values.ts';

export interface Holding {
  /** Its function and name, and so the same from step to step and from run to run. */
  readonly id: string;
  /** Its function, as its frame is named. */
  readonly scope: string;
  /** As the program would write it: `queue`, `self.items` or `r, c`. */
  readonly name: string;
  /** The variables that it is read from. */
  readonly variables: readonly string[];
  /** One node, some nodes, a value for each of some nodes, or a node for each call in progress. */
  readonly shape: 'node' | 'nodes' | 'table' | 'stack';
  readonly entries: readonly Entry[];
  readonly source?: Holder;
  /** Whether only its behaviour could show that it holds nodes, as with any two numbers. */
  readonly isDoubtful: boolean;
}

/** What one value holds. An array of objects has a table for each field. */
interface Contents {
  readonly shape: Holding['shape'];
  readonly entries: readonly Entry[];
  readonly field?: string;
}

/** A holder's contents, and the holders in which a change would change them. */
interface Reading {
  readonly contents: Contents[];
  readonly read: Set<Holder>;
}

/** As far as `self.frontier.items`. */
const DEEPEST_FIELD = 2;
const MOST_VARIABLES = 200;
/** A cost this large stands for infinity. */
const UNREACHED = 999_999;

/** Reads one replay, and reads a holder again only when something in it has changed. */
export class HoldingFinder {
  readonly reader: NodeReader;
  /** How many items it has read, by which a caller can ration its time. */
  work = 0;
  readonly #replay: Replay;
  readonly #edits = new Map<Holder, Readonly<Edits>>();
  #step = 0;
  #known = new Map<Holder, Reading>();
  #read = new Set<Holder>();
  #calls = new Map<string, Holder[]>();
  #stacks?: Holding[];

  constructor(replay: Replay, problem: Problem, layout: Layout) {
    this.#replay = replay;
    for (const [id, edits] of editsIn(replay.report)) this.#edits.set(replay.holders[id], edits);
    this.reader = new NodeReader(problem, layout, (holder) => {
      if (this.#edits.has(holder)) this.#read.add(holder);
    });
  }

  /** Outermost first. What several variables share goes by the first of their names. */
  holdingsAt(state: ProgramState): Holding[] {
    const before = this.#unchangedAt(state.step);
    this.#known = new Map();
    const stacks = (this.#stacks ??= this.#readStacks(state.frames));
    const holdings: Holding[] = [];
    const listed = new Set<Holder>();

    const visit = (scope: string, path: string[], value: Value): void => {
      const source = isHolder(value) ? value : undefined;
      const found = source ? this.#contentsOf(source, before) : this.#single(value);
      const isSingle = found.every(({ shape }) => shape === 'node');
      if (source && !isSingle && listed.has(source)) return;
      if (source && !isSingle) listed.add(source);
      for (const { shape, entries, field } of found) {
        const name = (field ? [...path, field] : path).join('.');
        const isDoubtful = path.length > 1 || (shape !== 'table' && isNumber(entries[0]?.item));
        const variables = path.slice(0, 1);
        holdings.push({
          id: `${scope}:${name}`,
          scope,
          name,
          variables,
          shape,
          entries,
          source,
          isDoubtful,
        });
      }
      if (!isSingle || source?.kind !== 'object' || path.length > DEEPEST_FIELD) return;
      // JavaScript's `graph` is an object too, but its fields are nodes.
      if (source.name === 'Object' && this.reader.nodeOf(source.items[0]) !== NO_NODE) return;
      for (const [field, inner] of variablesOf(source))
        if (!isLike(inner, source)) visit(scope, [...path, field], inner);
    };

    for (const [scope, frames] of this.#calls) {
      const variables = variablesOf(frames[frames.length - 1]);
      for (const [name, value] of variables) visit(scope, [name], value);
      for (const { names, node } of this.#pairsIn(variables))
        holdings.push(loose(scope, names, 'node', [bareEntry(node)]));
    }
    this.work += holdings.length;
    return [...holdings, ...stacks];
  }

  /** Whether a list is rearranged as well as emptied, so that it may be caught halfway. */
  isShuffled({ source, shape }: Holding): boolean {
    return shape === 'nodes' && !!source && !!this.#edits.get(source)?.isOverwritten;
  }

  #unchangedAt(step: number): Map<Holder, Reading> {
    const changed = this.#replay.changedBetween(this.#step, step);
    this.#step = step;
    if (changed.has(this.#replay.holders[0])) this.#stacks = undefined;
    for (const [holder, { read }] of this.#known) {
      const [few, many] = read.size < changed.size ? [read, changed] : [changed, read];
      if ([...few].some((each) => many.has(each))) this.#known.delete(holder);
    }
    return this.#known;
  }

  #contentsOf(holder: Holder, before: Map<Holder, Reading>): Contents[] {
    let known = this.#known.get(holder) ?? before.get(holder);
    if (!known) {
      const read = (this.#read = new Set());
      const contents = this.#array(holder) ?? this.#table(holder) ?? this.#collection(holder);
      known = { contents: contents ?? this.#single(holder), read };
      this.#read = new Set();
    }
    this.#known.set(holder, known);
    return known.contents;
  }

  #single(value: Value): Contents[] {
    const entry = this.reader.entryOf(value);
    return entry ? [{ shape: 'node', entries: [entry] }] : [];
  }

  #collection(holder: Holder): Contents[] | undefined {
    if (!['list', 'tuple', 'deque', 'set'].includes(holder.kind)) return undefined;
    const edits = this.#edits.get(holder);
    // Two numbers that stay as they are make a cell, and more of them a record.
    if (!edits && holder.items.length > 1 && isNumber(holder.items[0])) return undefined;
    const entries: Entry[] = [];
    for (const item of this.reader.itemsOf(holder)) {
      this.work++;
      // A heap may leave its first place empty.
      if (item === null && edits) continue;
      const entry = this.reader.entryOf(item);
      if (!entry) return undefined;
      if (!edits && entries.length > 0 && !isAlike(entry, entries[0])) return undefined;
      entries.push(entry);
    }
    return [{ shape: 'nodes', entries }];
  }

  #table(holder: Holder): Contents[] | undefined {
    if (!hasKeys(holder) || (holder.kind === 'object' && holder.name !== 'Object'))
      return undefined;
    const items = this.reader.itemsOf(holder);
    const entries: Entry[] = [];
    for (let i = 0; i < items.length; i += 2) {
      this.work++;
      const [key, value] = [items[i], items[i + 1]];
      // An object's keys are text, even those that were numbers.
      const isDigits =
        this.reader.layout.isNumbered && typeof key === 'string' && /^\d+$/.test(key);
      const node = this.reader.entryOf(isDigits ? Number(key) : key)?.node;
      if (node === undefined) return undefined;
      // The start has no parent, but has been reached.
      if (isBlank(value) && (value !== null || node !== this.reader.problem.start)) continue;
      const entry = this.#tableEntry(node, value);
      if (!entry) return undefined;
      entries.push(entry);
    }
    return [{ shape: 'table', entries }];
  }

  /** Gives nothing for a value such as a node's edges, which no search keeps about a node. */
  #tableEntry(node: number, item: Value): Entry | undefined {
    const entry = bareEntry(node, item);
    if (isNumber(item))
      return { ...entry, numbers: { value: item }, parent: this.reader.numbered(item) };
    const inner = this.reader.entryOf(item);
    if (!inner) return isHolder(item) ? undefined : entry;
    if (inner.node === node) return inner;
    return { ...entry, numbers: hasKeys(item) ? {} : inner.numbers, parent: inner.node };
  }

  /** An array with a place for each cell. It holds the cells whose values have changed. */
  #array(holder: Holder): Contents[] | undefined {
    const { map } = this.reader.problem;
    if (!hasCells(map) || holder.kind !== 'list' || this.#edits.get(holder)?.shrinks)
      return undefined;
    const { width, height } = map;
    const items = this.reader.itemsOf(holder);
    const isWritten = (row: Holder): boolean => !!this.#edits.get(row)?.isOverwritten;
    const isShaped = (outer: number, inner: number): boolean =>
      items.length === outer && items.every((row) => isSequence(row) && row.items.length === inner);

    let placeOf: (cell: number) => [row: Holder, index: number];
    const rows = items as readonly Holder[];
    const [isUpright, isTurned] = [isShaped(height, width), isShaped(width, height)];
    const isUsed = (row: Holder): boolean =>
      isWritten(row) || row.items.every((item) => hasKeys(item) && this.#edits.has(item));
    if ((isUpright || isTurned) && rows.some(isUsed)) {
      placeOf =
        isUpright && !(isTurned && this.reader.layout.isTransposed)
          ? (cell) => [rows[Math.floor(cell / width)], cell % width]
          : (cell) => [rows[cell % width], Math.floor(cell / width)];
    } else if (items.length === width * height && isWritten(holder)) {
      placeOf = (cell) => [holder, cell];
    } else return undefined;

    const tables = new Map<string | undefined, Entry[]>();
    const note = (cell: number, owner: Holder, index: number, field?: string): void => {
      const entries = tables.get(field) ?? [];
      tables.set(field, entries);
      const value = owner.items[index];
      const original = this.#edits.get(owner)?.originals[index];
      this.work++;
      if (original === undefined || isBlank(value) || value === -1) return;
      if (value === valueOf(original, this.#replay.holders)) return;
      entries.push(this.#tableEntry(cell, value) ?? bareEntry(cell, value));
    };
    for (let cell = 0; cell < width * height; cell++) {
      const [row, index] = placeOf(cell);
      const value = this.reader.itemsOf(row)[index];
      if (!hasKeys(value) || isWritten(row)) note(cell, row, index);
      else if (this.#edits.has(value)) {
        const fields = this.reader.itemsOf(value);
        for (let i = 0; i < fields.length; i += 2) {
          const field = fields[i];
          if (typeof field === 'string') note(cell, value, i + 1, field);
        }
      }
    }
    return [...tables].map(([field, entries]) => ({ shape: 'table', entries, field }));
  }

  /** Any two whole numbers that stand together may be a row and a column, in either order. */
  #pairsIn(variables: readonly [string, Value][]): { names: string[]; node: number }[] {
    return variables.slice(1).flatMap(([second, b], i) => {
      const [first, a] = variables[i];
      if (this.reader.cell(a, b) === NO_NODE) return [];
      return [
        { names: [first, second], node: this.reader.cell(a, b) },
        { names: [second, first], node: this.reader.cell(b, a) },
      ];
    });
  }

  /** Each argument that is the start in a function's outermost call, followed through the rest. */
  #readStacks(frames: readonly Holder[]): Holding[] {
    this.#calls = new Map();
    for (const frame of frames) {
      const calls = this.#calls.get(frame.name) ?? [];
      this.#calls.set(frame.name, calls);
      calls.push(frame);
    }
    this.work += frames.length;
    const nodeIn = ({ items }: Holder, names: readonly string[]): number => {
      const [first, second] = names.map(
        (name) => items[items.findIndex((key, i) => i % 2 === 0 && key === name) + 1] ?? null,
      );
      if (names.length === 2) return this.reader.cell(first, second);
      return this.reader.entryOf(first)?.node ?? NO_NODE;
    };
    return [...this.#calls].flatMap(([scope, calls]) => {
      const variables = variablesOf(calls[0]);
      return [
        ...variables.map(([name]) => [name]),
        ...this.#pairsIn(variables).map(({ names }) => names),
      ]
        .filter((names) => nodeIn(calls[0], names) === this.reader.problem.start)
        .map((names) => {
          const nodes = calls
            .map((frame) => nodeIn(frame, names))
            .filter((node) => node !== NO_NODE);
          this.work += nodes.length;
          return loose(
            scope,
            names,
            'stack',
            nodes.map((node) => bareEntry(node)),
          );
        });
    });
  }
}

function loose(
  scope: string,
  variables: string[],
  shape: 'node' | 'stack',
  entries: Entry[],
): Holding {
  const name = variables.join(', ');
  const id = shape === 'stack' ? `${scope}(${name})` : `${scope}:${name}`;
  return { id, scope, name, variables, shape, entries, isDoubtful: true };
}

function variablesOf(holder: Holder): [string, Value][] {
  return pairsOf({ ...holder, items: holder.items.slice(0, 2 * MOST_VARIABLES) }).filter(
    (pair): pair is [string, Value] => typeof pair[0] === 'string',
  );
}

/** A node and its path are a record, and not a list of two nodes. */
function isAlike(a: Entry, b: Entry): boolean {
  return a.form === b.form && typeof a.item === typeof b.item;
}

function isNumber(value: Value | undefined): value is number {
  return typeof value === 'number';
}

function isBlank(value: Value): boolean {
  return value === null || value === false || (isNumber(value) && !(Math.abs(value) < UNREACHED));
}

const indexes = new WeakMap<readonly Entry[], Map<number, Entry>>();

/** A holding's last entry for a node. */
export function entryFor(holding: Holding | undefined, node: number): Entry | undefined {
  if (!holding) return undefined;
  const { entries } = holding;
  const index = indexes.get(entries) ?? new Map(entries.map((entry) => [entry.node, entry]));
  indexes.set(entries, index);
  return index.get(node);
}
