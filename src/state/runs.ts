import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { algorithmNamed } from '../engine/catalogue.ts';
import { type Setup, tasksOf } from '../engine/document/setup.ts';
import { type Fault, InputError } from '../engine/input-error.ts';
import { LIMITS } from '../engine/limits.ts';
import { isPartial, nodeCount } from '../engine/maps/map.ts';
import type { Recording, Task } from '../engine/recording.ts';
import { endingInPage, recordInPage } from './in-page.ts';
import { isLarge, runJob, warmUp } from './jobs/run-job.ts';

/** A run that has no recording yet. On a large map, its ending is made first. */
export interface Unrecorded {
  readonly status: 'running' | 'stopped' | 'failed';
  readonly progress?: number;
  readonly ending?: Recording;
}

/** What has become of a run. */
export type RunResult =
  | { readonly status: 'ready'; readonly recording: Recording }
  | { readonly status: 'refused'; readonly fault: Fault }
  | Unrecorded;

type Recordings = readonly (Recording | undefined)[];

/** Lets a stroke or a word finish before a long run starts. */
const SETTLE_MS = 120;
/** Past this many cells over all its runs, a race is recorded only when its steps are wanted. */
const MOST_CELLS_UNASKED = LIMITS.side ** 2;
const RUNNING: RunResult = { status: 'running' };

export function isUnrecorded(result: RunResult): result is Unrecorded {
  return result.status !== 'ready' && result.status !== 'refused';
}

/** Keeps a result for each run of a set-up. None is ever left over from an earlier set-up. */
export class Runs {
  readonly #setup: ReadonlySignal<Setup>;
  readonly #position: ReadonlySignal<number>;
  /** What has become of each run that is too long for the page, by its place. */
  readonly #reports = signal<Readonly<Record<number, RunResult>>>({});
  #reported: Setup | undefined;
  #job: AbortController | undefined;
  #recordings: Recordings = [];
  #shown: Recordings = [];

