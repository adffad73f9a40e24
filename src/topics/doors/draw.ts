// A search over keys and doors, drawn as one grid for each set of keys.
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Point } from '../../engine/maps/kind.ts';
import { rulers, tiles } from '../../ui/picture/cells/ground.ts';
import { layOutCells } from '../../ui/picture/cells/layout.ts';
import { drawCells } from '../../ui/picture/cells/search.ts';
import type { Frame } from '../../ui/picture/frame.ts';
import {
  disc,
  distance,
  polyline,
  px,
  rectangle,
  roundedBox,
  towards,
} from '../../ui/picture/geometry.ts';
import type { Scene } from '../../ui/picture/scene.ts';
import { outline, type Shape, text } from '../../ui/picture/shapes.ts';
import {
  cellOfState,
  type Doors,
  floorOfState,
  type Key,
  keyOf,
  keysHeld,
  stateAt,
  WALL_CELL,
} from './doors.ts';
import { centreOfState, frameOfPlace, isReached, pitchOf, type Unfolded } from './floors.ts';

export function drawFloors(scene: Scene, map: Doors, frame: Unfolded): Shape[] {
  const isSolved = scene.statuses.length > 0 || scene.shading !== undefined;
  const floors = frame.floors.flatMap((floor, place) => {
    const own = frameOfPlace(map, frame, place);
    const isOpened = floor === 0 || scene.shading || (isSolved && isReached(scene, map, floor));
    return [
      ...(isOpened ? drawFloor(scene, map, own, floor) : outlineOfFloor(map, own)),
      ...(frame.hasRulers ? edgeRulers(map, own, place, frame.across) : []),
      ...caption(map, own, floor, place === frame.floors.length - 1 ? frame.hidden : 0),
    ];
  });
  return [...floors, ...stairs(scene, map, frame)];
}

function border({ width, height }: Doors, { left, top, scaleX }: Frame): string {
  return rectangle(left, top, width * scaleX, height * scaleX);
}

function walls(map: Doors, frame: Frame, opacity?: number): Shape {
  return tiles(
    map,
    frame,
    [{ ink: 'wall', opacity }],
    (cell) => +(map.symbols[cell] === WALL_CELL),
  );
}

/** A floor that the search has not reached. */
function outlineOfFloor(map: Doors, frame: Frame): Shape[] {
  return [
    walls(map, frame, 0.1),
    outline(border(map, frame), { stroke: 'edge', width: 1, dash: [3, 4] }),
  ];
}

function drawFloor(whole: Scene, map: Doors, frame: Frame, floor: number): Shape[] {
  const scene = sceneOnFloor(whole, map, floor);
  const layout = layOutCells(map, frame, scene.label !== undefined);
  const { size, centre, cells } = layout;
  const held = keysHeld(map, floor);
  const rules = cells.map((cell) => roundedBox(centre(cell), size, size, 0));
  const things = [...map.symbols].flatMap((symbol, cell) => {
    const key = keyOf(symbol);
    if (!key) return [];
    const isHeld = held.includes(key);
    if (symbol === key) return isHeld ? [] : keyShapes(key, centre(cell), size);
    const isNumbered = layout.isLabelled && scene.label?.(cell) !== undefined;
    const [door, letter] = doorShapes(key, centre(cell), size, isHeld);
    return isNumbered || scene.path.includes(cell) ? [door] : [door, letter];
  });
  return drawCells(scene, layout, {
    floor: outline(border(map, frame), { fill: 'ground' }),
    obstacles: [
      outline(rules.join(''), { stroke: 'rule', width: 1, cap: 'square' }),
      walls(map, frame),
      outline(border(map, frame), { stroke: 'edge', width: 1, cap: 'square' }),
    ],
    top: things,
  });
}

/** The part of a scene that is on one floor, as if that floor were a plain grid. */
function sceneOnFloor(scene: Scene, map: Doors, floor: number): Scene {
  const { problem, label, shading, flags } = scene;
  const first = stateAt(map, 0, floor);
  const isHere = (state: number): boolean => floorOfState(map, state) === floor;
  const cellOf = (state: number): number => (state === NO_NODE ? state : cellOfState(map, state));
  const cellIfHere = (state: number): number => (isHere(state) ? cellOf(state) : NO_NODE);
  const slice = (column: ArrayLike<number>): number[] =>
    Array.from(map.symbols, (_, cell) => column[first + cell]);
  // Keys are never dropped, so a route is on a floor only once. It leaves by stepping on a key.
  const stretch = (route: ArrayLike<number>): number[] =>
    Array.from(route)
      .filter((state, i) => isHere(state) || (i > 0 && isHere(route[i - 1])))
      .map(cellOf);
  return {
    ...scene,
    problem: floor === 0 ? problem : { map, start: NO_NODE, goals: problem.goals },
    statuses: scene.statuses.map((column) => Uint8Array.from(slice(column))),
    parents: scene.parents.map((column) => slice(column).map(cellIfHere)),
    landmarks: scene.landmarks?.filter(isHere).map(cellOf),
    stackPath: stretch(scene.stackPath),
    current: cellIfHere(scene.current),
    next: cellIfHere(scene.next),
    path: stretch(scene.path),
    cheaper: scene.cheaper && stretch(scene.cheaper),
    flags: flags && {
      nodes: flags.nodes.filter(isHere).map(cellOf),
      moves: flags.moves.filter((_, i) => isHere(flags.moves[i - (i % 2)])).map(cellOf),
    },
    label: label && ((cell) => label(first + cell)),
    shading: shading && { ...shading, level: (cell) => shading.level(first + cell) },
  };
}

