import type { FormatName } from '../../engine/formats/faults.ts';
import { num } from '../numbers.ts';
import { quote } from '../quote.ts';
import { count } from './plural.ts';

/** The Open dialog. */
export const open = {
  choose: 'Choose a file',
  file: 'File',
  formats:
    'Paste or drop what you have: a maze in text, an array or dict from your code, a list of edges, a matrix, cells from a spreadsheet, DOT, GraphML, Mermaid, a Tiled map or a picture of a maze. You will see here how it is read.',
  text: 'Map as text',
  example: 'S . # .\n. . . G\nor\nA B 3\nB C 1',
  notShown: (name: string) => `${name} is not shown here, as it is long or is not text.`,
  fill: 'Edit the current map',
  accept: 'Use this map',
  acceptScenarios: 'Use these scenarios',

  readAs: (kind: string, size: string) => `Read as ${kind}: ${size}.`,
  readScenarios: (total: number, map: string) =>
    `Read as ${count(total, 'scenario')} for the map ${quote(map)}.`,
  cells: (width: number, height: number) => `${num(width)}×${num(height)} cells`,
  network: (nodes: number, oneWay: number, twoWay: number) =>
    [
      count(nodes, 'node'),
      ...(oneWay > 0 ? [count(oneWay, 'one-way edge')] : []),
      ...(twoWay > 0 ? [count(twoWay, 'two-way edge')] : []),
    ].join(', '),
  document: 'a saved set-up',
  shapes: {
    grid: 'a grid',
    edges: 'a list of edges',
    adjacency: 'an adjacency matrix',
    neighbours: 'lists of neighbours',
    doors: 'keys and doors',
  },
  /** The rest go by their shape. */
  formatNames: {
    drawing: 'a drawing of a maze',
    micromouse: 'a micromouse maze',
    'moving-ai': 'a Moving AI map',
    pacman: 'a Pacman layout',
    dimacs: 'a DIMACS graph',
    dot: 'a Graphviz graph',
    graphml: 'GraphML',
    mermaid: 'a Mermaid flowchart',
    tiled: 'a Tiled map',
    picture: 'a picture',
    sliding: 'a sliding puzzle',
    ladder: 'a word ladder',
  } as Partial<Record<FormatName, string>>,

  readInstead: (shape: string) => `Read as ${shape}`,
  direction: 'Direction of the edges',
  oneWay: 'One-way',
  twoWay: 'Two-way',
  invert: 'Swap 0 and 1',
  invertPicture: 'Swap dark and light',
  complete: (hasBlanks: boolean, wall?: string) =>
    `Read ${[hasBlanks && 'empty cells as ground', wall && `${wall} as a wall`].filter(Boolean).join(' and ')}`,
  layer: 'Layer',
  threshold: 'Threshold',
  cellSize: 'Pixels a cell',
  encoding: 'Encoding',
  encodings: {
    '': 'Automatic',
    'utf-8': 'UTF-8',
    gb18030: 'Simplified Chinese (GBK)',
    big5: 'Traditional Chinese (Big5)',
    shift_jis: 'Japanese (Shift JIS)',
    'euc-kr': 'Korean (EUC-KR)',
    'windows-1250': 'Central European (Windows-1250)',
    'windows-1251': 'Cyrillic (Windows-1251)',
    'windows-1252': 'Western (Windows-1252)',
    'utf-16le': 'UTF-16',
  } as Record<string, string | undefined>,
  afresh: 'Undo my corrections',
  meaningsTitle: 'What each symbol means',
  meaningOf: (symbol: string) => `Meaning of ${symbol}`,
  costOf: (symbol: string) => `Cost of ${symbol}`,
  meanings: {
    unknown: 'Choose…',
    wall: 'Wall',
    open: 'Open',
    start: 'Start',
    goal: 'Goal',
    cost: 'A cost',
  },
  unseenSymbols: new Map([
    ['', 'empty'],
    [' ', 'space'],
  ]),

  pasted: 'the text',
  link: 'the link',
  opened: (name: string) => `Opened ${name}.`,
  pictureNotSaved: 'Its cells are saved and shared; the picture itself is not.',
  refused: (name: string) => `Could not open ${name}.`,
  scenariosFor: (map: string) => `Its scenarios were made for ${quote(map)}.`,
  otherMap: (named: string, current: string) =>
    `Its scenarios were made for ${quote(named)}, but this map is ${quote(current)}.`,
  useAnyway: 'Use them anyway',
  needsMap: 'Scenarios belong to a Moving AI map. Open that .map file first.',
};
