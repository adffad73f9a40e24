import { cellAt, pointsAlong } from '../../engine/maps/cells.ts';
import { type Edit, onKind } from '../../engine/maps/edit.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Point } from '../../engine/maps/kind.ts';
import { cellPoint } from '../../ui/picture/cells/layout.ts';
import { SQUARE_CELLS } from '../../ui/picture/cells/square.ts';
import type { Gesture, MapDrawing, Paintwork } from '../../ui/picture/drawing.ts';
import { distance, px } from '../../ui/picture/geometry.ts';
import {
  cellOfState,
  type Doors,
  floorOfState,
  KEYS,
  OPEN_CELL,
  stateAt,
  WALL_CELL,
} from './doors.ts';
import { drawFloors } from './draw.ts';
import { putSymbol } from './edit.ts';
import { locateOnFloors, pitchOf, stateUnder, unfold, type Unfolded } from './floors.ts';

declare module '../../ui/picture/drawing.ts' {
  interface TopicTools {
    key: true;
    door: true;
  }
}

/** Its own units are shares of the picture, since the floors are laid out to fill that. */
export const doorsDrawing: MapDrawing<Doors> = {
  medium: 'canvas',
  tools: ['wall', 'key', 'door', 'erase'],
  spokenExits: 'none',

  point(map, state) {
    const { x, y } = cellPoint(map, cellOfState(map, state));
    return { x: x / map.width, y: y / map.height };
  },
  bounds: () => ({ low: { x: 0, y: 0 }, high: { x: 1, y: 1 } }),
  aspect: (map) => px(Math.min(2, Math.max(1.2, map.width / (2 * pitchOf(map).y)))),
  exportSize: (_, { box }) => box,
  fit: (_, { width, height }) => ({ left: 0, top: 0, scaleX: width, scaleY: height }),
  unfold,
  draw: (scene, map, frame) =>
    drawFloors(scene, map, frame.unfolded ? (frame as Unfolded) : unfold(scene, map, frame)),

  nodeAt: (map, frame, point) => stateUnder(map, frame as Unfolded, point),
  nodeTowards(map, from, heading) {
    const cell = SQUARE_CELLS.nodeTowards(map, cellOfState(map, from), heading);
    return cell === NO_NODE ? NO_NODE : stateAt(map, cell, floorOfState(map, from));
  },
  brushAt: paint,
  groundAt: (map, state) =>
    map.symbols[cellOfState(map, state)] === WALL_CELL ? 'wall' : undefined,
};

/** Every floor is the same map, so a brush works on any of them. */
function paint(map: Doors, paintwork: Paintwork, point: Point): Gesture {
  const cellOf = ({ x, y }: Point): number => cellAt(map, x, y);
  const first = cellOf(locateOnFloors(map, point).cell);
  const put = (cells: number[], symbol: string): Edit =>
    onKind('doors', (problem) => putSymbol(problem, cells, symbol));
  if (paintwork === 'key' || paintwork === 'door')
    return { tap: put([first], nextLetter(map, first, paintwork)) };

  // Starting on a wall rubs walls out instead, so one tool does both.
  const symbol = paintwork === 'wall' && map.symbols[first] !== WALL_CELL ? WALL_CELL : OPEN_CELL;
  const drag = (from: Point, to: Point): Edit => {
    const [a, b] = [locateOnFloors(map, from), locateOnFloors(map, to)];
    const isOneFloor = distance(a.place, b.place) === 0;
    return put(pointsAlong(isOneFloor ? a.cell : b.cell, b.cell).map(cellOf), symbol);
  };
  return { press: drag(point, point), drag };
}

/** A new key or door takes the first letter that is free. One that is there takes the next in turn. */
function nextLetter({ symbols }: Doors, cell: number, thing: 'key' | 'door'): string {
  const letters = KEYS.map((key) => (thing === 'key' ? key : key.toUpperCase()));
  const place = letters.indexOf(symbols[cell]);
  if (place >= 0) return letters[(place + 1) % letters.length];
  return letters.find((letter) => !symbols.includes(letter)) ?? letters[0];
}
