// Holds one run of a program against the engine's.
import { type Edges, type Graph, pathCost } from '../maps/graph.ts';
import { graphOf, hasDiagonals, isOpen, nodeCount } from '../maps/map.ts';
import { cheapestWays } from '../search/distance-field.ts';
import { isLess, isTied } from '../tolerance.ts';
import { Run } from '../trace/run.ts';
import { type Answer, readAnswer } from './answer.ts';
import { runawayIn } from './check/repeats.ts';
import type { Aim } from './program.ts';
import { resultOf } from './replay.ts';
import type { Failure, Report } from './report.ts';
import type { ProgramTask } from './task.ts';

/** What is wrong with one run. */
export type Defect =
  | { readonly kind: 'failure'; readonly failure: Failure }
  | { readonly kind: 'unreadable' }
  /** `node` is the one concerned, where the task has no goal. */
  | { readonly kind: 'missed-path'; readonly node?: number }
  | { readonly kind: 'no-such-path'; readonly node?: number }
  | { readonly kind: 'wrong-end'; readonly end: 'start' | 'goal' }
  /** Either may be NO_NODE, for a place beyond the edge. */
  | { readonly kind: 'bad-move'; readonly from: number; readonly to: number }
  | { readonly kind: 'too-long'; readonly found: number; readonly least: number }
  | {
      readonly kind: 'wrong-cost';
      readonly said: number;
      readonly right: number;
      readonly node: number;
    }
  | { readonly kind: 'repeats'; readonly node: number; readonly times: number };

/** One run, beside the engine's. */
export interface Judgement {
  readonly task: ProgramTask;
  readonly answer?: Answer;
  /** A path that meets the aim. Empty if there is none. */
  readonly right: readonly number[];
  readonly defect?: Defect;
}

/** What a result is held against. */
interface Truth {
  readonly task: ProgramTask;
  readonly aim: Aim;
  /** The map's own edges, and the same as the aim measures them. */
  readonly graph: Graph;
  readonly measured: Graph;
  readonly least: Float64Array;
}

/** For a task from `taskFor`. Runaway repeats show only in a traced report. */
export function judge(report: Report, task: ProgramTask, aim: Aim): Judgement {
  const { problem } = task;
  const graph = graphOf(problem.map, task.settings);
  const measured = aim === 'cost' && !task.isBlindToCosts ? graph : inMoves(graph);
  const { g: least, cameFrom } = cheapestWays(new Run(), measured, [problem.start], 'edgesFrom');

  const { failure } = report;
  const answer = failure ? undefined : readAnswer(resultOf(report), problem);
  const wrong = answer && defectIn(answer, { task, aim, graph, measured, least });
  const mayHaveRunAway = !wrong && !task.mayRepeat && (!failure || failure.kind === 'limit');
  const runaway = mayHaveRunAway ? runawayIn(report, task) : undefined;
  const defect: Defect | undefined = runaway
    ? { kind: 'repeats', ...runaway }
    : (wrong ?? (failure && { kind: 'failure', failure }));

  const end = problem.goals.at(0) ?? (wrong && 'node' in wrong ? wrong.node : undefined);
  const right =
    end !== undefined && least[end] < Infinity
      ? pathBack(end, problem.start, (node) => cameFrom[node])
      : [];
  return { task, answer, right, defect };
}

export function inMoves(graph: Graph): Graph {
  const evenly = (direction: 'edgesFrom' | 'edgesTo') => (node: number, edges: Edges) => {
    graph[direction](node, edges);
    edges.costs.fill(1);
  };
  const { nodeCount, maxDegree } = graph;
  return { nodeCount, maxDegree, edgesFrom: evenly('edgesFrom'), edgesTo: evenly('edgesTo') };
}

/** Follows parents from a node, as far as the start or as far as they go without a repeat. */
function pathBack(
  end: number,
  start: number,
  parentOf: (node: number) => number | undefined,
): number[] {
  const path = new Set<number>();
  let at: number | undefined = end;
  while (at !== undefined && !path.has(at)) {
    path.add(at);
    at = at === start ? undefined : parentOf(at);
  }
  return [...path].reverse();
}

