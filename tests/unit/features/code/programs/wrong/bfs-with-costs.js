export function cheapestPath(graph, from, to) {
  const queue = [{ node: from, path: [from] }];
  const seen = new Set([from]);
  while (queue.length) {
    const { node, path } = queue.shift();
    if (node === to) return path;
    for (const next of Object.keys(graph[node])) {
      if (seen.has(next)) continue;
      seen.add(next);
      queue.push({ node: next, path: path.concat(next) });
    }
  }
  return [];
}
