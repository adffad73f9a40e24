// Sentences on how a run ended.
import { NO_NODE, nodeName } from '../../engine/maps/map.ts';
import type { Answer } from '../../engine/program/answer.ts';
import type { Finding } from '../../engine/program/diagnose.ts';
import type { Defect, Judgement } from '../../engine/program/judge.ts';
import { type Aim, PROGRAM_LIMITS } from '../../engine/program/program.ts';
import type { Failure } from '../../engine/program/report.ts';
import type { Task } from '../../engine/recording.ts';
import { distinctly, num } from '../../i18n/numbers.ts';
import type { CodeWords } from '../../i18n/words.ts';
import { cutTo } from './value-text.ts';

/** How the result was understood, and whether it is right. `result` is its text, if it is to hand. */
export function describeOutcome(
  judgement: Judgement,
  aim: Aim,
  words: CodeWords,
  result = '…',
): string {
  const { answer, defect, task } = judgement;
  return [
    answer && describeAnswer(answer, result, words.answer),
    defect ? describeDefect(defect, judgement, aim, words) : words.answer.right,
    answer && aim === 'cost' && task.isBlindToCosts && words.answer.blind,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeAnswer(answer: Answer, result: string, words: CodeWords['answer']): string {
  switch (answer.kind) {
    case 'none':
    case 'exists':
      return words[answer.kind];
    case 'path': {
      const notes = [
        answer.wasReversed && words.reversed,
        answer.wasMoves && words.asMoves,
        answer.leftOut && words.leftOut[answer.leftOut],
        answer.cost !== undefined && words.withCost(answer.cost),
      ].filter((note) => typeof note === 'string');
      return words.path(answer.path.length - 1, notes);
    }
    case 'cost':
      return words.cost(answer.cost);
    case 'table':
      return words.table(answer.distances.size);
    case 'parents':
      return words.parents(answer.parents.size);
    case 'reached':
      return words.reached(answer.nodes.length);
    case 'unreadable':
      return words.unreadable(result);
  }
}

function describeDefect(
  defect: Defect,
  { task, answer }: Judgement,
  aim: Aim,
  all: CodeWords,
): string {
  const words = all.defect;
  const name = (node: number): string =>
    node === NO_NODE ? words.offMap : nodeName(task.problem.map, node);
  switch (defect.kind) {
    case 'failure':
      return describeFailure(defect.failure, all.failure);
    case 'unreadable':
      return words.unreadable;
    case 'missed-path':
      return words.missedPath(defect.node === undefined ? undefined : name(defect.node));
    case 'no-such-path':
      return words.noSuchPath(defect.node === undefined ? undefined : name(defect.node));
    case 'wrong-end':
      return words.wrongEnd[defect.end];
    case 'bad-move':
      return words.badMove(name(defect.from), name(defect.to));
    case 'too-long':
      return aim === 'cost' && !task.isBlindToCosts
        ? words.tooCostly(defect.found, defect.least)
        : words.tooLong(defect.least);
    case 'wrong-cost':
      // A bare number has just been given, and needs no repeating unless it rounds to the right one.
      return answer?.kind === 'cost' && num(defect.said) !== num(defect.right)
        ? words.wrongNumber(defect.right)
        : words.wrongCost(name(defect.node), defect.said, defect.right);
    case 'repeats':
      return words.repeats(name(defect.node), defect.times);
  }
}

/** What happens at the step where a run goes wrong. A failure has been put into words already. */
export function describeFinding(finding: Finding, task: Task, all: CodeWords): string {
  const words = all.finding;
  const name = (node: number): string =>
    node < 0 ? all.defect.offMap : nodeName(task.problem.map, node);
  switch (finding.kind) {
    case 'failure':
      return '';
    case 'off-map':
      return words.offMap(name(finding.from), finding.row, finding.column);
    case 'into-wall':
      return words.intoWall(name(finding.from), name(finding.node));
    case 'no-such-move':
      return words.noSuchMove(name(finding.from), name(finding.node));
    case 'repeat':
      return words.repeat(name(finding.node));
    case 'taken-too-soon':
      return words.takenTooSoon(name(finding.node), ...distinctly(finding.cost, finding.least));
    case 'goal-too-soon':
      return words.goalTooSoon(name(finding.from), ...distinctly(finding.cost, finding.least));
    case 'wrong-g':
      return words.wrongG(name(finding.node), ...distinctly(finding.said, finding.cost));
    case 'high-h':
      return words.highH(name(finding.node), ...distinctly(finding.h, finding.exact));
    case 'cheaper-ignored': {
      const costs = distinctly(finding.cost, finding.kept);
      return words.cheaperIgnored(name(finding.from), name(finding.node), ...costs);
    }
  }
}

/** A program chooses its own messages, and may make them any length. */
const LONGEST_MESSAGE = 300;

function describeFailure(failure: Failure, words: CodeWords['failure']): string {
  if (failure.kind === 'limit') return words.limits[failure.limit](PROGRAM_LIMITS);
  const at = words.at(failure.line);
  if (failure.kind === 'input') return at + words.input;
  if (failure.kind === 'import') return at + words.import(cutTo(failure.module, LONGEST_MESSAGE));
  const message = cutTo(failure.message, LONGEST_MESSAGE);
  if (failure.kind === 'syntax') return at + words.syntax(message);
  return at + [cutTo(failure.name, LONGEST_MESSAGE), message].filter(Boolean).join(': ');
}
