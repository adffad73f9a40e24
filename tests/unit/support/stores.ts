import { onTestFinished, vi } from 'vitest';
import { DEFAULT_VIEW } from '../../../src/engine/document/document.ts';
import { DEFAULT_MAZE } from '../../../src/engine/document/setup.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { JOBS } from '../../../src/state/jobs/jobs.ts';
import { Store } from '../../../src/state/store.ts';

export function setupOf(problem, ...runs) {
  return {
    problem,
    maze: DEFAULT_MAZE,
    runs: (runs.length ? runs : ['a-star']).map((run) => {
      const { algorithm, ...settings } = typeof run === 'string' ? { algorithm: run } : run;
      return { algorithm, settings: { ...DEFAULT_SETTINGS, ...settings } };
    }),
  };
}

export function storeOf(problem, ...runs) {
  const store = new Store({
    setup: setupOf(problem, ...runs),
    view: { ...DEFAULT_VIEW, position: Infinity },
  });
  onTestFinished(store.runs.dispose);
  return store;
}

export const costOf = (store) => store.recording.value?.solution.cost;
export const statusesOf = (store) => store.runs.results.value.map(({ status }) => status);

/** Fakes the clock, and stands in for workers. Each does its real job, but only when it is told to. */
export function fakeWorkers() {
  const [alive, busy, jobsDone] = [new Set(), new Set(), []];
  vi.useFakeTimers();
  vi.stubGlobal(
    'Worker',
    class {
      constructor() {
        alive.add(this);
      }
      postMessage(message) {
        this.message = structuredClone(message);
        busy.add(this);
      }
      terminate() {
        alive.delete(this);
        busy.delete(this);
      }
    },
  );
  onTestFinished(() => {
    // Or the next test would be given this one's spare worker.
    for (const worker of alive.difference(busy)) worker.onerror();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  /** Lets the next job begin and end. Says whether there was one. */
  async function finishOne() {
    await vi.advanceTimersByTimeAsync(300);
    const [worker] = busy;
    if (!busy.delete(worker)) return false;
    const { name, input } = worker.message;
    const reply = await Promise.try(JOBS[name], input, () => {}).then(
      (result) => ({ result, topics: [] }),
      ({ fault }) => ({ fault }),
    );
    jobsDone.push(name);
    await worker.onmessage({ data: reply });
    await vi.advanceTimersByTimeAsync(0);
    return true;
  }
  async function finish() {
    while (await finishOne());
  }
  return { alive, busy, jobsDone, finishOne, finish };
}
