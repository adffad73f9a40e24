import type { MapKind } from '../../engine/maps/kind.ts';
import { ladderGraph } from './graph.ts';
import { differences, type Ladder, plainWord, unequalLengths } from './ladder.ts';

const wordAt = ({ words }: Ladder, node: number): string => words[node];

export const ladderKind: MapKind<Ladder> = {
  noun: 'state',
  controls: [],

  nodeCount: ({ words }) => words.length,
  // The most that there could be: counting them is work that a page should not do.
  edgeCount: ({ words }) => words.length ** 2 / 2,
  graph: (map, { order }) => ladderGraph(map, order === 'alphabetical'),
  isSymmetric: () => true,
  whyNoPath({ map: { words }, start, otherStarts = [], goals }) {
    const faults = [start, ...otherStarts].flatMap((from) =>
      goals.map((goal) => unequalLengths(words[from], words[goal])),
    );
    return faults.every(Boolean) ? faults.at(0) : undefined;
  },

  nodeName: wordAt,
  placeOf: wordAt,
  findNode({ words }, name) {
    if (typeof name !== 'string') return { kind: 'wrong-type', expected: 'text' };
    const node = words.indexOf(plainWord(name));
    return node < 0 ? { kind: 'no-such-node', name } : node;
  },
  positionOf: () => undefined,
  hasPositions: () => false,

  heuristics: {
    letters:
      ({ map: { words }, goals }) =>
      (node) =>
        goals.reduce(
          (least, goal) => Math.min(least, differences(words[node], words[goal]).length),
          goals.length > 0 ? Infinity : 0,
        ),
  },
  formulaNames: () => ['letters', 'zero', 'exact'],
  fittingPreset: () => 'letters',

  toFields: ({ kind, words, isCommon }) => ({ kind, words: isCommon ? 'common' : words }),
};
