import { type ReadonlySignal, signal } from '@preact/signals';
import { type Program, PROGRAM_LIMITS } from '../../../engine/program/program.ts';
import type { Report } from '../../../engine/program/report.ts';
import type { Runner, RunRequest } from '../../../engine/program/runner.ts';
import { Box } from './box.ts';
import type { Files, Interpreter } from './files.ts';
import { keepOffline, LoadError, loadFiles, loadFrame } from './load.ts';
import { failedWith } from './reply.ts';

/**
 * Runs programs where they can reach nothing. It loads nothing until the first run.
 *
 * A worker only ever runs one program, so nothing that a program leaves behind can touch another.
 * So that the next need not wait, a spare is started as soon as a run has ended.
 */
export class Sandbox {
  readonly #loading = signal<number | undefined>(undefined);
  /** The share of Python that has been fetched. It stays at 1 while Python starts. */
  readonly loading: ReadonlySignal<number | undefined> = this.#loading;

  #frame?: Promise<HTMLIFrameElement>;
  readonly #files: Partial<Record<Interpreter, Files>> = {};
  readonly #spares = new Map<Interpreter, Box>();
  /** The worker of the last program, between its runs. */
  #resting?: { box: Box; program: Program; timer: ReturnType<typeof setTimeout> };
  readonly #runs = new Set<AbortController>();

  /** Rejects with the signal's reason if it is stopped, and otherwise only with a `LoadError`. */
  readonly run: Runner = async (request, stop) => {
    stop?.throwIfAborted();
    const run = new AbortController();
    const abort = (): void => run.abort(stop?.reason);
    stop?.addEventListener('abort', abort);
    this.#runs.add(run);
    try {
      return await this.#run(request, run.signal);
    } finally {
      stop?.removeEventListener('abort', abort);
      this.#runs.delete(run);
      // After one download has failed, this ends the others.
      run.abort();
    }
  };

  dispose(): void {
    for (const run of this.#runs) run.abort();
    this.#wake()?.end();
    for (const box of this.#spares.values()) box.end();
    this.#spares.clear();
    this.#frame?.then((frame) => frame.remove()).catch(() => {});
    this.#frame = undefined;
  }

  async #run(request: RunRequest, stop: AbortSignal): Promise<Report[]> {
    const { program } = request;
    const interpreter = program.language === 'python' ? 'python' : 'javascript';
    if (!isSame(this.#resting?.program, program)) this.#wake()?.end();
    const box = this.#wake() ?? (await this.#take(interpreter, stop));
    try {
      const reports = await until(stop, box.run(request));
      if (isSpent(reports)) box.end();
      else this.#rest(box, program);
      return reports;
    } catch (error) {
      box.end();
      stop.throwIfAborted();
      const { name, message } = error as Error;
      if (name === 'TimeoutError') return failedWith({ kind: 'limit', limit: 'seconds' });
      return failedWith({ kind: 'exception', name, message });
    } finally {
      const [frame, files] = [await this.#frame, this.#files[interpreter]];
      if (frame && files) this.#spare(interpreter, frame, files);
    }
  }

  /** A worker that has started and has run nothing. If it is stopped, that stays as the spare. */
  async #take(interpreter: Interpreter, stop: AbortSignal): Promise<Box> {
    const show = (share?: number): void => {
      if (interpreter === 'python' && !stop.aborted) this.#loading.value = share;
    };
    // At once, so as not to undo what the next run shows.
    if (interpreter === 'python') stop.onabort = () => (this.#loading.value = undefined);
    try {
      if (!this.#files[interpreter]) show(0);
      const files = (this.#files[interpreter] ??= await loadFiles(interpreter, stop, show));
      const frame = await until(stop, this.#openFrame());
      show(1);
      for (;;) {
        const box = this.#spare(interpreter, frame, files);
        this.#files[interpreter] = await until(stop, box.ready);
        // Another run may have been waiting for the same one.
        if (this.#spares.get(interpreter) !== box) continue;
        this.#spares.delete(interpreter);
        keepOffline(interpreter);
        return box;
      }
    } catch (cause) {
      stop.throwIfAborted();
      this.#files[interpreter] = undefined;
      throw new LoadError(`Could not load ${interpreter}: ${cause}`, { cause });
    } finally {
      show();
    }
  }

  #openFrame(): Promise<HTMLIFrameElement> {
    return (this.#frame ??= loadFrame().catch((error) => {
      this.#frame = undefined;
      throw error;
    }));
  }

  #spare(interpreter: Interpreter, frame: HTMLIFrameElement, files: Files): Box {
    const waiting = this.#spares.get(interpreter);
    if (waiting) return waiting;
    const box = new Box(frame, files);
    this.#spares.set(interpreter, box);
    box.ready.catch(
      () => this.#spares.get(interpreter) === box && this.#spares.delete(interpreter),
    );
    return box;
  }

  /** Not for long, since a timer that the program has set may still be at work. */
  #rest(box: Box, program: Program): void {
    this.#wake()?.end();
    const timer = setTimeout(() => this.#wake()?.end(), PROGRAM_LIMITS.seconds * 1000);
    this.#resting = { box, program, timer };
  }

  #wake(): Box | undefined {
    const { box, timer } = this.#resting ?? {};
    clearTimeout(timer);
    this.#resting = undefined;
    return box;
  }
}

function isSame(a: Program | undefined, b: Program): boolean {
  return a?.language === b.language && a.source === b.source && a.call === b.call;
}

/** Whether a worker is full, or failed before it could count a line and so may be broken. */
function isSpent(reports: Report[]): boolean {
  const { failure, work } = reports.at(-1) ?? {};
  if (failure?.kind === 'limit') return failure.limit === 'memoryBytes';
  return failure?.kind === 'exception' && work === 0;
}

function until<T>(stop: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    stop.throwIfAborted();
    stop.addEventListener('abort', () => reject(stop.reason));
  });
}
