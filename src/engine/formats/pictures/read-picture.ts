import { InputError } from '../../input-error.ts';
import { LIMITS } from '../../limits.ts';
import { pointOf } from '../../maps/cells.ts';
import { NO_NODE } from '../../maps/graph.ts';
import type { Point } from '../../maps/kind.ts';
import { type CellMap, isOpen } from '../../maps/map.ts';
import { withEndpoints } from '../endpoints.ts';
import type { Choices, ReadOptions } from '../options.ts';
import type { Notice, Reading } from '../reading.ts';
import { decodePicture, pictureKind } from './decode.ts';
import { doorsOfMaze, sealGrid } from './doors.ts';
import type { PictureNotice } from './faults.ts';
import { type Ink, inkOf } from './ink.ts';
import { evenLattice, type Lattice, latticesIn, survey } from './lattice.ts';
import type { Pixels } from './pixels.ts';
import { meaningOfCell, type Sampled, sampleIfFits, samplePlainly } from './sample.ts';

/** A picture that shows no cells is cut into no more than this many along a side, unless it is crisp. */
const MOST_PLAIN_CELLS = 1024;
/** A spot of the goal's colour that covers more cells than this is still one goal. */
const MOST_GOALS_IN_A_SPOT = 4;

/** Undefined if the source is no picture. */
export function readPicture(
  source: string | Uint8Array,
  options: ReadOptions,
): Reading | undefined {
  const kind = pictureKind(source);
  return kind === undefined ? undefined : readPixels(decodePicture(source, kind), options).reading;
}

/** The map that a picture shows, and where on the picture its cells are. */
export function readPixels(
  pixels: Pixels,
  options: ReadOptions,
): { reading: Reading; lattice: Lattice } {
  const ink = inkOf(pixels, options);
  const { threshold, symbols } = ink;
  const choicesAt = (size: number): Choices => ({
    symbols,
    picture: { threshold, cellSize: Math.round(100 * size) / 100 },
  });
  try {
    if (!ink.walls.includes(0)) throw new InputError({ code: 'blank-picture', threshold });
    const { map, lattice, isPlain } = cellsOf(ink, options.cellSize);
    const { start, goals, found } = endsOf(ink, { map, lattice });
    if (ink.hasUnknown) found.push('occupancy');
    if (isPlain && !symbols && !ink.isOccupancy && !options.cellSize) found.push('no-cells');
    const { problem, notices } = withEndpoints({ map, start, goals });
    const told = found.map((each): Notice => ({ code: 'picture', found: each }));
    const choices = choicesAt(lattice.across.pitch);
    return {
      lattice,
      reading: { format: 'picture', problem, moves: 4, notices: [...told, ...notices], choices },
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError({ ...error.fault, choices: choicesAt(options.cellSize ?? 1) });
  }
}

/** The picture's own cells if it has any of the size asked for, and otherwise plain squares. */
function cellsOf(ink: Ink, asked?: number): Sampled & { isPlain?: boolean } {
  const walls = survey(ink);
  // A robot's map is in pixels, and so are the places that its owner will ask about.
  const seeksCells = asked === undefined ? !ink.isOccupancy : asked > 1;
  const lattices = (seeksCells ? latticesIn(walls) : []).filter(
    ({ across }) => asked === undefined || Math.abs(across.pitch / asked - 1) < 0.02,
  );
  if (asked && walls.isFramed && walls.thickness < 0.4 * asked && seeksCells)
    lattices.push(evenLattice(walls, asked));
  for (const lattice of lattices) {
    const sampled = sampleIfFits(ink, lattice, walls);
    if (sampled) return sampled;
  }
  const { width, height } = ink;
  const most = ink.symbols || ink.isOccupancy ? LIMITS.side : MOST_PLAIN_CELLS;
  const size = asked ?? Math.ceil(Math.max(width, height) / most);
  const box =
    size === 1 || ink.isOccupancy ? { left: 0, top: 0, right: width, bottom: height } : walls.box;
  return { ...samplePlainly(ink, box, size, walls.thickness), isPlain: true };
}

/** Marks come first. Two doors give whichever ends are not marked. */
function endsOf(
  ink: Ink,
  { map, lattice }: Sampled,
): { start?: number; goals: number[]; found: PictureNotice['found'][] } {
  let doors: number[] = [];
  if (map.kind === 'maze') doors = doorsOfMaze(ink, lattice, map);
  else if (map.kind === 'grid' && !ink.isOccupancy) doors = sealGrid(map);
  const { across, down } = lattice;
  const cellOf = ({ x, y }: Point): number =>
    nearestOpen(map, {
      x: (x - across.first) / across.pitch - 0.5,
      y: (y - down.first) / down.pitch - 0.5,
    });

  const { marks } = ink;
  let start = marks.start && cellOf(marks.start);
  let goals: number[] = [];
  if (marks.goal) {
    for (let cell = 0; cell < map.width * map.height; cell++) {
      if (isOpen(map, cell) && meaningOfCell(ink, lattice, cell) === 'goal') goals.push(cell);
    }
    const isOne = goals.length === 0 || (marks.goal.isSpot && goals.length > MOST_GOALS_IN_A_SPOT);
    if (isOne) goals = [cellOf(marks.goal)];
  }
  const found: PictureNotice['found'][] = (marks.start ?? marks.goal) ? ['marks'] : [];
  if (doors.length === 2 && !(marks.start && marks.goal)) {
    const furtherFrom = (cell: number): number => {
      const [first, second] = doors.map((door) => apart(pointOf(map, door), pointOf(map, cell)));
      return doors[first > second ? 0 : 1];
    };
    start ??= marks.goal ? furtherFrom(goals[0]) : doors[0];
    if (!marks.goal) goals = [furtherFrom(start)];
    found.push('doors');
  }
  return { start, goals, found };
}

const apart = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** A mark may be outside the maze, as an arrow at its door is. */
function nearestOpen(map: CellMap, point: Point): number {
  let [nearest, least] = [NO_NODE, Infinity];
  for (let cell = 0; cell < map.width * map.height; cell++) {
    const distance = apart(pointOf(map, cell), point);
    if (distance < least && isOpen(map, cell)) [nearest, least] = [cell, distance];
  }
  if (nearest === NO_NODE) throw new InputError({ code: 'no-open-cell' });
  return nearest;
}
