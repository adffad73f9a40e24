import { describe, expect, it } from 'vitest';
import { algorithmNamed, MISTAKES, SEARCHES } from '../../../src/engine/catalogue.ts';
import { recordWithFindings } from '../../../src/engine/findings.ts';
import { backtracker } from '../../../src/engine/generate/backtracker.ts';
import { judge } from '../../../src/engine/heuristics/verdict.ts';
import { nodeName } from '../../../src/engine/maps/map.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { freshProblem } from '../../../src/engine/practice/fresh-problem.ts';
import { questionFrom } from '../../../src/engine/practice/questions.ts';
import { settingsFrom } from '../../../src/engine/search/rules.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { expansionCount } from '../../../src/engine/trace/trace.ts';
import {
  judgeDistance,
  judgeNode,
  promptFor,
  valuesOf,
} from '../../../src/features/predict/feedback.ts';
import { canPredict } from '../../../src/features/predict/prediction.ts';
import { loadWords } from '../../../src/i18n/words.ts';
import { isSameAnswer } from '../../../src/ui/typed-answers.ts';
import { forAll, tasksFor, underAnyRules } from '../support/arbitraries.ts';
import { cornerToCorner, grid, INCONSISTENT, network } from '../support/cases.ts';
import { leastCost, range, sizeOf } from '../support/oracle.ts';

const words = await loadWords('en');

/** Every question of a run, each with a way to answer it by node or by number. */
function questionsOf(search, task, most = Infinity) {
  const recording = recordWithFindings(search, task);
  const cursor = new Cursor(recording.trace);
  const questions = [];
  for (
    let step = 0, question;
    questions.length < most && (question = questionFrom(recording, cursor, step));
    step = question.revealed
  ) {
    const asked = question;
    const reply = (given) =>
      asked.kind === 'relax'
        ? judgeDistance(recording, asked, given, words.predict)
        : judgeNode(new Moment(recording, cursor, asked.asked), asked, given, words);
    const values = (node) => valuesOf(new Moment(recording, cursor, asked.asked), asked, node);
    questions.push({ ...asked, reply, values, prompt: promptFor(recording, asked, words) });
  }
  return { recording, questions };
}

async function ask(name, problem, kind, index) {
  const { questions } = questionsOf(algorithmNamed(name), {
    problem,
    settings: DEFAULT_SETTINGS,
  });
  const { reply } = questions.filter((question) => question.kind === kind)[index];
  const named = (text) =>
    range(sizeOf(problem.map)).find((node) => nodeName(problem.map, node) === text);
  return (given) => reply(typeof given === 'string' ? named(given) : given);
}

describe.each(SEARCHES.filter(({ rounds, isAnyAngle }) => !rounds && !isAnyAngle))(
  'predicting $name',
  (search) => {
    it('asks about every expansion after the first, and has words for any answer', async () => {
      const check = (task) => {
        const { recording, questions } = questionsOf(search, task);
        const picks = questions.filter(({ kind }) => kind === 'expand');
        expect(picks.length).toBe(Math.max(0, expansionCount(recording.trace) - 1));
        for (const { kind, answer, reply, valid = [], candidates } of questions.slice(0, 8)) {
          expect(reply(answer).isRight).toBe(true);
          if (kind === 'expand')
            expect(candidates).toEqual(expect.arrayContaining([answer, ...valid]));
          for (const given of range(Math.min(12, sizeOf(task.problem.map)))) {
            const { isRight, text } = reply(given);
            if (kind === 'expand') expect(isRight).toBe(valid.includes(given));
            expect(text).not.toMatch(/undefined|NaN/);
          }
        }
      };
      await forAll(tasksFor(search), check, 60);
    });

    it.runIf(search.uses.includes('repeats'))(
      'offers and explains it under any rules',
      async () => {
        const check = (task) => {
          const { questions } = questionsOf(search, task, 8);
          for (const { answer, reply, values, candidates } of questions) {
            if (candidates) expect(candidates).toContain(answer);
            for (const node of candidates ?? [])
              expect(`${values(node)} ${reply(node).text}`).not.toMatch(/undefined|NaN|∞/);
          }
        };
        await forAll(underAnyRules(tasksFor(search)), check, 40);
      },
    );
  },
);

