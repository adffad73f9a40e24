import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { PROGRAM_LIMITS } from '../../engine/program/program.ts';
import { Progress } from '../../ui/controls/MessageBar.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { passFocusOut } from '../../ui/pass-focus.ts';
import { Sentence } from '../../ui/stepper/Narration.tsx';
import { TermsButton } from './TermsButton.tsx';
import { describeFinding, describeOutcome } from './describe-outcome.ts';
import { describeStep } from './describe-step.ts';
import type { Session } from './session.ts';
import { useCodeWords } from './words.ts';

interface Props {
  session: Session;
  /** The share of Python that has been fetched. */
  loading: ReadonlySignal<number | undefined>;
  /** A check's verdict is in sight, and need not be said twice. */
  isBesideVerdict: boolean;
}

/** A sentence on the step, or on why there is none to show. */
export function ProgramNarration({ session, loading, isBesideVerdict }: Props): JSX.Element {
  const { code: words, ui } = useCodeWords();
  const { draft, playback } = session;
  const [work, trouble, run] = [session.work.value, session.trouble.value, session.current.value];
  const [state, judgement] = [playback.state.value, session.judgement.value];

  if (work) {
    const share = loading.value;
    const text = words.status[share === undefined ? work : share < 1 ? 'fetching' : 'starting'];
    const progress = share === undefined ? session.progress.value : share < 1 ? share : undefined;
    return (
      <Sentence text={text}>
        <Progress label={ui.messages.working} share={progress} />
      </Sentence>
    );
  }
  if (typeof trouble === 'string') return <Sentence text={words.status[trouble]} />;
  if (trouble) {
    const { reason, remedy } = trouble;
    return (
      <Sentence
        text={reason === 'too-large' ? words.tooLarge(PROGRAM_LIMITS) : words.unfit[reason]}
      >
        {remedy && (
          <Button
            label={words.remedy}
            onClick={() => {
              passFocusOut();
              draft.store.edit(() => remedy);
            }}
          />
        )}
      </Sentence>
    );
  }
  if (!run || !state || !judgement)
    return <Sentence text={words.status[session.isStale.value ? 'stale' : 'idle']} />;

  const isPlaying = playback.isPlaying.value;
  if (!state.isLast) {
    const paused = playback.isAtBreakpoint.value ? `${ui.code.paused} ` : '';
    const { diagnosis } = session.verdict.value ?? {};
    const isWrong = session.showsFailure.value && diagnosis?.step === state.step;
    const text = isWrong
      ? `${words.failure.at(state.line)}${describeFinding(diagnosis.finding, run.task, words)}`
      : paused + describeStep(run, state.step, session.holdings.value, words.step);
    return <Sentence {...{ text, isPlaying }} ending={isWrong && 'failed'} />;
  }
  const ending = judgement.defect ? 'failed' : 'succeeded';
  if (isBesideVerdict && session.showsFailure.value && state.step > 0)
    return <Sentence text={words.verdict.shown} {...{ ending, isPlaying }} />;
  const terms = session.otherTerms.value;
  const text = terms
    ? words.otherTerms[terms].why
    : describeOutcome(judgement, draft.aim.value, words, run.result);
  const again = session.showsFailure.value ? 'check' : 'run';
  return (
    <Sentence {...{ text, ending, isPlaying }}>
      {terms && <TermsButton {...{ session, terms, again }} />}
    </Sentence>
  );
}
