// A search, drawn on cells.
import { startsOf } from '../../../engine/maps/kind.ts';
import { NO_NODE, type Point } from '../../../engine/maps/map.ts';
import { DONE } from '../../../engine/structures/frontier.ts';
import { type Frame, isInFrame } from '../frame.ts';
import { arrowhead, distance, polyline, px, roundedBox, towards } from '../geometry.ts';
import { landmark, marker } from '../markers.ts';
import { type Scene, statusOf } from '../scene.ts';
import { outline, type Paint, type Shape } from '../shapes.ts';
import { patches, rulers } from './ground.ts';
import { type CellLayout, ROOM_FOR } from './layout.ts';
import { numbers } from './numbers.ts';

/** In the order of the statuses WAITING and DONE. */
const STATUS_PAINTS: Paint[] = [{ ink: 'frontier' }, { ink: 'done' }];

/** What a kind of map draws of itself, and where that comes among a search's layers. */
interface Ground {
  readonly floor: Shape;
  /** Over the search's colours, so that terrain shows through them. */
  readonly obstacles: Shape[];
  /** Over the routes and rings. */
  readonly top?: Shape[];
  /** What it costs to enter a cell, where that is worth writing. */
  readonly costOf?: (cell: number) => number | undefined;
}

export function drawCells(scene: Scene, layout: CellLayout, ground: Ground): Shape[] {
  const { map, frame, size, shapes } = layout;
  const inner = shapes ? { ...layout, size: size * shapes.room } : layout;
  return [
    ground.floor,
    ...standings(scene, layout),
    ...(scene.drawWalls?.(scene, layout, ground.obstacles) ?? ground.obstacles),
    ...(scene.drawParents ?? parentArrows)(scene, layout),
    ...(scene.drawOver?.(scene, layout) ?? []),
    ...routes(scene, layout),
    ...rings(scene, layout),
    ...(ground.top ?? []),
    ...numbers(scene, inner, ground.costOf),
    ...markers(scene, inner),
    ...(frame.hasRulers ? (shapes?.rulers() ?? rulers(map, frame)) : []),
  ];
}

function box({ size, centre, shapes }: CellLayout, cell: number, inset: number): string {
  const side = Math.max(7, size - 2 * inset);
  return shapes?.box(cell, side) ?? roundedBox(centre(cell), side, side, Math.min(6, side / 5));
}

/** Where there is room, each standing has a shape as well as a colour. */
function standings(scene: Scene, layout: CellLayout): Shape[] {
  const { size, cells } = layout;
  const { shading } = scene;
  // A stack that is a path has no parents, and its cells have the stackPath or the path through them.
  const isPath = shading ? scene.stackPath.length > 0 : scene.parents.length === 0;
  const asLozenges = cells.length > 0 && !isPath;
  const palette = shading?.palette ?? STATUS_PAINTS;
  const levelOf = shading?.level ?? ((cell: number): number => statusOf(scene, cell));
  const isLozenge = (cell: number): boolean =>
    asLozenges && palette[levelOf(cell) - 1]?.ink === 'frontier';
  const isAsRecorded = !shading && !asLozenges && scene.statuses.length === 1;
  const fills = isAsRecorded
    ? (scene.statuses[0] as Uint8Array)
    : (cell: number): number => (isLozenge(cell) ? 0 : levelOf(cell));
  const lozenges = cells
    .filter(isLozenge)
    .map((cell) => box(layout, cell, Math.min(2.5, size / 10)));
  const current = shading || scene.current === NO_NODE ? '' : box(layout, scene.current, 2);
  return [
    ...patches(layout, palette, fills),
    outline(lozenges.join(''), { fill: 'frontier', stroke: 'frontier-edge', width: 1 }),
    outline(current, { fill: 'current' }),
  ];
}

/** Marks the cells that a search is done with, where no arrow or number does. */
function crumbs(scene: Scene, { size, cells, centre, isLabelled }: CellLayout): Shape[] {
  if (isLabelled || scene.shading || scene.problem.start === NO_NODE) return [];
  const dots = cells
    .filter((cell) => statusOf(scene, cell) === DONE)
    .map((cell) => `${polyline([centre(cell)])}h.1`);
  return [outline(dots.join(''), { stroke: 'done-edge', width: Math.min(4, 1 + size / 9) })];
}

export function fog({ isFogged }: Scene, layout: CellLayout): Shape[] {
  return isFogged ? patches(layout, [{ ink: 'fog' }], (cell) => Number(isFogged(cell))) : [];
}