describe('a question', () => {
  const fork = network('S B 1, S A 2, A G 4, B G 9');
  const under = (rules, name, problem = fork) =>
    questionsOf(algorithmNamed(name), { problem, settings: settingsFrom({ rules }, name) })
      .questions;

  it('is put in a course’s terms, and by its order of neighbours', () => {
    const { values, answer } = under('clrs', 'dijkstra').find(({ kind }) => kind === 'expand');
    expect(values(answer)).toBe('d 1');
    const [{ candidates, reply }] = under('clrs', 'dfs');
    expect(reply(candidates[0]).text).toMatch(/^B .* in alphabetical order\.$/);
  });

  it('shows each candidate’s g from its own end of a bidirectional search', () => {
    const [{ candidates, values }] = under(undefined, 'bidirectional');
    expect(candidates.map(values)).toEqual(['g 1', 'g 2', 'g 0']);
  });

  it('names a flow field’s move in the direction that it is walked', () => {
    expect(under(undefined, 'flow-field', grid('S.3G'))[0].prompt).toMatch(
      /^The move from C1 to D1 counts 1\. What will g\[C1\] be/,
    );
  });

  it('is not asked of a mistake, which breaks the rule that the feedback would state', () => {
    const task = { problem: fork, settings: DEFAULT_SETTINGS };
    expect(MISTAKES.length).toBeGreaterThan(0);
    for (const mistake of MISTAKES) {
      expect(canPredict(recordWithFindings(mistake, task))).toBe(false);
      expect(canPredict(recordWithFindings(mistake.right, task))).toBe(true);
    }
  });
});

describe('a prediction', () => {
  it('that is valid under ties is accepted, and the tie rule explained', async () => {
    const answer = await ask('a-star', cornerToCorner(3, 3), 'expand', 1);
    expect(answer('A2')).toEqual({
      isRight: true,
      text: expect.stringContaining('takes C1, because it has the smaller h'),
    });
    expect((await ask('bidirectional', network('S A 1, A B 1, B G 1'), 'expand', 1))('B')).toEqual({
      isRight: true,
      text: expect.stringContaining('the forward side goes first'),
    });
  });

  it('that breaks the order of the queue or of the neighbours is wrong, and told why', async () => {
    const fork = network('S B 1, S A 1, A G 1');
    for (const [name, problem, pick, why] of [
      ['dfs', cornerToCorner(3, 3), 'A2', 'in the order N, E, S, W.'],
      ['dfs', fork, 'A', 'in the order of their edges'],
      ['bfs', cornerToCorner(3, 3), 'A2', 'another joined the queue before it'],
    ]) {
      const answer = await ask(name, problem, 'expand', 0);
      expect(answer(pick)).toEqual({ isRight: false, text: expect.stringContaining(why) });
    }
  });

  it('that follows another search’s rule is named as such', async () => {
    const roads = network('S A 1, S B 3, S C 9, S G 20, B G 4, node A h=8, node B h=4, node C h=0');
    const answer = await ask('a-star', roads, 'expand', 0);
    expect(answer('C').text).toMatch(
      /least h.* A\* takes the least g \+ h: C has 9 \+ 0 = 9, and another has 3 \+ 4 = 7/,
    );
    expect(answer('A').text).toContain('least g, which is Dijkstra’s rule');
    expect(answer('G').text).toContain('The goal waits its turn');
    expect(answer('S').text).toContain('expanded already');

    expect(
      (await ask('dijkstra', network('S A 3, S B 4, A C 2, C G 1'), 'expand', 1))('C').text,
    ).toContain('cheapest edge');
    expect((await ask('bfs', grid('.S../...G'), 'expand', 1))('C2').text).toContain(
      'what a stack would give',
    );
    expect((await ask('dfs', cornerToCorner(4, 3), 'expand', 1))('A2').text).toContain(
      'thinking breadth-first',
    );
  });

  it('of a distance is diagnosed from the number given', async () => {
    const roads = network('S A 2, S B 9, S C 6, A B 3, A C 7, B G 1, node B h=1');
    const lowered = await ask('a-star', roads, 'relax', 1);
    expect(lowered(5).isRight).toBe(true);
    expect([9, 6, 3].map((given) => lowered(given).text)).toEqual([
      expect.stringContaining('not final'),
      expect.stringContaining('never added into g'),
      expect.stringContaining('last move alone'),
    ]);
    expect((await ask('a-star', roads, 'relax', 2))(9).text).toContain('only ever lowered');
  });
});

describe('a fresh problem', () => {
  it('follows its seed, can be solved, and keeps a table of h admissible', () => {
    for (const like of [grid('S.3.../....../....../.....G'), network(INCONSISTENT)]) {
      const fresh = range(40).map((seed) =>
        freshProblem(like, DEFAULT_SETTINGS, seed, backtracker),
      );
      expect(freshProblem(like, DEFAULT_SETTINGS, 7, backtracker)).toEqual(fresh[7]);
      expect(new Set(fresh.map((problem) => JSON.stringify(problem))).size).toBeGreaterThan(35);
      for (const problem of fresh) {
        expect(leastCost(problem, {})).toSatisfy((cost) => cost > 0 && cost < Infinity);
        expect(judge(problem, DEFAULT_SETTINGS).admissible).toBe(true);
      }
    }
  });
});

it.each([
  [' 5,83 ', 3 + 2 * Math.SQRT2, true],
  ['1,200', 1200, true],
  ['−２', -2, true],
  ['5.8', 3 + 2 * Math.SQRT2, false],
  ['', 0, false],
  ['c 4', 'C4', true],
  ['s, b → a', 'S B A', true],
  ['C5', 'C4', false],
])('the typed answer "%s" against %s is %s', (typed, right, expected) => {
  expect(isSameAnswer(typed, right)).toBe(expected);
});