function defectIn(answer: Answer, truth: Truth): Defect | undefined {
  const { map, goals } = truth.task.problem;
  if (answer.kind === 'unreadable') return { kind: 'unreadable' };
  // A search that stops at its goal leaves the rest of a table unfinished.
  if (goals.length > 0) return defectAt(goals[0], answer, truth);
  if (!['table', 'parents', 'reached', 'none'].includes(answer.kind)) return { kind: 'unreadable' };
  if (answer.kind === 'none' && !answer.wasEmpty) return { kind: 'unreadable' };
  for (let node = 0; node < nodeCount(map); node++) {
    const defect = isOpen(map, node) ? defectAt(node, answer, truth) : undefined;
    if (defect?.kind === 'missed-path' || defect?.kind === 'no-such-path')
      return { ...defect, node };
    if (defect) return defect;
  }
  return undefined;
}

/** What is wrong with what an answer says of the way to one node. */
function defectAt(end: number, answer: Answer, truth: Truth): Defect | undefined {
  const { task, least } = truth;
  const { start } = task.problem;
  const claim = (isFound: boolean): Defect | undefined =>
    isFound === least[end] < Infinity
      ? undefined
      : { kind: isFound ? 'no-such-path' : 'missed-path' };
  const byParents = (parents: ReadonlyMap<number, number>): Defect | undefined => {
    if (end !== start && !parents.has(end)) return claim(false);
    const path = pathBack(end, start, (node) => parents.get(node));
    return defectInPath(path, end, truth);
  };

  switch (answer.kind) {
    case 'none':
      return claim(end === start && !!answer.wasEmpty && !task.listsBothEnds);
    case 'exists':
      return claim(true);
    case 'reached':
      return claim(end === start || answer.nodes.includes(end));
    case 'cost':
      return answer.cost === -1 && least[end] === Infinity
        ? undefined
        : (claim(true) ?? defectInCost(answer.cost, end, truth));
    case 'parents':
      return byParents(answer.parents);
    case 'table': {
      const said = answer.distances.get(end) ?? (end === start ? 0 : undefined);
      if (said === undefined) return claim(false);
      const defect = claim(true) ?? defectInCost(said, end, truth);
      return defect ?? (answer.parents && byParents(answer.parents));
    }
    case 'path': {
      const { path, leftOut, cost } = answer;
      const defect = defectInPath(path, end, truth);
      if (leftOut && defect?.kind === 'bad-move') {
        const isOurs = leftOut === 'start' ? defect.from === start : defect.to === end;
        if (isOurs) return claim(true) ?? { kind: 'wrong-end', end: leftOut };
      }
      if (defect || cost === undefined || task.countsWork) return defect;
      const [right, other] = [truth.measured, truth.graph].map((each) => pathCost(each, path));
      const isRight = isAbout(cost, right, task) || isAbout(cost, other, task);
      return isRight ? undefined : { kind: 'wrong-cost', said: cost, right, node: end };
    }
    case 'unreadable':
      return answer;
  }
}

function defectInPath(path: readonly number[], end: number, truth: Truth): Defect | undefined {
  const { task, aim, measured, least } = truth;
  const noWay = least[end] === Infinity ? ({ kind: 'no-such-path' } as const) : undefined;
  if (path[0] !== task.problem.start) return noWay ?? { kind: 'wrong-end', end: 'start' };
  if (path.at(-1) !== end) return noWay ?? { kind: 'wrong-end', end: 'goal' };
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    if (pathCost(measured, [from, to]) === Infinity) return { kind: 'bad-move', from, to };
  }
  const found = pathCost(measured, path);
  return aim !== 'any' && isLess(least[end], found)
    ? { kind: 'too-long', found, least: least[end] }
    : undefined;
}

function defectInCost(said: number, node: number, { task, aim, least }: Truth): Defect | undefined {
  // With no path to measure, any path's cost will do for the aim `any`.
  const isRight = aim === 'any' || isAbout(said, least[node], task);
  return isRight ? undefined : { kind: 'wrong-cost', said, right: least[node], node };
}

function isAbout(said: number, right: number, task: ProgramTask): boolean {
  if (isTied(said, right) || (task.isCornerToCorner && said === right + 1)) return true;
  // People write √2 as 1.414, or even 1.4.
  const hasRoots = hasDiagonals(task.problem.map, task.settings) && !Number.isInteger(right);
  return hasRoots && Math.abs(said - right) < 0.011 * right;
}
