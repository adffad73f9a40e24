import { faultIn } from '../../engine/input-error.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { MapKind } from '../../engine/maps/kind.ts';
import { positionCount, slidingGraph } from './moves.ts';
import { prepare, whyNoPath } from './prepare.ts';
import { codeOf, mapWith, nodeOfCode, type Puzzle, type Sliding, tilesAt } from './puzzle.ts';
import { readPosition } from './text.ts';
import { isSmall, MEASURE_NAMES, type MeasureName, measureTo, textOfTiles } from './tiles.ts';

const nameOf = (map: Sliding, node: number): string => textOfTiles(map, tilesAt(map, node));

/** The code of a position of this map's size, if the place is one. */
function codesAt(map: Sliding, place: unknown): number[] {
  const codes: number[] = [];
  faultIn(() => {
    const { size, tiles } = readPosition(String(place), map);
    if (size.rows === map.rows && size.columns === map.columns) codes.push(codeOf(tiles));
  });
  return codes;
}

const toNearestGoal =
  (name: MeasureName) =>
  ({ map, goals }: Puzzle) => {
    const measures = goals.map((goal) => measureTo(map, tilesAt(map, goal), name));
    return (node: number): number => {
      const tiles = tilesAt(map, node);
      let least = goals.length > 0 ? Infinity : 0;
      for (const measure of measures) least = Math.min(least, measure(tiles));
      return least;
    };
  };

export const slidingKind: MapKind<Sliding> = {
  noun: 'state',
  controls: [],

  nodeCount: (map) => map.codes?.length ?? positionCount(map),
  // Also those of a 4×4's positions that are not yet nodes, so that no page searches one itself.
  edgeCount: (map) => positionCount(map) * (2 - 1 / map.rows - 1 / map.columns),
  graph: (map, { order }) => slidingGraph(map, order),
  isSymmetric: () => true,
  whyNoPath,
  prepare,
  isPartial: (map) => !isSmall(map),
  including: (map, places) =>
    isSmall(map)
      ? map
      : mapWith(
          map,
          places.flatMap((place) => codesAt(map, place)),
        ),

  nodeName: nameOf,
  placeOf: nameOf,
  findNode(map, name) {
    if (typeof name !== 'string') return { kind: 'wrong-type', expected: 'text' };
    const [node = NO_NODE] = codesAt(map, name).map((code) => nodeOfCode(map, code));
    return node === NO_NODE ? { kind: 'no-such-node', name } : node;
  },
  rank: () => (node) => node,
  positionOf: () => undefined,
  hasPositions: () => false,

  heuristics: Object.fromEntries(MEASURE_NAMES.map((name) => [name, toNearestGoal(name)])),
  formulaNames: (map) => [...MEASURE_NAMES, 'zero', ...(isSmall(map) ? ['exact'] : [])],
  fittingPreset: () => 'manhattan',

  toFields: ({ kind, rows, columns }) => ({ kind, rows, columns }),
};
