// What can be wrong with a picture or a tile map, and what was made of one.
import type { PictureFaults, PictureNotice } from '../../engine/formats/pictures/faults.ts';
import type { TiledFaults, TiledNotice } from '../../engine/formats/tiled/faults.ts';
import type { Causes } from '../../engine/input-error.ts';
import { num } from '../numbers.ts';
import { quote } from '../quote.ts';

const FLAWS = {
  header: 'its header makes no sense',
  'cut-short': 'it stops before its last pixel',
  'too-much': 'it unpacks to more than the size in its header',
  data: 'its pixels cannot be unpacked',
};

const LAYER_FLAWS = {
  'cut-short': 'has fewer tiles than its size says',
  'too-much': 'has more tiles than its size says',
  data: 'holds something other than tile numbers',
};

export const PICTURE_CAUSES: Causes<PictureFaults & TiledFaults> = {
  'picture-too-large': ({ width, height, limit, side }) =>
    `the picture is ${width}×${height} pixels, and the limit is ${limit / 1e6} million pixels, with ${num(side)} on a side. Scale it down or crop it.`,
  'damaged-picture': ({ name, flaw }) =>
    `this ${name} picture is damaged: ${FLAWS[flaw]}. Save or export it again.`,
  'unread-picture': ({ name }) =>
    `${name} pictures are read only in the playground, by a browser that can show them. Open it there, or save it as PNG.`,
  'undecoded-picture': ({ name }) =>
    `this browser cannot decode this ${name} picture. Save it as PNG.`,
  'blank-picture': ({ threshold }) =>
    `at a threshold of ${threshold}, the whole picture is wall. Change the threshold, or swap dark and light.`,

  'bad-tiled': () => 'this Tiled map is damaged or cut short. Save it again in Tiled.',
  'tiled-orientation': ({ orientation }) =>
    `this Tiled map is ${quote(orientation)}. Only orthogonal and isometric maps are read, and hexagonal ones whose Stagger Axis is Y and Stagger Index is Odd.`,
  'tiled-compression': ({ compression }) =>
    `the tiles are compressed with ${quote(compression)}. In Tiled’s Map Properties, set Tile Layer Format to CSV, zlib or gzip.`,
  'no-tile-layer': () => 'this Tiled map has no layer of tiles. Paint the walls on a tile layer.',
  'unknown-layer': ({ name }) => `there is no layer of tiles called ${quote(name)}.`,
  'damaged-layer': ({ name, flaw }) => `the layer ${quote(name)} ${LAYER_FLAWS[flaw]}.`,
  'full-layer': ({ name }) =>
    `the layer ${quote(name)} has a wall in every cell. Choose another layer, or say which tiles are open ground.`,
  'too-many-tiles': ({ limit }) =>
    `this map’s layers hold more than the limit of ${num(limit)} tiles. Save a copy with fewer layers.`,
};

const FINDINGS: Record<PictureNotice['found'], string> = {
  doors: 'The path runs between the gaps in the outer wall.',
  marks: 'Coloured marks were taken for the start or goal.',
  occupancy: 'The grey that ROS uses for unknown ground was read as a wall.',
  'no-cells': 'No rows and columns were found in the picture, so it was cut into small squares.',
};

export function describePictureNotice(notice: PictureNotice | TiledNotice): string {
  if (notice.code === 'picture') return FINDINGS[notice.found];
  const { found, name } = notice;
  return found === 'layer'
    ? `The walls were read from the layer ${quote(name)}.`
    : `The object ${quote(name)} is on a wall or off the map, so it was ignored.`;
}
