// The parts of the stepper that change at every step.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Moment } from '../../engine/moment.ts';
import type { Moments } from '../../state/steppable.ts';
import type { Store } from '../../state/store.ts';
import { Legend } from '../map/Legend.tsx';
import type { Pointing } from '../map/MapView.tsx';
import type { Lens } from '../map/lens.ts';
import type { MapActions } from '../map/use-map-input.ts';
import type { Scene } from '../picture/scene.ts';
import { useWords } from '../words.tsx';
import { CompactVerdict } from './CompactVerdict.tsx';
import { Counts, measuresFor } from './Counts.tsx';
import { Listing } from './Listing.tsx';
import { legendFor, RunMap, type RunMapProps } from './RunMap.tsx';
import { StatePanel } from './StatePanel.tsx';
import { overlayFor } from './layers.ts';
import { PANELS } from './panels.ts';
import { runTitles } from './run-titles.ts';

export interface RunMapsProps {
  store: Store;
  actions: MapActions;
  /** Shown in place of the playback's own. */
  moments?: Moments;
  lens?: Lens;
  drawWalls?: Scene['drawWalls'];
  /** Speaks of a heuristic only if something is wrong with it. */
  hidesSoundVerdict?: boolean;
  /** Goes under each map, when there are several. */
  underRun?: (moment: Moment, pointing: Pointing) => ComponentChildren;
}

function pointingIn({ pointed }: Store): Pointing {
  return { pointed: pointed.value, onPoint: (node) => (pointed.value = node) };
}

/** Each run's map, with its counts and the legend. */
export function RunMaps(props: RunMapsProps): JSX.Element {
  const { store, actions, lens, underRun, hidesSoundVerdict } = props;
  const words = useWords();
  const setup = store.setup.value;
  const moments = props.moments ?? store.playback.state.value;
  const shown = moments.filter((moment) => moment !== undefined);
  const titles = runTitles(setup, words);
  const panels = PANELS.filter((panel) => panel.isFor(setup));
  const TopicMap = panels.find(({ Map }) => Map)?.Map;
  const mapOf = (run: Pick<RunMapProps, 'moment' | 'overlay'>): JSX.Element =>
    TopicMap ? <TopicMap {...{ ...view, ...run, store }} /> : <RunMap {...{ ...view, ...run }} />;
  const below = panels.map(({ Below }, i) => Below && <Below key={i} store={store} />);
  const view = {
    problem: setup.problem,
    labels: store.labels.value,
    lens,
    drawWalls: props.drawWalls,
    actions,
    ...pointingIn(store),
  };
  const [overlaid, layer, marksFaults] = [
    moments[store.selected.value],
    store.layer.value,
    store.marksFaults.value,
  ];
  const overlay = useMemo(
    () => overlayFor(overlaid, layer, marksFaults, words.lab),
    [overlaid, layer, marksFaults, words],
  );
  const hidesLegend = overlay?.scene.shading && moments.length === 1;
  const legend = (
    <Legend
      entries={[...(hidesLegend ? [] : legendFor(shown, words)), ...(overlay?.legend ?? [])]}
    />
  );
  const measures = measuresFor(shown);
  // Cheapest by moves on the grid would read as untrue beside a path that leaves the grid.
  const hasLines = shown.some(({ recording }) => recording.solution?.isAnyAngle);
  const verdictOn = (moment: Moment): ComponentChildren =>
    !hasLines &&
    (!hidesSoundVerdict || moment.recording.appraisal?.verdict.consistent === false) && (
      <CompactVerdict moment={moment} />
    );

  if (moments.length === 1) {
    const [moment] = moments;
    return (
      <div class="solo-map">
        {mapOf({ moment, overlay })}
        <div class="map-foot">
          {legend}
          {moment && <Counts {...{ moment, measures }} />}
          {moment && verdictOn(moment)}
        </div>
        {below}
      </div>
    );
  }
  return (
    <div class={`race of-${moments.length}`}>
      {moments.map((moment, i) => {
        const result = store.runs.results.value[i];
        return (
          <div class="racer" key={i} role="group" aria-label={titles[i]}>
            <div class="racer-head">
              <b title={titles[i]}>{titles[i]}</b>
              {moment && <Counts {...{ moment, measures }} />}
            </div>
            {mapOf({ moment, overlay: i === store.selected.value ? overlay : undefined })}
            {moment && (underRun?.(moment, view) ?? verdictOn(moment))}
            {result.status === 'refused' && (
              <p class="field-note">{words.describeFault(result.fault)}</p>
            )}
          </div>
        );
      })}
      <div class="map-foot">
        {legend}
        {below}
      </div>
    </div>
  );
}

interface RunCodeProps {
  store: Store;
  changedFrom?: readonly string[];
  isHidden?: boolean;
}

/** A single run's pseudocode, variables and lists. */
export function RunCode({ store, changedFrom, isHidden }: RunCodeProps): JSX.Element {
  const { title } = useWords().algorithms[store.run.value.algorithm];
  const moment = store.moment.value;
  return (
    <div class="solo-code" hidden={isHidden}>
      <Listing {...{ title, changedFrom }} playback={store.playback} />
      {!isHidden && moment && <StatePanel moment={moment} {...pointingIn(store)} />}
    </div>
  );
}
