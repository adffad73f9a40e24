import {
  allocate,
  isEnding,
  lastStep,
  PLACE_BITS,
  situationAt,
  type Snapshot,
  type Trace,
  type Values,
  wordsOf,
  writeCountAt,
} from './trace.ts';
import { stretchOf } from './word-list.ts';

/** Copying this many bytes of a snapshot takes about as long as replaying one write. */
const BYTES_COPIED_PER_WRITE = 32;

/** A run's state at one step, which is the state just after that step's line has run. */
export class Cursor {
  readonly trace: Trace;
  step = 0;
  readonly #columns: Values[];
  readonly #words: Int32Array[] = [];
  readonly #restoreCost: number = 0;
  /** How many of the log's writes the state holds; NaN when the log does not lead to it. */
  #applied = 0;

  constructor(trace: Trace) {
    this.trace = trace;
    // An ending's one state never changes, so it needs no copy.
    if (isEnding(trace)) {
      this.#columns = trace.snapshots[0].columns;
      return;
    }
    this.#columns = trace.columns.map(allocate);
    this.#words = this.#columns.map(wordsOf);
    const bytes = this.#columns.reduce((total, values) => total + values.byteLength, 0);
    this.#restoreCost = bytes / BYTES_COPIED_PER_WRITE;
    this.#reset();
    this.seek(0);
  }

  /** A column of the state, if the algorithm has it. Its values change with each seek. */
  column(name: string): Values | undefined {
    return this.#columns[this.trace.columns.findIndex((shape) => shape.name === name)];
  }

  /** A variable's value, or undefined while it has none. */
  variable(name: string): number | undefined {
    const index = this.trace.variables.indexOf(name);
    const isInScope = situationAt(this.trace, this.step).inScope & (1 << index);
    return isInScope ? this.column('variables')?.[index] : undefined;
  }

  /** Goes to a step from wherever is nearest: here, the beginning or a snapshot. */
  seek(step: number): this {
    const { trace } = this;
    if (isEnding(trace)) return this;
    const target = writeCountAt(trace, step);
    const hasGap = trace.isFull;
    this.step = step;
    if (hasGap && step === lastStep(trace)) {
      this.#restore(trace.snapshots[trace.snapshots.length - 1]);
      this.#applied = NaN;
      return this;
    }

    let nearest: Snapshot | undefined;
    let distance = target;
    for (const snapshot of hasGap ? trace.snapshots.slice(0, -1) : trace.snapshots) {
      const away = Math.abs(writeCountAt(trace, snapshot.step) - target);
      if (away < distance) [nearest, distance] = [snapshot, away];
    }
    const isNearHere = Math.abs(this.#applied - target) <= distance + this.#restoreCost;
    if (!isNearHere && nearest) this.#restore(nearest);
    else if (!isNearHere) this.#reset();

    this.#flip(Math.min(this.#applied, target), Math.max(this.#applied, target));
    this.#applied = target;
    return this;
  }

  #flip(firstWrite: number, endWrite: number): void {
    const words = this.#words;
    const placeMask = (1 << PLACE_BITS) - 1;
    const { writes } = this.trace;
    for (let from = 2 * firstWrite; from < 2 * endWrite;) {
      const stretch = stretchOf(writes, from, 2 * endWrite);
      for (let i = 0; i < stretch.length; i += 2) {
        words[stretch[i] >>> PLACE_BITS][stretch[i] & placeMask] ^= stretch[i + 1];
      }
      from += stretch.length;
    }
  }

  #reset(): void {
    this.#columns.forEach((values, i) => values.fill(this.trace.columns[i].initial));
    this.#applied = 0;
  }

  #restore(snapshot: Snapshot): void {
    this.#columns.forEach((values, i) => {
      // A column made after the snapshot was taken still had its initial value.
      if (i < snapshot.columns.length) values.set(snapshot.columns[i]);
      else values.fill(this.trace.columns[i].initial);
    });
    this.#applied = writeCountAt(this.trace, snapshot.step);
  }
}
