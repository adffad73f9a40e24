import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Steppable } from './steppable.ts';

export type Unit = 'line' | 'iteration';

/** Both ends are included. */
export interface StepRange {
  readonly from: number;
  readonly to: number;
}

export interface PlaybackOptions {
  readonly unit?: Unit;
  readonly speed?: number;
  /** The only steps that may be shown. */
  readonly range?: StepRange;
}

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256, 4096];
const MOVES_PER_SECOND = 4;

/** Where the reader is in something steppable, and the ways to move through it. */
export class Playback<State = unknown> {
  readonly steppable: ReadonlySignal<Steppable<State>>;
  readonly unit: Signal<Unit>;
  readonly speed: Signal<number>;
  readonly breakpoints = signal<readonly string[]>([]);
  readonly #range: StepRange;
  readonly #wanted = signal(0);
  readonly #mode = signal<'still' | 'playing' | 'breakpoint'>('still');
  /** Moves that play has earned but not yet made. */
  #owed = 0;

  /** The step asked for, which a shorter run may not reach. Infinity stays at the end of any. */
  readonly wanted: ReadonlySignal<number> = this.#wanted;
  readonly last = computed(() => Math.min(this.#range.to, this.steppable.value.lastStep));
  readonly first = computed(() => Math.min(this.#range.from, this.last.value));
  readonly position = computed(() => this.#clamp(this.#wanted.value));
  readonly state = computed(() => this.steppable.value.stateAt(this.position.value));
  readonly line = computed(() => this.steppable.value.lineAt(this.position.value));
  readonly isPlaying = computed(() => this.#mode.value === 'playing');
  /** Whether play has just been stopped by a breakpoint. */
  readonly isAtBreakpoint = computed(() => this.#mode.value === 'breakpoint');

  constructor(steppable: ReadonlySignal<Steppable<State>>, options: PlaybackOptions = {}) {
    this.steppable = steppable;
    this.unit = signal(options.unit ?? 'line');
    this.speed = signal(options.speed ?? 1);
    this.#range = options.range ?? { from: 0, to: Infinity };
  }

  seek(step: number): void {
    this.#goTo(step, 'still');
  }

  stepBy(moves: number): void {
    this.seek(this.#after(moves));
  }

  togglePlay(): void {
    const position = this.position.value;
    if (this.isPlaying.value) return this.seek(position);
    this.#owed = 1;
    this.#goTo(position === this.last.value ? 0 : position, 'playing');
  }

  /** Plays on for some milliseconds. Whoever shows the playback calls this at each frame. */
  advance(elapsed: number): void {
    if (!this.isPlaying.value || this.steppable.value.isPending) return;
    this.#owed += (elapsed / 1000) * this.speed.value * MOVES_PER_SECOND;
    const moves = Math.floor(this.#owed);
    if (moves === 0) return;
    this.#owed -= moves;
    const to = this.#after(moves);
    const breakpoint = this.#find(this.breakpoints.value, this.position.value, to);
    if (breakpoint !== undefined) this.#goTo(breakpoint, 'breakpoint');
    else this.#goTo(to, to === this.last.value ? 'still' : 'playing');
  }

  toggleBreakpoint(line: string): void {
    const old = this.breakpoints.value;
    this.breakpoints.value = old.includes(line)
      ? old.filter((each) => each !== line)
      : [...old, line];
  }

  #goTo(step: number, mode: 'still' | 'playing' | 'breakpoint'): void {
    batch(() => {
      this.#wanted.value = step;
      this.#mode.value = mode;
    });
  }

  #clamp(step: number): number {
    return Math.max(this.first.value, Math.min(step, this.last.value));
  }

  /** The step so many moves on, or back if negative, stopping at either end. */
  #after(moves: number): number {
    const { iterations, isPending } = this.steppable.value;
    const stops = this.unit.value === 'line' || isPending ? [] : iterations;
    let step = this.position.value;
    if (stops.length === 0) return this.#clamp(step + moves);
    const end = moves > 0 ? this.last.value : this.first.value;
    for (let i = 0; i < Math.abs(moves); i++) step = this.#find(stops, step, end) ?? end;
    return step;
  }

  /** The nearest step past `from`, as far as `to`, that runs one of these lines. */
  #find(lines: readonly (string | undefined)[], from: number, to: number): number | undefined {
    if (lines.length === 0) return undefined;
    const steppable = this.steppable.value;
    for (let step = from; step !== to;) {
      step += Math.sign(to - from);
      if (lines.includes(steppable.lineAt(step))) return step;
    }
    return undefined;
  }
}
