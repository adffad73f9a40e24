import { describe, expect, it } from 'vitest';
import { graphOf } from '../../../../src/engine/maps/map.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { longestPath, topological } from '../../../../src/topics/topological/topological.ts';
import { Run } from '../../../../src/engine/trace/run.ts';
import { acyclicNetworks, forAll, networks } from '../../support/arbitraries.ts';
import { arcsOf, bellmanFord, range, walk } from '../../support/oracle.ts';
import * as fc from 'fast-check';

const sort = (map) => topological.execute(new Run(), graphOf(map, DEFAULT_SETTINGS));
const longestIn = (map) => longestPath(graphOf(map, DEFAULT_SETTINGS), sort(map).order);

describe('topological order', () => {
  it('points every edge forwards, or else shows a real cycle', async () => {
    await forAll(fc.oneof(acyclicNetworks, networks), (map) => {
      const [arcs, size] = [arcsOf(map), map.nodes.length];
      const { order, cycle } = sort(map);
      if (arcs.some(({ from, to }) => bellmanFord(size, arcs, [to])[from] < Infinity)) {
        expect(walk(arcs, [...cycle, cycle[0]])).toBeLessThan(Infinity);
        expect(new Set(cycle).size).toBe(cycle.length);
      } else {
        expect(order.toSorted((a, b) => a - b)).toEqual(range(size));
        expect(arcs.filter(({ from, to }) => order.indexOf(from) > order.indexOf(to))).toEqual([]);
      }
    });
  });
});

describe('longestPath', () => {
  it('costs the most of all paths', async () => {
    await forAll(acyclicNetworks, (map) => {
      const arcs = arcsOf(map);
      const mostFrom = (node) =>
        Math.max(0, ...arcs.filter((a) => a.from === node).map((a) => a.cost + mostFrom(a.to)));
      const { cost, path } = longestIn(map);
      expect(cost).toBeCloseTo(Math.max(...range(map.nodes.length).map(mostFrom)), 8);
      expect(walk(arcs, path, Math.max)).toBeCloseTo(cost, 8);
    });
  });

  it('is empty in an empty network', () => {
    expect(longestIn({ kind: 'network', nodes: [], edges: [] })).toEqual({ cost: 0, path: [] });
  });
});
