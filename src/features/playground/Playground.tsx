import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { DEFAULT_VIEW } from '../../engine/document/document.ts';
import { fromPlain, type PlainSetup } from '../../engine/document/plain-setup.ts';
import type { Routes } from '../../engine/practice/routes.ts';
import type { Task } from '../../engine/recording.ts';
import { runJob } from '../../state/jobs/run-job.ts';
import type { RunResult } from '../../state/runs.ts';
import { Store } from '../../state/store.ts';
import { classes } from '../../ui/classes.ts';
import { Progress } from '../../ui/controls/MessageBar.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { KeyboardStage } from '../../ui/stepper/KeyboardStage.tsx';
import { Narration } from '../../ui/stepper/Narration.tsx';
import { RunMaps } from '../../ui/stepper/RunViews.tsx';
import { Transport } from '../../ui/stepper/Transport.tsx';
import { runTitles } from '../../ui/stepper/run-titles.ts';
import { toolIsland } from '../../ui/tool-island.ts';
import { useLatest } from '../../ui/use-latest.ts';
import { InCourseTerms, useToolWords } from '../../ui/words.tsx';
import { Prediction, PredictPanel } from '../predict/index.ts';
import { TeachButton } from '../teach/index.ts';
import { Walk, Walker } from '../walk/index.ts';
import { CycleRemedy } from './CycleRemedy.tsx';
import { MapPane } from './MapPane.tsx';
import { NearestRemedy } from './NearestRemedy.tsx';
import { SharePanel } from './SharePanel.tsx';
import { SidePanel } from './SidePanel.tsx';
import { Workspace } from './Workspace.tsx';
import type { MenuEntry } from './menu.ts';
import { SavingTrouble, useAutosave } from './saving.tsx';
import './playground.css';

export interface PlaygroundProps {
  opening: PlainSetup;
  gallery: Readonly<Record<string, PlainSetup>>;
  menu: readonly MenuEntry[];
  /** By algorithm, the lesson that has its code to take away. */
  codeLessons: Readonly<Record<string, string>>;
}

/** Quick enough that the first press of Play solves the first maze while the reader watches. */
const OPENING_SPEED = 16;

/** The others load as they are chosen or opened. This one's offers depend on the map at hand. */
const OPENING_TOPICS = ['any-angle'];

export default toolIsland(function Playground({
  opening,
  gallery,
  menu,
  codeLessons,
}: PlaygroundProps) {
  const words = useToolWords().playground;
  const [store] = useState(() => {
    const made = new Store(
      { setup: fromPlain(opening), view: DEFAULT_VIEW },
      { marksFaults: true },
    );
    made.playback.speed.value = OPENING_SPEED;
    return made;
  });
  const autosave = useAutosave(store);

  const [isWalking, setWalking] = useState(false);
  const task = useComputed(() => ({
    problem: store.problem.value,
    settings: store.run.value.settings,
  }));
  const { map } = store.origin.value;
  // eslint-disable-next-line hooks/exhaustive-deps -- A walk lasts as long as its map, edits and all.
  const walker = useMemo(() => new Walker(task, false), [task, map]);

  return (
    <InCourseTerms rules={store.rules.value}>
      <Workspace
        {...{ store, gallery }}
        hasTopics
        title={words.title}
        isReady={autosave.isRestored.value}
        share={(onDone) => <SharePanel {...{ store, codeLessons, onDone }} />}
        besideUndo={!isWalking && <TeachButton store={store} />}
        trouble={<SavingTrouble autosave={autosave} />}
      >
        {isWalking ? (
          <WalkPane {...{ store, walker }} onLeave={() => setWalking(false)} />
        ) : (
          <Workbench
            {...{ store, menu }}
            results={store.runs.results.value}
            onWalk={() => setWalking(true)}
          />
        )}
      </Workspace>
    </InCourseTerms>
  );
}, OPENING_TOPICS);

/** The map, the side panel, and under both the sentence and the controls. */
function Workbench({
  store,
  menu,
  results,
  onWalk,
}: {
  store: Store;
  menu: readonly MenuEntry[];
  /** From the parent, since Preact keeps a child's old tree, and any run in it, until that renders again. */
  results: readonly RunResult[];
  onWalk: () => void;
}): JSX.Element {
  const words = useToolWords();
  const [prediction] = useState(() => new Prediction(store));
  const isPredicting = prediction.isOn.value;
  return (
    <figure class="figure">
      <KeyboardStage
        class={classes(
          'workbench',
          results.every(({ status }) => status !== 'ready') && 'unsolved',
          isPredicting && 'predicting',
        )}
        hasStore
        titles={runTitles(store.setup.value, words)}
        playback={isPredicting ? undefined : store.playback}
      >
        <MapPane store={store} actions={isPredicting ? prediction.mapActions : undefined}>
          {(view) => <RunMaps store={store} {...view} />}
        </MapPane>
        {isPredicting ? (
          <PredictPanel prediction={prediction} offersNewProblem>
            <Button
              isTerse
              label={words.playground.practice.stop}
              icon="X"
              onClick={() => prediction.end()}
            />
          </PredictPanel>
        ) : (
          <>
            <Narration
              store={store}
              remedy={<CycleRemedy store={store} />}
              offer={<NearestRemedy store={store} />}
            />
            <Transport playback={store.playback} />
          </>
        )}
        <SidePanel {...{ store, menu, prediction, onWalk }} />
      </KeyboardStage>
    </figure>
  );
}

function WalkPane({
  store,
  walker,
  onLeave,
}: {
  store: Store;
  walker: Walker;
  onLeave: () => void;
}): JSX.Element {
  const { ui, playground } = useToolWords();
  const task = walker.task.value;
  const latest = useLatest({ onLeave });
  const [found, setFound] = useState<{ task: Task; routes: Routes }>();
  useEffect(() => {
    const job = new AbortController();
    runJob('routes', task, job).then(
      (routes) => setFound({ task, routes }),
      (error: unknown) => {
        latest.current.onLeave();
        store.messages.say({ error });
      },
    );
    return () => job.abort();
  }, [store, task, latest]);
  const leave = <Button label={playground.practice.back} icon="ArrowLeft" onClick={onLeave} />;
  return found?.task === task ? (
    <Walk takesFocus walker={walker} routes={found.routes} leading={leave} />
  ) : (
    <div class="toolbar">
      {leave}
      <Progress label={ui.messages.working} />
    </div>
  );
}
