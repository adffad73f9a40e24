// The digests were taken from version 0.1.0. Replace one only when you mean to change a sentence.
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { algorithmNamed, MISTAKES } from '../../../src/engine/catalogue.ts';
import { MISSING, walledMaze } from '../../../src/engine/maps/maze/maze.ts';
import { findFork } from '../../../src/topics/mistakes/fork.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { Random } from '../../../src/engine/random.ts';
import { record } from '../../../src/engine/recording.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { lastStep } from '../../../src/engine/trace/trace.ts';
import { narrateHeap } from '../../../src/features/heap/narrate-heap.ts';
import { heapAt, recordHeap } from '../../../src/features/heap/textbook-heap.ts';
import { describeFork } from '../../../src/features/mistakes/describe-fork.ts';
import { narrate } from '../../../src/i18n/narrate.ts';
import { grid, INCONSISTENT, network } from '../support/cases.ts';
import { range } from '../support/oracle.ts';
import { momentsOf } from '../support/recordings.ts';

const SEEDS = range(60);

/** Small problems of every sort that an algorithm accepts, drawn without any library's help. */
function tasksFor({ kind, name }) {
  const seeded = SEEDS.map((seed) => {
    const random = new Random(seed);
    const any = (items) => items[random.below(items.length)];
    const [width, height] = [2 + random.below(5), 2 + random.below(4)];
    const aGrid = (ground) => {
      const cells = ['S', ...range(width * height - 2).map(() => any(ground)), 'G'];
      return grid(
        range(height)
          .map((y) => cells.slice(y * width, (y + 1) * width).join(''))
          .join('/'),
      );
    };
    const aNetwork = (arrows) => {
      const edge = (from, to) => `${from} ${any(arrows)}${to} ${any([0.5, 1, 1, 2, 7])}`;
      const edges = range(7).map(() => edge(any('SABC'), any('DEFG')));
      return network(
        [edge('S', 'A'), edge(any('DH'), 'G'), edge('D', any('ABE')), ...edges].join(),
      );
    };
    const aRegion = () => {
      const cells = Uint8Array.from(range(width * height), (i) => (i ? any([0, 0, MISSING]) : 0));
      const map = walledMaze(width, height);
      return { map: seed % 2 ? map : { ...map, cells }, start: 0, goals: [] };
    };
    const settings = {
      ...DEFAULT_SETTINGS,
      moves: name === 'jump-point' ? 8 : any([4, 8]),
      order: any(['NESW', 'WSEN']),
      ties: any(['nearest', 'nearest', 'fifo', 'lifo']),
      weight: any([1, 1, 5]),
      reopen: any([true, false]),
    };
    if (kind === 'generator') return { problem: aRegion(), settings, seed };
    if (kind === 'sorter') return { problem: aNetwork(['-> ']), settings };
    if (name === 'jump-point') return { problem: aGrid('....#'), settings };
    const problem = seed % 2 ? aGrid('...39#') : aNetwork(['', '-> ']);
    const { start, goals } = problem;
    return {
      problem: { ...problem, goals: any([goals, goals, goals, [], [start], [...goals, start]]) },
      settings,
    };
  });
  return [...seeded, ...rareTasks(name)];
}

function rareTasks(name) {
  const task = (problem, choices) => ({ problem, settings: { ...DEFAULT_SETTINGS, ...choices } });
  if (['a-star', 'never-reopen'].includes(name)) {
    return [true, false].map((reopen) => task(network(INCONSISTENT), { reopen }));
  }
  if (name === 'bidirectional') {
    // One side runs out before the two meet, and after.
    const edges = ['S -> A 1, B -> G 5', 'S -> G 3, S -> A 1', 'S -> G 3, A -> G 1'];
    return edges.map((each) => task(network(each)));
  }
  if (name !== 'mark-on-removal') return [];
  // Open ground reaches the limit on copies.
  const open = `S......../${'........./'.repeat(6)}`;
  const walledOff = grid(`${open}.......##/.......#G`);
  return [grid(`${open}........G`), walledOff, { ...walledOff, goals: [] }].map((each) =>
    task(each),
  );
}

const digest = (sentences) => createHash('md5').update(sentences.join('\n')).digest('hex');

const RELEASED = `dfs bfs dijkstra greedy a-star bidirectional jump-point topological
  backtracker prim kruskal wilson division stop-when-queued never-reopen mark-on-push
  mark-on-removal add-h-into-g stop-at-first-meeting`.split(/\s+/);

describe.each(['en', 'zh'])('in %s', async (locale) => {
  const words = await import(`../../../src/i18n/${locale}/special.ts`);

  it('each algorithm says what it did', () => {
    const digests = RELEASED.map(algorithmNamed).map((algorithm) => {
      const sentences = tasksFor(algorithm).flatMap((task) =>
        Array.from(momentsOf(record(algorithm, task)), (moment) => narrate(words, moment)),
      );
      return [algorithm.name, digest([words.algorithms[algorithm.name].title, ...sentences])];
    });
    expect(Object.fromEntries(digests)).toMatchSnapshot();
  });

  it('each mistake parts from its right version as it did', () => {
    const sentences = MISTAKES.filter(({ name }) => RELEASED.includes(name)).flatMap((mistake) =>
      tasksFor(mistake).map((task) => {
        const runs = [record(mistake.right, task), record(mistake, task)];
        const fork = findFork(...runs);
        if (!fork) return '';
        const [right, wrong] = runs.map((run) => new Moment(run, new Cursor(run.trace), fork.step));
        return describeFork(words.mistake, fork, right, wrong);
      }),
    );
    expect(digest(sentences)).toMatchSnapshot();
  });

  it('the heap says what it did', () => {
    const random = new Random(1);
    const trace = recordHeap(
      [],
      [...range(20).map(() => random.below(30)), ...Array(20).fill('take')],
    );
    const sentences = range(lastStep(trace) + 1).map((step) =>
      narrateHeap(words.heap, heapAt(trace, step)),
    );
    expect(digest(sentences)).toMatchSnapshot();
  });
});
