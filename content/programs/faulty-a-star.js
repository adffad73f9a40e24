export function aStar(start, goal, edges, h) {
  const frontier = [{ f: h(start), g: 0, path: [start] }];
  const done = new Set();
  while (frontier.length > 0) {
    frontier.sort((a, b) => a.f - b.f);
    const entry = frontier.shift();
    const current = entry.path.at(-1);
    if (current === goal) return entry.path;
    if (done.has(current)) continue;
    done.add(current);
    for (const [next, cost] of edges(current)) {
      if (done.has(next)) continue;
      const g = entry.f + cost;
      frontier.push({ f: g + h(next), g, path: [...entry.path, next] });
    }
  }
  return null;
}
