import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ToolWords } from '../../i18n/words.ts';
import { runJob } from '../../state/jobs/run-job.ts';
import type { StepRange } from '../../state/playback.ts';
import { Store } from '../../state/store.ts';
import { describeError } from '../../ui/controls/MessageBar.tsx';
import { playgroundLink } from '../../ui/links.ts';
import type { MapActions } from '../../ui/map/use-map-input.ts';
import { Stage } from '../../ui/stepper/Stage.tsx';
import { runTitles, typedHeuristic } from '../../ui/stepper/run-titles.ts';
import { toolIsland } from '../../ui/tool-island.ts';
import { useToolWords } from '../../ui/words.tsx';
import { readFragment } from './fragment.ts';
import './embed.css';

interface Shown {
  store: Store;
  packed: string;
  range?: StepRange;
}

type Opened = Shown | { refusal: string };

const LOOK_ONLY: MapActions = {};

/** Whatever the address's fragment holds, to step but not to edit. It reads and writes no save. */
export default toolIsland(function Embed({ home }: { home: string }) {
  const allWords = useToolWords();
  const words = allWords.teach.page;
  const [opened, setOpened] = useState<Opened>();

  useEffect(() => {
    let job: AbortController | undefined;
    const follow = async (): Promise<void> => {
      job?.abort();
      const { signal } = (job = new AbortController());
      setOpened(undefined);
      setOpened(await openFragment(location.hash.slice(1), allWords, signal));
    };
    void follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [allWords]);

  if (!opened)
    return (
      <p class="embed-note" role="status">
        {words.opening}
      </p>
    );
  const isRefused = 'refusal' in opened;
  // The playground would play on to the answer that the range holds back.
  const leadsOn = !isRefused && !stopsShort(opened);
  return (
    <figure class="figure">
      {isRefused ? (
        <p class="embed-note" role="alert">
          {opened.refusal}
        </p>
      ) : (
        <Stage
          key={opened}
          store={opened.store}
          actions={LOOK_ONLY}
          toolbar={<Formulas store={opened.store} />}
        />
      )}
      <a
        class="figure-source"
        target="_blank"
        href={leadsOn ? playgroundLink(opened.packed) : home}
      >
        {leadsOn ? words.toPlayground : words.toSite}
      </a>
    </figure>
  );
});

/** Until the runs are ready, their length is unknown and any range may. */
function stopsShort({ store: { runs, playback }, range }: Shown): boolean {
  if (!range) return false;
  return !runs.recordings.value.every(Boolean) || range.to < playback.steppable.value.lastStep;
}

/** Each typed heuristic that its run's title does not already give. */
function Formulas({ store }: { store: Store }): JSX.Element | null {
  const setup = store.setup.value;
  const titles = runTitles(setup, useToolWords());
  const lines = setup.runs.flatMap((run, i) => {
    const formula = typedHeuristic(setup.problem.map, run);
    const isInTitle = titles[i].includes(`(${run.settings.heuristic}`);
    return formula && !isInTitle ? (
      <p key={i}>
        <b>{titles[i]}</b> <code>{formula}</code>
      </p>
    ) : (
      []
    );
  });
  return lines.length > 0 ? <div class="embed-formulas">{lines}</div> : null;
}

async function openFragment(
  fragment: string,
  words: ToolWords,
  signal: AbortSignal,
): Promise<Opened> {
  const { page } = words.teach;
  if (!fragment) return { refusal: page.empty };
  const embedding = readFragment(fragment);
  if ('badRange' in embedding) return { refusal: page.badRange(embedding.badRange) };
  const { packed, ...options } = embedding;
  try {
    const store = new Store(await runJob('unpack', packed, { signal }), options);
    signal.addEventListener('abort', store.runs.dispose);
    return { store, packed, range: options.range };
  } catch (error) {
    return { refusal: `${page.refused} ${describeError(error, words)}` };
  }
}
