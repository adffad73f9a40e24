/** A seeded generator in 32-bit integer arithmetic, so every JavaScript engine draws alike. */
export class Random {
  #counter = 0;

  constructor(seed: number) {
    // Scrambled, or nearby seeds would give one sequence at different offsets.
    this.#counter = scramble(seed | 0);
  }

  /** A number from 0 up to, but never reaching, 1. */
  fraction(): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    return (scramble(this.#counter) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return (this.fraction() * count) >>> 0;
  }

  /** Swaps a random one of the items from `index` on into `index`: one step of a fair shuffle. */
  draw(items: Int32Array, index: number): number {
    const other = index + this.below(items.length - index);
    const drawn = items[other];
    items[other] = items[index];
    items[index] = drawn;
    return drawn;
  }
}

/** MurmurHash3's finishing mix: each input bit affects every output bit. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
