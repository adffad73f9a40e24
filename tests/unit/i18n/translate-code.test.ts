import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ALGORITHMS } from '../../../src/engine/catalogue.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { HEAP_CODE } from '../../../src/features/heap/textbook-heap.ts';
import { DEFAULT_LOCALE, LOCALES } from '../../../src/i18n/locales.ts';
import { translateComments, translateLine } from '../../../src/i18n/translate-code.ts';
import { loadWords } from '../../../src/i18n/words.ts';
import { keptIn, PSEUDOCODE_WORDS } from '../support/pseudocode-words.ts';

/** The type demands a value for every setting, so that a new one is tried too. */
const OTHER_SETTINGS: typeof DEFAULT_SETTINGS = {
  moves: 8,
  order: 'WSEN',
  heuristic: 'zero',
  weight: 2,
  ties: 'lifo',
  reopen: false,
  repeats: 'skip',
  goalTest: 'arrival',
  depthLimit: 3,
  smooth: true,
  nearest: true,
};
const everySetting = Object.entries(OTHER_SETTINGS).reduce(
  (all, [name, value]) => all.flatMap((settings) => [settings, { ...settings, [name]: value }]),
  [DEFAULT_SETTINGS, { ...DEFAULT_SETTINGS, repeats: 'allow' }],
);
const listings = [
  HEAP_CODE,
  ...ALGORITHMS.flatMap((algorithm) =>
    everySetting.flatMap((each) =>
      [[], [1]].map((otherStarts) => algorithm.pseudocode(each, { otherStarts })),
    ),
  ),
];
const lines = [...new Set(listings.flatMap(Object.values).map((line) => line.trim()))];

const programs = ['content/code', 'content/programs']
  .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(py|ts|js|cs)$/.test(file))
  .map((file) => [readFileSync(file, 'utf8'), file.endsWith('.py') ? 'python' : 'typescript']);

describe.each(LOCALES.filter((locale) => locale !== DEFAULT_LOCALE))('in %s', async (locale) => {
  const { pseudocode, comments } = await loadWords(locale);

  it('pseudocode has no English but keywords and names, under any setting', () => {
    const shown = lines.map((line) => translateLine(line, pseudocode));
    expect(shown.filter((line) => /[a-z]{2}/.test(line.replace(PSEUDOCODE_WORDS, '')))).toEqual([]);
  });

  it('a line keeps its keywords, assignments and array entries', () => {
    for (const [english, own] of pseudocode) expect(keptIn(own), own).toEqual(keptIn(english));
  });

  it('no line is translated that no algorithm has', () => {
    expect([...pseudocode.keys()].filter((line) => !lines.includes(line))).toEqual([]);
  });

  it('lines that differ still differ, so that a marked change can be seen', () => {
    expect(new Set(lines.map((line) => translateLine(line, pseudocode))).size).toBe(lines.length);
  });

  it('the comments that are translated are exactly those of the take-away code', () => {
    const asked = new Set();
    for (const [code, language] of programs)
      translateComments(code, language, { get: (text) => void asked.add(text) });
    expect([...comments.keys()].sort()).toEqual([...asked].sort());
  });
});

it('keeps the depth of a line, and a line that has no translation', () => {
  const phrases = new Map([['go on', '继续']]);
  expect(translateLine('    go on', phrases)).toBe('    继续');
  expect(translateLine('  i ← 0', phrases)).toBe('  i ← 0');
});

it.each([
  ['python', 'def f():\r\n    """@\r\n\r\n    @\r\n    """\r\n    x = a // b  # @\r\n'],
  ['python', `"""@"""\nrow = '# a b' + "# a b"`],
  ['typescript', `/**\n * @\n */\nf('// a b'); // @\n/** @ */`],
])('translates only the comments of %s', (language, code) => {
  const translated = translateComments(code.replaceAll('@', 'a b'), language, { get: () => '注' });
  expect(translated).toBe(code.replaceAll('@', '注'));
});
