import { describe, expect, it, vi } from 'vitest';
import { backtracker } from '../../../src/engine/generate/backtracker.ts';
import { prim } from '../../../src/engine/generate/prim.ts';
import { mazeProblem } from '../../../src/engine/generate/recipe.ts';
import { moveMarker } from '../../../src/engine/maps/edit.ts';
import { paintCells } from '../../../src/engine/maps/grid/edit.ts';
import { WALL } from '../../../src/engine/maps/grid/grid.ts';
import { nodeName } from '../../../src/engine/maps/map.ts';
import { setWalls } from '../../../src/engine/maps/maze/edit.ts';
import { changeNode } from '../../../src/engine/maps/network/edit.ts';
import { readPuzzle } from '../../../src/topics/sliding/text.ts';
import {
  cornerToCorner,
  grid,
  NEGATIVE_LADDER,
  network,
  REOPENING_LADDER,
} from '../support/cases.ts';
import { costOf, fakeWorkers, statusesOf, storeOf } from '../support/stores.ts';

const mazeOf = (seed) => mazeProblem(backtracker, { width: 6, height: 5, seed, loops: 0 });
const choose = (store, algorithm) =>
  store.change((old) => ({ ...old, runs: [{ ...old.runs[0], algorithm }] }));
const wallAt = (cell) => (problem) => paintCells(problem, [cell], WALL);

describe('editing', () => {
  it('reruns, shows the result, and can be undone', () => {
    const store = storeOf(grid('S.G/...'));
    store.playback.seek(3);
    store.edit(wallAt(1));
    expect([costOf(store), store.moment.value.isLast]).toEqual([4, true]);
    store.undo();
    expect(costOf(store)).toBe(2);
    store.redo();
    expect(costOf(store)).toBe(4);
  });

  it('leaves a reader who has not set out at the start', () => {
    const store = storeOf(grid('S.G/...'));
    store.playback.seek(0);
    store.edit(wallAt(1));
    expect(store.playback.position.value).toBe(0);
  });

  it('changes nothing when refused, and returns the cause', () => {
    const store = storeOf(network('S G 1'));
    expect(store.edit((old) => changeNode(old, 0, { name: 'G' })).code).toBe('name-taken');
    expect([costOf(store), store.history.canUndo.value]).toEqual([1, false]);
  });

  it('ends a message, but only if something changed', () => {
    const store = storeOf(grid('S.G/...'));
    store.messages.say({ text: 'Opened.' });
    store.edit((same) => same);
    expect(store.messages.current.value).toBeDefined();
    store.edit(wallAt(1));
    expect(store.messages.current.value).toBeUndefined();
  });
});

describe('under a generator', () => {
  const carved = (seed) => mazeProblem(prim, { width: 6, height: 5, seed, loops: 0 }).map;
  function carving() {
    const store = storeOf(mazeOf(1));
    choose(store, 'prim');
    store.change((old) => ({ ...old, maze: { ...old.maze, seed: 7 } }));
    return store;
  }

  it('the maze on screen is the one that is walked, saved and then solved', () => {
    const store = carving();
    expect(store.moment.value.map).toEqual(carved(7));
    expect(store.document.value.setup.problem.map).toEqual(carved(7));
    choose(store, 'bfs');
    expect(store.recording.value.problem.map).toEqual(carved(7));
  });

  it('an edit is made to that maze, and is not carved away', () => {
    const store = carving();
    const toggle = (problem) => setWalls(problem, [[0, 1]], 'toggle');
    store.edit(toggle);
    expect(store.moment.value.map).toEqual(toggle({ ...mazeOf(1), map: carved(7) }).map);
  });
});

describe('a formula', () => {
  it('is used key by key, and one that is refused names its fault and changes nothing', () => {
    const store = storeOf(grid('S..G'));
    for (const text of ['2', '2*', '2*(dx+dy']) store.typeFormula(text);
    expect(store.formulaRefusal.value.code).toBe('formula-unclosed');
    expect([store.run.value.settings.heuristic, store.recording.value.settings.heuristic]).toEqual([
      '2',
      '2',
    ]);
    store.typeFormula('2*(dx+dy)');
    expect([store.formulaRefusal.value, store.recording.value.estimates[0]]).toEqual([
      undefined,
      6,
    ]);
  });

  it('gives way to a preset, to undo and to another run', () => {
    for (const act of [
      (store) => store.changeSettings({ heuristic: 'dx' }),
      (store) => store.undo(),
      (store) => store.select(1),
    ]) {
      const store = storeOf(grid('S..G'), 'a-star', 'greedy');
      for (const text of ['dx', 'dx +']) store.typeFormula(text);
      act(store);
      expect(store.typedFormula.value).toBeUndefined();
    }
  });

  it('takes effect once the map makes it sound, and stops the run once the map spoils it', () => {
    const store = storeOf(grid('S..G/....'));
    store.typeFormula('1 / (x + 4 * y - 5) ^ 2');
    expect(store.formulaRefusal.value.code).toBe('heuristic-value');
    store.edit(wallAt(5));
    expect(store.recording.value.estimates[4]).toBe(1);
    store.edit((old) => paintCells(old, [5], 1));
    expect(store.result.fault.code).toBe('heuristic-value');
  });
});

