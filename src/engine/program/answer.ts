// What a program's result says about a problem.
import { type Side, SIDES } from '../maps/cell-graph.ts';
import { cellAt, pointOf } from '../maps/cells.ts';
import {
  type AnyMap,
  hasCells,
  hasNegativeCost,
  isOpen,
  NO_NODE,
  nodeCount,
  type Problem,
} from '../maps/map.ts';
import { hasKeys, isLike, LAYOUTS, NodeReader } from './nodes.ts';
import { type Holder, isHolder, pairsOf, type Value } from './values.ts';

/** A result as it was understood. It may still be wrong. */
export type Answer =
  | {
      readonly kind: 'none';
      /** An empty path may also be all there is between a start and itself. */
      readonly wasEmpty?: boolean;
    }
  | {
      readonly kind: 'path';
      /** From the start. A place that is not on the map is NO_NODE. */
      readonly path: readonly number[];
      readonly wasReversed: boolean;
      /** An end that the result did not list, and that `path` has been given. */
      readonly leftOut?: 'start' | 'goal';
      /** Whether it came as moves, such as "DDR". */
      readonly wasMoves?: boolean;
      readonly cost?: number;
    }
  | { readonly kind: 'cost'; readonly cost: number }
  | {
      readonly kind: 'table';
      /** Of the nodes that were reached. */
      readonly distances: ReadonlyMap<number, number>;
      readonly parents?: ReadonlyMap<number, number>;
    }
  | { readonly kind: 'parents'; readonly parents: ReadonlyMap<number, number> }
  /** True: there is a path. */
  | { readonly kind: 'exists' }
  /** With no goal, a list or set of nodes: those that can be reached. */
  | { readonly kind: 'reached'; readonly nodes: readonly number[] }
  | { readonly kind: 'unreadable' };

type AnswerOf<Kind> = Extract<Answer, { kind: Kind }>;

const COST_FIELD = /cost|dist|weight|total|^g$|moves|steps|^len/i;
const PATH_FIELD = /path|route/i;
/** Fields that tell of the search's work, and not of what it found. */
const ASIDE_FIELD = /visit|expan|explor|closed|open|seen|order|count|iter|time|frontier/i;
const PARENT_FIELD = /^_?(parent|prev|came_?from|pred)/i;
const NO_PATH_TEXT = /\b(no|not|none|cannot|fail\w*|impossible|unreachable)\b|n't|^-1$|^inf/i;

export function readAnswer(result: Value, problem: Problem): Answer {
  const whole = readPart(result, problem);
  if (whole.kind !== 'unreadable' || !isHolder(result)) return whole;

  const parts = partsOf(result).map((part) => readPart(part, problem));
  const all = <Kind extends Answer['kind']>(kind: Kind): AnswerOf<Kind>[] =>
    parts.filter((part): part is AnswerOf<Kind> => part.kind === kind);
  const first = <Kind extends Answer['kind']>(kind: Kind): AnswerOf<Kind> | undefined =>
    all(kind).at(0);
  // Of two lists of nodes, the longer is the order in which they were visited.
  const path = all('path')
    .sort((a, b) => a.path.length - b.path.length)
    .at(0);
  const [cost, table, parents, none] = [
    first('cost'),
    first('table'),
    first('parents'),
    first('none'),
  ];
  if (table && problem.goals.length === 0) return { ...table, parents: parents?.parents };
  // A path rebuilt from a goal that was never reached is that goal alone, at an infinite cost.
  const isDenied = none && (parts[0] === none || (path?.leftOut && !cost));
  if (path && !isDenied) return { ...path, cost: cost?.cost };
  if (table) return { ...table, parents: parents?.parents };
  if (none && (isDenied || !parents)) return none;
  return parents ?? first('reached') ?? cost ?? first('exists') ?? whole;
}

/** The members of a result that holds several things, with any that is called a path first. */
function partsOf(result: Holder): Value[] {
  if (result.kind !== 'dict' && result.kind !== 'object') return [...result.items];
  const fields = pairsOf(result).map(([name, value]) => ({ name: String(name), value }));
  const hasPath = fields.some(({ name }) => PATH_FIELD.test(name) && !COST_FIELD.test(name));
  return fields
    .filter(({ name, value }) =>
      typeof value === 'number'
        ? // Beside a path, its length may count nodes as well as moves.
          COST_FIELD.test(name) && !ASIDE_FIELD.test(name) && !(hasPath && /len|steps/i.test(name))
        : !ASIDE_FIELD.test(name),
    )
    .sort((a, b) => +PATH_FIELD.test(b.name) - +PATH_FIELD.test(a.name))
    .map(({ value }) => value);
}

