import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { algorithmNamed } from '../../engine/catalogue.ts';
import { isPartial } from '../../engine/maps/map.ts';
import { aStar } from '../../engine/search/a-star.ts';
import type { ToolWords } from '../../i18n/words.ts';
import type { Store } from '../../state/store.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { hasPlaces, isMapOfPlaces } from '../../ui/picture/picture.ts';
import { RunCode } from '../../ui/stepper/RunViews.tsx';
import { runTitles } from '../../ui/stepper/run-titles.ts';
import { useToolWords } from '../../ui/words.tsx';
import { CheckAnswer } from '../check-answer/index.ts';
import {
  Advice,
  Comparison,
  FormulaBar,
  LabPanel,
  LayerPicker,
  WeightPlots,
} from '../lab/index.ts';
import { PredictButton, type Prediction } from '../predict/index.ts';
import { RunTree, TableTab } from '../tracing/index.ts';
import { RunBar } from './RunBar.tsx';
import { ScenarioBar } from './ScenarioBar.tsx';
import { TabList } from './TabList.tsx';
import type { MenuEntry } from './menu.ts';
import './side-panel.css';

interface Props {
  store: Store;
  menu: readonly MenuEntry[];
  prediction: Prediction;
  onWalk: () => void;
}

type Tab = keyof ToolWords['playground']['tabs'];

/** The runs, and a tab for each way of looking into them. On a phone it is a sheet that opens. */
export function SidePanel({ store, menu, prediction, onWalk }: Props): JSX.Element {
  const words = useToolWords().playground;
  const isSolo = store.setup.value.runs.length === 1;
  const algorithm = algorithmNamed(store.run.value.algorithm);
  const uses = algorithm.kind === 'search' ? algorithm.uses : [];
  const isAnyAngle = store.recording.value?.solution?.isAnyAngle;
  const { scenarios } = store.origin.value;
  const [chosen, choose] = useState<Tab>('code');
  const [isOpen, setOpen] = useState(false);

  useLayoutEffect(() => {
    if (!scenarios) return;
    choose('scenarios');
    setOpen(true);
  }, [scenarios]);
  // A question needs the room.
  const isPredicting = prediction.isOn.value;
  useLayoutEffect(() => void (isPredicting && setOpen(false)), [isPredicting]);

  const isOnPlaces = isMapOfPlaces(store.problem.value.map);
  // A tab that does not apply has nothing, and is left out.
  const contents: Record<Tab, ComponentChildren> = {
    code: isSolo,
    results: algorithm.kind === 'search' && (!isSolo || isAnyAngle || !uses.includes('weight')) && (
      <Results store={store} />
    ),
    heuristic: uses.includes('heuristic') && <HeuristicTab store={store} controls={uses} />,
    table: isOnPlaces && algorithm.kind === 'search' && <TableTab {...{ store, isPredicting }} />,
    tree: isOnPlaces && algorithm.kind === 'search' && <RunTree {...{ store, isPredicting }} />,
    scenarios: scenarios && <ScenarioBar {...{ store, scenarios }} />,
    practice: isOnPlaces && (
      <div class="tab-body">
        <div class="activity">
          <Button label={words.practice.walk} icon="Footprints" onClick={onWalk} />
          <p>{words.practice.aboutWalk}</p>
        </div>
        {prediction.isPossible.value && (
          <div class="activity">
            <PredictButton prediction={prediction} />
            <p>{words.practice.aboutPredict}</p>
          </div>
        )}
        {algorithm.kind === 'search' && !isAnyAngle && <CheckAnswer store={store} />}
      </div>
    ),
  };
  // No closure may see `contents`: the effects would keep it, and through it a replaced run.
  const tabs = Object.entries(contents).flatMap(([each, content]) =>
    content ? [each as Tab] : [],
  );
  const tab = tabs.includes(chosen) ? chosen : tabs[0];

  return (
    <div class={classes('side-panel', isOpen && 'open')} data-tab={tab}>
      <RunBar {...{ store, menu }} />
      <TabList
        {...{ tabs, tab }}
        label={words.tabsTitle}
        names={words.tabs}
        onChoose={choose}
        onPress={(each) => setOpen(!(isOpen && each === tab))}
      />
      <div role="tabpanel" aria-label={words.tabs[tab]} tabIndex={0}>
        {/* Always there, since a listing that had been taken away would keep its last run alive. */}
        <RunCode store={store} isHidden={tab !== 'code'} />
        <Fragment key={tab}>{contents[tab]}</Fragment>
      </div>
    </div>
  );
}

/** Cost, expansions and peak frontier, a row for each run. */
function Results({ store }: { store: Store }): JSX.Element {
  const titles = runTitles(store.setup.value, useToolWords());
  const rows = store.runs.shown.value.flatMap((recording, i) =>
    recording?.solution ? [{ title: titles[i], solution: recording.solution }] : [],
  );
  return (
    <div class="tab-body">
      {!store.recording.value?.appraisal && <Advice store={store} />}
      <Comparison rows={rows} detail="peakFrontier" />
    </div>
  );
}

function HeuristicTab({
  store,
  controls,
}: {
  store: Store;
  controls: readonly string[];
}): JSX.Element {
  const words = useToolWords().playground.view;
  const [showsPlot, setShowsPlot] = useState(false);
  // The plot and the finder run A* itself, so they would misreport another search with a verdict.
  const isAStar = store.run.value.algorithm === aStar.name && hasPlaces(store.problem.value.map);
  return (
    <div class="tab-body">
      <FormulaBar {...{ store, controls }} />
      <Advice store={store} />
      <LabPanel store={store} hasFinder={isAStar} />
      {store.recording.value?.appraisal && (
        <div class="panel-row">
          <LayerPicker store={store} />
          {isAStar && (
            <Button
              label={words.plot}
              icon="ChartLine"
              isPressed={showsPlot}
              onClick={() => setShowsPlot(!showsPlot)}
            />
          )}
        </div>
      )}
      {showsPlot && isAStar && !isPartial(store.problem.value.map) && <WeightPlots store={store} />}
    </div>
  );
}
