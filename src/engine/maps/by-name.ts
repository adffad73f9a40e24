const NAMES = new Intl.Collator('en', { numeric: true });

export const compareNames = NAMES.compare;

/** Each name's place in alphabetical order, in which 2 comes before 10. */
export function ranksOf(names: readonly string[]): Int32Array {
  const ranks = new Int32Array(names.length);
  [...names.keys()]
    .sort((a, b) => NAMES.compare(names[a], names[b]))
    .forEach((node, place) => (ranks[node] = place));
  return ranks;
}
