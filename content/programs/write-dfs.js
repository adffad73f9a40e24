export function dfs(start, goal, neighbours) {
  // This finds the goal only if it is one move away. Write the rest.
  for (const next of neighbours(start)) {
    if (next === goal) return [start, goal];
  }
  return null;
}
