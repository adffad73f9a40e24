import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { StepRange } from '../../state/playback.ts';
import type { StoreSnapshot } from '../../state/store.ts';
import { Button, Checkbox } from '../../ui/controls/fields.tsx';
import { download } from '../../ui/download.ts';
import { useToolWords } from '../../ui/words.tsx';
import { gifOf, spreadOver } from '../export/index.ts';

const MOST_FRAMES = 120;
const FILE = 'mazewise.gif';

export function GifSection({
  snapshot,
  range,
}: {
  snapshot: StoreSnapshot;
  range: StepRange;
}): JSX.Element {
  const allWords = useToolWords();
  const words = allWords.teach.gif;
  const [job, setJob] = useState<AbortController>();
  const [progress, onProgress] = useState(0);
  const [outcome, setOutcome] = useState('');
  const [isSlow, setIsSlow] = useState(false);
  const positions = spreadOver(range, MOST_FRAMES);
  useEffect(() => () => job?.abort(), [job]);

  const make = async (): Promise<void> => {
    const controller = new AbortController();
    const { signal } = controller;
    setJob(controller);
    onProgress(0);
    try {
      download(
        FILE,
        await gifOf(snapshot, { positions, isSlow }, allWords, { signal, onProgress }),
      );
      setOutcome(words.saved(FILE));
    } catch {
      setOutcome(signal.aborted ? words.cancelled : allWords.ui.messages.failed);
    }
    setJob(undefined);
  };

  return (
    <section>
      <h3>{words.title}</h3>
      <p>{words.help(positions.length)}</p>
      <div class="panel-row">
        <Button
          isSingle
          label={job ? words.cancel : words.make}
          onClick={() => (job ? job.abort() : void make())}
        />
        <Checkbox label={words.slow} value={isSlow} onChange={setIsSlow} />
        {job && <progress aria-label={words.making} value={progress} />}
        <p role="status">{job ? words.making : outcome}</p>
      </div>
    </section>
  );
}
