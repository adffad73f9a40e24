// A map in other programs' notations. A grid or maze is written as the network of its open cells.
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import type { Movement } from '../maps/graph.ts';
import type { Loss, Writing } from '../maps/kind.ts';
import {
  exitsFrom,
  goalStates,
  hasCells,
  isOpen,
  isPartial,
  kindOf,
  nodeCount,
  nodeName,
  openCount,
  placeOf,
  positionOf,
  type Problem,
} from '../maps/map.ts';
import type { Network, NetworkEdge } from '../maps/network/network.ts';
import { writableNames } from '../maps/network/text.ts';

export const NOTATIONS = ['python', 'adjacency', 'dot'] as const;
export type Notation = (typeof NOTATIONS)[number];

const WRITERS = { python: writeDict, adjacency: writeAdjacency, dot: writeDot };

export function writeAs(problem: Problem, notation: Notation, movement: Movement): Writing {
  const { map } = problem;
  if (map.kind === 'network') return WRITERS[notation]({ ...problem, map });
  if (isPartial(map) || (!hasCells(map) && openCount(map) > LIMITS.nodes)) {
    throw new InputError({ code: 'too-many-states', limit: LIMITS.nodes });
  }
  const network = networkOfCells(problem, movement);
  // The others list the ways out of each node, which keeps the order of neighbours.
  const edges = notation === 'dot' ? paired(network.map.edges) : network.map.edges;
  const writing = WRITERS[notation]({ ...network, map: { ...network.map, edges } });
  return { ...writing, losses: [{ code: 'cells-as-nodes' }, ...writing.losses] };
}

function networkOfCells(problem: Problem, settings: Movement): Problem<Network> {
  const { map, start } = problem;
  if (openCount(map) > LIMITS.nodes) {
    throw new InputError({ code: 'too-many-cells', cells: openCount(map), limit: LIMITS.nodes });
  }
  const numbers = new Map<number, number>();
  for (let cell = 0; cell < nodeCount(map); cell++) {
    if (isOpen(map, cell)) numbers.set(cell, numbers.size);
  }
  const numberOf = (cell: number): number => numbers.get(cell) as number;
  const nodes = [...numbers.keys()].map((cell) => ({
    name: kindOf(map).statesAt ? nodeName(map, cell) : String(placeOf(map, cell)),
    position: positionOf(map, cell),
  }));
  const edges = [...numbers].flatMap(([cell, from]) =>
    exitsFrom({ problem, settings }, cell).map(({ node, cost }) => {
      if (cost <= LIMITS.cost) return { from, to: numberOf(node), cost, oneWay: true };
      throw new InputError({ code: 'number-too-large', text: `${cost}`, limit: LIMITS.cost });
    }),
  );
  const network = { kind: 'network', nodes, edges } as const;
  return { map: network, start: numberOf(start), goals: goalStates(problem).map(numberOf) };
}

/** Opposite edges of one cost, as one two-way edge. */
function paired(edges: readonly NetworkEdge[]): NetworkEdge[] {
  const costs = new Map(edges.map(({ from, to, cost }) => [`${from} ${to}`, cost]));
  return edges.flatMap((edge) => {
    if (costs.get(`${edge.to} ${edge.from}`) !== edge.cost) return edge;
    return edge.from < edge.to ? { ...edge, oneWay: false } : [];
  });
}

/** Graphviz ignores the attributes h, start and goal, which readMap knows. */
function writeDot({ map, start, goals }: Problem<Network>): Writing {
  const { names, losses } = writableNames(map.nodes);
  const ids = names.map((name) => `"${name.replace(/["\\]/g, '\\$&')}"`);
  const isDirected = map.edges.some(({ oneWay }) => oneWay);
  const statement = (subject: string, ...attributes: (string | false | undefined)[]): string => {
    const list = attributes.filter(Boolean).join(', ');
    return `  ${subject}${list && ` [${list}]`};\n`;
  };
  const nodes = map.nodes.map(({ position, estimate }, node) =>
    statement(
      ids[node],
      position && `pos="${position.x},${-position.y}"`,
      estimate !== undefined && `h="${estimate}"`,
      node === start && 'start=true',
      goals.includes(node) && 'goal=true',
    ),
  );
  const edges = map.edges.map(({ from, to, cost, oneWay }) =>
    statement(
      `${ids[from]} ${isDirected ? '->' : '--'} ${ids[to]}`,
      `label="${cost}"`,
      isDirected && !oneWay && 'dir=none',
    ),
  );
  const text = `${isDirected ? 'digraph' : 'graph'} {\n${nodes.join('')}${edges.join('')}}\n`;
  return { text, extension: 'dot', losses };
}

function writeDict({ map }: Problem<Network>): Writing {
  const { names, losses } = writableNames(map.nodes);
  const { exits, losses: dropped } = exitsOf(map);
  // Python reads these strings as JSON does.
  const keys = names.map((name) => JSON.stringify(name));
  const rows = exits.map((costs, node) => {
    const entries = [...costs].map(([to, cost]) => `${keys[to]}: ${cost}`);
    return `    ${keys[node]}: {${entries.join(', ')}},\n`;
  });
  const text = `graph = {\n${rows.join('')}}\n`;
  return { text, extension: 'py', losses: [...dropped, ...losses] };
}

/** From row to column, with 0 for no edge. */
function writeAdjacency({ map }: Problem<Network>): Writing {
  // A spreadsheet would take these for formulas.
  const { names, losses } = writableNames(map.nodes, (name) => name.replace(/^[-+=@]/, '_$&'));
  const edges = map.edges.filter(({ cost }) => cost !== 0);
  const { exits, losses: dropped } = exitsOf({ ...map, edges });
  if (edges.length < map.edges.length) dropped.push({ code: 'zero-costs' });
  const isOrdered = (costs: Map<number, number>): boolean =>
    [...costs.keys()].every((to, i, all) => i === 0 || all[i - 1] < to);
  if (!exits.every(isOrdered)) dropped.push({ code: 'neighbour-order' });
  const fields = names.map((name) =>
    /^[\p{L}\p{N}_]+$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`,
  );
  const rows = exits.map((costs, node) => [
    fields[node],
    ...exits.map((_, to) => costs.get(to) ?? 0),
  ]);
  const text = [['from/to', ...fields], ...rows].map((row) => `${row.join(',')}\n`).join('');
  return { text, extension: 'csv', losses: [...dropped, ...losses] };
}

/** The cheapest way from each node to each neighbour, which is all that a dict or matrix holds. */
function exitsOf({ nodes, edges }: Network): { exits: Map<number, number>[]; losses: Loss[] } {
  const exits = nodes.map(() => new Map<number, number>());
  let hasParallels = false;
  const link = (from: number, to: number, cost: number): void => {
    hasParallels ||= exits[from].has(to);
    exits[from].set(to, Math.min(cost, exits[from].get(to) ?? Infinity));
  };
  for (const { from, to, cost, oneWay } of edges) {
    link(from, to, cost);
    if (!oneWay && from !== to) link(to, from, cost);
  }
  const losses: Loss[] = [{ code: 'start-and-goals' }];
  if (nodes.some(({ position }) => position)) losses.push({ code: 'positions' });
  if (nodes.some(({ estimate }) => estimate !== undefined)) losses.push({ code: 'estimates' });
  if (hasParallels) losses.push({ code: 'parallel-edges' });
  return { exits, losses };
}
