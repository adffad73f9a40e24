import { noiseNear } from '../tolerance.ts';
import type { Run } from '../trace/run.ts';

// Slot 1 is the root, and slot n has the children 2n and 2n + 1. Slot 0 holds the entry that is
// being placed, while others move to make a hole for it.

/** A min-heap of nodes that knows where each one is, so a key can change without a stale entry. */
export class BinaryHeap {
  #lastSlot = 0;
  /** A removal leaves the root empty, as the next arrival so often belongs at or near it. */
  #isRootEmpty = false;
  readonly #priorities: Float64Array;
  readonly #nodes: Int32Array;
  /** By node: where it is, and the two keys that break its ties. */
  readonly #slots: Int32Array;
  readonly #tieKeys: Float64Array;
  readonly #compareTies: Run['compareTies'];

  constructor(run: Run, name: string, capacity: number) {
    this.#compareTies = run.compareTies;
    this.#priorities = run.scratch(`${name}.keys`, 'numbers', capacity + 1) as Float64Array;
    this.#nodes = run.scratch(`${name}.heap`, 'integers', capacity + 1) as Int32Array;
    this.#slots = run.scratch(`${name}.slots`, 'integers', capacity) as Int32Array;
    this.#tieKeys = run.scratch(`${name}.ties`, 'numbers', 2 * capacity) as Float64Array;
  }

  get leastPriority(): number {
    this.#fillRoot();
    return this.#lastSlot > 0 ? this.#priorities[1] : Infinity;
  }

  /** Orders by priority, then by `second`, then by `third`, which must never be tied. */
  put(node: number, isNew: boolean, priority: number, second: number, third: number): void {
    this.#priorities[0] = priority;
    this.#nodes[0] = node;
    this.#tieKeys[2 * node] = second;
    this.#tieKeys[2 * node + 1] = third;
    this.#place(isNew);
  }

  removeLeast(): number {
    this.#fillRoot();
    this.#isRootEmpty = true;
    return this.#nodes[1];
  }

  #place(isNew: boolean): void {
    if (isNew && this.#isRootEmpty) return this.#placeAtRoot();
    const slot = isNew ? ++this.#lastSlot : this.#slots[this.#nodes[0]];
    const risen = this.#rise(slot);
    this.#move(0, isNew || risen < slot ? risen : this.#sink(slot));
  }

  #fillRoot(): void {
    if (!this.#isRootEmpty) return;
    this.#move(this.#lastSlot--, 0);
    this.#placeAtRoot();
  }

  #placeAtRoot(): void {
    this.#isRootEmpty = false;
    this.#move(0, this.#sink(1));
  }

  #sink(from: number): number {
    const last = this.#lastSlot;
    let hole = from;
    for (let child = 2 * hole; child <= last; child = 2 * hole) {
      if (child < last) child += +this.#precedes(child + 1, child);
      if (this.#precedes(0, child)) break;
      this.#move(child, hole);
      hole = child;
    }
    return hole;
  }

  #rise(from: number): number {
    const highestParent = this.#isRootEmpty ? 2 : 1;
    let hole = from;
    for (; hole >> 1 >= highestParent && this.#precedes(0, hole >> 1); hole >>= 1) {
      this.#move(hole >> 1, hole);
    }
    return hole;
  }

  #precedes(slot: number, other: number): boolean {
    const priority = this.#priorities[slot];
    const lead = this.#priorities[other] - priority;
    // Not >, since the noise near an infinite priority is infinite too.
    if (Math.abs(lead) >= noiseNear(priority)) return lead > 0;
    return winsTie(this.#tieKeys, 2 * this.#nodes[slot], 2 * this.#nodes[other], this.#compareTies);
  }

  #move(from: number, to: number): void {
    this.#priorities[to] = this.#priorities[from];
    this.#slots[(this.#nodes[to] = this.#nodes[from])] = to;
  }
}

function winsTie(
  keys: Float64Array,
  one: number,
  other: number,
  compare: Run['compareTies'],
): boolean {
  const lead = compare ? compare(keys[other], keys[one]) : keys[other] - keys[one];
  return Math.abs(lead) >= noiseNear(keys[one]) ? lead > 0 : keys[one + 1] < keys[other + 1];
}
