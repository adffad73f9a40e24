// A map of cells and a field's arrows, in the terms that a crowd needs.
import type { Cells } from '../../engine/maps/cells.ts';
import { type Movement, NO_NODE } from '../../engine/maps/graph.ts';
import { type AnyMap, isOpen, nodeCount, type Problem } from '../../engine/maps/map.ts';
import { rememberLatest } from '../../engine/remember.ts';
import type { Frame } from '../../ui/picture/frame.ts';
import { drawingOf } from '../../ui/picture/picture.ts';
import type { Ground } from './crowd.ts';

/** A picture whose pixels are the map's own units. */
const UNSCALED: Frame = {
  ...{ width: Infinity, height: Infinity, left: 0, top: 0, scaleX: 1, scaleY: 1 },
  ...{ density: 1, hasRulers: false },
};

/** A little under half of a cell's side, which is shorter on a hexagon. */
const LEEWAY = { square: 0.38, hexagon: 0.22 };
/** About how long an agent takes along the width and then the height of an open map. */
const CROSSING_SECONDS = 11;
const LEAST_SPEED = 2;
/** Beyond these costs an agent would be too fast to see, or seem to be stuck. */
const [LEAST_COST, MOST_COST] = [0.25, 20];

const openCells = rememberLatest<AnyMap, Int32Array>();

export function groundOf(
  { map, goals }: Problem,
  { cutCorners }: Movement,
  arrows: ArrayLike<number>,
): Ground {
  const drawing = drawingOf(map);
  const { high } = drawing.bounds(map);
  const speed = Math.max(LEAST_SPEED, (high.x + high.y) / CROSSING_SECONDS);
  const allGoals = new Set(goals);
  return {
    openCells: openCells(map, '', () =>
      new Int32Array(nodeCount(map)).map((_, cell) => cell).filter((cell) => isOpen(map, cell)),
    ),
    leeway: (map as Cells).variant ? LEEWAY.hexagon : LEEWAY.square,
    cutsCorners: cutCorners,
    centre: (cell) => drawing.point(map, cell),
    cellAt(point) {
      const cell = drawing.nodeAt(map, UNSCALED, point);
      return cell !== NO_NODE && isOpen(map, cell) ? cell : NO_NODE;
    },
    next: (cell) => arrows[cell],
    isGoal: (cell) => allGoals.has(cell),
    speedIn(cell) {
      const cost = map.kind === 'grid' ? map.costs[cell] : 1;
      return speed / Math.min(MOST_COST, Math.max(LEAST_COST, cost));
    },
  };
}
