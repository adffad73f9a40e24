import type { JSX } from 'preact';
import { faultIn } from '../../engine/input-error.ts';
import { packProgram, type ProgramDocument, writeProgram } from '../../engine/program/document.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { download } from '../../ui/download.ts';
import { LinkRow } from '../playground/index.ts';
import type { Draft } from './draft.ts';
import { endingOf } from './program-file.ts';
import { useCodeWords } from './words.ts';

export const PROGRAM_FILE = 'mazewise-program.json';

export function downloadProgram(document: ProgramDocument): void {
  download(PROGRAM_FILE, writeProgram(document));
}

export function ShareProgram({ draft, onDone }: { draft: Draft; onDone: () => void }): JSX.Element {
  const allWords = useCodeWords();
  const words = allWords.code.share;
  const { store } = draft;
  const program = draft.program.value;
  // Without its exercise, whose link would bring back the other reader's own draft.
  const shared = { program, aim: draft.aim.value, setup: store.setup.value };
  let link: string | undefined;
  const fault = faultIn(
    () => (link = `${location.origin}${location.pathname}#${packProgram(shared)}`),
  );
  const saveFile = (): void => {
    downloadProgram(shared);
    onDone();
  };
  const saveSource = (): void => {
    download(`search.${endingOf(program.language)}`, program.source);
    onDone();
  };
  return (
    <>
      {fault ? (
        <p>{allWords.describeFault(fault)}</p>
      ) : (
        <LinkRow {...{ link, words, onDone }} messages={store.messages} onFile={saveFile} />
      )}
      <p>{words.about}</p>
      <h3>{allWords.playground.share.download}</h3>
      <div class="panel-row">
        {!fault && <Button label={words.withMap} icon="Download" onClick={saveFile} />}
        <Button label={words.source} icon="Download" onClick={saveSource} />
      </div>
    </>
  );
}
