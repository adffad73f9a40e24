export const distance = function (grid, start, goal) {
  const visited = grid.map((row) => row.map(() => false));
  const queue = [{ row: start[0], col: start[1], steps: 0 }];
  visited[start[0]][start[1]] = true;
  const dr = [1, -1, 0, 0];
  const dc = [0, 0, 1, -1];
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    if (cell.row === goal[0] && cell.col === goal[1]) return cell.steps;
    for (let k = 0; k < 4; k++) {
      const row = cell.row + dr[k];
      const col = cell.col + dc[k];
      if (row < 0 || col < 0 || row >= grid.length || col >= grid[0].length) continue;
      if (grid[row][col] === 1 || visited[row][col]) continue;
      visited[row][col] = true;
      queue.push({ row, col, steps: cell.steps + 1 });
    }
  }
  return -1;
};
