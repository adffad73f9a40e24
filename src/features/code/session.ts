import { batch, computed, signal } from '@preact/signals';
import type { Setup } from '../../engine/document/setup.ts';
import type { CheckResult } from '../../engine/program/check.ts';
import type { Diagnosis } from '../../engine/program/diagnose.ts';
import { inputsFor } from '../../engine/program/inputs.ts';
import { judge } from '../../engine/program/judge.ts';
import {
  type MovementName,
  movementName,
  type OtherTerms,
  otherTermsFor,
} from '../../engine/program/other-terms.ts';
import { type Aim, type Program, PROGRAM_LIMITS } from '../../engine/program/program.ts';
import { type ProgramState, Replay, resultOf } from '../../engine/program/replay.ts';
import {
  guessRoles,
  holdingsAt,
  type Role,
  withRoles,
} from '../../engine/program/variables/roles.ts';
import type { Runner } from '../../engine/program/runner.ts';
import { isUnfit, type ProgramTask, taskFor, type Unfit } from '../../engine/program/task.ts';
import { Playback } from '../../state/playback.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import type { Draft } from './draft.ts';
import type { LineMarks } from './editor.ts';
import { type ProgramRun, steppableProgram } from './program-run.ts';
import { LoadError } from './sandbox/load.ts';
import { valueText } from './value-text.ts';

/** Why there is no run to show. */
export type Trouble = 'stopped' | 'no-call' | 'unloaded' | 'broken' | Unfit;

/** A check, with what it was a check of. */
export interface Checked extends CheckResult {
  readonly program: Program;
  readonly aim: Aim;
  readonly movement: MovementName;
  /** The failing map again, traced. */
  readonly run?: ProgramRun;
  readonly diagnosis?: Diagnosis;
  readonly otherTerms?: OtherTerms;
  /** After a pass: what that did for the exercise, and the aim that it was set with. */
  readonly exercise?: { id: string; aim: Aim; standing: 'solved' | 'unsaved' | 'other-aim' };
}

/** Runs and checks a draft when asked to, and shows the outcome for as long as it is true of it. */
export class Session {
  readonly draft: Draft;
  readonly playback: Playback<ProgramState | undefined>;
  readonly work = signal<'running' | 'checking'>();
  /** Of a check, from 0 to 1. */
  readonly progress = signal<number>();
  readonly #runner: Runner;
  readonly #markSolved: (exercise: string) => boolean;
  readonly #run = signal<ProgramRun>();
  readonly #checked = signal<Checked>();
  readonly #trouble = signal<{ trouble: Trouble; program: Program; setup: Setup }>();
  readonly #chosenRoles = signal<ReadonlyMap<string, Role>>(new Map());
  #job: AbortController | undefined;

