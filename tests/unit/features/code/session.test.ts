import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import { moveMarker } from '../../../../src/engine/maps/edit.ts';
import { describeOutcome } from '../../../../src/features/code/describe-outcome.ts';
import { describeStep } from '../../../../src/features/code/describe-step.ts';
import { Draft } from '../../../../src/features/code/draft.ts';
import { Session } from '../../../../src/features/code/session.ts';
import { code as words } from '../../../../src/i18n/en/code.ts';
import { grid } from '../../support/cases.ts';
import { setupOf } from '../../support/stores.ts';
import { runJavaScript } from './support/run-javascript.ts';

const WRONG = readFileSync('content/programs/faulty-bfs.js', 'utf8');
const RIGHT = WRONG.replace('pop', 'shift');

/** Counts the moves to the goal, diagonals among them, and squeezes between walls. */
const DIAGONAL = `function bfs(grid, start, goal) {
  const [queue, seen] = [[[...start, 0]], new Set([String(start)])];
  for (const [r, c, moves] of queue) {
    if (r === goal[0] && c === goal[1]) return moves;
    for (const y of [r - 1, r, r + 1])
      for (const x of [c - 1, c, c + 1])
        if (grid[y]?.[x] === 0 && !seen.has(y + ',' + x)) {
          seen.add(y + ',' + x);
          queue.push([y, x, moves + 1]);
        }
  }
  return -1;
}`;

function sessionOn(source, problem = grid('S...G')) {
  const program = { language: 'javascript', source, call: '' };
  const document = { program, aim: 'moves', setup: setupOf(problem), exercise: 'bfs/x' };
  const [draft, markSolved] = [new Draft(document), vi.fn(() => true)];
  draft.open(document, document);
  return { draft, markSolved, session: new Session(draft, runJavaScript, markSolved) };
}

it('guesses the Call until it is edited', () => {
  const { draft } = sessionOn(RIGHT);
  draft.source.value = RIGHT.replace('bfs', 'flood');
  expect(draft.call.value).toBe('flood(start, goal, neighbours)');
  draft.typeCall('mine()');
  draft.source.value = RIGHT;
  expect(draft.call.value).toBe('mine()');
});

it('steps by iteration, stops at a breakpoint, and says what a line did', async () => {
  const { session } = sessionOn(RIGHT);
  const { playback } = session;
  await session.run();
  expect(describeOutcome(session.judgement.value, 'moves', words)).toBe(
    'It returned a path of 4 moves. That is right on this map.',
  );
  playback.toggleBreakpoint('10');
  playback.togglePlay();
  playback.advance(1e6);
  const said = describeStep(session.current.value, playback.position.value, [], words.step);
  expect(said).toBe('Line 10: marked now holds 2 items.');
  playback.unit.value = 'iteration';
  playback.stepBy(2);
  expect(session.holdings.value.find(({ role }) => role === 'current').chips[0].node).toBe(2);
});

it('says what a test had to go on, and where it led', async () => {
  const { session } = sessionOn(
    'function f(start, goal) {\n  let n = 2, m = 3;\n  if (n > 5) {\n    n = m;\n  }\n  return n;\n}',
  );
  await session.run();
  const { replay } = session.current.value;
  const step = [1, 2, 3].find((each) => replay.lineAt(each) === 3);
  expect(describeStep(session.current.value, step, [], words.step)).toBe(
    'Line 3: n is 2. Next is line 6.',
  );
});

it.each([
  ['S.\n.G', '8'],
  ['S#\n#G', 'corners'],
  ['S.G', undefined],
])('offers the moves that a program makes on %j', async (rows, terms) => {
  const { session } = sessionOn(DIAGONAL, readMap(rows).problem);
  await session.run();
  expect(session.otherTerms.value).toBe(terms);
});

it('passes such a program once its moves are taken up, and keeps the reader’s map', async () => {
  const { draft, session } = sessionOn(DIAGONAL);
  const own = draft.store.problem.value;
  await session.check();
  for (let offers = 0; offers < 2 && session.verdict.value.failed; offers++) {
    draft.adopt(session.verdict.value.otherTerms);
    expect(session.verdict.value).toBeUndefined();
    await session.check();
  }
  expect(session.verdict.value).toMatchObject({ failed: undefined, movement: 'corners' });
  expect(draft.store.problem.value).toEqual(own);
  expect(session.isStale.value).toBe(false);
});

it.each([
  [3, 'cost', 'It returned 3, which is read as the path’s cost. But 1 is right.'],
  [4, undefined, 'It returned 4, which is read as the path’s cost. But 1 is right.'],
])(
  'offers the least cost only to a result that is the least cost: %i',
  async (cost, terms, said) => {
    const { problem } = readMap('S A 1\nA G 2\nS G 9');
    const { session } = sessionOn(`function f(graph, start, goal) { return ${cost}; }`, problem);
    await session.run();
    expect(describeOutcome(session.judgement.value, 'moves', words)).toBe(said);
    expect(session.otherTerms.value).toBe(terms);
  },
);

it('lights no line once the code or the map has changed', async () => {
  const { draft, session } = sessionOn(RIGHT);
  await session.run();
  draft.store.edit((old) => moveMarker(old, 0, 2));
  expect([session.isStale.value, session.marks.value.running]).toEqual([true, undefined]);
  draft.store.undo();
  expect(session.marks.value.running).toBe(7);
  draft.source.value = `\n${RIGHT}`;
  expect([session.isStale.value, session.marks.value.running]).toEqual([true, undefined]);
});

it('shows a failing map undoably, and goes on saving the reader’s own', async () => {
  const { draft, session, markSolved } = sessionOn(WRONG);
  const own = draft.store.setup.value;
  await session.check();
  expect(session.judgement.value.defect.kind).toBe('too-long');
  expect(draft.store.problem.value).toBe(session.verdict.value.failed.task.problem);
  expect(draft.document.value.setup).toBe(own);
  draft.store.undo();
  expect([draft.store.setup.value, session.showsFailure.value]).toEqual([own, false]);
  expect(markSolved).not.toHaveBeenCalled();
});

it('solves an exercise only under its own aim', async () => {
  const { draft, session, markSolved } = sessionOn(RIGHT);
  draft.aim.value = 'any';
  await session.check();
  expect(session.verdict.value.exercise.standing).toBe('other-aim');
  draft.aim.value = 'moves';
  expect(session.verdict.value).toBeUndefined();
  await session.check();
  expect(markSolved.mock.calls).toEqual([['bfs/x']]);
});

it('shows nothing of a run that was stopped', async () => {
  const { session } = sessionOn(RIGHT);
  const running = session.run();
  session.stop();
  await running;
  expect([session.trouble.value, session.current.value]).toEqual(['stopped', undefined]);
});
