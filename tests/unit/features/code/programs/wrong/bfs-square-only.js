function shortest(grid, start, end) {
  const n = grid.length;
  const dist = grid.map((row) => row.map(() => Infinity));
  const queue = [start];
  dist[start[0]][start[1]] = 0;
  while (queue.length > 0) {
    const [y, x] = queue.shift();
    for (const [ny, nx] of [
      [y + 1, x],
      [y - 1, x],
      [y, x + 1],
      [y, x - 1],
    ]) {
      if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
      if (grid[ny][nx] === 0 && dist[ny][nx] === Infinity) {
        dist[ny][nx] = dist[y][x] + 1;
        queue.push([ny, nx]);
      }
    }
  }
  return dist[end[0]][end[1]];
}

module.exports = { shortest };