function readPart(value: Value, problem: Problem): Answer {
  if (value === null || value === false) return { kind: 'none' };
  if (value === true) return { kind: 'exists' };
  if (typeof value === 'number') {
    if (Number.isNaN(value)) return { kind: 'unreadable' };
    return isNoCost(value, problem.map) ? { kind: 'none' } : { kind: 'cost', cost: value };
  }
  if (typeof value === 'string') return readText(value, problem);
  if (value.kind === 'other') return { kind: 'unreadable' };
  if (value.items.length === 0) return { kind: 'none', wasEmpty: true };
  return readTable(value, problem) ?? readNodes(value, problem) ?? { kind: 'unreadable' };
}

/** −1, infinity, and the large numbers that stand in for it. */
function isNoCost(cost: number, map: AnyMap): boolean {
  return cost === -1 ? !hasNegativeCost(map) : cost >= 1e9 || /^9{4,}$/.test(String(cost));
}

function readText(text: string, problem: Problem): Answer {
  if (text === '') return { kind: 'none', wasEmpty: true };
  const words = text.trim().split(/\s*(?:-+>|=>|→)\s*|,?\s+(?![^(]*\))/);
  const list = (items: string[]): Holder => ({ kind: 'list', name: 'list', items });
  const reader = new NodeReader(problem, LAYOUTS[0]);
  const isAllNodes = (items: string[]): boolean =>
    items.every((item) => reader.nodeOf(item) !== NO_NODE);
  const items = [words, [...text]].find(isAllNodes);
  const found = items
    ? readNodes(list(items), problem)
    : (readMoves(words, problem) ?? readMoves([...text], problem));
  return found ?? { kind: NO_PATH_TEXT.test(text) ? 'none' : 'unreadable' };
}

const MOVE_WORDS: [RegExp, Side][] = [
  [/^(u|up|n|north)$/i, 'N'],
  [/^(r|right|e|east)$/i, 'E'],
  [/^(d|down|s|south)$/i, 'S'],
  [/^(l|left|w|west)$/i, 'W'],
];

function readMoves(words: readonly Value[], { map, start }: Problem): Answer | undefined {
  if (!hasCells(map)) return undefined;
  let { x, y } = pointOf(map, start);
  const path = [start];
  for (const word of words) {
    const side = MOVE_WORDS.find(([form]) => typeof word === 'string' && form.test(word))?.[1];
    if (!side) return undefined;
    x += SIDES[side][0];
    y += SIDES[side][1];
    path.push(cellAt(map, x, y));
  }
  return { kind: 'path', path, wasReversed: false, wasMoves: true };
}

/** The node that a value is or carries, or NO_NODE for a cell beyond the border. */
function nodeIn(value: Value, reader: NodeReader): number | undefined {
  const entry = reader.entryOf(value);
  const holdsPath = entry?.form === 'path' || (entry?.link && !hasKeys(value));
  return entry && !holdsPath ? Math.max(entry.node, NO_NODE) : undefined;
}

function readNodes(holder: Holder, problem: Problem): Answer | undefined {
  const { map, goals } = problem;
  const items = ['dict', 'object'].includes(holder.kind) ? chainFrom(holder) : holder.items;
  if (items.length === 0) return undefined;
  const readings = [false, true].flatMap((isXRow) => {
    const reader = new NodeReader(problem, { ...LAYOUTS[0], isXRow });
    const isNumbered = holder.kind !== 'tuple' && items.every((item) => typeof item === 'number');
    const nodes = items.map((item) =>
      isNumbered ? nodeNumbered(Number(item), map) : nodeIn(item, reader),
    );
    return nodes.every((node) => node !== undefined) ? [nodes] : [];
  });
  if (readings.length === 0) return readMoves(items, problem);
  if (goals.length === 0) return { kind: 'reached', nodes: readings[0] };
  if (holder.kind === 'set') return undefined;
  // Programs differ on whether `x` is the column, so the reading that fits the map is taken.
  const paths = readings.map((nodes) => pathThrough(nodes, problem));
  const fits = ({ path, leftOut }: AnswerOf<'path'>): boolean =>
    !leftOut && path[0] === problem.start && path.every((node) => isOpen(map, node));
  return paths.find(fits) ?? paths[0];
}

