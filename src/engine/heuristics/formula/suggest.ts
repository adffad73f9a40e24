import { FUNCTIONS, VALUES, type Values } from './vocabulary.ts';

export function namesWith(values: Values): string[] {
  return [...values.keys(), ...FUNCTIONS.keys()];
}

/** What other programs call things, where the spelling is no clue. */
const ALIASES = new Map([
  ['sqrt2', 'sqrt(2)'],
  ['diagonal', 'octile'],
  ['taxicab', 'manhattan'],
  ['gx', 'goal_x'],
  ['gy', 'goal_y'],
  ['node.x', 'x'],
  ['node.y', 'y'],
]);

/** The name that was probably meant. */
export function suggestName(typed: string, values: Values): string | undefined {
  const names = namesWith(values);
  // In manhattanx2, the x is a times sign, and the nearest name would drop the product.
  const [, name, factor] = /^(.+)x([\d.]+)$/.exec(typed) ?? [];
  if (values.has(name)) return `${name}*${factor}`;
  const byPrefix = typed.length >= 3 ? names.find((name) => name.startsWith(typed)) : undefined;
  const [nearest] = [...names].sort((a, b) => editDistance(typed, a) - editDistance(typed, b));
  const isClose = editDistance(typed, nearest) <= Math.min(typed.length - 1, 1 + typed.length / 4);
  const alias = ALIASES.get(typed);
  return (
    (alias && !values.has(alias) && VALUES.has(alias) ? undefined : alias) ??
    byPrefix ??
    (isClose ? nearest : undefined)
  );
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const above = row;
    row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
    }
  }
  return row[b.length];
}
