// The edges of a sliding puzzle, worked out when they are asked for.
import type { Edges, Graph } from '../../engine/maps/graph.ts';
import { codeOf, nodeOfCode, type Sliding, tilesOfCode } from './puzzle.ts';
import { BLANK, cellsBeside, type Size } from './tiles.ts';

export function positionCount({ rows, columns }: Size): number {
  let count = 1;
  for (let tiles = 2; tiles <= rows * columns; tiles++) count *= tiles;
  return count;
}

/** Gives the codes one move from a code. `order` is that of the ways that the blank goes. */
export function movesIn(size: Size, order: string): (code: number) => number[] {
  const isSorted = order === 'alphabetical';
  const beside = Array.from({ length: size.rows * size.columns }, (_, cell) =>
    cellsBeside(size, cell, isSorted ? undefined : order),
  );
  return (code) => {
    const tiles = tilesOfCode(size, code);
    const blank = tiles.indexOf(BLANK);
    const codes = beside[blank].map((cell) => {
      tiles[blank] = tiles[cell];
      tiles[cell] = BLANK;
      const next = codeOf(tiles);
      tiles[cell] = tiles[blank];
      return next;
    });
    return isSorted ? codes.sort((a, b) => a - b) : codes;
  };
}

export function slidingGraph(map: Sliding, order: string): Graph {
  const movesFrom = movesIn(map, order);
  function edgesFrom(node: number, edges: Edges): void {
    edges.count = 0;
    for (const code of movesFrom(map.codes ? map.codes[node] : node)) {
      const next = nodeOfCode(map, code);
      if (next !== undefined) edges.add(next, 1);
    }
  }
  const nodeCount = map.codes?.length ?? positionCount(map);
  return { nodeCount, maxDegree: 4, edgesFrom, edgesTo: edgesFrom };
}
