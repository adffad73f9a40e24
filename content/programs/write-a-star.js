export function aStar(start, goal, edges, h) {
  // This expands only the start. Write the rest.
  const frontier = [];
  for (const [node, cost] of edges(start)) frontier.push({ node, f: cost + h(node) });
  while (frontier.length > 0) {
    frontier.sort((a, b) => a.f - b.f);
    const { node } = frontier.shift();
    if (node === goal) return [start, goal];
  }
  return null;
}
