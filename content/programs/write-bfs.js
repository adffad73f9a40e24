export function bfs(start, goal, neighbours) {
  // This takes only the start from the queue. Write the rest.
  const frontier = [start];
  const current = frontier.shift();
  if (neighbours(current).includes(goal)) return [current, goal];
  return null;
}
