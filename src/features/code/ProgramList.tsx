import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { download } from '../../ui/download.ts';
import { Thumbnail } from '../../ui/picture/Thumbnail.tsx';
import type { Draft } from './draft.ts';
import { documentIn, type Keeper } from './keeper.ts';
import type { SavedProgram } from './saved-programs.ts';
import { useCodeWords } from './words.ts';

interface Props {
  draft: Draft;
  keeper: Keeper;
  onDone: () => void;
}

/** The reader's programs. One that is deleted keeps its row, from which it can be put back. */
export function ProgramList({ draft, keeper, onDone }: Props): JSX.Element {
  const { code, playground } = useCodeWords();
  const words = { ...playground.storage, ...code.programs };
  const [saves] = useState(() => keeper.list().map((save) => ({ save, kept: documentIn(save) })));
  const [deleted, setDeleted] = useState<readonly SavedProgram[]>([]);
  const closing = (action: () => void) => (): void => {
    action();
    onDone();
  };

  function toggle(save: SavedProgram, isDeleted: boolean): void {
    keeper.setKept(save, isDeleted);
    setDeleted(isDeleted ? deleted.filter((each) => each !== save) : [...deleted, save]);
  }

  return (
    <>
      <div class="panel-row">
        <Button
          icon="Plus"
          label={words.blank}
          onClick={closing(() => keeper.addSource(draft.language.value, ''))}
        />
        {draft.starter.value && (
          <Button
            icon="RotateCcw"
            label={words.startOver}
            onClick={closing(() => keeper.startOver())}
          />
        )}
        <p>{words.about}</p>
      </div>
      <ul class="earlier" aria-label={words.earlier}>
        {saves.map(({ save, kept }) => {
          const [isDeleted, isOpen] = [deleted.includes(save), save.id === keeper.own.value?.id];
          return (
            <li key={save.id} class={classes('panel-row', isDeleted && 'deleted')}>
              {kept ? <Thumbnail problem={kept.setup.problem} /> : <span class="picture" />}
              <p>
                <b>
                  {kept ? (kept.exercise ?? (kept.program.call || words.unnamed)) : words.damaged}
                </b>
                {isDeleted
                  ? words.deleted
                  : kept && words.summary(code.languages[kept.program.language], save.time, isOpen)}
              </p>
              {!kept && (
                <Button
                  label={words.downloadDamaged}
                  onClick={() => download('mazewise-save.txt', save.text)}
                />
              )}
              {kept && !isOpen && (
                <Button
                  label={words.restore}
                  isIdle={isDeleted}
                  onClick={() => isDeleted || closing(() => keeper.restore(save))()}
                />
              )}
              {!isOpen && (
                <Button
                  isSingle
                  label={isDeleted ? words.undelete : words.discard}
                  onClick={() => toggle(save, isDeleted)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
