// A program's values, written as its own language would.
import type { Language } from '../../engine/program/program.ts';
import { type Holder, type Value } from '../../engine/program/values.ts';

const LONGEST = 120;
const DEEPEST = 3;

export function cutTo(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

/** Short enough for a line, however large the value, and even if it holds itself. */
export function valueText(value: Value, language: Language, room = LONGEST, depth = 0): string {
  const isPython = language === 'python';
  if (value === null) return isPython ? 'None' : 'null';
  if (typeof value === 'boolean') return isPython ? (value ? 'True' : 'False') : `${value}`;
  if (typeof value === 'string') return JSON.stringify(cutTo(value, LONGEST));
  if (typeof value === 'number') {
    if (isPython && !Number.isFinite(value)) return `${value}`.replace('Infinity', 'inf');
    return `${Number.isInteger(value) ? value : Number(value.toPrecision(6))}`;
  }
  const { kind, name, items } = value;
  if (kind === 'other') return cutTo(name, LONGEST);
  const [open, close] = bracketsOf(value, isPython);
  const hasKeys = kind === 'dict' || kind === 'object' || kind === 'frame';
  const inner = (item: Value, left: number): string => valueText(item, language, left, depth + 1);
  const parts: string[] = [];
  for (let i = 0, left = room; i < items.length; i += hasKeys ? 2 : 1) {
    if (left <= 0 || depth >= DEEPEST) return `${open}${[...parts, '…'].join(', ')}${close}`;
    const item = items[i];
    const first = kind === 'object' && typeof item === 'string' ? item : inner(item, left);
    const part = hasKeys ? `${first}: ${inner(items[i + 1] ?? null, left - first.length)}` : first;
    parts.push(part);
    left -= part.length + 2;
  }
  return `${open}${parts.join(', ')}${close}`;
}

function bracketsOf({ kind, name }: Holder, isPython: boolean): [string, string] {
  if (kind === 'list' || kind === 'deque') return ['[', ']'];
  if (kind === 'tuple') return ['(', ')'];
  if (kind !== 'object' || name === 'Object') return ['{', '}'];
  return isPython ? [`${name}(`, ')'] : [`${name} {`, '}'];
}