function parentArrows(scene: Scene, layout: CellLayout): Shape[] {
  const { size, cells, centre, isLabelled } = layout;
  if (size < ROOM_FOR.arrows || scene.parents.length === 0) return crumbs(scene, layout);
  const length = Math.min(6, size / 6);
  // Under the path, an arrow would show only as a stub at each corner.
  const arrowed = new Set(cells);
  if (!isLabelled) for (const cell of scene.path) arrowed.delete(cell);
  let [heads, shafts] = ['', ''];
  for (const parents of scene.parents) {
    for (const cell of arrowed) {
      if (parents[cell] === NO_NODE) continue;
      const [from, to] = [centre(cell), centre(parents[cell])];
      // The middle of a labelled cell is taken, so its arrow shrinks to a notch on the border.
      const isDiagonal = !layout.shapes && from.x !== to.x && from.y !== to.y;
      const reach = size * (isDiagonal ? Math.SQRT1_2 : 0.5);
      const tip = towards(from, to, isLabelled ? reach + length * 0.6 : size * 0.2);
      heads += arrowhead(from, tip, length, length * 0.62);
      if (!isLabelled)
        shafts += polyline([towards(from, to, -size * 0.18), towards(tip, from, length)]);
    }
  }
  return [outline(shafts, { stroke: 'arrow', width: 1.25 }), outline(heads, { fill: 'arrow' })];
}

function routes(scene: Scene, { frame, size, centre, isLabelled }: CellLayout): Shape[] {
  const along = (cells: ArrayLike<number>): string => visibleRoute(cells, centre, frame);
  const width = Math.max(2, Math.min(7, size * 0.22));
  return [
    outline(size < 3 ? '' : along(scene.stackPath), {
      stroke: 'frontier-edge',
      width: width * 0.6,
    }),
    outline(
      along(scene.path),
      isLabelled
        ? { stroke: 'path', width: size * 0.44, opacity: 0.34 }
        : { stroke: 'path', width },
    ),
    outline(along(scene.cheaper ?? []), {
      stroke: 'start',
      width: width * 0.6,
      dash: [width * 0.5, width * 1.1],
    }),
  ];
}

/** Leaves out what is off the picture or too fine to see, since a route can have millions of cells. */
function visibleRoute(
  cells: ArrayLike<number>,
  centre: (cell: number) => Point,
  frame: Frame,
): string {
  const finest = cells.length > 20_000 ? 3 : 0.75;
  const longest = 2 * Math.max(finest, distance(centre(0), centre(1)));
  let d = '';
  let [pen, isPenDown]: [Point | undefined, boolean] = [undefined, false];
  for (let i = 0; i < cells.length; i++) {
    const point = centre(cells[i]);
    if (pen && i < cells.length - 1 && distance(pen, point) < finest) continue;
    // A line longer than a move may cross the picture with both its ends outside.
    const isSeen: boolean =
      isInFrame(frame, point) ||
      (pen !== undefined && (isInFrame(frame, pen) || distance(pen, point) > longest));
    if (pen && isSeen) d += isPenDown ? `L${px(point.x)} ${px(point.y)}` : polyline([pen, point]);
    isPenDown = pen !== undefined && isSeen;
    pen = point;
  }
  return d;
}

function rings(scene: Scene, layout: CellLayout): Shape[] {
  const { size } = layout;
  const width = size < 20 ? 1.75 : 2.5;
  const ring = (cell: number): string => (cell === NO_NODE ? '' : box(layout, cell, 2));
  return [
    outline(ring(scene.current), { stroke: 'current-edge', width }),
    outline(ring(scene.next), { stroke: 'next', width, dash: [width * 1.2, width * 1.8] }),
  ];
}

function markers(scene: Scene, { size, centre, isLabelled }: CellLayout): Shape[] {
  const { start, goals } = scene.problem;
  const starts = start === NO_NODE ? [] : startsOf(scene.problem);
  const place = (kind: 'start' | 'goal', cell: number): Shape[] => {
    const { x, y } = centre(cell);
    // In a large labelled cell the icon steps into a corner, and a shared cell shows both icons.
    if (isLabelled && size >= ROOM_FOR.threeNumbers && scene.label?.(cell)) {
      const aside = kind === 'goal' && starts.includes(cell) ? -1 : 1;
      return marker(
        kind,
        { x: x - aside * size * 0.3, y: y + size * 0.3 },
        Math.max(8, size * 0.17),
      );
    }
    const radius = Math.max(7, Math.min(16, size * 0.38));
    const shift =
      starts.includes(cell) && goals.includes(cell) ? (kind === 'goal' ? 0.6 : -0.6) : 0;
    return marker(kind, { x: x + shift * radius, y }, radius);
  };
  return [
    ...(scene.landmarks ?? []).map((cell) => {
      const { x, y } = centre(cell);
      const aside = isLabelled && scene.label?.(cell) ? size * 0.32 : 0;
      return landmark({ x: x - aside, y: y + aside }, Math.max(6, size * (aside ? 0.2 : 0.36)));
    }),
    ...goals.flatMap((goal) => place('goal', goal)),
    ...starts.flatMap((cell) => place('start', cell)),
  ];
}
