// On a large map, the result comes first and the steps follow.
import { describe, expect, it, vi } from 'vitest';
import { moveMarker } from '../../../src/engine/maps/edit.ts';
import { runJob } from '../../../src/state/jobs/run-job.ts';
import { cornerToCorner } from '../support/cases.ts';
import { fakeWorkers, statusesOf, storeOf } from '../support/stores.ts';

const costsShown = ({ playback }) =>
  playback.state.value.map((moment) => moment?.recording.solution.cost);

describe('a result', () => {
  it('is there as soon as an edit is made, with the number of steps that will follow', async () => {
    const workers = fakeWorkers();
    const store = storeOf(cornerToCorner(70, 70));
    store.edit((old) => moveMarker(old, 0, 75));
    const last = store.playback.last.value;
    expect([costsShown(store), store.playback.line.value]).toEqual([[6], 'found']);
    expect([store.recording.value, store.moment.value]).toEqual([undefined, undefined]);

    await workers.finish();
    expect([workers.jobsDone, store.playback.last.value]).toEqual([['record'], last]);
    expect(store.recording.value.appraisal.verdict.admissible).toBe(true);
  });

  it.each([
    ['too many open cells', cornerToCorner(300, 300), {}, 598],
    ['a formula', cornerToCorner(70, 70), { heuristic: 'exact' }, 138],
    ['lines of sight', { ...cornerToCorner(70, 70), goals: [69] }, { smooth: true }, 69],
  ])('comes from the worker, before the steps, with %s', async (_, problem, settings, cost) => {
    const workers = fakeWorkers();
    const store = storeOf(problem, { algorithm: 'a-star', ...settings });
    expect(costsShown(store)).toEqual([undefined]);
    await workers.finishOne();
    expect([costsShown(store), statusesOf(store)]).toEqual([[cost], ['running']]);
    await workers.finish();
    expect([costsShown(store), statusesOf(store)]).toEqual([[cost], ['ready']]);
  });

  it('is not made first for a reader who is part-way through', async () => {
    const workers = fakeWorkers();
    storeOf(cornerToCorner(300, 300)).playback.seek(40);
    await workers.finish();
    expect(workers.jobsDone).toEqual(['record']);
  });

  it('stays when its recording is cancelled', async () => {
    const workers = fakeWorkers();
    const store = storeOf(cornerToCorner(70, 70));
    store.runs.stop();
    await workers.finish();
    expect([costsShown(store), workers.jobsDone]).toEqual([[138], []]);
  });
});

describe('before the steps have come', () => {
  it('a step back shows no ending, and holds its place', async () => {
    const workers = fakeWorkers();
    const store = storeOf(cornerToCorner(70, 70));
    store.playback.stepBy(-1);
    expect(costsShown(store)).toEqual([undefined]);
    await workers.finish();
    expect(store.moment.value.line).toBe('isGoal');
  });

  it('play waits for them', async () => {
    const workers = fakeWorkers();
    const { playback } = storeOf(cornerToCorner(70, 70));
    playback.togglePlay();
    playback.advance(1000);
    await workers.finish();
    expect([playback.position.value, playback.isPlaying.value]).toEqual([0, true]);
    playback.advance(1000);
    expect(playback.position.value).toBe(5);
  });
});

it('a race too heavy to record unasked waits for a step', { tags: 'slow' }, async () => {
  const workers = fakeWorkers();
  const store = storeOf({ ...cornerToCorner(1500, 1500), goals: [9] }, 'bfs', 'a-star');
  await workers.finish();
  expect(costsShown(store)).toEqual([9, 9]);
  store.changeSettings({ order: 'WSEN' });
  await workers.finish();
  expect(workers.jobsDone).toEqual(Array(3).fill('recordEnding'));

  const last = store.playback.last.value;
  store.playback.stepBy(-1);
  // A* had finished by then.
  expect(costsShown(store)).toEqual([undefined, 9]);
  await workers.finishOne();
  expect([statusesOf(store), store.runs.shown.value]).toEqual([
    ['ready', 'running'],
    [undefined, undefined],
  ]);
  await workers.finish();
  expect([statusesOf(store), store.playback.last.value]).toEqual([['ready', 'ready'], last]);
});

describe('a worker', () => {
  const carve = (options) =>
    runJob('carve', { generator: 'backtracker', width: 2, height: 2, seed: 1, loops: 0 }, options);

  it('does the next job too, and outlasts the signal of one that it has done', async () => {
    const workers = fakeWorkers();
    const first = new AbortController();
    await Promise.all([carve(first), workers.finish()]);
    const [warm] = workers.alive;
    const second = carve();
    first.abort();
    expect([...workers.busy]).toEqual([warm]);
    await Promise.all([second, workers.finish()]);
  });

  it('is the only one kept, however many there were', async () => {
    const workers = fakeWorkers();
    await Promise.all([carve(), carve(), carve(), workers.finish()]);
    expect(workers.alive.size).toBe(1);
  });

  it('is ended after a long job, with the memory that it took', async () => {
    const workers = fakeWorkers();
    const job = carve();
    await vi.advanceTimersByTimeAsync(2000);
    await Promise.all([job, workers.finish()]);
    expect(workers.alive.size).toBe(0);
  });

  it('is ended after a failure, which it would repeat', async () => {
    const workers = fakeWorkers();
    const job = carve();
    [...workers.busy][0].onmessage({ data: { failure: 'Offline' } });
    await expect(job).rejects.toThrow('Offline');
    expect(workers.alive.size).toBe(0);
  });
});
