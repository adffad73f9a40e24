// What a program's allocations cost. A worker that fills its heap takes the whole tab with it, and
// browsers offer no cap, so each way of taking much memory in one step is charged as it happens.
// Nothing tells us when a value is freed, so the charge is for all that a run has made.
import { isList, isObject, itemsOf, kindOf } from './contents.ts';

export const BYTES = { item: 8, entry: 32, object: 64 } as const;

export type Charge = (bytes: number) => void;

/** The size of a text or collection, without what its items hold. */
export function bytesOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (Array.isArray(value)) return BYTES.item * value.length;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  return value instanceof Set || value instanceof Map ? BYTES.entry * value.size : 0;
}

/** Charges for making a list of something: at once if its length is known, or else item by item. */
export function metered(source: unknown, charge: Charge): unknown {
  if (source instanceof Set) charge(BYTES.item * source.size);
  else if (source instanceof Map) charge(BYTES.object * source.size);
  else if (isList(source) || !isObject(source) || !(Symbol.iterator in source))
    charge(BYTES.item * lengthOf(source));
  else return eachCharged(source as Iterable<unknown>, charge);
  return source;
}

function* eachCharged(source: Iterable<unknown>, charge: Charge): Generator<unknown> {
  for (const item of source) {
    charge(isObject(item) ? BYTES.object : BYTES.item);
    yield item;
  }
}

function lengthOf(value: unknown): number {
  return Number((value as ArrayLike<unknown> | undefined)?.length) || 0;
}

/** Charges for a call before it is made. It may replace arguments, to charge as the call goes. */
type Estimate = (charge: Charge, self: never, args: unknown[]) => void;

const byLength: Estimate = (charge, self) => charge(BYTES.item * lengthOf(self));
const byArguments: Estimate = (charge, _, args) => charge(BYTES.item * args.length);
const byEntry: Estimate = (charge) => charge(BYTES.entry);
const byWidth: Estimate = (charge, _, [width]) => charge(Number(width));
const bySource: Estimate = (charge, _, args) => void (args[0] = metered(args[0], charge));
const byIndex: Estimate = (charge, _, [source]) => {
  if (typeof source === 'string' || isList(source)) charge(BYTES.entry * source.length);
};

function chargeFlat(charge: Charge, list: unknown[], depth: number): void {
  charge(bytesOf(list));
  if (depth < 1) return;
  for (const item of list) if (Array.isArray(item)) chargeFlat(charge, item, depth - 1);
}

function chargeClone(charge: Charge, root: unknown): void {
  const values = new Set([root]);
  for (const value of values) {
    charge(bytesOf(value));
    if (!isObject(value) || ArrayBuffer.isView(value)) continue;
    const items = itemsOf(value, kindOf(value));
    charge(BYTES.object + (isList(value) ? 0 : BYTES.item * items.length));
    for (let i = 0; i < items.length; i++) {
      if (isObject(items[i])) values.add(items[i]);
      else charge(bytesOf(items[i]));
    }
  }
}

export const TYPED_ARRAY: { prototype: object } = Object.getPrototypeOf(Uint8Array);

/** The built-ins that can make far more than they are given. */
export const ESTIMATES: [owner: object, Record<string, Estimate>][] = [
  [
    Array.prototype,
    {
      push: byArguments,
      unshift: byArguments,
      splice: byArguments,
      map: byLength,
      with: byLength,
      toSorted: byLength,
      toReversed: byLength,
      toSpliced: byLength,
      // Filling takes memory only where there were holes.
      fill: (charge, list: unknown[]) => charge(list.length - 1 in list ? 0 : bytesOf(list)),
      concat: (charge, list, args) => {
        for (const part of [list, ...args])
          charge(Array.isArray(part) ? bytesOf(part) : BYTES.item);
      },
      flat: (charge, list: unknown[], [depth = 1]) => chargeFlat(charge, list, Number(depth)),
      flatMap: (charge, _, args) => {
        const [each] = args;
        if (typeof each !== 'function') return;
        args[0] = (...given: unknown[]) => {
          const part = each.apply(args[1], given);
          charge(bytesOf(part));
          return part;
        };
      },
      join: (charge, list: unknown[], [separator = ',']) => {
        charge(list.length * (1 + lengthOf(separator)));
        for (let i = 0; i < list.length; i++)
          if (typeof list[i] === 'string') charge(bytesOf(list[i]));
      },
    },
  ],
  [Array, { from: bySource }],
  [TYPED_ARRAY, { from: bySource }],
  [Set.prototype, { add: byEntry }],
  [Map.prototype, { set: byEntry }],
  [
    String.prototype,
    {
      repeat: (charge, text: string, [times]) => charge(text.length * Number(times)),
      padStart: byWidth,
      padEnd: byWidth,
      split: byLength,
    },
  ],
  [
    Object,
    {
      keys: byIndex,
      values: byIndex,
      entries: byIndex,
      fromEntries: bySource,
      assign: (charge, _, [, ...sources]) => {
        for (const source of sources) charge(BYTES.entry * Object.keys(source ?? {}).length);
      },
    },
  ],
  [
    JSON,
    {
      parse: (charge, _, [text]) => charge(BYTES.item * lengthOf(text)),
      // A value that holds one thing many times is small, though its text is not.
      stringify: (charge, _, args) => {
        const [, replace] = args;
        if (Array.isArray(replace)) return;
        args[1] = function (this: unknown, key: string, given: unknown) {
          const value = typeof replace === 'function' ? replace.call(this, key, given) : given;
          charge(BYTES.item + (typeof value === 'string' ? value.length : 0));
          return value;
        };
      },
    },
  ],
  [globalThis, { structuredClone: (charge, _, [value]) => chargeClone(charge, value) }],
];

/** The built-ins that are charged for their result, since one call cannot make too much. */
export const MAKERS: [owner: object, names: string[]][] = [
  [Array.prototype, ['slice', 'splice', 'filter']],
  [TYPED_ARRAY.prototype, ['slice', 'map', 'filter', 'with', 'toSorted', 'toReversed', 'join']],
  [ArrayBuffer.prototype, ['slice', 'transfer']],
  [Set.prototype, ['union', 'intersection', 'difference', 'symmetricDifference']],
  [String.prototype, ['concat', 'replace', 'replaceAll', 'match', 'toUpperCase', 'toLowerCase']],
  [Object, ['keys', 'values', 'entries']],
  [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), ['toArray']],
];
