import { expect, it } from 'vitest';
import { Random } from '../../../../src/engine/random.ts';
import { aStar } from '../../../../src/engine/search/a-star.ts';
import { bfs } from '../../../../src/engine/search/bfs.ts';
import { Cursor } from '../../../../src/engine/trace/cursor.ts';
import { Recorder } from '../../../../src/engine/trace/recorder.ts';
import { RecordedRun } from '../../../../src/engine/trace/recorded-run.ts';
import { findLine, lastStep } from '../../../../src/engine/trace/trace.ts';
import { cornerToCorner, grid, recordWith } from '../../support/cases.ts';
import { bytesOf } from '../../support/recordings.ts';

it.each([4, 8])(
  'records a million-step %d-way A* on 512×512 in 20 bytes a step',
  { tags: 'slow' },
  (moves) => {
    const problem = cornerToCorner(512, 512);
    const random = new Random(1);
    const map = { ...problem.map, costs: problem.map.costs.map(() => 1 + random.below(3)) };
    // From just past a million steps, with most of the state unused, to the far corner.
    for (const corner of [250, 300, 511]) {
      const { trace } = recordWith(aStar, { map, start: 0, goals: [513 * corner] }, { moves });
      expect(trace.steps.length).toBeGreaterThan(1_000_000);
      expect(trace.skippedSteps).toBe(0);
      expect(bytesOf(trace) / trace.steps.length).toBeLessThanOrEqual(20);
    }
  },
);

it.each([255, 256, 257, 258])('seeks in a run of %d steps whose log fills at 256', (length) => {
  const recorder = new Recorder(['count'], ['n'], 1);
  const run = new RecordedRun(recorder);
  for (let n = 1; n <= length; n++) {
    run.note('n', n);
    run.at('count');
  }
  const cursor = new Cursor(recorder.finish());
  const last = lastStep(cursor.trace);
  expect(cursor.seek(last).variable('n')).toBe(length);
  expect(cursor.seek(last - 1).variable('n')).toBe(last);
});

it('gives a variable a value only between noting and forgetting it', () => {
  const recorder = new Recorder(['look'], ['a', 'b'], Infinity);
  const run = new RecordedRun(recorder);
  const changes = [() => {}, () => run.note('a', 0), () => run.note('b', 2), () => run.forget('a')];
  for (const change of changes) {
    change();
    run.at('look');
  }
  const cursor = new Cursor(recorder.finish());
  const shown = (step) => ['a', 'b', 'c'].map((name) => cursor.seek(step).variable(name) ?? '-');
  expect([3, 2, 1, 0].map((step) => shown(step).join(''))).toEqual(['-2-', '02-', '0--', '---']);
});

it('finds the next or previous run of a line, or stops at the limit', () => {
  const { trace } = recordWith(bfs, grid('SG'));
  // begin zero seed loop take isGoal each isNew lower link put loop take isGoal found
  expect(lastStep(trace)).toBe(14);
  expect([0, 4, 12, 14].map((from) => findLine(trace, ['take'], from, 14))).toEqual([
    4, 12, 14, 14,
  ]);
  expect([14, 12, 4, 0].map((from) => findLine(trace, ['take'], from, 0))).toEqual([12, 4, 0, 0]);
});
