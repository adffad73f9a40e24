/** What can be wrong with one field of a set-up file. */
export interface Flaws {
  missing: object;
  unknown: object;
  'wrong-type': { expected: 'object' | 'list' | 'text' | 'boolean' | 'cell' | 'order' };
  'not-one-of': { choices: readonly (string | number)[] };
  'out-of-range': { least: number; most: number; isWhole: boolean };
  'not-a-position': object;
  'wrong-count': { least: number; most: number };
  'too-long': { limit: number };
  'wrong-width': { length: number; width: number };
  /** `most` is the highest cost that a cell may have. */
  'bad-cell': {
    text: string;
    x: number;
    expected: 'cost' | 'water' | 'walls' | 'hex-walls' | 'doors';
    most: number;
  };
  'open-border': { x: number };
  'off-map': { x: number; y: number };
  blocked: { x: number; y: number };
  'no-such-node': { name: string };
  repeated: object;
  'needs-maze': object;
}

export type Flaw = { [Kind in keyof Flaws]: { kind: Kind } & Flaws[Kind] }[keyof Flaws];

export interface DocumentFaults {
  'document-too-large': { limit: number };
  'bad-json': { text: string };
  'json-cut-short': object;
  'not-a-document': object;
  'not-for-programs': object;
  'newer-document': { version: number };
  'not-a-link': object;
  'damaged-link': object;
  /** The path is written as in JavaScript: `map.edges[3].cost`. */
  'bad-field': { path: string; flaw: Flaw };
}
