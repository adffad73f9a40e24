// The textbook binary heap, recorded line by line for teaching. Searches use binary-heap.ts.
import { LIMITS } from '../../engine/limits.ts';
import type { Integers } from '../../engine/trace/columns.ts';
import { Cursor } from '../../engine/trace/cursor.ts';
import { RecordedRun } from '../../engine/trace/recorded-run.ts';
import { Recorder } from '../../engine/trace/recorder.ts';
import type { Run } from '../../engine/trace/run.ts';
import { holdsAt, lineAt, type Trace } from '../../engine/trace/trace.ts';

export const HEAP_CODE = {
  add: 'Add(value)',
  append: '  put value in a new last slot, i',
  isLess: '  while heap[i] < its parent',
  rise: '    swap them, i ← the parent’s slot',
  take: 'TakeLeast()',
  least: '  least ← heap[0]',
  fill: '  i ← 0, move the last value there',
  hasChild: '  while slot i has a child',
  child: '    pick the smaller child',
  isSettled: '    if heap[i] ≤ that child, stop',
  sink: '    swap them, i ← the child’s slot',
  done: '  return least',
};

type HeapLine = keyof typeof HEAP_CODE;

/** A number adds that value. */
export type HeapOperation = number | 'take';

/** `other` is the slot that `i` is being compared with, or that its value has just come from. */
const VARIABLES = ['operation', 'size', 'comparisons', 'value', 'least', 'i', 'other'] as const;

/** The heap just after a line has run. A variable with no value is NaN. */
export interface HeapMoment extends Readonly<Record<(typeof VARIABLES)[number], number>> {
  readonly line: HeapLine;
  readonly holds: boolean;
  readonly heap: readonly number[];
}

export const parentOf = (slot: number): number => (slot - 1) >> 1;

/** Runs operations on values that are already in heap order. It must never take from nothing. */
export function recordHeap(
  opening: readonly number[],
  operations: readonly HeapOperation[],
): Trace {
  const recorder = new Recorder(Object.keys(HEAP_CODE), VARIABLES, LIMITS.traceBytes);
  const run = new RecordedRun<HeapLine>(recorder);
  const heap = new PlainHeap(run, opening, opening.length + operations.length);
  operations.forEach((operation, index) => {
    VARIABLES.forEach((variable) => run.forget(variable));
    run.note('operation', index);
    if (operation === 'take') heap.takeLeast();
    else heap.add(operation);
  });
  return recorder.finish();
}

export function heapAt(trace: Trace, step: number): HeapMoment {
  const cursor = new Cursor(trace).seek(step);
  const variables = Object.fromEntries(
    VARIABLES.map((name) => [name, cursor.variable(name) ?? NaN]),
  );
  return {
    ...variables,
    line: lineAt(trace, step),
    holds: holdsAt(trace, step),
    heap: [...(cursor.column('heap') as Int32Array).subarray(0, variables.size)],
  } as unknown as HeapMoment;
}

class PlainHeap {
  readonly #run: Run<HeapLine>;
  readonly #heap: Integers;
  #size: number;
  #comparisons = 0;

  constructor(run: Run<HeapLine>, opening: readonly number[], capacity: number) {
    this.#run = run;
    this.#heap = run.integers('heap', capacity);
    this.#size = opening.length;
    opening.forEach((value, slot) => this.#heap.set(slot, value));
  }

  add(value: number): void {
    const run = this.#run;
    const heap = this.#heap;
    run.note('value', value);
    this.#begin('add');
    let i = run.note('i', this.#size);
    heap.set(i, value);
    run.note('size', ++this.#size);
    run.at('append');
    while (run.test('isLess', i > 0 && this.#isLess(i, run.note('other', parentOf(i))))) {
      i = this.#swap(i, parentOf(i), 'rise');
    }
  }

  takeLeast(): void {
    const run = this.#run;
    const heap = this.#heap;
    this.#begin('take');
    run.note('least', heap.get(0));
    run.at('least');
    let i = run.note('i', 0);
    heap.set(i, heap.get(run.note('size', --this.#size)));
    run.note('other', this.#size);
    run.at('fill');
    run.forget('other');
    while (run.test('hasChild', 2 * i + 1 < this.#size)) {
      const [left, right] = [2 * i + 1, 2 * i + 2];
      const child = run.note(
        'other',
        right < this.#size && this.#isLess(right, left) ? right : left,
      );
      run.at('child');
      if (run.test('isSettled', !this.#isLess(child, i))) break;
      i = this.#swap(i, child, 'sink');
    }
    run.forget('i');
    run.forget('other');
    run.at('done');
  }

  #begin(line: HeapLine): void {
    this.#comparisons = this.#run.note('comparisons', 0);
    this.#run.note('size', this.#size);
    this.#run.at(line);
  }

  #isLess(slot: number, other: number): boolean {
    this.#run.note('comparisons', ++this.#comparisons);
    return this.#heap.get(slot) < this.#heap.get(other);
  }

  /** Returns the slot that the moving value is now in. */
  #swap(from: number, to: number, line: HeapLine): number {
    const run = this.#run;
    const heap = this.#heap;
    const value = heap.get(from);
    heap.set(from, heap.get(to));
    heap.set(to, value);
    run.note('i', to);
    run.note('other', from);
    run.at(line);
    run.forget('other');
    return to;
  }
}
