import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NO_NODE, type Problem } from '../../engine/maps/map.ts';
import { classes } from '../classes.ts';
import { useKit } from '../kit.ts';
import type { Lens } from '../map/lens.ts';
import { Legend } from '../map/Legend.tsx';
import type { MapActions } from '../map/use-map-input.ts';
import type { LabelChoice } from '../picture/scene.ts';
import { CompactVerdict } from './CompactVerdict.tsx';
import { Counts } from './Counts.tsx';
import { Narration } from './Narration.tsx';
import { Pseudocode } from './Pseudocode.tsx';
import { runTitles } from './run-titles.ts';
import { legendFor, type Overlay, RunMap } from './RunMap.tsx';
import { staged } from './staged.ts';
import { type Pointing, StatePanel } from './StatePanel.tsx';
import { handlePlaybackKey, Transport } from './Transport.tsx';
import type { Shown, StageState } from './use-stage.ts';

export interface StageProps {
  stage: StageState;
  actions: MapActions;
  labels: LabelChoice;
  showsCode: boolean;
  changedFrom?: readonly string[];
  overlay?: Overlay;
  /** Which run the overlay belongs to. */
  overlaid?: number;
  unsolved?: Problem;
  lens?: Lens;
  /** Stands in for the narration while there is no run to narrate. */
  status?: ComponentChildren;
  /** Said in place of the usual narration. */
  remark?: string;
  /** Goes under each map, when there are several. */
  underRun?: (run: Shown, pointing: Pointing) => ComponentChildren;
  /** Stands in for the narration and the controls, and moves the run on itself. */
  takeover?: ComponentChildren;
  toolbar?: ComponentChildren;
  /** Stands beside the map where there is room, and otherwise below the controls. */
  aside?: ComponentChildren;
  /** Goes below the controls. */
  children?: ComponentChildren;
}

/** The stepper: one run with its code and state, or several side by side. */
export function Stage(props: StageProps): JSX.Element {
  const { stage, actions, labels, showsCode, changedFrom, overlay, toolbar, aside, children } =
    props;
  const { overlaid = 0, unsolved, lens, status, takeover } = props;
  const { ui } = useKit();
  const { shown, playback } = stage;
  const [pointed, onPoint] = useState(NO_NODE);
  const view = { labels, unsolved, lens, actions, pointed, onPoint };
  const titles = runTitles(shown, ui);
  const legend = (
    <Legend
      entries={[
        ...(overlay?.scene.shading && shown.length === 1 ? [] : legendFor(shown, ui)),
        ...(overlay?.legend ?? []),
      ]}
    />
  );
  const [first] = shown;
  // A search with a stack or a plain queue is judged by its moves. Three maps leave no room for them.
  const showsMoves =
    shown.length < 3 &&
    shown.some(({ recording }) => recording.trace.frontiers[0]?.kind !== 'priority');

  return (
    <div
      ref={(element) => void (element && staged.set(element, props))}
      class={classes(
        'stage',
        aside !== undefined && !showsCode && shown.length === 1 && 'with-aside',
        (unsolved !== undefined || Boolean(status)) && 'outdated',
        takeover !== undefined && 'predicting',
      )}
      role="group"
      aria-label={ui.figure(titles)}
      aria-description={ui.keyHelp}
      tabIndex={0}
      data-keys
      onKeyDown={(event) => takeover ?? handlePlaybackKey(event, playback)}
    >
      {toolbar}
      {shown.length === 1 ? (
        <div class={classes('solo', showsCode && 'with-code')}>
          <div class="solo-map">
            <RunMap shown={first} overlay={overlay} {...view} />
            <div class="map-foot">
              {legend}
              <Counts shown={first} showsMoves={showsMoves} />
              <CompactVerdict shown={first} />
            </div>
          </div>
          <div class="solo-code" hidden={!showsCode}>
            <Pseudocode
              shown={first}
              changedFrom={changedFrom}
              breakpoints={stage.breakpoints}
              onToggle={stage.toggleBreakpoint}
            />
            {showsCode && <StatePanel shown={first} pointed={pointed} onPoint={onPoint} />}
          </div>
        </div>
      ) : (
        <div class={`race of-${shown.length}`}>
          {shown.map((run, i) => (
            <div class="racer" key={i} role="group" aria-label={titles[i]}>
              <div class="racer-head">
                <b title={titles[i]}>{titles[i]}</b>
                <Counts shown={run} showsMoves={showsMoves} />
              </div>
              <RunMap shown={run} overlay={i === overlaid ? overlay : undefined} {...view} />
              {props.underRun?.(run, view) ?? <CompactVerdict shown={run} />}
            </div>
          ))}
          <div class="map-foot">{legend}</div>
        </div>
      )}
      {takeover ?? (
        <>
          {status ? (
            <div class="narration">{status}</div>
          ) : (
            <Narration stage={stage} remark={props.remark} />
          )}
          <Transport stage={stage} />
        </>
      )}
      {aside && <div class="stage-aside">{aside}</div>}
      {children}
    </div>
  );
}
