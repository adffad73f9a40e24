// Which floors of a map of keys and doors are shown, and where.
import { cellAt } from '../../engine/maps/cells.ts';
import { DEFAULT_MOVEMENT, Edges, NO_NODE } from '../../engine/maps/graph.ts';
import { type Point, type ProblemOn, startsOf } from '../../engine/maps/kind.ts';
import { graphOf, type Problem } from '../../engine/maps/map.ts';
import { rememberLatest } from '../../engine/remember.ts';
import { UNSEEN } from '../../engine/structures/frontier.ts';
import { cellPoint, cellUnder, RULER } from '../../ui/picture/cells/layout.ts';
import { type Frame, type Size, toMap, toPicture } from '../../ui/picture/frame.ts';
import { type Scene, statusOf } from '../../ui/picture/scene.ts';
import { cellOfState, type Doors, floorOfState, stateAt } from './doors.ts';

/** A frame whose origin is the first floor's top left, with the other floors in rows after it. */
export interface Unfolded extends Frame {
  readonly floors: readonly number[];
  readonly across: number;
  /** How many floors the search has reached that there is no room for. */
  readonly hidden: number;
}

/** A smaller cell, in pixels, has no room for a letter. Floors are left out sooner than shrunk past it. */
const SMALLEST_CELL = 12;
const LARGEST_CELL = 64;

/** From one floor's corner to the next's, in cells. The gap below a floor holds its keys. */
export function pitchOf({ width, height }: Doors): Point {
  return { x: width + Math.max(0.6, width / 16), y: height + Math.max(1.15, width / 7) };
}

const reachable = rememberLatest<Problem, number[]>();

/** The floors that a start leads to, nearest first. */
export function reachableFloors(problem: ProblemOn<Doors>): number[] {
  return reachable(problem, '', () => {
    const graph = graphOf(problem.map, DEFAULT_MOVEMENT);
    const edges = new Edges(graph);
    const states = new Set(startsOf(problem));
    const floors = new Set<number>();
    for (const state of states) {
      floors.add(floorOfState(problem.map, state));
      graph.edgesFrom(state, edges);
      for (let i = 0; i < edges.count; i++) states.add(edges.nodes[i]);
    }
    return [...floors];
  });
}

export function isReached(scene: Scene, map: Doors, floor: number): boolean {
  const first = stateAt(map, 0, floor);
  const isOnFloor = (state: number): boolean => floorOfState(map, state) === floor;
  for (let state = first; state < first + map.symbols.length; state++)
    if (statusOf(scene, state) !== UNSEEN) return true;
  return [scene.current, scene.next, ...routeOf(scene)].some(isOnFloor);
}

function routeOf({ path, stackPath }: Scene): readonly number[] {
  return path.length > 0 ? path : Array.from(stackPath);
}

/** The number of floors to a row that gives the largest cells. */
function bestRows(map: Doors, count: number, room: Size): { across: number; cell: number } {
  const pitch = pitchOf(map);
  const options = Array.from({ length: count }, (_, i) => {
    const [across, down] = [i + 1, Math.ceil(count / (i + 1))];
    const width = i * pitch.x + map.width;
    return { across, cell: Math.min(room.width / width, room.height / (down * pitch.y)) };
  });
  return options.reduce((best, each) => (each.cell > best.cell ? each : best));
}

/**
 * Every floor that can be reached has its place from the outset, so nothing moves as a search
 * plays. Where they do not all fit, the places go to the current state, the path and then the rest.
 */
function chooseFloors(scene: Scene, map: Doors, room: Size): Pick<Unfolded, 'floors' | 'hidden'> {
  const all = reachableFloors(scene.problem as ProblemOn<Doors>);
  let count = all.length;
  while (count > 1 && bestRows(map, count, room).cell < SMALLEST_CELL) count--;
  if (count === all.length) return { floors: all, hidden: 0 };
  const reached = all.filter((floor) => isReached(scene, map, floor));
  const states = [scene.current, scene.problem.start, ...[...routeOf(scene)].reverse()];
  const wanted = new Set([...states.map((state) => floorOfState(map, state)), ...reached, ...all]);
  const chosen = [...wanted].filter((floor) => all.includes(floor)).slice(0, count);
  return {
    floors: all.filter((floor) => chosen.includes(floor)),
    hidden: reached.filter((floor) => !chosen.includes(floor)).length,
  };
}

/** Lays floors out in a frame that maps the unit square to the picture. `held` keeps its floors. */
export function unfold(scene: Scene, map: Doors, frame: Frame, held?: Frame): Unfolded {
  const margin = frame.hasRulers ? RULER : { width: 2, height: 2 };
  const room = { width: frame.width - margin.width - 4, height: frame.height - margin.height };
  const { floors, hidden } = (held as Unfolded | undefined) ?? chooseFloors(scene, map, room);
  const { across, cell } = bestRows(map, floors.length, room);
  const snap = (value: number): number => Math.floor(value * frame.density) / frame.density;
  const size = Math.max(0.01, snap(Math.min(cell, LARGEST_CELL)));
  const pitch = pitchOf(map);
  const spare = {
    x: room.width - size * ((across - 1) * pitch.x + map.width),
    y: room.height - size * Math.ceil(floors.length / across) * pitch.y,
  };
  const corner = toPicture(frame, {
    x: (margin.width + spare.x / 2) / frame.width,
    y: (margin.height + spare.y / 2) / frame.height,
  });
  const scale = Math.max(0.01, snap((size * frame.scaleX) / frame.width + 1e-6));
  const placement = { left: snap(corner.x), top: snap(corner.y), scaleX: scale, scaleY: scale };
  const laidOut = { ...frame, ...placement, floors, across, hidden };
  const centre = (state: number): Point => centreOfState(map, laidOut, state);
  return { ...laidOut, unfolded: { from: frame, centre } };
}

/** The frame of the floor in one place. */
export function frameOfPlace(map: Doors, frame: Unfolded, place: number): Frame {
  const pitch = pitchOf(map);
  const { x, y } = toPicture(frame, {
    x: (place % frame.across) * pitch.x,
    y: Math.floor(place / frame.across) * pitch.y,
  });
  const snap = (value: number): number => Math.round(value * frame.density) / frame.density;
  return { ...frame, left: snap(x), top: snap(y), hasRulers: false };
}

/** A state whose floor is not shown is put on the first. */
export function centreOfState(map: Doors, frame: Unfolded, state: number): Point {
  const place = Math.max(0, frame.floors.indexOf(floorOfState(map, state)));
  return toPicture(frameOfPlace(map, frame, place), cellPoint(map, cellOfState(map, state)));
}

/** For a point in cells from the first floor's corner: its floor's column and row, and its x and y there. */
export function locateOnFloors(map: Doors, { x, y }: Point): { place: Point; cell: Point } {
  const pitch = pitchOf(map);
  const place = { x: Math.floor(x / pitch.x), y: Math.floor(y / pitch.y) };
  return { place, cell: cellUnder({ x: x - place.x * pitch.x, y: y - place.y * pitch.y }) };
}

export function stateUnder(map: Doors, frame: Unfolded, point: Point): number {
  const { place, cell } = locateOnFloors(map, toMap(frame, point));
  const isInRows = place.x >= 0 && place.x < frame.across && place.y >= 0;
  const floor = isInRows ? frame.floors.at(place.y * frame.across + place.x) : undefined;
  const under = cellAt(map, cell.x, cell.y);
  return floor === undefined || under === NO_NODE ? NO_NODE : stateAt(map, under, floor);
}
