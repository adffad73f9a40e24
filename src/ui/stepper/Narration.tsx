import type { ComponentChildren, JSX } from 'preact';
import { algorithmNamed } from '../../engine/catalogue.ts';
import { LIMITS } from '../../engine/limits.ts';
import { nodeName } from '../../engine/maps/map.ts';
import { isMistake } from '../../engine/search/mistake.ts';
import type { Moment } from '../../engine/moment.ts';
import { failureOf } from '../../engine/search/solve.ts';
import { expansionAt, isEnding } from '../../engine/trace/trace.ts';
import { narrate } from '../../i18n/narrate.ts';
import type { Words } from '../../i18n/words.ts';
import { isUnrecorded, type RunResult, type Runs, type Unrecorded } from '../../state/runs.ts';
import type { Store } from '../../state/store.ts';
import { Icon } from '../Icon.tsx';
import { classes } from '../classes.ts';
import { Progress } from '../controls/MessageBar.tsx';
import { Button } from '../controls/fields.tsx';
import { useWords } from '../words.tsx';
import { runTitles } from './run-titles.ts';

interface Props {
  store: Store;
  /** Said in place of the usual sentence. */
  remark?: string;
  /** Follows the reason why a run was refused. */
  remedy?: ComponentChildren;
  /** Follows an ending without a path. */
  offer?: ComponentChildren;
}

/** A sentence on the step, or on why there is none to show. */
export function Narration({ store, remark, remedy, offer }: Props): JSX.Element {
  const words = useWords();
  const { playback } = store;
  const results = store.runs.results.value;
  const unfinished = results.find((each, i) => isUnrecorded(each) && !playback.state.value[i]);
  if (unfinished || results.every(({ status }) => status === 'refused')) {
    return (
      <div class="narration">
        <RunStatus runs={store.runs} result={unfinished ?? store.result} />
        {remedy}
      </div>
    );
  }

  const moments = playback.state.value.filter((moment) => moment !== undefined);
  const ending =
    moments.every(({ isLast }) => isLast) && (moments.some(hasFailed) ? 'failed' : 'succeeded');
  const sentences = [
    playback.isAtBreakpoint.value && words.ui.code.paused,
    results.length === 1 ? narrate(words, moments[0]) : raceReport(store, words),
    ...moments.map(
      ({ isLast, recording: { trace } }) =>
        isLast &&
        trace.skippedSteps > 0 &&
        !isEnding(trace) &&
        words.ui.skipped(trace.skippedSteps, LIMITS.traceBytes / 2 ** 20),
    ),
  ];
  const text = remark ?? sentences.filter(Boolean).join(' ');
  const unrecorded = results.find(isUnrecorded);
  return (
    <Sentence {...{ text, ending }} isPlaying={playback.isPlaying.value}>
      {ending === 'failed' && offer}
      {unrecorded && <StepsToCome runs={store.runs} result={unrecorded} />}
    </Sentence>
  );
}

interface SentenceProps {
  text: string;
  ending?: 'failed' | 'succeeded' | false;
  isPlaying?: boolean;
  children?: ComponentChildren;
}

/** The line above the controls. It is spoken, except during play. */
export function Sentence({ text, ending, isPlaying, children }: SentenceProps): JSX.Element {
  return (
    <div class={classes('narration', ending)}>
      {ending && <Icon name={ending === 'failed' ? 'CircleX' : 'CircleCheck'} size={20} />}
      <p aria-live={isPlaying ? 'off' : 'polite'} aria-atomic="true">
        {/* A new element when play stops, so that the sentence it stopped at is spoken. */}
        <span key={isPlaying}>{text}</span>
      </p>
      {children}
    </div>
  );
}

function RunStatus({ runs, result }: { runs: Runs; result: RunResult }): JSX.Element {
  const { ui, describeFault } = useWords();
  if (result.status === 'refused') return <p role="status">{describeFault(result.fault)}</p>;
  if (result.status === 'running') {
    return (
      <>
        <p role="status">{ui.runs.running}</p>
        <Progress label={ui.runs.running} share={result.progress} />
        <Button label={ui.messages.cancel} onClick={() => runs.stop()} />
      </>
    );
  }
  return (
    <>
      <p role="status">{result.status === 'failed' ? ui.messages.failed : ui.runs.cancelled}</p>
      <Button label={ui.runs.again} onClick={() => runs.resume()} />
    </>
  );
}

/** Beside a run's ending: how the recording of its steps is going, if that takes long enough to tell. */
function StepsToCome({ runs, result }: { runs: Runs; result: Unrecorded }): JSX.Element | null {
  const { ui } = useWords();
  if (result.status !== 'running')
    return <Button label={ui.runs.record} onClick={() => runs.resume()} />;
  return result.progress === undefined ? null : (
    <>
      <Progress label={ui.runs.recording} share={result.progress} />
      <Button isTerse label={ui.messages.cancel} icon="X" onClick={() => runs.stop()} />
    </>
  );
}

function hasFailed({ recording: { solution, ordering, problem } }: Moment): boolean {
  return solution
    ? solution.cycle !== undefined || (!solution.found && problem.goals.length > 0)
    : ordering !== undefined && 'cycle' in ordering;
}

function raceReport({ setup, playback }: Store, words: Words): string {
  const { race } = words.ui;
  const tick = playback.position.value;
  if (tick === 0) return race.ready;
  const titles = runTitles(setup.value, words);
  const reports = playback.state.value.flatMap((moment, i) => {
    if (!moment) return [];
    const { algorithm, solution, problem, trace } = moment.recording;
    // A wrong version is named for what it does, which would read as part of the sentence.
    const title = isMistake(algorithmNamed(algorithm)) ? `“${titles[i]}”` : titles[i];
    if (!moment.isLast) {
      const report = moment.side === 0 ? race.searching : race.searchingBack;
      return report(title, nodeName(problem.map, expansionAt(trace, tick - 1).node));
    }
    if (!solution || (problem.goals.length === 0 && !solution.cycle)) return race.finished(title);
    const fallback = solution.nearest?.path.at(-1);
    if (fallback !== undefined) {
      const went = words.topics.anyAngle.wentNear(nodeName(problem.map, fallback));
      return [race.noPath(title, solution.expanded), went];
    }
    return solution.found
      ? race.found(title, solution.cost, solution.expanded)
      : race[failureOf(solution)](title, solution.expanded);
  });
  return reports.join(' ');
}
