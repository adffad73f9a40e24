// Straight lines on a grid, by exact intersection of a segment with each cell's square.
import { range } from './oracle.ts';

/** In half cells, so that centres and corners are all whole numbers. */
const centreOf = ({ width }, cell) => [2 * (cell % width), 2 * Math.floor(cell / width)];

/** Two convex shapes are apart just when x, y or the segment's normal separates them. */
function contact(map, from, to, cell) {
  const [a, b, c] = [from, to, cell].map((each) => centreOf(map, each));
  const isApart = (axis) =>
    Math.max(a[axis], b[axis]) < c[axis] - 1 || Math.min(a[axis], b[axis]) > c[axis] + 1;
  if (isApart(0) || isApart(1)) return 'none';
  if (from === to) return 'inside';
  const sides = [-1, 1].flatMap((dx) =>
    [-1, 1].map((dy) => (b[0] - a[0]) * (c[1] + dy - a[1]) - (b[1] - a[1]) * (c[0] + dx - a[0])),
  );
  const [least, most] = [Math.min(...sides), Math.max(...sides)];
  if (least > 0 || most < 0) return 'none';
  return least === 0 || most === 0 ? 'corner' : 'inside';
}

export function isClear(map, { moves, cutCorners }, from, to) {
  const allowed = moves === 8 && cutCorners ? ['none', 'corner'] : ['none'];
  return range(map.costs.length)
    .filter((cell) => map.costs[cell] === 0 || map.water?.[cell] !== map.water?.[from])
    .every((cell) => allowed.includes(contact(map, from, to, cell)));
}

/** What the lines between some corners cost. Infinite if any is blocked. */
export function walkLines(map, settings, corners) {
  return corners.slice(1).reduce((total, to, i) => {
    if (!isClear(map, settings, corners[i], to)) return Infinity;
    const [a, b] = [centreOf(map, corners[i]), centreOf(map, to)];
    return total + (Math.hypot(b[0] - a[0], b[1] - a[1]) / 2) * map.costs[to];
  }, 0);
}
