// What every algorithm in the catalogue must do, whatever its kind.
import { describe, expect, it, vi } from 'vitest';
import { ALGORITHMS } from '../../../src/engine/catalogue.ts';
import { recordWithFindings } from '../../../src/engine/findings.ts';
import { faultIn } from '../../../src/engine/input-error.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { Random } from '../../../src/engine/random.ts';
import { perform, record, recordEnding } from '../../../src/engine/recording.ts';
import { DEFAULT_SETTINGS, REPEAT_RULES, TIE_RULES } from '../../../src/engine/search/settings.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { RecordedRun } from '../../../src/engine/trace/recorded-run.ts';
import { lastStep } from '../../../src/engine/trace/trace.ts';
import { narrate } from '../../../src/i18n/narrate.ts';
import { LOCALES } from '../../../src/i18n/locales.ts';
import { loadWords } from '../../../src/i18n/words.ts';
import {
  forAll,
  samples,
  shownTasksFor,
  smallTasks,
  underAnyRules,
} from '../support/arbitraries.ts';
import { isChinese } from '../support/chinese.ts';
import { range, standingRoom } from '../support/oracle.ts';
import { bytesOf, exhaustiveTask, momentsOf, viewAt, witness } from '../support/recordings.ts';

function shuffled(steps) {
  const [items, random] = [Int32Array.from(steps), new Random(7)];
  return steps.map((_, i) => random.draw(items, i));
}

/** Seeks to the steps in turn with one cursor, since each seek starts from the one before. */
function expectSeeking({ recording, seen, end }, steps) {
  const cursor = new Cursor(recording.trace);
  const expected = steps.map((step) => (step === lastStep(recording.trace) ? end : seen.get(step)));
  expect(steps.map((step) => viewAt(recording, cursor, step))).toEqual(expected);
}

const OTHER_LOOPS = [
  { repeats: 'update', goalTest: 'arrival' },
  { repeats: 'skip', goalTest: 'removal' },
  { repeats: 'skip', goalTest: 'arrival' },
  { repeats: 'allow', goalTest: 'removal' },
];

/** Each algorithm as it is by default, and then in each other loop that it has. */
const SUBJECTS = ALGORITHMS.flatMap((algorithm) => [
  { title: algorithm.name, algorithm },
  ...(algorithm.uses?.includes('repeats') ? OTHER_LOOPS : []).map((rules) => ({
    title: `${algorithm.name} (${rules.repeats}, ${rules.goalTest})`,
    algorithm,
    rules,
  })),
]);

/** Tasks under some rules, with more starts, and without the tree searches that grow large. */
function tasksUnder(algorithm, rules) {
  return underAnyRules(smallTasks)
    .map(({ problem, settings }) => ({ problem, settings: { ...settings, ...rules } }))
    .filter((task) => !faultIn(() => perform(algorithm, { ...task, maxExpansions: 40 })));
}

