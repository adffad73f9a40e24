import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hasControl } from '../../engine/maps/map.ts';
import { type MovementName, movementName, MOVEMENTS } from '../../engine/program/other-terms.ts';
import { AIMS, LANGUAGES, PROGRAM_LIMITS } from '../../engine/program/program.ts';
import type { CodePageWords } from '../../i18n/words.ts';
import { Button, Select } from '../../ui/controls/fields.tsx';
import { Dialog } from '../../ui/controls/Dialog.tsx';
import { ProgramList } from './ProgramList.tsx';
import { PROGRAM_FILE } from './ShareProgram.tsx';
import type { Draft } from './draft.ts';
import type { Keeper } from './keeper.ts';
import { languageOfFile, languageOfSource, readProgramFile } from './program-file.ts';
import { refusal } from './use-keeper.tsx';
import { useCodeWords } from './words.ts';

interface Props {
  draft: Draft;
  keeper: Keeper;
}

/** Where a program comes from, how it is called, and what it should find. */
export function ProgramSettings({ draft, keeper }: Props): JSX.Element {
  const allWords = useCodeWords();
  const { code: words, ui } = allWords;
  const { store } = draft;
  const [dialog, setDialog] = useState<'programs' | 'help'>();
  const onClose = (): void => setDialog(undefined);
  useDroppedPrograms(draft, keeper);
  const [call, guess] = [draft.call.value, draft.guessedCall.value];

  return (
    <div class="program-settings">
      <div class="program-source">
        <Select
          hidesLabel
          label={words.language}
          value={draft.language.value}
          options={LANGUAGES}
          textOf={(language) => words.languages[language]}
          onChange={(language) => (draft.language.value = language)}
        />
        <label class="button">
          {words.files.open}
          <input
            type="file"
            class="unseen-text"
            onChange={({ currentTarget: input }) => {
              if (input.files?.length) void openFile(input.files[0], draft, keeper, allWords);
              // Or choosing the same file again, once mended, would do nothing.
              input.value = '';
            }}
          />
        </label>
        <Button label={words.programs.title} onClick={() => setDialog('programs')} />
        {hasControl(store.problem.value.map, 'moves') && (
          <Select
            label={ui.settings.moves}
            value={movementName(draft.movement.value)}
            options={Object.keys(MOVEMENTS) as MovementName[]}
            textOf={(name) =>
              name === 'corners' ? ui.settings.cutCorners : ui.settings.ways(MOVEMENTS[name].moves)
            }
            onChange={(name) => draft.setMovement(name)}
          />
        )}
      </div>
      <div class="program-call">
        <label class="field wide">
          <span>{words.call.label}</span>
          <input
            type="text"
            aria-label={words.call.label}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            maxLength={PROGRAM_LIMITS.callLength}
            value={call}
            onInput={(event) => draft.typeCall(event.currentTarget.value)}
            onBlur={() => call.trim() === '' && draft.typeCall(guess)}
          />
        </label>
        <Button
          isTerse
          label={words.call.help}
          icon="Lightbulb"
          onClick={() => setDialog('help')}
        />
        <Select
          label={words.aim}
          value={draft.aim.value}
          options={AIMS}
          textOf={(aim) => words.aims[aim]}
          onChange={(aim) => (draft.aim.value = aim)}
        />
      </div>
      <Dialog title={words.programs.title} isOpen={dialog === 'programs'} onClose={onClose}>
        {dialog === 'programs' && <ProgramList {...{ draft, keeper }} onDone={onClose} />}
      </Dialog>
      <Dialog title={words.call.help} isOpen={dialog === 'help'} onClose={onClose}>
        {dialog === 'help' && <CallHelp />}
      </Dialog>
    </div>
  );
}

function CallHelp(): JSX.Element {
  const { call, editor } = useCodeWords().code;
  return (
    <>
      <p>{call.about}</p>
      <dl class="call-names" tabIndex={0}>
        {Object.entries(call.names).map(([name, meaning]) => (
          <div key={name}>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p>{call.results}</p>
      <p>{call.limits(PROGRAM_LIMITS)}</p>
      <p>{editor.keys}</p>
    </>
  );
}

async function openFile(
  file: File,
  { store }: Draft,
  keeper: Keeper,
  allWords: CodePageWords,
): Promise<void> {
  const { files } = allWords.code;
  const refused = files.refused(file.name);
  try {
    const read = await readProgramFile(file);
    if (read.kind === 'source') keeper.addSource(read.language, read.source);
    else if (read.kind === 'document') keeper.add(read.document);
    else {
      const why = read.kind === 'too-long' ? files.tooLong(PROGRAM_LIMITS) : files.unknownEnding;
      return store.messages.say({ text: `${refused} ${why}`, isBad: true });
    }
    const isGuess = read.kind === 'source' && read.isGuess;
    store.messages.say({ text: (isGuess ? files.notUnicode : files.opened)(file.name) });
  } catch (error) {
    store.messages.say(refusal(refused, error, allWords));
  }
}

/** Takes code that is dropped or pasted anywhere on the page, before it can be read as a map. */
function useDroppedPrograms(draft: Draft, keeper: Keeper): void {
  const words = useCodeWords();
  useEffect(() => {
    const take = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
    };
    const onDrop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file || !(languageOfFile(file.name) || file.name === PROGRAM_FILE)) return;
      take(event);
      void openFile(file, draft, keeper, words);
    };
    const onPaste = (event: ClipboardEvent): void => {
      const source = event.clipboardData?.getData('text/plain') ?? '';
      const language = languageOfSource(source);
      if (!language || (event.target as Element).closest('input, dialog, .source-editor')) return;
      take(event);
      if (source.length <= PROGRAM_LIMITS.sourceLength) keeper.addSource(language, source);
      else
        draft.store.messages.say({ text: words.code.files.tooLong(PROGRAM_LIMITS), isBad: true });
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('drop', onDrop, options);
    addEventListener('paste', onPaste, options);
    return () => listening.abort();
  }, [draft, keeper, words]);
}