  /** The latest run, unless the code or the map has changed since. */
  readonly current = computed(() => this.#ifCurrent(this.#run.value));
  readonly trouble = computed(() => this.#ifCurrent(this.#trouble.value)?.trouble);
  readonly isStale = computed(() => !!this.#run.value && !this.current.value);
  readonly wasChecked = computed(() => !!this.#checked.value);
  readonly isTried = computed(() => !!(this.#run.value ?? this.#checked.value));

  readonly judgement = computed(() => {
    const run = this.current.value;
    return run && judge(run.replay.report, run.task, this.draft.aim.value);
  });
  readonly otherTerms = computed(() => {
    const [run, judgement] = [this.current.value, this.judgement.value];
    if (!run || !judgement) return undefined;
    return otherTermsFor(run.replay.report, judgement, run.program.call, this.draft.aim.value);
  });
  readonly roles = computed(() => {
    const run = this.current.value;
    return run && withRoles(run.roles, this.#chosenRoles.value);
  });
  readonly holdings = computed(() => {
    const [state, roles] = [this.playback.state.value, this.roles.value];
    return state && roles ? holdingsAt(state, roles) : [];
  });

  readonly marks = computed((): LineMarks => {
    const state = this.playback.state.value;
    const failure = state?.isLast ? this.current.value?.replay.report.failure : undefined;
    const breakpoints = this.playback.breakpoints.value.map(Number);
    return { running: state?.line, failed: failure?.line, breakpoints };
  });

  /** The latest check, unless what it checked has changed since. */
  readonly verdict = computed(() => {
    const checked = this.#checked.value;
    const isCurrent =
      checked &&
      isSame(checked.program, this.draft.program.value) &&
      checked.aim === this.draft.aim.value &&
      checked.movement === movementName(this.draft.movement.value);
    return isCurrent ? checked : undefined;
  });
  readonly showsFailure = computed(() => {
    const run = this.verdict.value?.run;
    return !!run && run.replay === this.current.value?.replay;
  });

  constructor(draft: Draft, runner: Runner, markSolved: (exercise: string) => boolean) {
    this.draft = draft;
    this.#runner = runner;
    this.#markSolved = markSolved;
    this.playback = new Playback(computed(() => steppableProgram(this.current.value)));
    draft.opened.subscribe(() => this.#forget());
    this.playback.isPlaying.subscribe((isPlaying) => isPlaying && void this.#runToPlay());
  }

  run(): Promise<void> {
    return this.#attempt('running', async (program, signal) => {
      const { setup, problem, run } = this.draft.store;
      const task = taskFor(program, { problem: problem.value, settings: run.value.settings });
      if (isUnfit(task)) return this.#say(task);
      this.#show(await this.#trace(program, setup.value, task, signal));
    });
  }

  check(): Promise<void> {
    return this.#attempt('checking', async (program, signal) => {
      const [aim, movement] = [this.draft.aim.value, this.draft.movement.value];
      const onProgress = (share: number): void => void (this.progress.value = share);
      this.#checked.value = undefined;
      const { check, diagnose } = await loadOnDemand(() => import('./checking.ts'));
      const result = await check(program, this.#runner, { aim, movement, signal, onProgress });
      signal.throwIfAborted();
      const checked = { ...result, program, aim, movement: movementName(movement) };
      if (!result.failed) {
        // Beside a pass, there is no call to say that an earlier run is out of date.
        this.#run.value = this.current.value;
        this.#checked.value = { ...checked, exercise: this.#credit(aim) };
        return;
      }
      const { failed } = result;
      const run = await this.#trace(program, this.draft.store.setup.value, failed.task, signal);
      // A program that is random, or reads the clock, may not fail in the same way twice.
      const again = judge(run.replay.report, run.task, aim);
      const diagnosis = diagnose(run.replay, run.roles, again, aim);
      const otherTerms = otherTermsFor(run.replay.report, again, program.call, aim);
      batch(() => {
        this.#checked.value = { ...checked, run, diagnosis, otherTerms };
        this.showFailure();
      });
    });
  }

  stop(): void {
    if (!this.work.value) return;
    batch(() => {
      this.#end();
      this.#say('stopped');
    });
  }

  /** Puts the map on which the check failed on screen, with its run. */
  showFailure(step = Infinity): void {
    const run = this.verdict.value?.run;
    if (!run) return;
    batch(() => {
      // Code that never started has nothing to show on any map.
      const hasStarted = run.replay.lastStep > 0;
      if (hasStarted && !this.showsFailure.value) this.draft.borrow(run.task);
      this.#show({ ...run, setup: this.draft.store.setup.value }, step);
    });
  }

  setRole(holding: string, role: Role): void {
    this.#chosenRoles.value = new Map(this.#chosenRoles.value).set(holding, role);
  }

  /** Play is a request to run, when there is no run to play. */
  async #runToPlay(): Promise<void> {
    if (this.current.value || this.work.value) return;
    await this.run();
    if (this.playback.last.value > 0) this.playback.togglePlay();
  }

  async #attempt(
    work: 'running' | 'checking',
    act: (program: Program, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.#end();
    const program = this.draft.program.value;
    if (program.call.trim() === '') return this.#say('no-call');
    const { signal } = (this.#job = new AbortController());
    batch(() => {
      this.playback.seek(this.playback.position.value);
      this.draft.store.messages.say();
      this.#trouble.value = undefined;
      this.work.value = work;
    });
    try {
      await act(program, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#say(error instanceof LoadError ? 'unloaded' : 'broken');
      if (!(error instanceof LoadError)) console.error(error);
    }
    if (!signal.aborted) this.#end();
  }

  async #trace(
    program: Program,
    setup: Setup,
    task: ProgramTask,
    signal: AbortSignal,
  ): Promise<ProgramRun> {
    const inputs = [inputsFor(task)];
    const request = { program, inputs, isTraced: true, steps: PROGRAM_LIMITS.steps };
    const [report] = await this.#runner(request, signal);
    signal.throwIfAborted();
    const replay = new Replay(report);
    const result = valueText(resultOf(report), program.language);
    return { program, setup, task, replay, result, roles: guessRoles(replay, task) };
  }

  #show(run: ProgramRun, step = Infinity): void {
    batch(() => {
      this.#run.value = run;
      this.#trouble.value = undefined;
      this.playback.seek(step);
    });
  }

  #credit(aim: Aim): Checked['exercise'] {
    const id = this.draft.exercise.value;
    if (id === undefined) return undefined;
    const setAim = this.draft.starter.value?.aim ?? aim;
    if (setAim !== aim) return { id, aim: setAim, standing: 'other-aim' };
    return { id, aim, standing: this.#markSolved(id) ? 'solved' : 'unsaved' };
  }

  #say(trouble: Trouble): void {
    const { program, store } = this.draft;
    this.#trouble.value = { trouble, program: program.value, setup: store.setup.value };
  }

  #ifCurrent<Held extends { program: Program; setup: Setup }>(held?: Held): Held | undefined {
    const { program, store } = this.draft;
    return held?.setup === store.setup.value && isSame(held.program, program.value)
      ? held
      : undefined;
  }

  #end(): void {
    this.#job?.abort();
    batch(() => {
      this.work.value = undefined;
      this.progress.value = undefined;
    });
  }

  #forget(): void {
    batch(() => {
      this.#end();
      this.#run.value = this.#checked.value = this.#trouble.value = undefined;
      this.#chosenRoles.value = new Map();
      this.playback.breakpoints.value = [];
    });
  }
}

function isSame(a: Program, b: Program): boolean {
  return a.language === b.language && a.source === b.source && a.call === b.call;
}
