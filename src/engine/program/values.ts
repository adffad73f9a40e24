// A program's values, in one form for every language.

export const HOLDER_KINDS = [
  'list',
  'tuple',
  'set',
  'deque',
  'dict',
  'object',
  'frame',
  'other',
] as const;

/**
 * Anything but a plain number, string, truth value or nothing. Holders may be shared, and may hold
 * themselves. One of kind `other`, such as a function, has only its name.
 */
export interface Holder {
  readonly kind: (typeof HOLDER_KINDS)[number];
  /** Its class or type as the program knows it, or a frame's function. */
  readonly name: string;
  /** In a dict, an object or a frame, each key or name is followed by its value. */
  readonly items: readonly Value[];
}

/** None, null and undefined are all null. A number may be infinite, or NaN. */
export type Value = null | boolean | number | string | Holder;

export function isHolder(value: Value | undefined): value is Holder {
  return typeof value === 'object' && value !== null;
}

/** The keys and values of a dict, the fields of an object, or the variables of a frame. */
export function pairsOf({ items }: Holder): [Value, Value][] {
  return Array.from({ length: items.length >> 1 }, (_, i) => [items[2 * i], items[2 * i + 1]]);
}
