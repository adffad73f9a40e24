import type { JSX } from 'preact';
import type { OtherTerms } from '../../engine/program/other-terms.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { passFocusOut } from '../../ui/pass-focus.ts';
import type { Session } from './session.ts';
import { useCodeWords } from './words.ts';

interface Props {
  session: Session;
  terms: OtherTerms;
  /** What to do again under them. */
  again: 'run' | 'check';
}

/** Takes up the terms that the program seems to have been written for. */
export function TermsButton({ session, terms, again }: Props): JSX.Element {
  return (
    <Button
      isSingle
      label={useCodeWords().code.otherTerms[terms].use}
      onClick={() => {
        passFocusOut();
        session.draft.adopt(terms);
        void session[again]();
      }}
    />
  );
}