  /** Undefined for a run that is too long for the page itself. */
  readonly #quick = computed(() => {
    const setup = this.#setup.value;
    return tasksOf(setup).map((task, i) => this.#runQuickly(setup.runs[i].algorithm, task));
  });

  readonly results = computed((): readonly RunResult[] => {
    const [setup, reports] = [this.#setup.value, this.#reports.value];
    return this.#quick.value.map(
      (quick, i) => quick ?? ((setup === this.#reported && reports[i]) || RUNNING),
    );
  });

  /** The runs that can be stepped. */
  readonly recordings = computed(() => {
    const now = this.results.value.map((each) =>
      'recording' in each ? each.recording : undefined,
    );
    return (this.#recordings = unlessSame(now, this.#recordings));
  });

  /** Those, and the endings of the others. */
  readonly shown = computed(() => {
    const results = this.results.value;
    // Showing a recording takes a copy of its state, so a heavy race lets its workers end first.
    const waits =
      this.#isHeavy() && results.some((each) => each.status === 'running' && !each.ending);
    const now = results.map(
      (each, i) => (waits ? undefined : this.recordings.value[i]) ?? endingOf(each),
    );
    return (this.#shown = unlessSame(now, this.#shown));
  });

  /** Stops following the set-up, and ends any work on it. */
  readonly dispose: () => void;

  /** `position` is the step that the reader wants, which is Infinity for the end. */
  constructor(setup: ReadonlySignal<Setup>, position: ReadonlySignal<number>) {
    this.#setup = setup;
    this.#position = position;
    const stopFollowing = effect(() => {
      this.#reported = setup.value;
      untracked(() => this.#begin());
      return () => this.#job?.abort();
    });
    const stopWatching = position.subscribe((step) => {
      const isWaiting = (each: RunResult): boolean => each.status === 'stopped' && !!each.ending;
      if (step < Infinity && this.results.value.some(isWaiting)) this.resume();
    });
    this.dispose = () => {
      stopFollowing();
      stopWatching();
    };
  }

  stop(): void {
    this.#job?.abort();
    for (const i of this.#unrecorded()) this.#update(i, 'stopped');
  }

  /** Records every run that has no recording. */
  resume(): void {
    this.#start({ isAsked: true });
  }

  #begin(): void {
    const [setup, earlier] = [this.#setup.value, Object.values(this.#reports.value).map(endingOf)];
    const tasks = tasksOf(setup);
    this.#reports.value = {};
    for (const i of this.#unrecorded().filter((place) => this.#hasEnding(place))) {
      const { algorithm } = setup.runs[i];
      const ending =
        madeOf(earlier, algorithm, tasks[i]) ?? endingInPage(algorithm, tasks[i], tasks.length);
      this.#report(i, { status: 'running', ending });
    }
    this.#start({ isAsked: false });
  }

  #start({ isAsked }: { isAsked: boolean }): void {
    this.#job?.abort();
    if (this.#unrecorded().length === 0) return;
    for (const i of this.#unrecorded()) this.#update(i, 'running');
    const { signal } = (this.#job = new AbortController());
    // A page that is being built has no workers.
    if (typeof Worker !== 'undefined') warmUp();
    setTimeout(() => signal.aborted || this.#work(isAsked, signal), SETTLE_MS);
  }

  async #work(isAsked: boolean, signal: AbortSignal): Promise<void> {
    const isHeavy = this.#isHeavy();
    const wantsSteps = (): boolean => (isHeavy && isAsked) || this.#position.value < Infinity;
    for (const i of this.#unrecorded()) {
      if (!wantsSteps() && this.#hasEnding(i) && !this.shown.value[i])
        await this.#runInWorker('recordEnding', i, signal);
    }
    if (isHeavy && !wantsSteps()) return this.stop();
    // A heavy race's endings would add half again to the memory that recording it takes.
    if (isHeavy) for (const i of this.#unrecorded()) this.#report(i, RUNNING);
    for (const i of this.#unrecorded()) await this.#runInWorker('record', i, signal);
  }

  #isHeavy(): boolean {
    const { problem, runs } = this.#setup.value;
    return nodeCount(problem.map) * runs.length > MOST_CELLS_UNASKED;
  }

  /** Elsewhere, what takes the time is not the recording. */
  #hasEnding(place: number): boolean {
    const { problem, runs } = this.#setup.value;
    const isSearch = algorithmNamed(runs[place].algorithm).kind === 'search';
    return isSearch && isLarge(problem) && !isPartial(problem.map);
  }

  #runQuickly(algorithm: string, task: Task): RunResult | undefined {
    try {
      const recording = madeOf(this.#recordings, algorithm, task) ?? recordInPage(algorithm, task);
      return recording && { status: 'ready', recording };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { status: 'refused', fault: error.fault };
    }
  }

  /** Never settles once it is aborted. */
  async #runInWorker(
    job: 'record' | 'recordEnding',
    place: number,
    signal: AbortSignal,
  ): Promise<void> {
    const setup = this.#setup.value;
    const [{ algorithm }, task] = [setup.runs[place], tasksOf(setup)[place]];
    const onProgress = (progress: number): void => this.#update(place, 'running', progress);
    try {
      const made = await runJob(job, { algorithm, task }, { signal, onProgress });
      // The page's own task, so that the worker's copy of the map can go, unless the run added to it.
      const { problem } = isPartial(task.problem.map) ? made : task;
      const recording = { ...made, ...task, problem };
      this.#report(
        place,
        job === 'record'
          ? { status: 'ready', recording }
          : { status: 'running', ending: recording },
      );
    } catch (error) {
      if (error instanceof InputError)
        this.#report(place, { status: 'refused', fault: error.fault });
      else this.#update(place, 'failed');
    }
  }

  /** The places of the runs that have no recording, and have not been refused. */
  #unrecorded(): number[] {
    return this.results.value.flatMap((result, i) => (isUnrecorded(result) ? [i] : []));
  }

  #update(place: number, status: Unrecorded['status'], progress?: number): void {
    this.#report(place, { status, progress, ending: endingOf(this.results.value[place]) });
  }

  #report(place: number, result: RunResult): void {
    this.#reports.value = { ...this.#reports.value, [place]: result };
  }
}

function endingOf(result: RunResult): Recording | undefined {
  return isUnrecorded(result) ? result.ending : undefined;
}

/** Changing one run of a race leaves the others as they are. */
function madeOf(known: Recordings, algorithm: string, task: Task): Recording | undefined {
  return known.find(
    (old) =>
      old?.algorithm === algorithm &&
      old.problem === task.problem &&
      old.settings === task.settings &&
      old.seed === task.seed,
  );
}

/** The very same list while only progress is reported, so that nothing is redrawn. */
function unlessSame(now: Recordings, old: Recordings): Recordings {
  return now.length === old.length && now.every((each, i) => each === old[i]) ? old : now;
}
