import { algorithmNamed } from '../engine/catalogue.ts';
import type { RunChoice } from '../engine/document/setup.ts';
import { Moment } from '../engine/moment.ts';
import type { Recording } from '../engine/recording.ts';
import { Cursor } from '../engine/trace/cursor.ts';
import {
  expansionAt,
  expansionCount,
  isEnding,
  lastStep,
  lineAt,
  type Trace,
} from '../engine/trace/trace.ts';

/** Anything that the stepper can step: a listing, a number of steps, and the state at each. */
export interface Steppable<State> {
  /** Lines of code by label. Empty where a step is not one line, as in a race. */
  readonly listing: Readonly<Record<string, string>>;
  /** The lines on which stepping by iteration stops. */
  readonly iterations: readonly string[];
  readonly lastStep: number;
  /** True while the steps before the last are still to come. Play waits for them. */
  readonly isPending?: boolean;
  /** The label of the line that a step ran. */
  lineAt(step: number): string | undefined;
  stateAt(step: number): State;
}

/** Each run at one step. A run that has no recording, or none yet, has no moment. */
export type Moments = readonly (Moment | undefined)[];

/**
 * One run line by line, or several on a clock that ticks by expansion, so that shorter pseudocode
 * wins nothing. The moments of one step are good until the next is asked for. A cursor weighs as
 * much as a run's state, so a caller whose runs arrive one by one keeps its `cursors`.
 */
export function steppableRuns(
  runs: readonly RunChoice[],
  recordings: readonly (Recording | undefined)[],
  cursors = new WeakMap<Trace, Cursor>(),
): Steppable<Moments> {
  const traces = recordings.flatMap((recording) => recording?.trace ?? []);
  for (const trace of traces) if (!cursors.has(trace)) cursors.set(trace, new Cursor(trace));
  const isRace = runs.length > 1;
  // An ending has counted what it did not keep, so the reader's place holds when the rest arrives.
  const lengthOf = (trace: Trace): number =>
    isRace
      ? Math.max(1, isEnding(trace) ? trace.skippedExpansions : expansionCount(trace))
      : isEnding(trace)
        ? trace.skippedSteps
        : lastStep(trace);
  const stepOf = (trace: Trace, position: number): number | undefined => {
    if (isEnding(trace)) return position >= lengthOf(trace) ? 0 : undefined;
    return isRace ? stepAtTick(trace, position) : position;
  };
  const moments = {
    lastStep: Math.max(0, ...traces.map(lengthOf)),
    isPending: traces.some(isEnding),
    stateAt: (position: number): Moments =>
      recordings.map((recording) => {
        const step = recording && stepOf(recording.trace, position);
        if (!recording || step === undefined) return undefined;
        return new Moment(recording, cursors.get(recording.trace) as Cursor, step);
      }),
  };
  if (isRace) return { ...moments, listing: {}, iterations: [], lineAt: () => undefined };

  const algorithm = algorithmNamed(runs[0].algorithm);
  const trace = traces.at(0);
  return {
    ...moments,
    listing: algorithm.pseudocode(runs[0].settings, recordings[0]?.problem),
    iterations: algorithm.iterations,
    lineAt(position) {
      const step = trace && stepOf(trace, position);
      return step === undefined ? undefined : lineAt(trace as Trace, step);
    },
  };
}

/** The step of a run's nth expansion. Its last expansion counts as its end. */
export function stepAtTick(trace: Trace, tick: number): number {
  if (tick === 0) return 0;
  return tick >= expansionCount(trace) ? lastStep(trace) : expansionAt(trace, tick - 1).step;
}
