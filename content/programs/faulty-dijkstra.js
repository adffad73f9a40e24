export function dijkstra(start, goal, edges) {
  const g = new Map([[start, 0]]);
  const frontier = [start];
  while (frontier.length > 0) {
    frontier.sort((a, b) => g.get(a) - g.get(b));
    const current = frontier.shift();
    if (current === goal) return g.get(current);
    for (const [next, cost] of edges(current)) {
      const newG = g.get(current) + cost;
      if (!g.has(next)) {
        g.set(next, newG);
        if (!frontier.includes(next)) frontier.push(next);
      }
    }
  }
  return Infinity;
}
