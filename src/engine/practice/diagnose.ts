// Why an answer is wrong, read from the state in which the question was put.
import { isOpen, NO_NODE, statesAt } from '../maps/map.ts';
import type { Moment } from '../moment.ts';
import { DONE, UNSEEN, WAITING } from '../structures/frontier.ts';
import { isLess } from '../tolerance.ts';
import { type ExpandQuestion, isSkipped, type RelaxQuestion } from './questions.ts';

/** What a search takes next: the least of some value, the oldest, or one step deeper. */
export type Rule = 'g' | 'h' | 'f' | 'oldest' | 'newest' | 'deeper' | 'deepest';

export function ruleOf(
  moment: Moment,
  { side, from }: ExpandQuestion,
  hasHeuristic: boolean,
): Rule {
  const { kind } = moment.recording.trace.frontiers[side];
  if (from !== undefined) return 'deeper';
  if (kind === 'stack' && moment.entries()) return 'deepest';
  if (kind !== 'priority') return kind === 'queue' ? 'oldest' : 'newest';
  return !hasHeuristic ? 'g' : moment.column('g', side) ? 'f' : 'h';
}

export type WrongNode =
  | 'blocked'
  | 'done'
  | 'unreached'
  | 'on-stack'
  | 'other-branch'
  | 'later-neighbour'
  | 'queued-later'
  | 'goal-early'
  | 'least-h'
  | 'least-g'
  | 'cheapest-edge'
  | 'newest'
  | 'outranked';

/** The frontier by which to judge a node: in a search with two, the one where it waits. */
export function sideOf(moment: Moment, { side }: ExpandQuestion, node: number): number {
  const sides = [side, ...moment.recording.trace.frontiers.keys()];
  const waitsIn = sides.filter((each) => moment.read('status', node, each) === WAITING);
  const rank = (each: number): number => moment.read('priority', node, each);
  return waitsIn.reduce((a, b) => (isLess(rank(b), rank(a)) ? b : a), waitsIn[0] ?? side);
}

export function diagnoseNode(
  moment: Moment,
  question: ExpandQuestion,
  rule: Rule,
  node: number,
): WrongNode {
  const { answer, candidates, onward } = question;
  const side = sideOf(moment, question, node);
  const { map, goals } = moment.recording.problem;
  const status = moment.read('status', node, side);
  if (!isOpen(map, node)) return 'blocked';
  if (status === DONE) return 'done';
  if (rule === 'deeper') {
    if (status !== UNSEEN) return 'on-stack';
    if (onward?.includes(node)) return 'later-neighbour';
    return candidates.includes(node) ? 'other-branch' : 'unreached';
  }
  if (status === UNSEEN) return 'unreached';
  const g = (each: number): number => moment.read('g', each, side);
  if (rule === 'oldest' && g(node) === g(answer)) return 'queued-later';
  if (goals.includes(statesAt(map, node)[0])) return 'goal-early';
  if (side !== question.side) return 'outranked';

  const hasLeast = (value: (each: number) => number): boolean =>
    !moment
      .frontier(side)
      .some((other) => !isSkipped(moment, other) && isLess(value(other), value(node))) &&
    isLess(value(node), value(answer));
  const lastEdge = (each: number): number => {
    const parent = moment.read('cameFrom', each, side);
    return parent === NO_NODE ? 0 : g(each) - g(parent);
  };
  if (rule === 'f' && hasLeast((each) => moment.read('estimate', each, side))) return 'least-h';
  if (rule === 'f' && hasLeast(g)) return 'least-g';
  if (rule === 'g' && hasLeast(lastEdge)) return 'cheapest-edge';
  return rule === 'oldest' && moment.frontier(side).at(-1) === node ? 'newest' : 'outranked';
}

export type WrongDistance =
  'took-worse' | 'kept-worse' | 'added-h' | 'edge-only' | 'counted-moves' | 'other';

/** `matches` says whether the reader's number is a given one, to within their rounding. */
export function diagnoseDistance(
  { answer, fromG, cost, oldG }: RelaxQuestion,
  h: number | undefined,
  matches: (value: number) => boolean,
): WrongDistance {
  const offer = fromG + cost;
  if (matches(offer)) return 'took-worse';
  if (matches(oldG)) return 'kept-worse';
  if (h !== undefined && (matches(answer + h) || matches(offer + h))) return 'added-h';
  if (matches(cost)) return 'edge-only';
  return matches(fromG + 1) ? 'counted-moves' : 'other';
}
