import { strToU8 } from 'fflate';
import { InputError } from '../../input-error.ts';
import { LIMITS } from '../../limits.ts';
import { cellAt, type Cells, checkSize } from '../../maps/cells.ts';
import { NO_NODE } from '../../maps/graph.ts';
import { type Grid, WALL } from '../../maps/grid/grid.ts';
import type { Point } from '../../maps/kind.ts';
import { isOpen } from '../../maps/map.ts';
import { rememberLatest } from '../../remember.ts';
import { inflateTo } from '../inflate.ts';
import type { ReadOptions } from '../options.ts';
import { type Draft, type Notice, offering } from '../reading.ts';
import { gridOfSymbols, tabulate } from '../symbol-grid.ts';
import type { Line } from '../text.ts';
import type { TiledFaults } from './faults.ts';
import { type Chunk, type Layer, parseTiled, type TiledMap } from './parse.ts';

/** Names for the layer of walls, the surer first. */
const WALL_LAYERS = [/colli[sd]|碰撞/i, /wall|obstacle|block|solid|墙|障碍/i];
const START = /^(start|(player)?[ _-]?(start|spawn)([ _-]?point)?|player|起点)$/i;
const GOAL = /^((goal|end|exit|finish|target)[ _-]?\d*|终点|目标)$/i;

/** The top four bits of a tile's number say how it is flipped and turned. */
const TILE_BITS = 0x0fffffff;
/** Over all the layers that are unpacked, since a small file can claim any number of them. */
const MOST_TILES = 8 * LIMITS.side ** 2;

type Tiles = Omit<Chunk, 'data'> & { readonly tiles: Uint32Array };

export function readTiled(lines: readonly Line[], options: ReadOptions): Draft {
  const map = parseTiled(lines);
  const { orientation } = map;
  const isHex =
    orientation === 'hexagonal' && map.staggeraxis === 'y' && map.staggerindex === 'odd';
  if (orientation !== 'orthogonal' && orientation !== 'isometric' && !isHex) {
    throw new InputError({ code: 'tiled-orientation', orientation });
  }
  const layers = map.layers.filter(({ type }) => type === 'tilelayer');
  if (layers.length === 0) throw new InputError({ code: 'no-tile-layer' });
  const names = distinct(layers.map(({ name }) => name));
  const unpack = unpacker();
  const index =
    options.layer === undefined ? likeliestWalls(layers, unpack) : names.indexOf(options.layer);
  const chosen = options.layer ?? names[index];

  return offering({ layers: { names, chosen } }, () => {
    if (index < 0) throw new InputError({ code: 'unknown-layer', name: chosen });
    const layer = layers[index];
    // An infinite map is as large as what is painted on it, on any layer.
    const area = layer.chunks
      ? paintedArea(layers.flatMap(unpack), isHex)
      : { ...layer, x: 0, y: 0 };
    checkSize(area.width, area.height);
    const tiles = new Uint32Array(area.width * area.height);
    eachTile(unpack(layer), (x, y, tile) => (tiles[(y - area.y) * area.width + x - area.x] = tile));
    const table = tabulate(area.width, area.height, (x, y) => String(tiles[y * area.width + x]));
    const draft = gridOfSymbols(
      table,
      { usualMeaning: (tile) => (tile === '0' ? 'open' : 'wall') },
      options,
    );
    if ((draft.map as Grid).costs.every((cost) => cost === WALL)) {
      throw new InputError({ code: 'full-layer', name: chosen, choices: draft.choices });
    }
    const notices: Notice[] =
      layers.length > 1 ? [{ code: 'tiled', found: 'layer', name: chosen }] : [];
    return withObjects({ ...draft, notices, ...(isHex && { moves: 6 }) }, map, area);
  });
}

