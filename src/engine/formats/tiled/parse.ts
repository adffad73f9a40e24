// Tiled's two spellings of a map, brought to one. The fields are named as in its JSON.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { parseJson } from '../../document/parse-json.ts';
import { InputError } from '../../input-error.ts';
import type { Line } from '../text.ts';
import * as v from 'valibot';

/** XML gives its numbers as text. */
const NUMBER = v.optional(
  v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.finite()),
  0,
);
const WHOLE = v.pipe(NUMBER, v.safeInteger());
const TEXT = v.optional(v.string(), '');
const DATA = v.optional(
  v.custom<string | unknown[]>((data) => typeof data === 'string' || Array.isArray(data)),
  '',
);

const CHUNK = v.object({ x: WHOLE, y: WHOLE, width: WHOLE, height: WHOLE, data: DATA });
const OBJECT = v.object({
  name: TEXT,
  type: TEXT,
  class: TEXT,
  x: NUMBER,
  y: NUMBER,
  width: NUMBER,
  height: NUMBER,
  gid: NUMBER,
});
const LAYER = v.object({
  ...CHUNK.entries,
  type: TEXT,
  name: TEXT,
  encoding: TEXT,
  compression: TEXT,
  chunks: v.optional(v.array(CHUNK)),
  objects: v.optional(v.array(OBJECT), []),
  layers: v.optional(v.array(v.unknown()), []),
});
const MAP = v.object({
  orientation: v.optional(v.string(), 'orthogonal'),
  tilewidth: NUMBER,
  tileheight: NUMBER,
  hexsidelength: NUMBER,
  staggeraxis: TEXT,
  staggerindex: TEXT,
  layers: v.array(v.unknown()),
});

export type Chunk = v.InferOutput<typeof CHUNK>;
export type Layer = v.InferOutput<typeof LAYER>;
/** Its layers are out of their groups, and named as Group/Layer. */
export type TiledMap = Omit<v.InferOutput<typeof MAP>, 'layers'> & { layers: Layer[] };

const DEEPEST_GROUP = 50;
const ROOT = /<map\s[^<>]*tilewidth/;

/** Tiled sorts the keys of its JSON, so the telling one comes after all the tiles. */
export function looksLikeTiled(head: string, lines: readonly Line[]): boolean {
  if (head[0] === '<') return ROOT.test(head);
  return (
    head[0] === '{' &&
    [/"tilewidth"\s*:\s*\d/, /"layers"\s*:/].every((key) =>
      lines.some(({ text }) => key.test(text)),
    )
  );
}

export function parseTiled(lines: readonly Line[]): TiledMap {
  // Laid out as in the file, so that a fault's place is right.
  const text = lines
    .map(
      ({ number, indent, text }, i) =>
        '\n'.repeat(number - (lines[i - 1]?.number ?? 1)) + ' '.repeat(indent) + text,
    )
    .join('');
  const map = checked(MAP, lines[0].text[0] === '{' ? parseJson(text) : fromXml(text));
  return { ...map, layers: ungrouped(map.layers, []) };
}

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new InputError({ code: 'bad-tiled' });
  return result.output;
}

function ungrouped(layers: unknown[], groups: readonly string[]): Layer[] {
  if (groups.length > DEEPEST_GROUP) throw new InputError({ code: 'bad-tiled' });
  return layers.flatMap((each) => {
    const layer = checked(LAYER, each);
    const path = [...groups, layer.name];
    return layer.type === 'group'
      ? ungrouped(layer.layers, path)
      : [{ ...layer, name: path.join('/') }];
  });
}

interface Element {
  /** Its attributes. */
  $?: Record<string, string>;
  '#text'?: string;
}

const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  (parent as Record<string, Element[] | undefined> | undefined)?.[name] ?? [];

function fromXml(text: string): unknown {
  const root = text.search(ROOT);
  // Without the prologue, no entity can be defined. Its line breaks stay, so that places are right.
  const xml = text.slice(0, root).replace(/[^\n]/g, '') + text.slice(root);
  const validity = XMLValidator.validate(xml);
  if (validity !== true || xml.includes('<!ENTITY')) {
    throw new InputError({
      code: 'bad-tiled',
      line: validity === true ? undefined : validity.err.line,
    });
  }
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributesGroupName: '$',
    attributeNamePrefix: '',
    parseTagValue: false,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    alwaysCreateTextNode: true,
  });
  try {
    const [map] = childrenOf(parser.parse(xml), 'map');
    return { ...map.$, layers: layersIn(map) };
  } catch {
    throw new InputError({ code: 'bad-tiled' });
  }
}

function layersIn(parent: Element): unknown[] {
  const tileLayers = childrenOf(parent, 'layer').map((layer) => {
    const [data] = childrenOf(layer, 'data');
    const tilesIn = (holder?: Element): unknown =>
      data?.$?.encoding
        ? holder?.['#text']
        : childrenOf(holder, 'tile').map((tile) => Number(tile.$?.gid ?? 0));
    const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.$, data: tilesIn(chunk) }));
    const isInfinite = chunks.length > 0 || parent.$?.infinite === '1';
    return {
      ...layer.$,
      ...data?.$,
      type: 'tilelayer',
      ...(isInfinite ? { chunks } : { data: tilesIn(data) }),
    };
  });
  return [
    ...tileLayers,
    ...childrenOf(parent, 'objectgroup').map((group) => ({
      objects: childrenOf(group, 'object').map(({ $ }) => ({ ...$ })),
    })),
    ...childrenOf(parent, 'group').map((group) => ({
      ...group.$,
      type: 'group',
      layers: layersIn({ ...group, $: parent.$ }),
    })),
  ];
}
