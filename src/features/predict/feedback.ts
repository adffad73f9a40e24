// Puts a question, and judges its answer, in words.
import { algorithmNamed } from '../../engine/catalogue.ts';
import { hasControl, hasDiagonals, nodeName, sidesOf } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import {
  diagnoseDistance,
  diagnoseNode,
  type Rule,
  ruleOf,
  sideOf,
} from '../../engine/practice/diagnose.ts';
import type { ExpandQuestion, Question, RelaxQuestion } from '../../engine/practice/questions.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Search } from '../../engine/search/search.ts';
import { isLess } from '../../engine/tolerance.ts';
import { num, sum } from '../../i18n/numbers.ts';
import { inTermsOf } from '../../i18n/vocabulary.ts';
import type { Words } from '../../i18n/words.ts';
import { isNear } from '../../ui/typed-answers.ts';

export interface Feedback {
  readonly isRight: boolean;
  readonly text: string;
}

export function promptFor(
  { algorithm, problem }: Recording,
  question: Question,
  { predict: words, algorithms }: Words,
): string {
  if (question.kind === 'expand') return words.whichNode(algorithms[algorithm].title);
  const [from, to] = [question.from, question.to].map((node) => nodeName(problem.map, node));
  // A backward search looks along each move from its far end.
  const [tail, head] = (algorithmNamed(algorithm) as Search).isBackward ? [to, from] : [from, to];
  return words.whichDistance(tail, head, question.cost, to);
}

/** What a candidate is shown with: its g in the frontier where it waits, and its h. */
export function valuesOf(moment: Moment, question: ExpandQuestion, node: number): string {
  const { estimates: h, settings } = moment.recording;
  const g = moment.column('g', sideOf(moment, question, node));
  const values = [g && `g ${num(g[node])}`, h && `h ${num(h[node])}`];
  return inTermsOf(settings.rules, values.filter(Boolean).join(' '));
}

/** `moment` is the one at which the question was put. */
export function judgeNode(
  moment: Moment,
  question: ExpandQuestion,
  node: number,
  { predict: words, algorithms }: Words,
): Feedback {
  const { answer, valid, side, from } = question;
  const { algorithm, problem, settings, estimates } = moment.recording;
  const rule = ruleOf(moment, question, estimates !== undefined);
  const pickedSide = sideOf(moment, question, node);
  const choice = {
    title: algorithms[algorithm].title,
    rule,
    picked: nodeName(problem.map, node),
    pickedValue: rankOf(moment, rule, node, pickedSide),
    answer: nodeName(problem.map, answer),
    answerValue: rankOf(moment, rule, answer, side),
    from: nodeName(problem.map, from ?? answer),
    hasDiagonals: hasDiagonals(problem.map, settings),
    isByName: settings.order === 'alphabetical',
    order: hasControl(problem.map, 'order') ? sidesOf(problem.map, settings) : undefined,
  };
  if (node === answer) return { isRight: true, text: words.because(choice) };
  if (!valid.includes(node)) {
    return {
      isRight: false,
      text: words.wrongNode[diagnoseNode(moment, question, rule, node)](choice),
    };
  }
  const isNearer = isLess(
    moment.read('estimate', answer, side),
    moment.read('estimate', node, side),
  );
  const ties = settings.ties === 'nearest' && !isNearer ? 'fifo' : settings.ties;
  return { isRight: true, text: words.tied(choice, pickedSide === side ? ties : 'side') };
}

function rankOf(moment: Moment, rule: Rule, node: number, side: number): string {
  const [g, h] = [moment.read('g', node, side), moment.read('estimate', node, side)];
  if (rule === 'deeper' || rule === 'deepest' || rule === 'newest') return '';
  return rule === 'f' ? sum(g, h) : rule === 'h' ? `h = ${num(h)}` : `g = ${num(g)}`;
}

export function judgeDistance(
  { estimates }: Recording,
  question: RelaxQuestion,
  typed: number,
  words: Words['predict'],
): Feedback {
  if (isNear(typed, question.answer)) return { isRight: true, text: words.relaxed(question) };
  const mistake = diagnoseDistance(question, estimates?.[question.to], (value) =>
    isNear(typed, value),
  );
  return { isRight: false, text: words.wrongDistance[mistake](question) };
}
