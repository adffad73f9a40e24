import * as fc from 'fast-check';
import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { readFile } from '../../../../src/engine/formats/read-file.ts';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { forAll } from '../../support/arbitraries.ts';
import { faultOf } from './samples.ts';

const FLIPPED = 0xa0000000;
const TILES = [0, 5, 0, 0, 0, FLIPPED + 7];
const COSTS = [1, 0, 1, 1, 1, 0];
const BYTES = new Uint8Array(Uint32Array.from(TILES).buffer);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');

const tmx = (body, more = 'orientation="orthogonal"') =>
  `<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n<map ${more} width="3" height="2" tilewidth="16" tileheight="8">\n${body}\n</map>\n`;
const layer = (name, data, how = 'encoding="csv"') =>
  `<layer name="${name}" width="3" height="2">\n<data ${how}>\n${data}\n</data>\n</layer>`;
const json = (...layers) =>
  JSON.stringify({ layers, orientation: 'orthogonal', tileheight: 8, tilewidth: 16 }, null, 1);
const jsonLayer = (fields) => ({ type: 'tilelayer', name: 'a', width: 3, height: 2, ...fields });
const costsOf = (text, options = {}) => [...readMap(text, options).problem.map.costs];

const SPELLINGS = [
  tmx(layer('a', TILES)),
  tmx(layer('a', TILES.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n'), '')),
  tmx(layer('a', base64(BYTES), 'encoding="base64"')),
  tmx(layer('a', base64(zlibSync(BYTES)), 'encoding="base64" compression="zlib"')),
  tmx(
    `<group name="g">${layer('a', base64(gzipSync(BYTES, { mtime: 0 })), 'encoding="base64" compression="gzip"')}</group>`,
  ),
  json(jsonLayer({ data: TILES })),
  json({
    type: 'group',
    layers: [jsonLayer({ data: base64(zlibSync(BYTES)), encoding: 'base64', compression: 'zlib' })],
  }),
];

test.each(SPELLINGS)('reads every spelling of a layer, however it was saved: %#', async (text) => {
  for (const saved of [
    text,
    `\ufeff\n${text.replaceAll('\n', ' \r\n\r\n')}`,
    text.replaceAll('\n', '\r'),
  ]) {
    expect(costsOf(saved)).toEqual(COSTS);
    expect(costsOf(Buffer.from(saved, 'utf16le'))).toEqual(COSTS);
  }
  expect(await readFile(text)).toMatchObject({ kind: 'map', reading: { format: 'tiled' } });
});

test('prefers a layer named for collisions, then one that is not a floor, and offers the rest', () => {
  const [floor, trees] = [layer('Floor', '1,1,1,1,1,1'), layer('Trees &amp; rocks', '0,0,0,2,0,0')];
  const text = tmx(
    `${floor}${trees}${trees}<group name="Meta">${layer('Collision', TILES)}</group>`,
  );
  const names = ['Floor', 'Trees & rocks', 'Trees & rocks (2)', 'Meta/Collision'];
  expect(readMap(text).choices.layers).toEqual({ names, chosen: 'Meta/Collision' });
  expect(costsOf(text, { layer: names[2] })).toEqual([1, 1, 1, 0, 1, 1]);
  expect(readMap(tmx(floor + trees)).choices.layers.chosen).toBe(names[1]);
  expect(faultIn(() => readMap(text, { layer: 'x' }))).toMatchObject({
    code: 'unknown-layer',
    choices: { layers: { names } },
  });
  expect(faultOf(tmx(floor))).toMatchObject({
    code: 'full-layer',
    choices: { symbols: [{ symbol: '1' }] },
  });
});

test('a tile takes a meaning by its number, whichever way it is flipped', () => {
  expect(costsOf(SPELLINGS[0], { meanings: { 7: 4 } })).toEqual([1, 0, 1, 1, 1, 4]);
});

test('joins the chunks of an infinite map, and finds its objects', () => {
  const chunks =
    '<chunk x="-2" y="0" width="2" height="2">0,1,0,0</chunk><chunk x="0" y="0" width="2" height="2">0,0,0,1</chunk>';
  const objects = `<objectgroup><object name="Start" x="-10" y="9"/><object type="goal" gid="3" x="16" y="8" width="16" height="8"/>
    <object name="exit" x="999" y="0"/></objectgroup>`;
  const { problem, notices } = readMap(tmx(layer('a', chunks) + objects, 'infinite="1"'));
  expect([[...problem.map.costs], problem.start, problem.goals]).toEqual([
    [0, 1, 1, 1, 1, 0],
    3,
    [2],
  ]);
  expect(notices).toEqual([{ code: 'tiled', found: 'stray-object', name: 'exit' }]);
});

const packed = (bytes, compression) =>
  tmx(layer('a', base64(bytes), `encoding="base64" compression="${compression}"`));

test.each([
  [{ code: 'tiled-orientation', orientation: 'hexagonal' }, tmx('', 'orientation="hexagonal"')],
  [{ code: 'tiled-orientation', orientation: 'staggered' }, tmx('', 'orientation="staggered"')],
  [{ code: 'tiled-compression', compression: 'zstd' }, packed(BYTES, 'zstd')],
  [{ code: 'damaged-layer', flaw: 'too-much' }, packed(zlibSync(new Uint8Array(1e6)), 'zlib')],
  [{ code: 'damaged-layer', flaw: 'cut-short' }, tmx(layer('a', '0,1'))],
  [{ code: 'damaged-layer', flaw: 'data' }, tmx(layer('a', '0,1,x,0,0,0'))],
  [{ code: 'no-tile-layer' }, tmx('')],
  [{ code: 'bad-tiled', line: 5 }, tmx('<layer>\n</data>')],
  [{ code: 'bad-tiled' }, tmx('<group>'.repeat(500) + '</group>'.repeat(500))],
  [{ code: 'map-too-large' }, json(jsonLayer({ width: 1e6, data: [] }))],
])('refuses with %j', (fault, text) => expect(faultOf(text)).toMatchObject(fault));

test('a damaged map gives a map or an InputError', () => {
  const junk = fc.constantFrom(
    '',
    '<',
    '>',
    '"',
    '-',
    '9',
    '{',
    ']',
    ',',
    'null',
    '&',
    '1e99',
    '__proto__',
  );
  forAll(
    fc.tuple(fc.constantFrom(...SPELLINGS), fc.nat(), fc.nat(12), junk),
    ([text, place, length, insert]) => {
      const at = place % text.length;
      expect(() =>
        faultIn(() => readMap(text.slice(0, at) + insert + text.slice(at + length))),
      ).not.toThrow();
    },
    500,
  );
});

const HEXAGONAL = 'orientation="hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="odd"';

test('a map of hexagons has six moves, and its objects stand in shifted rows', () => {
  const objects = '<object name="start" x="40" y="4"/><object name="goal" x="36" y="10"/>';
  const text = tmx(`${layer('a', TILES)}<objectgroup>${objects}</objectgroup>`, HEXAGONAL);
  expect(readMap(text)).toMatchObject({ moves: 6, problem: { start: 2, goals: [4] } });
  expect(faultIn(() => readMap(text.replace('odd', 'even'))).code).toBe('tiled-orientation');
});

test('an infinite map of hexagons keeps its odd rows odd', () => {
  const chunk = `<chunk x="0" y="-1" width="3" height="2">5,0,0,0,0,5</chunk>`;
  expect(costsOf(tmx(layer('a', chunk), HEXAGONAL))).toEqual([1, 1, 1, 0, 1, 1, 1, 1, 0]);
});
