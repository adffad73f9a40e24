import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { lessonLink } from '../../ui/links.ts';
import { TermsButton } from './TermsButton.tsx';
import { describeFinding, describeOutcome } from './describe-outcome.ts';
import type { Session } from './session.ts';
import { useCodeWords } from './words.ts';

interface Props {
  session: Session;
  onJump: () => void;
}

/** What the latest check found, for as long as that is true of the program. */
export function CheckReport({ session, onJump }: Props): JSX.Element {
  const { code } = useCodeWords();
  const words = code.verdict;
  const checked = session.verdict.value;
  if (!checked) {
    return <p class="aside">{session.wasChecked.value ? words.stale : words.none}</p>;
  }
  const { tried, failed, aim, diagnosis, exercise, run, otherTerms } = checked;

  if (!failed) {
    return (
      <div class="program-verdict" data-verdict="pass">
        <p>
          <b>
            <Icon name="CircleCheck" size={18} />
            {words.passed(tried)}
          </b>{' '}
          {words.noProof}
        </p>
        {exercise && (
          <p>
            {exercise.standing === 'other-aim'
              ? words.otherAim(code.aims[exercise.aim])
              : words[exercise.standing]}{' '}
            <a href={lessonLink(encodeURIComponent(exercise.id.split('/')[0]))}>{words.back}</a>
          </p>
        )}
      </div>
    );
  }

  const { step, finding, mistake } = diagnosis ?? {};
  return (
    <div class="program-verdict" data-verdict="fail">
      <p>
        <b>
          <Icon name="CircleX" size={18} />
          {words.failed(tried)}
        </b>{' '}
        {describeOutcome(failed, aim, code, run?.result)}
      </p>
      {otherTerms && <p>{code.otherTerms[otherTerms].why}</p>}
      {finding && (mistake || (finding.kind !== 'failure' && !otherTerms)) && (
        <p>
          {describeFinding(finding, failed.task, code)}{' '}
          {mistake && (
            <>
              <b>{code.mistakes[mistake.code]}</b>{' '}
              <a href={`${lessonLink(mistake.lesson)}#${mistake.anchor}`}>{words.lesson}</a>
            </>
          )}
        </p>
      )}
      <div class="panel-row">
        {otherTerms && <TermsButton session={session} terms={otherTerms} again="check" />}
        {step !== undefined && (
          <Button
            label={words.jump}
            icon="Crosshair"
            onClick={() => {
              session.showFailure(step);
              onJump();
            }}
          />
        )}
        {!session.showsFailure.value && (
          <Button label={words.show} onClick={() => session.showFailure()} />
        )}
      </div>
    </div>
  );
}
