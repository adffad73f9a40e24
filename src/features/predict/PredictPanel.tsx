import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { nodeName } from '../../engine/maps/map.ts';
import { Moment } from '../../engine/moment.ts';
import type { ExpandQuestion, Question } from '../../engine/practice/questions.ts';
import type { Words } from '../../i18n/words.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { readNumber } from '../../ui/typed-answers.ts';
import { useWords } from '../../ui/words.tsx';
import { judgeDistance, judgeNode, promptFor, valuesOf } from './feedback.ts';
import { isAnswered, type Prediction, type Round } from './prediction.ts';
import './predict.css';

const MOST_BUTTONS = 10;

/** The switch, on a stepper that can be predicted. */
export function PredictButton({ prediction }: { prediction: Prediction }): JSX.Element | null {
  const words = useWords().ui.predict;
  if (!prediction.isPossible.value) return null;
  const isOn = prediction.isOn.value;
  return (
    <Button
      label={words.toggle}
      icon="CircleQuestionMark"
      isPressed={isOn}
      onClick={() => (isOn ? prediction.end() : prediction.begin())}
    />
  );
}

interface Props {
  prediction: Prediction;
  offersNewProblem: boolean;
  /** Goes after its own buttons. */
  children?: ComponentChildren;
}

/** Takes the place of the narration and the controls. */
export function PredictPanel(props: Props): JSX.Element {
  const words = useWords().ui.predict;
  const round = props.prediction.round.value;
  if (round) return <Questions {...props} round={round} />;
  return (
    <div class="predict inviting">
      <p>{words.invitation}</p>
      <Button isPrimary label={words.begin} onClick={() => props.prediction.begin()} />
    </div>
  );
}

function Questions({
  prediction,
  offersNewProblem,
  round,
  children,
}: Props & { round: Round }): JSX.Element {
  const allWords = useWords();
  const words = allWords.predict;
  const { recording, question, asked, right } = round;
  const isSettled = isAnswered(round);

  // The control that was used goes with its question, so the focus is handed to the next one.
  const panel = useRef<HTMLDivElement>(null);
  const isFirst = useRef(true);
  useEffect(() => {
    // A new run begins a new round, but the reader may be working the control that made it.
    const isElsewhere = document.activeElement?.closest('.toolbar');
    const control = panel.current?.querySelector<HTMLElement>('.answers :is(input, button)');
    if (isFirst.current || !isElsewhere) control?.focus({ preventScroll: true });
    if (control?.matches(':focus-visible')) control.scrollIntoView({ block: 'nearest' });
    isFirst.current = false;
  }, [question, isSettled]);

  const prompt = !question
    ? words.over(right, asked)
    : `${words.score(asked + 1)} ${promptFor(recording, question, allWords)}`;
  const feedback = feedbackOn(round, allWords);
  useEffect(() => {
    if (feedback)
      panel.current?.querySelector('.predict-feedback')?.scrollIntoView({ block: 'nearest' });
  }, [feedback]);

  return (
    <div class="predict" ref={panel}>
      <p aria-live="polite">{prompt}</p>
      <div class="answers">
        {!question ? (
          <Button isPrimary isSingle label={words.again} onClick={() => prediction.restart()} />
        ) : isSettled ? (
          <Button
            key="next"
            isPrimary
            isSingle
            label={words.next}
            onClick={() => prediction.next()}
          />
        ) : (
          <Answers {...{ prediction, round, question }} />
        )}
      </div>
      <p
        class={classes('predict-feedback', feedback && (isSettled ? 'right' : 'wrong'))}
        role="status"
      >
        {feedback}
      </p>
      <div class="toolbar-end">
        {question && !isSettled && (
          <Button isSingle label={words.skip} onClick={() => prediction.reveal()} />
        )}
        {offersNewProblem && (
          <Button isSingle label={words.fresh} onClick={() => prediction.newProblem()} />
        )}
        {children}
      </div>
    </div>
  );
}

function feedbackOn(round: Round, words: Words): string | undefined {
  const { recording, cursor, question, given, wasShown } = round;
  if (!question || given === undefined) return undefined;
  const { isRight, text } =
    question.kind === 'expand'
      ? judgeNode(new Moment(recording, cursor, question.asked), question, given, words)
      : judgeDistance(recording, question, given, words.predict);
  return wasShown ? text : `${words.predict[isRight ? 'right' : 'wrong']} ${text}`;
}

interface AnswersProps {
  prediction: Prediction;
  round: Round;
  question: Question;
}

function Answers({
  prediction,
  round: { recording, cursor },
  question,
}: AnswersProps): JSX.Element {
  const words = useWords().predict;
  const [isUnreadable, setUnreadable] = useState(false);
  const name = (node: number): string => nodeName(recording.problem.map, node);

  if (question.kind === 'relax') {
    const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
      event.preventDefault();
      const typed = readNumber(String(new FormData(event.currentTarget).get('g')));
      setUnreadable(Number.isNaN(typed));
      if (!Number.isNaN(typed)) prediction.answer(typed);
    };
    return (
      <form class="field" onSubmit={onSubmit}>
        {words.given(name(question.from), question.fromG, name(question.to), question.oldG)}
        <input
          name="g"
          type="text"
          inputMode="decimal"
          autocomplete="off"
          aria-label={words.distance}
        />
        <button class="button primary">{words.check}</button>
        {isUnreadable && (
          <small class="field-note" role="alert">
            {words.notANumber}
          </small>
        )}
      </form>
    );
  }

  const moment = new Moment(recording, cursor, question.asked);
  return (
    <>
      {offered(question).map((node) => (
        // The second click of a double click was meant for "Next question".
        <button
          key={node}
          type="button"
          class="button"
          onClick={({ detail }) => detail > 1 || prediction.answer(node)}
        >
          <b>{name(node)}</b> <small>{valuesOf(moment, question, node)}</small>
        </button>
      ))}
    </>
  );
}

/** As many candidates as there is room for, from a stretch of the list that holds the answer. */
function offered({ candidates, answer }: ExpandQuestion): readonly number[] {
  const first = Math.floor(candidates.indexOf(answer) / MOST_BUTTONS) * MOST_BUTTONS;
  return candidates
    .slice(Math.max(0, Math.min(first, candidates.length - MOST_BUTTONS)))
    .slice(0, MOST_BUTTONS);
}
