// Where to go when no goal can be reached.
import { type Cells, pointOf } from '../../engine/maps/cells.ts';
import type { Movement } from '../../engine/maps/graph.ts';
import { graphOf, type Problem, startsOf } from '../../engine/maps/map.ts';
import { cheapestWays } from '../../engine/search/distance-field.ts';
import { BoxTree } from '../../engine/structures/box-tree.ts';
import { isLess } from '../../engine/tolerance.ts';
import type { Run } from '../../engine/trace/run.ts';

/**
 * The reachable cell whose centre is nearest to a goal's, in a straight line through any walls.
 * Ties go to the cell that is cheapest to reach, and then to the first in reading order.
 */
export function nearestCell(problem: Problem, movement: Movement, run: Run): number {
  const { g } = cheapestWays(run, graphOf(problem.map, movement), startsOf(problem), 'edgesFrom');
  const gapFrom = gapToGoals(problem.map as Cells, problem.goals, movement);
  let [nearest, least] = [problem.start, Infinity];
  for (let cell = 0; cell < g.length; cell++) {
    if (g[cell] === Infinity) continue;
    const gap = gapFrom(cell);
    if (gap < least || (gap === least && isLess(g[cell], g[nearest])))
      [nearest, least] = [cell, gap];
  }
  return nearest;
}

/** The square of the distance from a cell to its nearest goal, in half cells: a whole number. */
export function gapToGoals(
  map: Cells,
  goals: readonly number[],
  { moves }: Movement,
): (cell: number) => number {
  // Hexagons' odd rows are shifted half a cell, and their rows are √3 half cells apart.
  const [shift, rowSquared] = moves === 6 ? [1, 3] : [0, 4];
  const placeOf = (cell: number): [number, number] => {
    const { x, y } = pointOf(map, cell);
    return [2 * x + shift * (y % 2), y];
  };
  const tree = new BoxTree(
    [0, 1].map((axis) => Float64Array.from(goals, (goal) => placeOf(goal)[axis])),
  );
  return (cell) => {
    const [x, y] = placeOf(cell);
    return tree.least((low, high) => {
      const [dx, dy] = [Math.max(0, low[0] - x, x - high[0]), Math.max(0, low[1] - y, y - high[1])];
      return dx * dx + rowSquared * dy * dy;
    });
  };
}