/** A key's round head bears its letter. */
export function keyShapes(key: Key, { x, y }: Point, size: number): Shape[] {
  const at = (across: number, down = 0): Point => ({ x: x + across * size, y: y + down * size });
  const ink = `key-${key}` as const;
  // In a small cell the head takes nearly all the room, so that its letter can be read.
  const radius = size < 24 ? 0.38 : 0.27;
  const head = at(radius - 0.45);
  const blade = polyline([head, at(0.4), at(0.4, 0.17)]) + polyline([at(0.24), at(0.24, 0.13)]);
  return [
    outline(blade, { stroke: ink, width: size * 0.1 }),
    outline(disc(head, size * radius), { fill: ink }),
    text(key, {
      ...head,
      y: y - size * 0.03,
      size: size * radius * 1.7,
      fill: 'ground',
      bold: true,
    }),
  ];
}

/** An arch and its letter. It is solid while it is locked. */
export function doorShapes(key: Key, { x, y }: Point, size: number, isOpen = false): Shape[] {
  const ink = `key-${key}` as const;
  const [half, foot] = [px(size * 0.38), px(y + size * 0.43)];
  const arch = `M${px(x - half)} ${foot}V${px(y - size * 0.05)}a${half} ${half} 0 0 1 ${2 * half} 0V${foot}`;
  const letter = { x, y: y + size * 0.05, size: size * (size < 24 ? 0.7 : 0.5), bold: true };
  return [
    isOpen
      ? outline(arch, { stroke: ink, width: Math.max(1.25, size * 0.05) })
      : outline(`${arch}z`, { fill: ink }),
    text(key.toUpperCase(), { ...letter, fill: isOpen ? ink : 'ground' }),
  ];
}

/** Columns are named above the top row of floors, and rows beside the left column. */
function edgeRulers(map: Doors, frame: Frame, place: number, across: number): Shape[] {
  return rulers(map, frame).filter(
    (shape) =>
      shape.kind === 'text' && (shape.anchor === 'end' ? place % across === 0 : place < across),
  );
}

/** Under a floor, the set of keys that is held on it, and how many floors have no place. */
function caption(map: Doors, frame: Frame, floor: number, hidden: number): Shape[] {
  const gap = (pitchOf(map).y - map.height) * frame.scaleX;
  const held = keysHeld(map, floor);
  const width = map.width * frame.scaleX;
  const size = Math.min(26, gap * 0.78, width / (held.length + 1));
  const y = frame.top + map.height * frame.scaleX + size * 0.56;
  const [middle, step] = [frame.left + width / 2, size * 1.05];
  const style = { y, size: Math.max(10, size * 0.62), fill: 'faint' } as const;
  const reach = (Math.max(held.length, 0.3) * step) / 2 + 4;
  return [
    text('{', { ...style, x: middle - reach }),
    ...held.flatMap((key, i) =>
      keyShapes(key, { x: middle + (i - (held.length - 1) / 2) * step, y }, size),
    ),
    text('}', { ...style, x: middle + reach }),
    ...(hidden ? [text(`+${hidden}`, { ...style, x: frame.left + width, anchor: 'end' })] : []),
  ];
}

/** Where the path picks up a key, a dotted arc carries it to the same cell of the next floor. */
function stairs({ path }: Scene, map: Doors, frame: Unfolded): Shape[] {
  const width = Math.max(1.5, Math.min(2.5, frame.scaleX / 12));
  return path.slice(1).flatMap((state, i) => {
    const [below, above] = [floorOfState(map, path[i]), floorOfState(map, state)];
    if (below === above || ![below, above].every((each) => frame.floors.includes(each))) return [];
    const key = centreOfState(map, frame, stateAt(map, cellOfState(map, state), below));
    const landing = centreOfState(map, frame, state);
    const bend = towards(key, landing, distance(key, landing) / 2, -0.9 * frame.scaleX);
    const from = towards(key, bend, frame.scaleX * 0.4);
    const arc = `${polyline([from])}Q${px(bend.x)} ${px(bend.y)} ${px(landing.x)} ${px(landing.y)}`;
    return [
      outline(arc, { stroke: 'path', width, dash: [0.1, width * 2.4] }),
      outline(disc(landing, Math.max(3, frame.scaleX * 0.17)), { fill: 'path' }),
    ];
  });
}
