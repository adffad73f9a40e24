// Discovery and finishing times, and the kinds of edges, as a depth-first search's tree gives them.
import { exitsFrom } from '../maps/map.ts';
import type { NetworkEdge } from '../maps/network/network.ts';
import type { Recording } from '../recording.ts';
import { type Branch, growthOf } from './growth.ts';

/** A tick of the search's clock, which counts from 1, and the step at which it fell. */
interface Tick {
  readonly time: number;
  readonly step: number;
}

export interface Visit {
  readonly node: number;
  readonly parent?: number;
  readonly discovered: Tick;
  /** Left open if the search stopped while the node was on its path. */
  finished?: Tick;
}

export type EdgeKind = 'tree' | 'back' | 'forward' | 'cross';

export interface Crossing {
  readonly from: number;
  readonly to: number;
  readonly isTwoWay: boolean;
  readonly kind: EdgeKind;
  /** The step by which the search had looked along it. */
  readonly step: number;
}

/** Edges that the search never looked along are left out. A two-way edge counts as it is first met. */
export function depthFirstForest(recording: Recording): { visits: Visit[]; edges: Crossing[] } {
  const { rounds, isStacked, isCut, end } = growthOf(recording);
  const visits = new Map<number, Visit>();
  const edges: Crossing[] = [];
  const met = new Set<Exit['edge']>();
  const path: { branch: Branch; visit: Visit; exits: Exit[] }[] = [];
  let time = 0;

  /** Looks along the edges of the deepest node, as far as one to its next child. */
  function look(step: number, child?: number): void {
    const { visit, exits } = path[path.length - 1];
    for (let exit = exits.shift(); exit; exit = exits.shift()) {
      const { to, edge, isTwoWay } = exit;
      const target = visits.get(to);
      const kind = to === child ? 'tree' : target && kindOfEdge(visit, target);
      if (kind && !met.has(edge)) edges.push({ from: visit.node, to, isTwoWay, kind, step });
      if (kind) met.add(edge);
      if (to === child) return;
    }
  }

  function finish(by: number): void {
    const { branch, visit } = path[path.length - 1];
    const step = isStacked ? branch.left : by;
    look(step);
    visit.finished = { time: ++time, step };
    path.pop();
  }

  const entered = rounds[0].branches.filter(({ number }) => number !== undefined);
  for (const branch of entered.sort((a, b) => a.expanded - b.expanded)) {
    const { node, parent, expanded: step } = branch;
    while (path.length > 0 && path[path.length - 1].branch !== parent) finish(step);
    if (parent) look(step, node);
    const visit = { node, parent: parent?.node, discovered: { time: ++time, step } };
    visits.set(node, visit);
    path.push({ branch, visit, exits: exitsOf(recording, node) });
  }
  const ranOut = !isCut && !recording.solution?.found;
  while (path.length > 0 && (ranOut || (isStacked && path[path.length - 1].branch.left <= end))) {
    finish(end);
  }
  return { visits: [...visits.values()], edges };
}

function kindOfEdge(from: Visit, to: Visit): EdgeKind {
  if (!to.finished) return 'back';
  return to.discovered.time > from.discovered.time ? 'forward' : 'cross';
}

interface Exit {
  readonly to: number;
  readonly isTwoWay: boolean;
  /** The same from both ends of a two-way edge, and different for parallel ones. */
  readonly edge: NetworkEdge | string;
}

function exitsOf(recording: Recording, from: number): Exit[] {
  const { map } = recording.problem;
  const exits = exitsFrom(recording, from).map(({ node }) => node);
  if (map.kind !== 'network') {
    return exits.map((to) => ({
      to,
      isTwoWay: exitsFrom(recording, to).some(({ node }) => node === from),
      edge: `${Math.min(from, to)} ${Math.max(from, to)}`,
    }));
  }
  const unused = map.edges.filter(
    (edge) => edge.from === from || (!edge.oneWay && edge.to === from),
  );
  return exits.map((to) => {
    const place = unused.findIndex((edge) => edge.from + edge.to - from === to);
    const [edge] = unused.splice(place, 1);
    return { to, isTwoWay: !edge.oneWay, edge };
  });
}