/** An object with a parent, that parent, and so on. */
function chainFrom(last: Holder): Value[] {
  const chain = new Set<Holder>();
  let at: Value | undefined = last;
  while (isHolder(at) && at.kind === 'object' && !chain.has(at)) {
    const link: [Value, Value] | undefined = pairsOf(at).find(([name]) =>
      PARENT_FIELD.test(String(name)),
    );
    if (!link || (link[1] !== null && !isLike(link[1], at))) break;
    chain.add(at);
    at = link[1];
  }
  return [...chain];
}

function pathThrough(nodes: number[], { start, goals: [goal] }: Problem): AnswerOf<'path'> {
  const wasReversed =
    nodes.length > 1 &&
    nodes[0] !== start &&
    nodes.at(-1) !== goal &&
    (nodes[0] === goal || nodes.at(-1) === start);
  const path = wasReversed ? nodes.toReversed() : nodes;
  const [hasStart, hasGoal] = [path[0] === start, path.at(-1) === goal];
  if (hasStart === hasGoal) return { kind: 'path', path, wasReversed };
  return hasGoal
    ? { kind: 'path', path: [start, ...path], wasReversed, leftOut: 'start' }
    : { kind: 'path', path: [...path, goal], wasReversed, leftOut: 'goal' };
}

function readTable(holder: Holder, problem: Problem): Answer | undefined {
  const { map } = problem;
  const reader = new NodeReader(problem, LAYOUTS[0]);
  const entries = entriesOf(holder, reader);
  if (!entries) return undefined;
  const filled = entries.filter(([, value]) => value !== null);
  if (filled.length > 0 && filled.every(([, value]) => typeof value === 'number')) {
    const costs = filled as [number, number][];
    return { kind: 'table', distances: new Map(costs.filter(([, g]) => !isNoCost(g, map))) };
  }
  const parents = new Map<number, number>();
  for (const [node, value] of filled) {
    const parent = nodeIn(value, reader);
    if (parent !== undefined) parents.set(node, parent);
    else if (value !== -1 && value !== '') return undefined;
  }
  return { kind: 'parents', parents };
}

/** What a dict, a list by node number, or an array the shape of the grid has for each node. */
function entriesOf(holder: Holder, reader: NodeReader): [number, Value][] | undefined {
  const { map, start, goals } = reader.problem;
  const { items } = holder;
  if (holder.kind === 'set') return undefined;
  if (holder.kind === 'dict' || holder.kind === 'object') {
    const entries = pairsOf(holder).map(([key, value]): [number | undefined, Value] => [
      typeof key === 'number' ? nodeNumbered(key, map) : nodeIn(key, reader),
      value,
    ]);
    return entries.every((entry): entry is [number, Value] => entry[0] !== undefined)
      ? entries
      : undefined;
  }
  if (!hasCells(map)) {
    const isByNumber =
      holder.kind === 'list' &&
      items.length === nodeCount(map) &&
      items[start] === 0 &&
      items.every((item) => typeof item === 'number');
    const isPath = [start, goals.at(0)].every((end) => items[0] === end || items.at(-1) === end);
    return isByNumber && !isPath ? items.map((item, node) => [node, item]) : undefined;
  }
  const isRow = (row: Value): row is Holder =>
    isHolder(row) && row.kind === 'list' && row.items.length === map.width;
  if (items.length !== map.height || !items.every(isRow)) return undefined;
  // On a grid two cells wide, a path of [row, column] lists has the same shape.
  const cells = items.map((row) => reader.nodeOf(row));
  const isPath = goals.length > 0 && cells.every((cell) => isOpen(map, cell));
  if (isPath && (cells.includes(start) || cells.includes(goals[0]))) return undefined;
  return items
    .flatMap((row) => row.items)
    .map((value, cell): [number, Value] => [cell, value])
    .filter(([cell]) => isOpen(map, cell));
}

/** Some programs number a network's nodes from 0. */
function nodeNumbered(index: number, map: AnyMap): number | undefined {
  return !hasCells(map) && isOpen(map, index) ? index : undefined;
}
