import type { ComponentChildren, JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/fields.tsx';
import { InCourseTerms, useWords } from '../words.tsx';
import { KeyboardStage } from './KeyboardStage.tsx';
import { Narration } from './Narration.tsx';
import { RunCode, RunMaps, type RunMapsProps } from './RunViews.tsx';
import { Transport } from './Transport.tsx';
import { runTitles } from './run-titles.ts';

export interface StageProps extends RunMapsProps {
  changedFrom?: readonly string[];
  /** Said in place of the usual narration. */
  remark?: string;
  /** Stands in for the narration and the controls, and moves the run on itself. */
  takeover?: ComponentChildren;
  toolbar?: ComponentChildren;
  /** Stands where a single run's code would, while that is folded away. */
  panel?: ComponentChildren;
  /** Stands beside the map where there is room, and otherwise below the controls. */
  aside?: ComponentChildren;
  /** Goes below the controls. */
  children?: ComponentChildren;
}

/** The stepper: one run with its code and state, or several side by side. */
export function Stage(props: StageProps): JSX.Element {
  const { store, toolbar, takeover, remark, aside, children } = props;
  const words = useWords();
  const { playback } = store;
  const setup = store.setup.value;
  const isSolo = setup.runs.length === 1;
  return (
    <InCourseTerms rules={store.rules.value}>
      <KeyboardStage
        class={classes(
          aside !== undefined && !store.showsCode.value && isSolo && 'with-aside',
          store.runs.recordings.value.every((recording) => !recording) && 'unsolved',
          takeover !== undefined && 'predicting',
        )}
        hasStore
        titles={runTitles(setup, words)}
        playback={takeover === undefined ? playback : undefined}
      >
        {toolbar}
        {isSolo ? (
          <div class={classes('solo', store.showsCode.value && 'with-code')}>
            <RunMaps {...props} />
            <RunCode
              store={store}
              changedFrom={props.changedFrom}
              isHidden={!store.showsCode.value}
            />
            {!store.showsCode.value && props.panel}
          </div>
        ) : (
          <RunMaps {...props} />
        )}
        {takeover ?? (
          <>
            <Narration {...{ store, remark }} />
            <Transport playback={playback} />
          </>
        )}
        {aside && <div class="stage-aside">{aside}</div>}
        {children}
      </KeyboardStage>
    </InCourseTerms>
  );
}

export function CodeButton({ store: { showsCode } }: { store: Store }): JSX.Element {
  const label = useWords().ui.code.toggle;
  return (
    <Button
      label={label}
      icon="Code"
      isPressed={showsCode.value}
      onClick={() => (showsCode.value = !showsCode.value)}
    />
  );
}
