export function bfs(start, goal, neighbours) {
  const queue = [[start]];
  const marked = new Set([start]);
  while (queue.length > 0) {
    const path = queue.pop();
    const current = path.at(-1);
    if (current === goal) return path;
    for (const next of neighbours(current)) {
      if (!marked.has(next)) {
        marked.add(next);
        queue.push([...path, next]);
      }
    }
  }
  return null;
}
