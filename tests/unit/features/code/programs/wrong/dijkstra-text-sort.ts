type Graph = Record<string, Record<string, number>>;

export function dijkstra(graph: Graph, source: string, target: string): number {
  const queue: [number, string][] = [[0, source]];
  const settled = new Set<string>();
  while (queue.length > 0) {
    queue.sort();
    const [cost, node] = queue.shift() as [number, string];
    if (node === target) return cost;
    if (settled.has(node)) continue;
    settled.add(node);
    for (const [next, weight] of Object.entries(graph[node])) {
      if (!settled.has(next)) queue.push([cost + weight, next]);
    }
  }
  return Infinity;
}
