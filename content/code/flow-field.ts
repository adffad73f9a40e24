/**
 * Returns the next node on a cheapest way to a goal, for each node.
 * `edgesTo` gives a neighbour and a cost for each move into a node.
 * A goal has no entry, and nor has a node that is cut off.
 */
export function flowField<T extends string | number>(
  goals: T[],
  edgesTo: (node: T) => [next: T, cost: number][],
): Map<T, T> {
  const g = new Map(goals.map((goal) => [goal, 0]));
  const arrow = new Map<T, T>();
  // Least g first. Ties go to the oldest.
  const frontier = new Heap<{ node: T; g: number; turn: number }>(
    (a, b) => a.g - b.g || a.turn - b.turn,
  );
  let turn = 0;
  for (const node of goals) frontier.push({ node, g: 0, turn: ++turn });
  for (let entry = frontier.pop(); entry; entry = frontier.pop()) {
    const current = entry.node;
    // Skip an entry that a cheaper one has replaced.
    if (entry.g !== g.get(current)) continue;
    for (const [next, cost] of edgesTo(current)) {
      const newG = entry.g + cost;
      if (newG < (g.get(next) ?? Infinity)) {
        g.set(next, newG);
        arrow.set(next, current);
        frontier.push({ node: next, g: newG, turn: ++turn });
      }
    }
  }
  return arrow;
}

/** A binary heap: no item sorts before its parent. */
class Heap<Item> {
  private items: Item[] = [];
  private compare: (a: Item, b: Item) => number;

  constructor(compare: (a: Item, b: Item) => number) {
    this.compare = compare;
  }

  push(item: Item): void {
    const { items, compare } = this;
    let i = items.length;
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (compare(items[parent], item) <= 0) break;
      items[i] = items[parent];
      i = parent;
    }
    items[i] = item;
  }

  pop(): Item | undefined {
    const { items, compare } = this;
    const least = items[0];
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    let i = 0;
    for (let child = 1; child < items.length; child = 2 * i + 1) {
      const hasRight = child + 1 < items.length;
      if (hasRight && compare(items[child + 1], items[child]) < 0)
        child++;
      if (compare(last, items[child]) <= 0) break;
      items[i] = items[child];
      i = child;
    }
    items[i] = last;
    return least;
  }
}
