export function dijkstra(start, goal, edges) {
  // This expands only the start. Write the rest.
  const frontier = [];
  for (const [node, cost] of edges(start)) frontier.push({ node, g: cost });
  while (frontier.length > 0) {
    frontier.sort((a, b) => a.g - b.g);
    const { node, g } = frontier.shift();
    if (node === goal) return { path: [start, goal], cost: g };
  }
  return null;
}
