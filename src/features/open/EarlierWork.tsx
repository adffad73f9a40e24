import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Setup } from '../../engine/document/setup.ts';
import { wordsForKind } from '../../i18n/topic-words.ts';
import type { ToolWords } from '../../i18n/words.ts';
import { runJob } from '../../state/jobs/run-job.ts';
import { discardEarlier, type EarlierSave, keepEarlier, listEarlier } from '../../state/saves.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { Thumbnail } from '../../ui/picture/Thumbnail.tsx';
import { runTitles } from '../../ui/stepper/run-titles.ts';
import { useToolWords } from '../../ui/words.tsx';
import type { Opener } from './opener.ts';

function earlierOrNone(): EarlierSave[] {
  try {
    return listEarlier();
  } catch {
    // Blocked storage has been reported already.
    return [];
  }
}

/** The saves that were set aside. One that is deleted keeps its row, from which it can be put back. */
export function EarlierWork({ opener }: { opener: Opener }): JSX.Element {
  const allWords = useToolWords();
  const words = allWords.playground.storage;
  const [saves] = useState(earlierOrNone);
  const [deleted, setDeleted] = useState<readonly EarlierSave[]>([]);
  const [setups, setSetups] = useState<Readonly<Record<number, Setup | undefined>>>({});

  useEffect(() => {
    const job = new AbortController();
    void (async () => {
      for (const { time, packed } of saves) {
        // A damaged save is listed by its time alone.
        const opened = await runJob('unpack', packed, job).catch(() => undefined);
        setSetups((old) => ({ ...old, [time]: opened?.setup }));
      }
    })();
    return () => job.abort();
  }, [saves]);

  function toggle(save: EarlierSave, isDeleted: boolean): void {
    (isDeleted ? keepEarlier : discardEarlier)(save);
    setDeleted(isDeleted ? deleted.filter((each) => each !== save) : [...deleted, save]);
  }

  return (
    <ul class="earlier" aria-label={words.earlier}>
      {saves.map((save) => {
        const [setup, isDeleted] = [setups[save.time], deleted.includes(save)];
        return (
          <li key={save.time} class={classes('panel-row', isDeleted && 'deleted')}>
            {setup ? <Thumbnail problem={setup.problem} /> : <span class="picture" />}
            <p>
              <b>{setup && summaryOf(setup, allWords)}</b>
              {isDeleted ? words.deleted : words.keptOn(save.time)}
            </p>
            <Button
              label={words.restore}
              isIdle={isDeleted}
              onClick={() =>
                isDeleted || opener.restore(new File([save.packed], words.earlierName))
              }
            />
            <Button
              isSingle
              label={isDeleted ? words.undelete : words.discard}
              onClick={() => toggle(save, isDeleted)}
            />
          </li>
        );
      })}
    </ul>
  );
}

function summaryOf(setup: Setup, words: ToolWords): string {
  const { map } = setup.problem;
  const size = wordsForKind(words, map).summary(map);
  return `${size} · ${runTitles(setup, words).join(', ')}`;
}
