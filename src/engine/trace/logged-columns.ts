import type { Recorder } from './recorder.ts';
import { type Values, wordsOf } from './trace.ts';

/** Stands in for a column in a recorded run, and logs the bits that each write flips. */
abstract class LoggedColumn<Kind extends Values> {
  readonly values: Kind;
  protected readonly words: Int32Array;
  protected readonly recorder: Recorder;
  protected readonly address: number;

  constructor(values: Kind, recorder: Recorder, address: number) {
    this.values = values;
    this.words = wordsOf(values);
    this.recorder = recorder;
    this.address = address;
  }
}

// One for each kind of typed array, for the same reason as the plain columns.
export const LOGGED_COLUMNS = {
  bytes: class<Kind extends Values> extends LoggedColumn<Kind> {
    get(index: number): number {
      return this.values[index];
    }
    set(index: number, value: number): void {
      const before = this.words[index >> 2];
      this.values[index] = value;
      this.recorder.write(this.address + (index >> 2), before ^ this.words[index >> 2]);
    }
  },
  integers: class<Kind extends Values> extends LoggedColumn<Kind> {
    get(index: number): number {
      return this.values[index];
    }
    set(index: number, value: number): void {
      this.recorder.write(this.address + index, this.values[index] ^ value);
      this.values[index] = value;
    }
  },
  numbers: class<Kind extends Values> extends LoggedColumn<Kind> {
    get(index: number): number {
      return this.values[index];
    }
    set(index: number, value: number): void {
      const { words, recorder } = this;
      const word = 2 * index;
      const first = words[word];
      const second = words[word + 1];
      this.values[index] = value;
      recorder.write(this.address + word, first ^ words[word]);
      recorder.write(this.address + word + 1, second ^ words[word + 1]);
    }
  },
};
