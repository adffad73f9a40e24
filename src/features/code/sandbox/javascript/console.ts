// A console that prints values much as Node's does, each on one line.
import { isObject, itemsOf, kindOf, typeNameOf } from './contents.ts';
import type { Monitor } from './monitor.ts';

const MOST_DEPTH = 4;
const MOST_ITEMS = 100;

const PRINTING = ['log', 'info', 'warn', 'error', 'debug', 'trace', 'dir', 'table', 'group'];

export function consoleFor(monitor: Monitor): object {
  const log = (...values: unknown[]): void =>
    monitor.print(`${format(values, monitor.outputRoom)}\n`);
  const methods: Record<string | symbol, unknown> = {
    ...Object.fromEntries(PRINTING.map((name) => [name, log])),
    assert: (holds: unknown, ...values: unknown[]) => holds || log('Assertion failed', ...values),
  };
  // The rest, such as `time` and `clear`, do nothing.
  return new Proxy(methods, { get: (_, name) => methods[name] ?? (() => {}) });
}

/** Gives up once the text has outgrown its room. */
function format(values: unknown[], room: number): string {
  const within: object[] = [];

  function show(value: unknown): string {
    if (room < 0) return '';
    if (!isObject(value)) {
      const text = typeof value === 'bigint' ? `${value}n` : String(value);
      room -= text.length;
      return typeof value === 'string' && within.length > 0 ? `'${text}'` : text;
    }
    room -= 2;
    const name = typeNameOf(value);
    if (value instanceof Error || value instanceof RegExp || value instanceof Date)
      return `${value}`;
    if (typeof value === 'function') return `[Function: ${name}]`;
    if (within.includes(value)) return '[Circular]';
    if (within.length === MOST_DEPTH) return `[${name}]`;

    const kind = kindOf(value);
    const items = itemsOf(value, kind);
    const count = kind === 'list' || kind === 'set' ? items.length : items.length / 2;
    within.push(value);
    const parts = Array.from({ length: Math.min(count, MOST_ITEMS) }, (_, i) => {
      if (kind === 'dict') return `${show(items[2 * i])} => ${show(items[2 * i + 1])}`;
      if (kind !== 'object') return show(items[i]);
      const key = String(items[2 * i]);
      return `${/^[#\w$]+$/.test(key) ? key : show(key)}: ${show(items[2 * i + 1])}`;
    });
    within.pop();
    if (count > MOST_ITEMS) parts.push(`... ${count - MOST_ITEMS} more`);
    const inside = count > 0 ? ` ${parts.join(', ')} ` : '';
    const size = kind === 'object' || kind === 'other' ? '' : `(${count})`;
    const title = name === 'Object' || name === 'Array' ? '' : `${name}${size} `;
    return kind === 'list' ? `${title}[${inside}]` : `${title}{${inside}}`;
  }

  const [first, ...rest] = values;
  if (typeof first !== 'string') return values.map(show).join(' ');
  const filled = first.replace(/%[sdifoOc]/g, (code) => {
    if (rest.length === 0) return code;
    const value = rest.shift();
    return code === '%c' ? '' : show(value);
  });
  return [filled, ...rest.map(show)].join(' ');
}
