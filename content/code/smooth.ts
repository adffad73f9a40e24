/**
 * Returns the cells that a path of straight legs keeps.
 * A cell is y * width + x, and tiles[y][x] is 0 for a wall.
 */
export function smooth(path: number[], tiles: number[][]): number[] {
  const kept = path.slice(0, 1);
  for (let i = 1; i < path.length; i++) {
    const last = kept[kept.length - 1];
    if (i === path.length - 1 || !sees(last, path[i + 1], tiles)) {
      kept.push(path[i]);
    }
  }
  return kept;
}

/** Whether the line between two centres touches no wall. */
function sees(from: number, to: number, tiles: number[][]): boolean {
  const width = tiles[0].length;
  let [x, y] = [from % width, Math.floor(from / width)];
  const [dx, dy] = [(to % width) - x, Math.floor(to / width) - y];
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  const [stepX, stepY] = [Math.sign(dx), Math.sign(dy)];
  // Below 0 the line leaves its cell by a side, above 0 by the
  // top or bottom, and at 0 by a corner.
  let lean = down - across;
  while (y * width + x !== to) {
    if (lean === 0 && !(tiles[y][x + stepX] && tiles[y + stepY][x])) {
      return false;
    }
    const was = lean;
    if (was <= 0) [x, lean] = [x + stepX, lean + 2 * down];
    if (was >= 0) [y, lean] = [y + stepY, lean - 2 * across];
    if (!tiles[y][x]) return false;
  }
  return true;
}
