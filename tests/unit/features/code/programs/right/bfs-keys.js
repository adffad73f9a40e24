function solveMaze(maze, start, end) {
  const key = ([r, c]) => `${r},${c}`;
  const seen = new Set([key(start)]);
  const queue = [[start]];
  while (queue.length) {
    const path = queue.shift();
    const [r, c] = path[path.length - 1];
    if (r === end[0] && c === end[1]) return path;
    for (const cell of [
      [r - 1, c],
      [r + 1, c],
      [r, c - 1],
      [r, c + 1],
    ]) {
      if (maze[cell[0]]?.[cell[1]] !== 0 || seen.has(key(cell))) continue;
      seen.add(key(cell));
      queue.push([...path, cell]);
    }
  }
  return null;
}

module.exports = solveMaze;