describe.each(SUBJECTS)('$title', ({ algorithm, rules }) => {
  const tasks = rules ? tasksUnder(algorithm, rules) : shownTasksFor(algorithm);
  const itRunsLong = rules ? () => {} : it.skipIf(algorithm.mayGiveUp);

  it('gives the same result recorded, unrecorded and again, and leaves the map alone', async () => {
    await forAll(tasks, (task) => {
      const before = structuredClone(task.problem);
      const outcome = perform(algorithm, task);
      expect(record(algorithm, task)).toMatchObject(outcome);
      expect(perform(algorithm, task)).toEqual(outcome);
      expect(task.problem).toEqual(before);
    });
  });

  it('shows at any step, reached in any order, the state that running to it gave', async () => {
    const check = (task) => {
      const run = witness(algorithm, task);
      const steps = range(run.stepCount);
      expect(lastStep(run.recording.trace)).toBe(run.stepCount - 1);
      expectSeeking(run, [...steps, ...shuffled(steps)]);
    };
    await forAll(tasks, check, 25);
  });

  itRunsLong('seeks through a run long enough to take snapshots', () => {
    const watches = (step) => step % 4999 === 0;
    const run = witness(algorithm, exhaustiveTask(algorithm, 150, 150), { watches });
    const steps = [...run.seen.keys(), run.stepCount - 1];
    expect(run.recording.trace.snapshots[0].step).toBeLessThan(run.stepCount - 1);
    expectSeeking(run, shuffled(steps));
  });

  itRunsLong('keeps to a budget, and still ends on the right result and state', () => {
    const task = exhaustiveTask(algorithm, 100, 100);
    // The final state is always kept, and each frontier has its own.
    const budget =
      900_000 *
      Math.max(1, record(algorithm, exhaustiveTask(algorithm, 2, 1)).trace.frontiers.length);
    const run = witness(algorithm, task, { budget, watches: (step) => step % 499 === 0 });
    const { trace } = run.recording;
    const last = lastStep(trace);
    const kept = [...run.seen.keys()].filter((step) => step < last);
    expect(trace.skippedSteps).toBeGreaterThan(0);
    expect(trace.steps.length + trace.skippedSteps).toBe(run.stepCount);
    expect(bytesOf(trace)).toBeLessThanOrEqual(budget);
    expect(bytesOf(trace)).toBeGreaterThan(0.75 * budget);
    expect(run.recording).toMatchObject(perform(algorithm, task));
    expectSeeking(run, [last, ...shuffled([...kept, last]), last, kept.at(-1)]);
  });

  if (!rules)
    it('is right on both sides of the cut, however near the end it falls', () => {
      for (const width of range(70)) {
        const run = witness(algorithm, exhaustiveTask(algorithm, width + 2, 1), { budget: 1 });
        const last = lastStep(run.recording.trace);
        expectSeeking(run, [last, last - 1, 0, last - 1, last]);
      }
    });

  it('has an ending that shows and says what its whole recording does at the end', async () => {
    const words = await loadWords('en');
    const endOf = (recording) => {
      const { trace, solution } = recording;
      const [cursor, last] = [new Cursor(trace), lastStep(trace)];
      const said = narrate(words, new Moment(recording, cursor, last));
      return { ...viewAt(recording, cursor, last), solution, said, at: last + trace.skippedSteps };
    };
    const check = (task) => {
      const ending = recordEnding(algorithm, task);
      // Made second, so that it would spoil an ending that had kept the arrays which runs share.
      const whole = recordWithFindings(algorithm, task);
      expect([lastStep(ending.trace), ending.trace.writes.length]).toEqual([0, 0]);
      expect(endOf(ending)).toEqual(endOf(whole));
    };
    await forAll(tasks, check, 25);
  });

  it('can be handed over by a worker', async () => {
    const check = (task) => {
      const run = witness(algorithm, task);
      const recording = structuredClone(run.recording);
      expect(recording.problem).toEqual(task.problem);
      expectSeeking({ ...run, recording }, shuffled(range(run.stepCount)).slice(0, 30));
    };
    await forAll(tasks, check, 10);
  });

  it('lists first in its frontier the node that leaves next', async () => {
    const check = (task) => {
      const before = [];
      for (const moment of momentsOf(record(algorithm, task))) {
        for (const side of moment.recording.trace.frontiers.keys()) {
          const now = Array.from(moment.frontier(side));
          if (now.length < before[side]?.length) expect(now).toEqual(before[side].slice(1));
          before[side] = now;
        }
      }
    };
    await forAll(tasks, check, 80);
    // Open ground is full of ties.
    const open = exhaustiveTask(algorithm, 7, 5);
    const moves = algorithm.objection?.(open.problem, DEFAULT_SETTINGS) ? 8 : 4;
    for (const ties of TIE_RULES)
      check({ ...open, settings: { ...open.settings, moves, weight: 1, ties } });
  });

  it('displays only what it keeps, and has a term for every role that it gives', async () => {
    const { lists, counts, legend, sketch, hasG = false } = algorithm.display;
    for (const task of await samples(tasks, 10)) {
      const nodes = standingRoom(task.problem.map);
      for (const moment of momentsOf(record(algorithm, task))) {
        const numbers = Object.values(counts).map((count) => count(moment));
        for (const list of Object.values(lists).map((read) => read(moment)))
          numbers.push(...Array.from(list.nodes, (_, place) => list.valueAt?.(place) ?? 0));
        const roles = sketch ? nodes.map(sketch(moment).roleOf) : [];
        expect([
          numbers.filter((value) => !Number.isFinite(value)),
          roles.filter((role) => !legend[role]),
          moment.column('g') !== undefined,
        ]).toEqual([[], [], hasG]);
      }
    }
  });

  it('notes just the variables that it declares', async () => {
    const spies = ['note', 'forget'].map((mark) => vi.spyOn(RecordedRun.prototype, mark));
    for (const task of await samples(tasks, 20)) record(algorithm, task);
    const named = new Set(spies.flatMap(({ mock }) => mock.calls.map(([name]) => name)));
    for (const spy of spies) spy.mockRestore();
    expect(named).toEqual(new Set(Object.keys(algorithm.variables)));
  });

  it('has the same labels under all settings but those that change its loop', async () => {
    const labels = Object.keys(algorithm.pseudocode({ ...DEFAULT_SETTINGS, ...rules }));
    const inAnyLoop = REPEAT_RULES.flatMap((repeats) =>
      Object.keys(algorithm.pseudocode({ ...DEFAULT_SETTINGS, repeats })),
    );
    expect(inAnyLoop).toEqual(expect.arrayContaining([...algorithm.iterations]));
    for (const { settings } of await samples(tasks, 30)) {
      expect(Object.keys(algorithm.pseudocode(settings))).toEqual(labels);
    }
  });

  it.each(LOCALES)('reaches every line, and has a whole sentence for it in %s', async (locale) => {
    const words = await loadWords(locale);
    const reached = new Set();
    const sentences = new Set();
    for (const task of await samples(tasks, 80)) {
      for (const moment of momentsOf(record(algorithm, task))) {
        reached.add(moment.line);
        sentences.add(narrate(words, moment));
      }
    }
    // A missing name leaves a space at either end, or before another space or a stop.
    const broken = /undefined|NaN|null|Infinity|\[object|^$|^[ .,:]| [ .,:]| $/;
    expect([...sentences].filter((sentence) => broken.test(sentence))).toEqual([]);
    if (locale === 'zh') {
      // Three lines on a phone hold 60 characters, of which a Latin one fills half.
      const width = (sentence) => sentence.length - sentence.replace(/[^ -~]/g, '').length / 2;
      expect([...sentences].filter((one) => !isChinese(one) || width(one) > 60)).toEqual([]);
    }
    expect(reached).toEqual(
      new Set(Object.keys(algorithm.pseudocode({ ...DEFAULT_SETTINGS, ...rules }))),
    );
  });
});
