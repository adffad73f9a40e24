// What a JavaScript value holds, read without running any of its getters.
import type { Holder } from '../../../../engine/program/values.ts';

/** By a class's prototype, what reads the names and values of its private fields. */
export const privateFields = new WeakMap<object, (instance: object) => unknown[]>();

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function kindOf(value: object): Holder['kind'] {
  if (isList(value)) return 'list';
  if (value instanceof Map) return 'dict';
  if (value instanceof Set) return 'set';
  const isPlain = /^\[object (Object|Error|Arguments)]$/.test(
    Object.prototype.toString.call(value),
  );
  const isOwnClass = typeof value !== 'function' && Object.keys(value).length > 0;
  return isPlain || isOwnClass ? 'object' : 'other';
}

export function typeNameOf(value: object): string {
  const name: unknown =
    typeof value === 'function' ? value.name : Object.getPrototypeOf(value)?.constructor?.name;
  if (typeof name === 'string' && name) return name;
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

/** An object's field, unless it is absent, hidden or computed. */
export function fieldOf(value: object, key: string): { value?: unknown } | undefined {
  const field = Object.getOwnPropertyDescriptor(value, key);
  return field?.enumerable && 'value' in field ? field : undefined;
}

/** A list's or set's items, or else each key followed by its value. A list is not copied. */
export function itemsOf(value: object, kind: Holder['kind']): ArrayLike<unknown> {
  if (isList(value)) return value;
  if (value instanceof Set) return [...Set.prototype.values.call(value)];
  const items: unknown[] = [];
  const add = (item: unknown, key: unknown): void => {
    items[items.length] = key;
    items[items.length] = item;
  };
  if (value instanceof Map) Map.prototype.forEach.call(value, add);
  if (kind !== 'object') return items;
  for (const key of Object.keys(value)) {
    const field = fieldOf(value, key);
    if (field) add(field.value, key);
  }
  for (let type = Object.getPrototypeOf(value); type; type = Object.getPrototypeOf(type))
    items.push(...(privateFields.get(type)?.(value) ?? []));
  return items;
}
