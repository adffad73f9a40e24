import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { kindOf } from '../../engine/maps/map.ts';
import { packAnywhere } from '../../state/jobs/run-job.ts';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { playgroundLink } from '../../ui/links.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { isMapOfPlaces } from '../../ui/picture/picture.ts';
import { useToolWords } from '../../ui/words.tsx';
import type { ExportKind } from '../export/index.ts';
import { printMaze } from '../print-maze/index.ts';
import { WorksheetRow } from '../worksheets/index.ts';
import { CodeRow } from './CodeRow.tsx';
import { CopyAsRow } from './CopyAsRow.tsx';
import { LinkRow } from './LinkRow.tsx';

const EXPORTS: ExportKind[] = ['setup', 'map', 'path', 'trace', 'png', 'svg'];

interface Props {
  store: Store;
  codeLessons: Readonly<Record<string, string>>;
  onDone: () => void;
}

export function SharePanel({ store, codeLessons, onDone }: Props): JSX.Element {
  const allWords = useToolWords();
  const words = allWords.playground.share;
  const shared = store.document.value;
  const [packed, setPacked] = useState<string>();
  const link = packed && playgroundLink(packed);

  useLayoutEffect(() => {
    const job = new AbortController();
    if (store.playback.isPlaying.value) store.playback.togglePlay();
    setPacked(undefined);
    packAnywhere(shared, job).then(setPacked, (error: unknown) => store.messages.say({ error }));
    return () => job.abort();
  }, [store, shared]);

  function save(kind: ExportKind): Promise<void> {
    const snapshot = store.snapshot();
    onDone();
    return store.messages.attempt(async (job) => {
      const { exportAs } = await loadOnDemand(() => import('../export/index.ts'));
      return exportAs(kind, snapshot, allWords, job);
    });
  }

  // Paper, other notations and programs all need the whole map written out.
  const isOnPlaces = isMapOfPlaces(shared.setup.problem.map);
  const suitsPrograms = isOnPlaces && !kindOf(shared.setup.problem.map).sides;
  return (
    <>
      <LinkRow
        {...{ link, words, onDone }}
        messages={store.messages}
        onFile={() => save('setup')}
      />
      <h3>{words.download}</h3>
      <div class="panel-row" role="group" aria-label={words.download}>
        {EXPORTS.map((kind) => (
          <Button key={kind} label={words[kind]} onClick={() => save(kind)} />
        ))}
        {isOnPlaces && (
          <Button
            label={allWords.ui.printMaze}
            icon="Printer"
            onClick={() => {
              onDone();
              printMaze(store.problem.value, allWords, store.run.value.settings);
            }}
          />
        )}
      </div>
      <WorksheetRow {...{ store, onDone }} />
      {isOnPlaces && <CopyAsRow {...{ store, onDone }} />}
      {isOnPlaces && <CodeRow {...{ store, codeLessons, onDone }} />}
      {packed && suitsPrograms && (
        <p>
          <a href={`../code/#${packed}`}>{allWords.playground.code.own}</a>
        </p>
      )}
    </>
  );
}
