const CHUNK_BITS = 14;
const CHUNK_SIZE = 1 << CHUNK_BITS;
export const CHUNK_BYTES = 4 * CHUNK_SIZE;

/** A long list of 32-bit integers, in chunks so that growing never copies. Plain data. */
export interface WordList {
  readonly chunks: Int32Array[];
  /** The last of the chunks, which is where appending goes. */
  tail: Int32Array;
  length: number;
}

export function emptyList(): WordList {
  const tail = new Int32Array(CHUNK_SIZE);
  return { chunks: [tail], tail, length: 0 };
}

export function append(list: WordList, word: number): void {
  list.tail[list.length & (CHUNK_SIZE - 1)] = word;
  if ((++list.length & (CHUNK_SIZE - 1)) === 0) grow(list);
}

/** For a list that holds only pairs, so that none is split between chunks. */
export function appendPair(list: WordList, first: number, second: number): void {
  const { tail, length } = list;
  const slot = length & (CHUNK_SIZE - 1);
  tail[slot] = first;
  tail[slot + 1] = second;
  list.length = length + 2;
  if (slot === CHUNK_SIZE - 2) grow(list);
}

function grow(list: WordList): void {
  list.chunks.push((list.tail = new Int32Array(CHUNK_SIZE)));
}

export function wordAt(list: WordList, index: number): number {
  return list.chunks[index >>> CHUNK_BITS][index & (CHUNK_SIZE - 1)];
}

/** The words from `from` up to `to`, or as many of them as are in one chunk. */
export function stretchOf(list: WordList, from: number, to: number): Int32Array {
  const slot = from & (CHUNK_SIZE - 1);
  return list.chunks[from >>> CHUNK_BITS].subarray(slot, slot + to - from);
}
