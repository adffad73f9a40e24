import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { algorithmNamed } from '../engine/catalogue.ts';
import { type Setup, tasksOf } from '../engine/document/setup.ts';
import { recordWithFindings } from '../engine/findings.ts';
import { type Fault, InputError } from '../engine/input-error.ts';
import { isPartial } from '../engine/maps/map.ts';
import type { Recording, Task } from '../engine/recording.ts';
import { isLarge, runJob } from './jobs/run-job.ts';

/** What has become of a run. */
export type RunResult =
  | { readonly status: 'ready'; readonly recording: Recording }
  | { readonly status: 'refused'; readonly fault: Fault }
  | { readonly status: 'running'; readonly progress?: number }
  | { readonly status: 'stopped' | 'failed' };

/** As much as the page does itself before it hands a run to the worker, which can be stopped. */
export const QUICK_EXPANSIONS = 20_000;
/** The same for a search in rounds, whose expansions take more steps and often never end. */
const QUICK_EXPANSIONS_IN_ROUNDS = 5000;
/** Lets a stroke or a word finish before a long run starts. */
const SETTLE_MS = 120;
const RUNNING: RunResult = { status: 'running' };

/** Keeps a result for each run of a set-up. None is ever left over from an earlier set-up. */
export class Runs {
  readonly #setup: ReadonlySignal<Setup>;
  /** What the worker has said, by the place of the run. */
  readonly #reports = signal<Readonly<Record<number, RunResult>>>({});
  #reported: Setup | undefined;
  #job: AbortController | undefined;
  #recordings: readonly (Recording | undefined)[] = [];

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

  /** The very same list while only progress is reported, so that nothing is redrawn. */
  readonly recordings = computed(() => {
    const now = this.results.value.map((result) =>
      result.status === 'ready' ? result.recording : undefined,
    );
    const old = this.#recordings;
    const isSame = now.length === old.length && now.every((recording, i) => recording === old[i]);
    return isSame ? old : (this.#recordings = now);
  });

  /** Stops following the set-up, and ends any work on it. */
  readonly dispose: () => void;

  constructor(setup: ReadonlySignal<Setup>) {
    this.#setup = setup;
    this.dispose = effect(() => {
      this.#reported = setup.value;
      untracked(() => {
        this.#reports.value = {};
        this.resume();
      });
      return () => this.#job?.abort();
    });
  }

  stop(): void {
    this.#job?.abort();
    for (const i of this.#placesOf('running')) this.#report(i, { status: 'stopped' });
  }

  /** Starts every run that has not finished. */
  resume(): void {
    this.#job?.abort();
    const places = this.#placesOf('running', 'stopped', 'failed');
    if (places.length === 0) return;
    for (const i of places) this.#report(i, RUNNING);
    const { signal } = (this.#job = new AbortController());
    setTimeout(async () => {
      for (const i of places) if (!signal.aborted) await this.#runInWorker(i, signal);
    }, SETTLE_MS);
  }

  #runQuickly(algorithm: string, task: Task): RunResult | undefined {
    // Changing one run of a race leaves the others as they are.
    const known = this.#recordings.find(
      (old) =>
        old?.algorithm === algorithm &&
        old.problem === task.problem &&
        old.settings === task.settings &&
        old.seed === task.seed,
    );
    if (known) return { status: 'ready', recording: known };
    if (isLarge(task.problem)) return undefined;
    try {
      const chosen = algorithmNamed(algorithm);
      const maxExpansions = 'rounds' in chosen ? QUICK_EXPANSIONS_IN_ROUNDS : QUICK_EXPANSIONS;
      return { status: 'ready', recording: recordWithFindings(chosen, { ...task, maxExpansions }) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.fault.code === 'too-many-expansions'
        ? undefined
        : { status: 'refused', fault: error.fault };
    }
  }

  async #runInWorker(place: number, signal: AbortSignal): Promise<void> {
    const setup = this.#setup.value;
    const task = tasksOf(setup)[place];
    const onProgress = (progress: number): void =>
      this.#report(place, { status: 'running', progress });
    try {
      const { algorithm } = setup.runs[place];
      const recording = await runJob('record', { algorithm, task }, { signal, onProgress });
      // The page's own task, so that the worker's copy of the map can go, unless the run added to it.
      const { problem } = isPartial(task.problem.map) ? recording : task;
      this.#report(place, { status: 'ready', recording: { ...recording, ...task, problem } });
    } catch (error) {
      const isRefused = error instanceof InputError;
      this.#report(
        place,
        isRefused ? { status: 'refused', fault: error.fault } : { status: 'failed' },
      );
    }
  }

  #placesOf(...statuses: RunResult['status'][]): number[] {
    return this.results.value.flatMap(({ status }, i) => (statuses.includes(status) ? [i] : []));
  }

  #report(place: number, result: RunResult): void {
    this.#reports.value = { ...this.#reports.value, [place]: result };
  }
}
