// The tables that exams ask for, as data. Each language puts them into words.
import { algorithmNamed } from '../catalogue.ts';
import { NO_NODE } from '../maps/graph.ts';
import { isOpen, nodeCount, openCount } from '../maps/map.ts';
import { Moment } from '../moment.ts';
import type { Recording } from '../recording.ts';
import { rememberLatest } from '../remember.ts';
import { dfs } from '../search/dfs.ts';
import type { Search } from '../search/search.ts';
import { isLess } from '../tolerance.ts';
import { Cursor } from '../trace/cursor.ts';
import { findLine, lastStep } from '../trace/trace.ts';
import type { EdgeKind } from './depth-first.ts';
import { type Branch, type Growth, growthOf, type Measure, measureOf } from './growth.ts';
import { takenAt } from './tree.ts';

export type TableKind = 'expansions' | 'distances' | 'times' | 'edges';

type Heading =
  | Measure
  | 'weightedH'
  | 'number'
  | 'round'
  | 'limit'
  | 'side'
  | 'node'
  | 'frontier'
  | 'stack'
  | 'parent'
  | 'discovered'
  | 'finished'
  | 'edge'
  | 'kind';

export type Cell =
  | { type: 'blank' }
  /** `step` is given if the value is not known until later than its row. */
  | { type: 'number'; value: number; step?: number }
  | { type: 'node'; node: number }
  | { type: 'term'; term: EdgeKind | 'skipped' | 'fromStart' | 'fromGoal' }
  | { type: 'edge'; from: number; to: number; isTwoWay: boolean }
  | { type: 'frontier'; waiting: readonly { node: number; value?: number }[] }
  | { type: 'distance'; d: number; parent: number; isNew: boolean };

export interface TableRow {
  /** The step at which it begins, and the one whose state it shows. */
  readonly from: number;
  readonly step: number;
  /** The node that it is about, or NO_NODE. */
  readonly node: number;
  readonly isSkipped?: boolean;
  readonly cells: readonly Cell[];
}

export interface TraceTable {
  readonly kind: TableKind;
  /** A number heads a column of that node's d and π. */
  readonly headings: readonly (Heading | number)[];
  readonly rows: readonly TableRow[];
  /** The last step that the rows cover, if the run goes on beyond it. */
  readonly cutAt?: number;
  /** How many of the map's nodes have no column, in a table of distances. */
  readonly nodesLeftOut?: number;
}

const MOST_ROWS = 1000;
const MOST_NODE_COLUMNS = 30;

/** The tables that suit a search's run, the most usual first. */
export function tableKindsOf(recording: Recording): TableKind[] {
  const { algorithm, settings, trace } = recording;
  if (trace.frontiers.length === 0) return ['distances'];
  // Times mean something only if no node is entered twice, and none is turned away for its depth.
  if (algorithm === dfs.name && settings.repeats !== 'allow' && settings.depthLimit === undefined) {
    return ['expansions', 'times', 'edges'];
  }
  const { measures, isStacked } = growthOf(recording);
  const hasDistances = measures.includes('g') && !isStacked && trace.frontiers.length === 1;
  return hasDistances ? ['expansions', 'distances'] : ['expansions'];
}

const tables = rememberLatest<Recording, TraceTable>();

/** Builds a table once for a recording, and holds it to the limits. */
export function tabulate(
  recording: Recording,
  kind: TableKind,
  build: (recording: Recording) => Contents,
): TraceTable {
  return tables(recording, kind, () => {
    const { isCut, end } = growthOf(recording);
    const table = { cutAt: isCut ? end : undefined, ...build(recording) };
    const rows = table.rows.slice(0, MOST_ROWS);
    const cutAt = table.rows.length > MOST_ROWS ? rows[MOST_ROWS - 1].step : table.cutAt;
    return { ...table, kind, rows, cutAt };
  });
}

/** The place of the row that a step falls in, or −1. */
export function rowAt({ rows, cutAt = Infinity }: TraceTable, step: number): number {
  return step > cutAt ? -1 : rows.filter(({ from }) => from <= step).length - 1;
}

export type Contents = Omit<TraceTable, 'kind'>;

/** The tables that are not for one algorithm alone. */
export function generalTableOf(recording: Recording, kind: TableKind): TraceTable {
  const distances = recording.trace.frontiers.length > 0 ? distancesByStep : distancesByRound;
  return tabulate(recording, kind, kind === 'distances' ? distances : expansions);
}

const BLANK: Cell = { type: 'blank' };
export const numberCell = (value?: number, step?: number): Cell =>
  value === undefined ? BLANK : { type: 'number', value, step };
export const nodeCell = (node?: number): Cell =>
  node === undefined ? BLANK : { type: 'node', node };

/** A stretch of the run: the opening, or what follows the taking of one branch. */
interface Turn {
  readonly from: number;
  readonly step: number;
  readonly branch?: Branch;
  readonly limit?: number;
}

function turnsOf({ rounds, isStacked, end }: Growth): Turn[] {
  const taken = rounds
    .flatMap(({ branches, limit }) =>
      branches.map((branch) => ({ from: takenAt(branch), branch, limit })),
    )
    .filter(({ from }) => from < Infinity)
    .sort((a, b) => a.from - b.from);
  // A stack is shown as it stands on entering a node, before the search has backed out again.
  if (isStacked) return taken.map((turn) => ({ ...turn, step: turn.from }));
  return [{ from: 0 }, ...taken].map((turn, i) => ({
    ...turn,
    step: (taken.at(i)?.from ?? end + 1) - 1,
  }));
}

