// Judges a prediction, in words.
import { hasControl, hasDiagonals, nodeName, sidesOf } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import {
  diagnoseDistance,
  diagnoseNode,
  type Rule,
  ruleOf,
  sideOf,
} from '../../engine/practice/diagnose.ts';
import type { ExpandQuestion, RelaxQuestion } from '../../engine/practice/questions.ts';
import type { Recording } from '../../engine/recording.ts';
import { isLess } from '../../engine/tolerance.ts';
import { num, sum } from '../../i18n/numbers.ts';
import type { Words } from '../../i18n/words.ts';
import { isNear } from '../../ui/typed-answers.ts';

export interface Feedback {
  readonly isRight: boolean;
  readonly text: string;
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
  if (rule === 'deeper' || rule === 'newest') return '';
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
