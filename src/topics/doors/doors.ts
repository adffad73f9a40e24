// A grid with keys and doors. Its nodes are states: a cell, and the keys that are held there. The
// states with one set of keys make a floor, and floor 0, with none, is numbered as a plain grid is.
import { InputError } from '../../engine/input-error.ts';
import { SIDES, sidesIn } from '../../engine/maps/cell-graph.ts';
import { cellAt, type Cells, pointOf } from '../../engine/maps/cells.ts';
import { type Edges, type Graph, type Movement, NO_NODE } from '../../engine/maps/graph.ts';

/** A door is its key's capital. G is the goal, which is why there are six. */
export const KEYS = ['a', 'b', 'c', 'd', 'e', 'f'] as const;
export type Key = (typeof KEYS)[number];

export const [OPEN_CELL, WALL_CELL] = ['.', '#'];
export const DOOR_SYMBOLS = '.#abcdefABCDEF';

/** With every key, the largest map has about 100,000 states. */
export const LONGEST_DOORS_SIDE = 40;

export interface Doors extends Cells {
  readonly kind: 'doors';
  /** One of DOOR_SYMBOLS for each cell, row by row. */
  readonly symbols: string;
  /** The keys that lie on the map, in order. A floor's number has a bit for each. */
  readonly keys: readonly Key[];
}

export function checkDoorsSize(width: number, height: number): void {
  const limit = LONGEST_DOORS_SIDE;
  if (width > limit || height > limit)
    throw new InputError({ code: 'doors-too-large', width, height, limit });
}

export function doorsOf(width: number, symbols: string): Doors {
  const height = symbols.length / width;
  checkDoorsSize(width, height);
  const keys = KEYS.filter((key) => symbols.includes(key));
  return { kind: 'doors', width, height, symbols, keys };
}

export function floorCount({ keys }: Doors): number {
  return 2 ** keys.length;
}

export function cellOfState({ symbols }: Doors, state: number): number {
  return state % symbols.length;
}

export function floorOfState({ symbols }: Doors, state: number): number {
  return Math.floor(state / symbols.length);
}

export function stateAt({ symbols }: Doors, cell: number, floor: number): number {
  return floor * symbols.length + cell;
}

export function keysHeld({ keys }: Doors, floor: number): Key[] {
  return keys.filter((_, bit) => floor & (1 << bit));
}

/** The key that a symbol is, or that opens it. */
export function keyOf(symbol: string): Key | undefined {
  return KEYS.find((key) => key === symbol.toLowerCase());
}

/** Nobody stands on a key or in its door without holding it, so no start or goal does either. */
export function isState(map: Doors, state: number): boolean {
  const symbol = map.symbols[cellOfState(map, state)];
  if (symbol === OPEN_CELL || symbol === WALL_CELL) return symbol === OPEN_CELL;
  return (floorOfState(map, state) & bitOf(map, symbol.toLowerCase())) !== 0;
}

/** 0 for anything but a key that is on the map. */
function bitOf({ keys }: Doors, symbol: string): number {
  const place = keys.indexOf(symbol as Key);
  return place < 0 ? 0 : 1 << place;
}

export function doorsGraph(map: Doors, { order }: Movement): Graph {
  const moves = sidesIn(order).map((side) => SIDES[side]);
  const keyBits = Array.from(map.symbols, (symbol) => bitOf(map, symbol));
  const beside = keyBits.map((_, cell) => {
    const { x, y } = pointOf(map, cell);
    return moves.map(([dx, dy]) => cellAt(map, x + dx, y + dy)).filter((next) => next !== NO_NODE);
  });
  const offer = (edges: Edges, cell: number, floor: number): void => {
    const state = stateAt(map, cell, floor);
    if (isState(map, state)) edges.add(state, 1);
  };
  return {
    nodeCount: map.symbols.length * floorCount(map),
    // A key's cell is entered from two floors: with the key, and without it.
    maxDegree: 2 * moves.length,
    edgesFrom(state, edges) {
      edges.count = 0;
      if (!isState(map, state)) return;
      const floor = floorOfState(map, state);
      for (const next of beside[cellOfState(map, state)]) offer(edges, next, floor | keyBits[next]);
    },
    edgesTo(state, edges) {
      edges.count = 0;
      if (!isState(map, state)) return;
      const [cell, floor] = [cellOfState(map, state), floorOfState(map, state)];
      for (const previous of beside[cell]) {
        offer(edges, previous, floor);
        if (keyBits[cell]) offer(edges, previous, floor ^ keyBits[cell]);
      }
    },
  };
}

/** The key or door in a state's cell, and whether that state holds its key. */
export function thingAt(
  map: Doors,
  state: number,
): { symbol: string; isKey: boolean; isHeld: boolean } | undefined {
  const symbol = map.symbols[cellOfState(map, state)];
  const key = keyOf(symbol);
  return key && { symbol, isKey: symbol === key, isHeld: isState(map, state) };
}
