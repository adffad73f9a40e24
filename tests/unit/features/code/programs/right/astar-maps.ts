type Edges<N> = (node: N) => [N, number][];

export function aStar<N>(
  start: N,
  goal: N,
  edges: Edges<N>,
  h: (node: N) => number,
): N[] | undefined {
  const open = new Set<N>([start]);
  const g = new Map<N, number>([[start, 0]]);
  const from = new Map<N, N>();
  const f = (node: N): number => (g.get(node) as number) + h(node);
  while (open.size > 0) {
    const current = [...open].reduce((a, b) => (f(b) < f(a) ? b : a));
    if (current === goal) {
      const path = [current];
      while (from.has(path[0])) path.unshift(from.get(path[0]) as N);
      return path;
    }
    open.delete(current);
    for (const [next, cost] of edges(current)) {
      const tentative = (g.get(current) as number) + cost;
      if (tentative < (g.get(next) ?? Infinity)) {
        g.set(next, tentative);
        from.set(next, current);
        open.add(next);
      }
    }
  }
  return undefined;
}
