import { expect, test } from 'vitest';
import { packDocument } from '../../../../src/engine/document/pack.ts';
import { DEFAULT_MAZE } from '../../../../src/engine/document/setup.ts';
import { unpackDocument } from '../../../../src/engine/document/unpack.ts';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import { writeMap } from '../../../../src/engine/formats/write-map.ts';
import { exactCosts } from '../../../../src/engine/heuristics/exact.ts';
import { judge } from '../../../../src/engine/heuristics/verdict.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { nodeName } from '../../../../src/engine/maps/map.ts';
import { bfs } from '../../../../src/engine/search/bfs.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { COMMON_WORDS } from '../../../../src/topics/ladder/common-words.ts';
import { readWords } from '../../../../src/topics/ladder/ladder.ts';
import { aStar } from '../../../../src/engine/search/a-star.ts';

const ladder = (text) => readMap(text).problem;
const stepsOf = (problem, search = aStar) =>
  solve(search, problem).path.map((node) => nodeName(problem.map, node));

test('the built-in list is as links that name it expect', () => {
  expect(COMMON_WORDS.words).toHaveLength(2287);
  expect(new Set(COMMON_WORDS.words.filter((word) => /^[a-z]{3,4}$/.test(word))).size).toBe(2287);
});

test('every true cost is that of a plain search, and the letters that differ are consistent', () => {
  const isBeside = (a, b) =>
    a.length === b.length && [...a].filter((c, i) => c !== b[i]).length === 1;
  const moves = new Map([['warm', 0]]);
  for (const [word, distance] of moves) {
    for (const next of COMMON_WORDS.words)
      if (isBeside(word, next) && !moves.has(next)) moves.set(next, distance + 1);
  }
  const problem = ladder('cold to warm');
  expect([...exactCosts(problem, DEFAULT_SETTINGS)]).toEqual(
    COMMON_WORDS.words.map((word) => moves.get(word) ?? Infinity),
  );
  expect(stepsOf(problem)).toHaveLength(5);
  expect(judge(problem, DEFAULT_SETTINGS)).toMatchObject({ consistent: true, judged: moves.size });
  expect(judge(problem, { ...DEFAULT_SETTINGS, heuristic: '2 * letters' }).admissible).toBe(false);
});

test.each([
  ['ladder: Hit to cog\n["hit","hot","dot","dog","cog"]', 'hit hot dot dog cog'],
  ['ladder: hit to dot, hit hot\ndot', 'hit hot dot'],
  ['hit to dot\nhit\nhot\ndot', 'hit hot dot'],
  ['ladder: 天下 to 人生\n天下，天生、人生', '天下 天生 人生'],
  ['ladder: кот to рит\nкот рот рит', 'кот рот рит'],
  ['ladder: काम to नाल\nकाम नाम नाल', 'काम नाम नाल'],
  ['ladder: thé to the\nthe\u0301 the', 'thé the'],
])('%j is read and solved', (text, steps) => {
  expect(stepsOf(ladder(text)).join(' ')).toBe(steps);
});

test('a title above a grid or a list of edges is no ladder', () => {
  expect(ladder('Start to goal\nS..\n..G').map.kind).toBe('grid');
  expect(faultIn(() => ladder('Rome to Bern\nRome Oslo 3\nOslo Bern 4')).code).toBe('bad-number');
});

test('says what it left out', () => {
  expect(readMap("ladder: cat to cot\ncat cat's cot").notices).toEqual([
    { code: 'skipped-words', count: 1, first: "cat's" },
  ]);
});

test.each([
  ['cold to hot', { code: 'ladder-lengths', startLength: 4, goalLength: 3 }],
  ['cold to xyzq', { code: 'ladder-unknown-word', end: 'goal', isCommon: true }],
  ['ladder: cat to cot\ncot', { code: 'ladder-unknown-word', end: 'start', word: 'cat' }],
])('%j is refused', (text, fault) => {
  expect(faultIn(() => readMap(text))).toMatchObject(fault);
});

test('refuses too many words, and too many moves', { tags: 'slow' }, () => {
  const list = (length, word) => Array.from({ length }, (_, i) => word(i)).join(' ');
  expect(faultIn(() => readWords(list(100_001, String))).code).toBe('ladder-too-many-words');
  const { map } = readWords(list(2001, (i) => String.fromCodePoint(0x4e00 + i)));
  expect(faultIn(() => solve(bfs, { map, start: 0, goals: [1] })).code).toBe(
    'ladder-too-many-moves',
  );
});

test.each(['cold to warm', 'ladder: cat to cot\ncat cot horse'])(
  '%j survives text and a link',
  async (text) => {
    const problem = ladder(text);
    expect(ladder(writeMap(problem).text)).toEqual(problem);
    const setup = {
      problem,
      runs: [{ algorithm: 'bfs', settings: DEFAULT_SETTINGS }],
      maze: DEFAULT_MAZE,
    };
    const link = packDocument({ setup, view: { position: 0, labels: 'none', layer: 'search' } });
    expect(link.length).toBeLessThan(600);
    expect((await unpackDocument(link)).setup).toEqual(setup);
  },
);
