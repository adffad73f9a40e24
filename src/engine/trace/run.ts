import { InputError } from '../input-error.ts';
import type { ExcessCause } from '../search/faults.ts';
import { type Bytes, type Column, type Integers, type Numbers, PLAIN_COLUMNS } from './columns.ts';
import { allocate, type ColumnShape, type FrontierShape, type Values } from './trace.ts';

/** A run's arrays by name. */
type Buffers = Map<string, Values>;

let spareBuffers: WeakRef<Buffers> | undefined;

/**
 * What an algorithm runs in. It marks each line once the line has had its effect, and keeps its
 * state in arrays from here. The marks are for a RecordedRun: here they compile to nothing.
 */
export class Run<Line extends string = string> {
  expanded = 0;
  reopened = 0;
  peakFrontier = 0;
  isRecorded = false;
  /** The run throws in place of making one more expansion than this. */
  maxExpansions: number;
  /** Asked only then. */
  causeOfExcess = (): ExcessCause => 'size';
  /** Orders the keys that break ties, where their sizes cannot: in a space still being numbered. */
  compareTies?: (key: number, other: number) => number;
  buffers: Buffers = new Map();

  constructor(maxExpansions = Infinity) {
    this.maxExpansions = maxExpansions;
  }

  /**
   * Takes over the arrays of the last run that did this, which must have ended. On a large map,
   * allocating them can take longer than the algorithm.
   */
  reuseBuffers(): void {
    this.buffers = spareBuffers?.deref() ?? this.buffers;
    spareBuffers = new WeakRef(this.buffers);
  }

  at(_line: Line): void {}

  /** Marks a line that tests a condition, and passes the condition on. */
  test(_line: Line, holds: boolean): boolean {
    return holds;
  }

  /** Marks a line that expands a node. */
  expand(_line: Line, _node: number): void {
    if (++this.expanded > this.maxExpansions) this.#stop();
  }

  #stop(): never {
    const [limit, because] = [this.maxExpansions, this.causeOfExcess()];
    throw new InputError({ code: 'too-many-expansions', limit, because });
  }

  /** Shows a variable's new value to the reader, and passes the value on. */
  note(_variable: string, value: number): number {
    return value;
  }

  forget(_variable: string): void {}

  addFrontier(_shape: FrontierShape): void {}

  bytes(name: string, length: number): Bytes {
    return this.column({ name, type: 'bytes', length, initial: 0 });
  }

  integers(name: string, length: number, initial = 0): Integers {
    return this.column({ name, type: 'integers', length, initial });
  }

  numbers(name: string, length: number, initial = 0): Numbers {
    return this.column({ name, type: 'numbers', length, initial });
  }

  /** An array that is not recorded, and may hold an earlier run's values. */
  scratch(name: string, type: ColumnShape['type'], length: number): Values {
    const spare = this.buffers.get(name);
    const values = spare?.length === length ? spare : allocate({ type, length });
    this.buffers.set(name, values);
    return values;
  }

  protected column<Kind extends Values>({
    name,
    type,
    length,
    initial,
  }: ColumnShape): Column<Kind> {
    return new PLAIN_COLUMNS[type](this.scratch(name, type, length).fill(initial)) as Column<Kind>;
  }
}
