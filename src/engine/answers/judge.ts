// Holds a student's order of expansion, or path, against a run, and finds where it first goes wrong.
import { algorithmNamed } from '../catalogue.ts';
import { NO_NODE, pathCost } from '../maps/graph.ts';
import { exitsFrom, graphOf, isOpen, startsOf } from '../maps/map.ts';
import { Moment } from '../moment.ts';
import type { Recording } from '../recording.ts';
import type { Search } from '../search/search.ts';
import type { TieRule } from '../search/settings.ts';
import { DONE } from '../structures/frontier.ts';
import { isTied } from '../tolerance.ts';
import { Cursor } from '../trace/cursor.ts';
import { expansionAt, expansionCount, lastStep } from '../trace/trace.ts';
import { expansionOrder } from '../tracing/order.ts';

export const ANSWER_KINDS = ['order', 'path'] as const;

export interface Answer {
  readonly kind: (typeof ANSWER_KINDS)[number];
  readonly nodes: readonly number[];
}

/** Why a step is wrong, and what it takes to say so. `object` where the code says it all. */
export interface Slips {
  blocked: object;
  'not-start': object;
  /** Every step given is right, but there are more. */
  unfinished: object;
  finished: object;
  done: object;
  unreached: object;
  outranked: { by: 'g' | 'h' | 'f'; given: number; least: number };
  tie: { by: 'g' | 'h' | 'f'; value: number; rule: TieRule };
  'queued-later': object;
  'lower-in-stack': object;
  'on-path': object;
  'later-neighbour': { from: number };
  'not-deeper': { from: number };
  'beyond-limit': { limit: number };
  'new-round': object;
  other: object;
  'no-edge': { from: number; isBackwards: boolean };
  'stops-short': object;
  'none-returned': object;
  /** A way to a goal, but not the one that the search returns. */
  'other-path': { cost: number; returned: number; costsTheSame: boolean };
}

type Slip = { [Code in keyof Slips]: { code: Code } & Slips[Code] }[keyof Slips];

export interface WrongStep {
  /** The place in the answer, from 0. */
  readonly index: number;
  /** What the answer has there, and what the run has. Either may be NO_NODE. */
  readonly given: number;
  readonly expected: number;
  /** The step of the recording that shows it. */
  readonly step: number;
  readonly slip: Slip;
}

/** Where an answer first leaves the right one, if it does. It may leave out the goal at the end. */
export function firstDifference(
  given: readonly number[],
  right: readonly number[],
  goal: number | undefined,
): number | undefined {
  const index = given.findIndex((node, i) => node !== right[i]);
  if (index >= 0) return index;
  const lacksOnlyGoal = given.length === right.length - 1 && right.at(-1) === goal;
  return given.length === right.length || lacksOnlyGoal ? undefined : given.length;
}

/** The first wrong step of an answer to a search, or nothing if the answer is right. */
export function firstWrongStep(
  recording: Recording,
  { kind, nodes }: Answer,
): WrongStep | undefined {
  const { trace, solution } = recording;
  const path = solution?.path ?? [];
  const right = kind === 'order' ? expansionOrder(recording) : path;
  const index = firstDifference(nodes, right, path.at(-1));
  if (index === undefined) return undefined;
  const at = (place: number, slip: Slip, step = lastStep(trace)): WrongStep => ({
    index: place,
    given: nodes[place] ?? NO_NODE,
    expected: right[place] ?? NO_NODE,
    step,
    slip,
  });
  if (kind === 'path') return at(...slipInPath(recording, nodes, index));
  const step = index < expansionCount(trace) ? expansionAt(trace, index).step - 1 : lastStep(trace);
  return at(index, slipInOrder(recording, step, right, index, nodes[index]), step);
}