/** Tiled lets layers share a name. */
function distinct(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** By name, or else the first that is neither empty nor, as a floor is, full. */
function likeliestWalls(layers: readonly Layer[], unpack: (layer: Layer) => Tiles[]): number {
  const tests: ((layer: Layer) => boolean)[] = [
    ...WALL_LAYERS.map((pattern) => (layer: Layer) => pattern.test(layer.name)),
    (layer) =>
      layers.length > 1 &&
      unpack(layer).some(({ tiles }) => tiles.includes(0) && tiles.some(Boolean)),
  ];
  for (const test of tests) {
    const index = layers.findIndex(test);
    if (index >= 0) return index;
  }
  return 0;
}

function unpacker(): (layer: Layer) => Tiles[] {
  const unpacked = rememberLatest<Layer, Tiles[]>();
  let total = 0;
  return (layer) =>
    unpacked(layer, '', () =>
      (layer.chunks ?? [{ ...layer, x: 0, y: 0 }]).map((chunk) => {
        checkSize(chunk.width, chunk.height);
        total += chunk.width * chunk.height;
        if (total > MOST_TILES) throw new InputError({ code: 'too-many-tiles', limit: MOST_TILES });
        return { ...chunk, tiles: tilesOf(chunk, layer).map((tile) => tile & TILE_BITS) };
      }),
    );
}

function tilesOf(
  { width, height, data }: Chunk,
  { name, encoding, compression }: Layer,
): Uint32Array {
  const damaged = (flaw: TiledFaults['damaged-layer']['flaw']): InputError =>
    new InputError({ code: 'damaged-layer', name, flaw });
  const checkLength = (length: number, expected: number): void => {
    if (length !== expected) throw damaged(length < expected ? 'cut-short' : 'too-much');
  };
  const count = width * height;
  if (typeof data !== 'string' || encoding !== 'base64') {
    const values =
      typeof data === 'string'
        ? data
            .replace(/,$/, '')
            .split(',', count + 1)
            .map(Number)
        : data;
    checkLength(values.length, count);
    if (!values.every((tile) => typeof tile === 'number' && tile === tile >>> 0))
      throw damaged('data');
    return Uint32Array.from(values as number[]);
  }
  if (!['', 'zlib', 'gzip'].includes(compression))
    throw new InputError({ code: 'tiled-compression', compression });
  let packed: Uint8Array;
  try {
    packed = strToU8(atob(data), true);
  } catch {
    throw damaged('data');
  }
  const bytes = compression ? inflateTo(packed, 4 * count) : packed;
  if (typeof bytes === 'string') throw damaged(bytes);
  checkLength(bytes.length, 4 * count);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, i) => view.getUint32(4 * i, true));
}

function eachTile(
  chunks: readonly Tiles[],
  visit: (x: number, y: number, tile: number) => void,
): void {
  for (const { x, y, width, tiles } of chunks) {
    tiles.forEach((tile, i) => tile && visit(x + (i % width), y + Math.floor(i / width), tile));
  }
}

function paintedArea(chunks: readonly Tiles[], isHex: boolean): Point & Cells {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachTile(chunks, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) throw new InputError({ code: 'no-tile-layer' });
  // The odd rows must stay the shifted ones.
  if (isHex) top -= top & 1;
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Objects that are named as a start or a goal give those, unless tiles have. */
function withObjects(
  draft: Draft,
  { layers, orientation, tilewidth, tileheight, hexsidelength }: TiledMap,
  area: Point & Cells,
): Draft {
  const notices = [...draft.notices];
  const cellsOf = (pattern: RegExp): number[] =>
    layers
      .flatMap(({ objects }) => objects)
      .flatMap((object) => {
        const name = [object.name, object.type, object.class].find((each) => pattern.test(each));
        if (name === undefined) return [];
        // An isometric map measures both ways in tile heights. An object that shows a tile stands on its y.
        const x =
          (object.x + object.width / 2) / (orientation === 'isometric' ? tileheight : tilewidth);
        const y =
          (object.y + (object.gid ? -(object.height || tileheight) : object.height) / 2) /
          tileheight;
        // Rows of hexagons overlap, and the odd ones are shifted.
        const isHex = orientation === 'hexagonal';
        const row = isHex
          ? Math.round((2 * y - 1) / (1 + hexsidelength / tileheight))
          : Math.floor(y);
        const column = Math.floor(isHex ? x - (row & 1) / 2 : x);
        const cell = cellAt(area, column - area.x, row - area.y);
        if (cell !== NO_NODE && isOpen(draft.map, cell)) return [cell];
        notices.push({ code: 'tiled', found: 'stray-object', name });
        return [];
      });
  const start = draft.start ?? cellsOf(START).at(0);
  const goals = draft.goals.length > 0 ? draft.goals : [...new Set(cellsOf(GOAL))];
  return { ...draft, start, goals, notices };
}
