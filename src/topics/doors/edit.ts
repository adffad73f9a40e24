import { cellAt, pointOf, withMarkersInside } from '../../engine/maps/cells.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { type Grid, WALL } from '../../engine/maps/grid/grid.ts';
import { type ProblemOn, startsOf } from '../../engine/maps/kind.ts';
import { checkDoorsSize, type Doors, doorsOf, OPEN_CELL, WALL_CELL } from './doors.ts';

/** Puts a symbol in cells, but not under a start or goal. The very same problem if nothing changes. */
export function putSymbol(
  problem: ProblemOn<Doors>,
  cells: readonly number[],
  symbol: string,
): ProblemOn<Doors> {
  const { map } = problem;
  const markers = [...startsOf(problem), ...problem.goals];
  const symbols = Array.from(map.symbols, (old, cell) =>
    cells.includes(cell) && !markers.includes(cell) ? symbol : old,
  ).join('');
  if (symbols === map.symbols) return problem;
  return { ...problem, map: { ...map, ...doorsOf(map.width, symbols) } };
}

export function resizeDoors(
  problem: ProblemOn<Doors>,
  width: number,
  height: number,
): ProblemOn<Doors> {
  checkDoorsSize(width, height);
  const old = problem.map;
  const ends = withMarkersInside(problem, { ...old, width, height });
  const markers = [...startsOf(ends), ...ends.goals];
  const symbols = Array.from({ length: width * height }, (_, cell) => {
    const { x, y } = pointOf(ends.map, cell);
    const before = cellAt(old, x, y);
    // A marker may land on a wall, a key or a door, which then gives way.
    return before === NO_NODE || markers.includes(cell) ? OPEN_CELL : old.symbols[before];
  });
  return { ...ends, map: doorsOf(width, symbols.join('')) };
}

/** A grid's walls, start and goals, ready for keys and doors. Its costs and water are dropped. */
export function gridAsDoors(problem: ProblemOn<Grid>): ProblemOn<Doors> {
  const { width, height, costs } = problem.map;
  checkDoorsSize(width, height);
  const symbols = Array.from(costs, (cost) => (cost === WALL ? WALL_CELL : OPEN_CELL));
  return { ...problem, map: doorsOf(width, symbols.join('')) };
}
