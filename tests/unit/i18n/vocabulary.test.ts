import { describe, expect, it } from 'vitest';
import { readAnswer } from '../../../src/engine/answers/read-answer.ts';
import { algorithmNamed } from '../../../src/engine/catalogue.ts';
import { withRules } from '../../../src/engine/document/setup.ts';
import { readMap } from '../../../src/engine/formats/read-map.ts';
import { nodeName } from '../../../src/engine/maps/map.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { record } from '../../../src/engine/recording.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { lastStep } from '../../../src/engine/trace/trace.ts';
import * as en from '../../../src/i18n/en/tools.ts';
import { narrate } from '../../../src/i18n/narrate.ts';
import { translateLine } from '../../../src/i18n/translate-code.ts';
import { wordsUnder } from '../../../src/i18n/vocabulary.ts';
import * as zh from '../../../src/i18n/zh/tools.ts';
import { storeOf } from '../support/stores.ts';

/** All the pseudocode and narration of a run. */
function textOf(words, name, map) {
  const algorithm = algorithmNamed(name);
  const recording = record(algorithm, {
    problem: readMap(map).problem,
    settings: DEFAULT_SETTINGS,
  });
  const cursor = new Cursor(recording.trace);
  return [
    ...Object.values(algorithm.pseudocode(DEFAULT_SETTINGS)).map((line) =>
      translateLine(line, words.pseudocode),
    ),
    ...Array.from({ length: lastStep(recording.trace) + 1 }, (_, step) =>
      narrate(words, new Moment(recording, cursor, step)),
    ),
  ].join('\n');
}

describe.each([en, zh])('a course’s terms in $locale', (words) => {
  it.each(['bfs', 'dijkstra', 'a-star', 'bidirectional'])('replace ours throughout %s', (name) => {
    const under = (rules) => textOf(wordsUnder(words, rules), name, 'S A 1\nA G 1\nS G 5');
    expect(under(undefined)).toMatch(/frontier|前沿/);
    expect(under('cs188')).not.toMatch(/frontier|前沿/i);
    expect(under('clrs')).not.toMatch(/\bg\b|cameFrom|newG/);
    expect(under('clrs')).toContain('π');
  });

  it.each(['cs188', 'aima', 'clrs'] as const)('leave an answer readable under %s', (rules) => {
    const { hand } = wordsUnder(words, rules).answers;
    const typed = words === en ? 'S then G, cost 1' : 'S 然后 G，代价 1';
    expect(readAnswer(typed, readMap('S G 1').problem, hand)).toEqual({ nodes: [0, 1] });
  });
});

it('leaves a node called g or frontier its name', () => {
  const map = 'S g 1\ng frontier 1\nfrontier G 1';
  expect(textOf(wordsUnder(en, 'clrs'), 'a-star', map)).toContain('Take g, with the least d + h');
  expect(textOf(wordsUnder(en, 'cs188'), 'dijkstra', map)).toContain(
    'Take frontier, the cheapest in the fringe',
  );
});

it('calls a cell by its row and column only under the interview rules', () => {
  const store = storeOf(readMap('S..\n..G').problem);
  const goalName = () => nodeName(store.recording.value.problem.map, 5);
  store.change((old) => withRules(old, 'interview'));
  expect(goalName()).toBe('(1,2)');
  store.change((old) => withRules(old, undefined));
  expect(goalName()).toBe('C2');
});

it('has the words of a topic that loads after the rules were chosen', () => {
  const words = { topics: { early: 'One frontier' } };
  expect(wordsUnder(words, 'cs188').topics.early).toBe('One fringe');
  words.topics.late = { title: 'Two frontiers' };
  expect(wordsUnder(words, 'cs188').topics).toEqual({
    early: 'One fringe',
    late: { title: 'Two fringes' },
  });
});
