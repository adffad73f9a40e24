// The values that the Call is given.
import type { Inputs } from '../../../../engine/program/inputs.ts';

export const CALL_NAMES = [
  'start',
  'goal',
  'graph',
  'grid',
  'neighbours',
  'neighbors',
  'edges',
  'h',
] as const;

export type CallValues = Record<(typeof CALL_NAMES)[number], unknown>;

export function callValues(inputs: Inputs, used: ReadonlySet<string>): CallValues {
  const texts = inputs.keys.map(String);
  // An object's keys are strings, so a Call with `graph` has strings for cells throughout.
  const keys = used.has('graph')
    ? texts
    : inputs.keys.map((key) => (typeof key === 'string' ? key : [...key]));
  const nodes = new Map(texts.map((text, node) => [text, node]));
  const nodeOf = (key: unknown): number => {
    const node = nodes.get(String(key));
    if (node === undefined) throw new RangeError(`${String(key)} is not on the map`);
    return node;
  };
  const exits = (key: unknown): NonNullable<Inputs['edges'][number]> =>
    inputs.edges[nodeOf(key)] ?? [];
  const neighbours = (key: unknown): unknown[] => exits(key).map(([node]) => keys[node]);
  return {
    start: keys[inputs.start],
    goal: keys[inputs.goal],
    graph: used.has('graph') ? graphOf(inputs, texts) : undefined,
    grid: used.has('grid') ? inputs.grid?.map((row) => [...row]) : undefined,
    neighbours,
    neighbors: neighbours,
    edges: (key: unknown) => exits(key).map(([node, cost]) => [keys[node], cost]),
    h: (key: unknown) => inputs.h[nodeOf(key)],
  };
}

function graphOf({ edges }: Inputs, texts: readonly string[]): object {
  const rows = edges.flatMap((exits, node) => {
    if (!exits) return [];
    const costs = new Map<string, number>();
    for (const [next, cost] of exits)
      costs.set(texts[next], Math.min(cost, costs.get(texts[next]) ?? Infinity));
    return [[texts[node], Object.fromEntries(costs)]];
  });
  return Object.fromEntries(rows);
}