function expansions(recording: Recording): Contents {
  const { trace, settings, algorithm } = recording;
  const growth = growthOf(recording);
  const { measures, isStacked, rounds } = growth;
  const cursor = new Cursor(trace);
  const hasLimit = rounds[0].limit !== undefined;
  const isTwoSided = trace.frontiers.length > 1;
  const isWeighted =
    settings.weight !== 1 && (algorithmNamed(algorithm) as Search).uses.includes('weight');
  const isOrdered = trace.frontiers[0].kind === 'priority';

  function frontierAt(moment: Moment, side: number): Cell {
    const priorities = moment.column('priority', side);
    const waiting =
      moment.entries()?.map(({ node, priority }) => ({ node, value: priority })) ??
      Array.from(moment.frontier(side), (node) => ({ node, value: priorities?.[node] }));
    return {
      type: 'frontier',
      waiting: isOrdered ? waiting : waiting.map(({ node }) => ({ node })),
    };
  }

  function rowOf({ from, step, branch, limit }: Turn): TableRow {
    const isSkipped = branch?.dropped !== undefined;
    const side: Cell = { type: 'term', term: branch?.side ? 'fromGoal' : 'fromStart' };
    const cells = [
      isSkipped ? ({ type: 'term', term: 'skipped' } as const) : numberCell(branch?.number ?? 0),
      ...(hasLimit ? [numberCell(limit)] : []),
      nodeCell(branch?.node),
      ...(isTwoSided ? [side] : []),
      ...measures.map((measure) => numberCell(branch && measureOf(branch, measure))),
      frontierAt(new Moment(recording, cursor, step), branch?.side ?? 0),
    ];
    return { from, step, node: branch?.node ?? NO_NODE, isSkipped, cells };
  }

  return {
    headings: [
      'number',
      ...(hasLimit ? (['limit'] as const) : []),
      'node',
      ...(isTwoSided ? (['side'] as const) : []),
      ...measures.map((measure) => (measure === 'h' && isWeighted ? 'weightedH' : measure)),
      isStacked ? 'stack' : 'frontier',
    ],
    rows: turnsOf(growth)
      .slice(0, MOST_ROWS + 1)
      .map(rowOf),
  };
}

/** Every node of a small map, and otherwise the first that the search reached. */
function nodeColumns(recording: Recording): { nodes: number[]; nodesLeftOut: number } {
  const { map } = recording.problem;
  const count = openCount(map);
  const nodes =
    count <= MOST_NODE_COLUMNS
      ? Array.from({ length: nodeCount(map) }, (_, node) => node).filter((node) =>
          isOpen(map, node),
        )
      : [...new Set(growthOf(recording).rounds[0].branches.map(({ node }) => node))];
  return {
    nodes: nodes.slice(0, MOST_NODE_COLUMNS),
    nodesLeftOut: count - Math.min(nodes.length, MOST_NODE_COLUMNS),
  };
}

/** Gives a row's cells of d and π, marking those that differ from the row before. */
function distanceCells(): (values: { d: number; parent: number }[]) => Cell[] {
  let before: number[] | undefined;
  return (values) => {
    const cells = values.map(({ d, parent }, i): Cell => {
      return { type: 'distance', d, parent, isNew: d !== (before?.[i] ?? d) };
    });
    before = values.map(({ d }) => d);
    return cells;
  };
}

function distancesByStep(recording: Recording): Contents {
  const growth = growthOf(recording);
  const { nodes, nodesLeftOut } = nodeColumns(recording);
  const ways = nodes.map((node) => growth.rounds[0].branches.filter((way) => way.node === node));
  const cellsOf = distanceCells();
  // Where a node may wait more than once, its d is that of the best way that is not to be skipped
  // for coming after the node's expansion.
  const bestBy = (branches: Branch[], step: number): Branch | undefined => {
    const closed = branches.find(({ dropped }) => dropped?.because === 'skipped')
      ? Math.min(...branches.map(({ expanded }) => expanded))
      : Infinity;
    return branches
      .filter(({ added }) => added <= Math.min(step, closed))
      .reduce<Branch | undefined>((a, b) => (!a || isLess(b.g, a.g) ? b : a), undefined);
  };
  const rows = turnsOf(growth)
    .filter(({ branch }) => !branch?.dropped)
    .map(({ from, step, branch }) => {
      const best = ways.map((branches) => bestBy(branches, step));
      const values = best.map((way) => ({
        d: way?.g ?? Infinity,
        parent: way?.parent?.node ?? NO_NODE,
      }));
      const cells = [numberCell(branch?.number ?? 0), nodeCell(branch?.node), ...cellsOf(values)];
      return { from, step, node: branch?.node ?? NO_NODE, cells };
    });
  return { headings: ['number', 'node', ...nodes], rows, nodesLeftOut };
}

function distancesByRound(recording: Recording): Contents {
  const { trace } = recording;
  const { nodes, nodesLeftOut } = nodeColumns(recording);
  const cursor = new Cursor(trace);
  const cellsOf = distanceCells();
  const last = lastStep(trace);
  const rows: TableRow[] = [];
  for (let from = 0; from < last && rows.length <= MOST_ROWS;) {
    const next = findLine(trace, ['round'], from, last);
    // A round that did not fit in the recording has no row.
    if (next === last && trace.isFull) break;
    const moment = new Moment(recording, cursor, next === last ? last : next - 1);
    const values = nodes.map((node) => ({
      d: moment.read('g', node),
      parent: moment.read('cameFrom', node),
    }));
    const cells = [numberCell(rows.length), ...cellsOf(values)];
    rows.push({ from, step: moment.step, node: NO_NODE, cells });
    from = next;
  }
  const cutAt = trace.isFull ? (rows.at(-1)?.step ?? 0) : undefined;
  return { headings: ['round', ...nodes], rows, nodesLeftOut, cutAt };
}
