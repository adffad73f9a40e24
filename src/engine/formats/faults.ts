import type { NamedFaults } from './named/faults.ts';
import type { Shape } from './options.ts';

/** The formats that topics add, as keys. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface TopicFormats {}

export type FormatName =
  | keyof TopicFormats
  | 'text-grid'
  | 'matrix'
  | 'json-matrix'
  | 'literal'
  | 'neighbour-lists'
  | 'edge-list'
  | 'edge-table'
  | 'drawing'
  | 'moving-ai'
  | 'pacman'
  | 'micromouse'
  | 'dimacs'
  | 'dot'
  | 'graphml'
  | 'mermaid'
  | 'tiled'
  | 'picture';

export interface FormatFaults extends NamedFaults {
  'file-too-large': { limit: number };
  'too-many-lines': { limit: number };
  'empty-file': object;
  'not-text': object;
  'unknown-encoding': { label: string };
  'wrong-encoding': { label: string };
  'unknown-format': object;
  'does-not-fit': { shape: Shape };
  'wrong-size-line': { text: string; width: number; height: number };
  'not-square': { width: number; height: number };
  'bad-edge-row': object;
  'bad-neighbours': object;
  'literal-too-large': object;
  'bad-number': { text: string };
  'ambiguous-number': { text: string };
  'ambiguous-point': { text: string };
  'two-starts': { firstLine: number };
  'no-open-cell': object;
  'no-meaning': { symbol: string; x: number; y: number };
  'second-start': { x: number; y: number };

  'unknown-character': {
    character: string;
    format: 'text-grid' | 'drawing' | 'moving-ai' | 'pacman';
  };
  'ragged-row': { length: number; expected: number };
  misdrawn: { character: string; expected: 'post' | 'dashes' | 'bar' };
  'open-border': object;
  'unfinished-drawing': object;
  'marker-on-missing-cell': object;

  'bad-cell': { text: string; x: number; y: number };
  'negative-cell': { text: string; x: number; y: number };
  'all-walls': { wall: 0 | 1 };
  'bad-array': { text: string };
  'unfinished-array': object;

  'no-header': object;
  'no-edges': object;
  'rival-columns': { headings: readonly [string, string] };
  'too-many-fields': { fields: number; columns: number };
  'empty-field': { heading: string };
  'bad-direction': { text: string };

  'bad-header': { expected: string };
  'wrong-row-count': { rows: number; height: number };
  'scenarios-not-map': object;
  'no-scenarios': object;
  'bad-scenario': object;
  'scenario-off-map': { x: number; y: number; width: number; height: number };
  'scenario-for-other-map': { width: number; height: number; mapWidth: number; mapHeight: number };

  'bad-statement': { expected: 'edge' | 'node' | 'start' | 'goal' };
  'unclosed-quote': object;
  'empty-name': object;
  'stray-separator': { character: string };
  'unknown-node': { name: string };
  'node-described-twice': { name: string; firstLine: number };
  'number-too-large': { text: string; limit: number };
  'negative-estimate': { name: string };
  'too-many-nodes': { limit: number };
  'too-many-edges': { limit: number };
  'too-many-states': { limit: number };
  'too-many-cells': { cells: number; limit: number };
}