describe('a new map', () => {
  it('takes its own moves or the reader’s, never the last map’s', () => {
    const store = storeOf(grid('SG'));
    store.replaceMap({ problem: grid('S./.G'), moves: 8 });
    expect(costOf(store)).toBeCloseTo(Math.SQRT2);
    store.replaceMap({ problem: grid('S./.G') });
    expect(costOf(store)).toBe(2);
    store.changeSettings({ moves: 8 });
    store.replaceMap({ problem: grid('S./.G') });
    expect(costOf(store)).toBeCloseTo(Math.SQRT2);
  });

  it('uses a network’s own h', () => {
    const store = storeOf(network('S G 1, node S 0 0, node G 1 0'), {
      algorithm: 'a-star',
      heuristic: 'euclidean',
    });
    store.replaceMap({ problem: network('S G 9, node S 0 0 h=7, node G 1 0') });
    expect(store.recording.value.estimates[0]).toBe(7);
  });

  it('has no scenarios, until it is undone', () => {
    const [store, scenarios] = [storeOf(grid('S.G')), []];
    store.setScenarios(scenarios);
    store.replaceMap({ problem: grid('SG.') });
    expect(store.origin.value.scenarios).toBeUndefined();
    store.undo();
    expect(store.origin.value.scenarios).toBe(scenarios);
  });
});

describe('runs', () => {
  it('one that cannot apply leaves the rest of a race', () => {
    const store = storeOf(grid('S9G/...'), 'jump-point', 'dijkstra');
    expect(statusesOf(store)).toEqual(['refused', 'ready']);
    expect(store.playback.state.value.map((moment) => moment?.isLast)).toEqual([undefined, true]);
  });

  it('one that is not changed is not run again', () => {
    const store = storeOf(grid('S.G'), 'a-star', 'dijkstra');
    const [first, second] = store.runs.recordings.value;
    store.changeSettings({ weight: 2 });
    expect(store.runs.recordings.value.map((now, i) => now === [first, second][i])).toEqual([
      false,
      true,
    ]);
  });

  it.each([
    ['reopening', REOPENING_LADDER, 'a-star'],
    ['negative edges', NEGATIVE_LADDER, 'dijkstra'],
  ])(
    'a small map that runs away by %s goes to the worker, and can be stopped',
    async (_, lines, algorithm) => {
      const { alive } = fakeWorkers();
      const store = storeOf(network(lines), algorithm);
      await vi.advanceTimersByTimeAsync(1000);
      expect([statusesOf(store), alive.size]).toEqual([['running'], 1]);
      store.runs.stop();
      expect([statusesOf(store), alive.size]).toEqual([['stopped'], 0]);
    },
  );

  it('a large map shows nothing of the run before, and gets its own once resumed', async () => {
    const workers = fakeWorkers();
    const store = storeOf(grid('SG'), 'bfs', 'a-star');
    store.replaceMap({ problem: cornerToCorner(200, 200) });
    expect(store.playback.state.value).toEqual([undefined, undefined]);
    store.runs.stop();
    store.runs.resume();
    await workers.finish();
    expect([statusesOf(store), costOf(store)]).toEqual([['ready', 'ready'], 398]);
    expect(store.recording.value.problem).toBe(store.problem.value);
  });

  it('each run of a race on a 4×4 puzzle brings back the positions that its nodes stand for', async () => {
    const workers = fakeWorkers();
    const start = '1,2,3,4/5,_,7,8/9,6,10,11/13,14,15,12';
    const store = storeOf(readPuzzle(start), 'bfs', 'ida-star');
    expect(statusesOf(store)).toEqual(['running', 'running']);
    await workers.finish();
    const [wide, deep] = store.runs.recordings.value;
    const namesIn = ({ problem, solution }) =>
      solution.path.map((node) => nodeName(problem.map, node));
    expect(wide.solution.path).not.toEqual(deep.solution.path);
    expect(namesIn(wide)).toEqual(namesIn(deep));
    expect(namesIn(wide).slice(0, 2)).toEqual([start, '1,2,3,4/5,6,7,8/9,_,10,11/13,14,15,12']);
  });

  it('a change ends the work on what it replaces', async () => {
    const workers = fakeWorkers();
    const store = storeOf(cornerToCorner(70, 70));
    await vi.advanceTimersByTimeAsync(1000);
    store.edit((old) => moveMarker(old, 0, 5));
    expect(workers.busy.size).toBe(0);
    await workers.finish();
    expect(costOf(store)).toBe(5);
  });
});

describe('slow work', () => {
  it('shows progress, and says nothing if it is cancelled', async () => {
    fakeWorkers();
    const { messages } = storeOf(grid('SG'));
    const { promise, resolve } = Promise.withResolvers();
    const attempt = messages.attempt(() => promise);
    await vi.advanceTimersByTimeAsync(300);
    expect(messages.progress.value).toBeNaN();
    messages.cancel();
    resolve({ text: 'Late.' });
    await attempt;
    expect([messages.progress.value, messages.current.value]).toEqual([undefined, undefined]);
  });

  it('can be tried again after a failure', async () => {
    const { messages } = storeOf(grid('SG'));
    await messages.attempt(
      vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue({ text: 'Done.' }),
    );
    await messages.current.value.retry();
    expect(messages.current.value).toEqual({ text: 'Done.' });
  });
});