function slipInOrder(
  recording: Recording,
  step: number,
  order: readonly number[],
  index: number,
  given: number | undefined,
): Slip {
  const { problem, settings, trace } = recording;
  if (given === undefined) return { code: 'unfinished' };
  if (!isOpen(problem.map, given)) return { code: 'blocked' };
  // The last of an order may be a goal that ended the search as it arrived.
  if (index >= expansionCount(trace)) return { code: 'finished' };
  if (index === 0 && !startsOf(problem).includes(given)) return { code: 'not-start' };
  if (trace.frontiers.length === 0) return { code: 'other' };

  const moment = new Moment(recording, new Cursor(trace), step);
  const expected = order[index];
  const waiting = waitingAt(moment);
  const [least, mine] = [expected, given].map((node) => waiting.find((each) => each.node === node));
  const wasExpanded = order.slice(0, index).includes(given);
  const { kind } = trace.frontiers[0];
  if (kind === 'stack' && !moment.entries()) return slipGoingDeeper(moment, given, expected);
  if (wasExpanded && (!mine || settings.repeats === 'skip')) return { code: 'done' };
  if (!mine) return { code: 'unreached' };
  if (!least || least.side !== mine.side) return { code: 'other' };
  if (kind !== 'priority') return { code: kind === 'queue' ? 'queued-later' : 'lower-in-stack' };

  const { uses, display } = algorithmNamed(recording.algorithm) as Search;
  const by = !uses.includes('heuristic') ? 'g' : display.hasG ? 'f' : 'h';
  if (!isTied(mine.priority, least.priority)) {
    return { code: 'outranked', by, given: mine.priority, least: least.priority };
  }
  const isByAge = settings.ties === 'nearest' && isTied(mine.h, least.h);
  return { code: 'tie', by, value: least.priority, rule: isByAge ? 'fifo' : settings.ties };
}

/** What waits in every frontier, each in the order in which it would leave. */
function waitingAt(moment: Moment): { node: number; side: number; priority: number; h: number }[] {
  return (
    moment.entries()?.map((entry) => ({ ...entry, side: 0 })) ??
    moment.recording.trace.frontiers.flatMap((_, side) =>
      Array.from(moment.frontier(side), (node) => ({
        node,
        side,
        priority: moment.read('priority', node, side),
        h: moment.read('estimate', node, side),
      })),
    )
  );
}

/** For a search whose stack is its path, just before it pushes `expected`. */
function slipGoingDeeper(moment: Moment, given: number, expected: number): Slip {
  const { recording, cursor, expanded } = moment;
  const path = moment.frontier();
  const from = path.at(0) ?? NO_NODE;
  const hasRounds = recording.trace.lines.includes('round');
  if (path.includes(given)) return { code: 'on-path' };
  if (!hasRounds && moment.read('status', given) === DONE) return { code: 'done' };

  const onward = from === NO_NODE ? [] : exitsFrom(recording, from).map(({ node }) => node);
  const place = onward.indexOf(given);
  if (hasRounds && expanded > 0) {
    // By now the limit may have been raised, so this goes back to the latest visit.
    const { step, node: latest } = expansionAt(recording.trace, expanded - 1);
    const visit = new Moment(recording, cursor, step);
    const leadsThere = exitsFrom(recording, latest).some(({ node }) => node === given);
    const wasPassedOver = latest !== from || place < onward.indexOf(expected);
    if (leadsThere && wasPassedOver && !visit.frontier().includes(given)) {
      return { code: 'beyond-limit', limit: visit.value('limit') };
    }
  }
  if (from === NO_NODE) return { code: hasRounds && expanded > 0 ? 'new-round' : 'other' };
  if (place < 0) return { code: 'not-deeper', from };
  return place > onward.indexOf(expected) ? { code: 'later-neighbour', from } : { code: 'other' };
}

/** A step that cannot be taken comes before one that merely differs. */
function slipInPath(
  recording: Recording,
  nodes: readonly number[],
  difference: number,
): [index: number, slip: Slip] {
  const { problem, settings, solution } = recording;
  const graph = graphOf(problem.map, settings);
  const joins = (from: number, to: number): boolean => pathCost(graph, [from, to]) < Infinity;
  for (const [index, node] of nodes.entries()) {
    const from = nodes[index - 1];
    if (!isOpen(problem.map, node)) return [index, { code: 'blocked' }];
    if (index === 0 && !startsOf(problem).includes(node)) return [0, { code: 'not-start' }];
    if (index > 0 && !joins(from, node)) {
      return [index, { code: 'no-edge', from, isBackwards: joins(node, from) }];
    }
  }
  if (!solution?.found) return [difference, { code: 'none-returned' }];
  if (difference === nodes.length) return [difference, { code: 'unfinished' }];
  if (difference === solution.path.length) return [difference, { code: 'finished' }];
  const last = nodes[nodes.length - 1];
  const ending = problem.goals.includes(last)
    ? []
    : problem.goals.filter((goal) => joins(last, goal)).slice(0, 1);
  const whole = [...nodes, ...ending];
  if (!problem.goals.includes(whole[whole.length - 1]))
    return [difference, { code: 'stops-short' }];
  const [cost, returned] = [pathCost(graph, whole), solution.cost];
  return [difference, { code: 'other-path', cost, returned, costsTheSame: isTied(cost, returned) }];
}
