import './engine.ts';
import * as v from 'valibot';
import { MAP_READERS } from '../../engine/document/read-document.ts';
import { badField } from '../../engine/field-faults.ts';
import { checkFields, listOf, objectOf, TEXT } from '../../engine/fields.ts';
import { NAMED_FORMATS } from '../../engine/formats/named/index.ts';
import type { Draft } from '../../engine/formats/reading.ts';
import type { Line } from '../../engine/formats/text.ts';
import { TEXTS } from '../../engine/formats/write-map.ts';
import { InputError } from '../../engine/input-error.ts';
import { READ_AHEAD } from '../../engine/topics.ts';
import {
  BUILT_IN,
  isWord,
  type Ladder,
  LADDER_LIMITS,
  ladderOf,
  plainWord,
  readWords,
} from './ladder.ts';

declare module '../../engine/formats/faults.ts' {
  interface TopicFormats {
    ladder: true;
  }
}

/** `cold to warm`, perhaps after `ladder:`, and then whatever else is on the line. */
const HEADING =
  /^\s*(ladder\b\s*:?\s*)?([\p{L}\p{M}\p{N}]+)\s+to\s+([\p{L}\p{M}\p{N}]+)(?:[\s,;:]+(.*))?$/iu;

READ_AHEAD.push((text) => {
  const lastLine = text
    .slice(-1000)
    .trim()
    .split(/[\r\n]/)
    .pop() as string;
  const isWanted = HEADING.test(lastLine) || /"words"\s*:\s*"common"/.test(text);
  return isWanted && import('./common-words.ts');
});

function commonWords(): Ladder {
  if (BUILT_IN.words) return BUILT_IN.words;
  throw new InputError({ code: 'ladder-no-words' });
}

const FIELDS = objectOf({ kind: v.literal('ladder'), words: v.unknown() });

MAP_READERS.ladder = (json) => {
  const fields = checkFields(FIELDS, json, 'map');
  if (fields.words === 'common') return commonWords();
  const words = new Set<string>();
  checkFields(listOf(TEXT, 1, LADDER_LIMITS.words), fields.words, 'map.words').forEach(
    (text, i) => {
      const [word, path] = [plainWord(text), `map.words[${i}]`];
      if (!isWord(word))
        throw new InputError({ code: 'ladder-not-a-word', path, limit: LADDER_LIMITS.letters });
      if (words.has(word)) throw badField(path, { kind: 'repeated' });
      words.add(word);
    },
  );
  return { kind: 'ladder', words: [...words] };
};

/** Without `ladder:`, the heading could be the title of a grid, or of a list of edges. */
function looksLikeLadder(head: string): boolean {
  const [first, ...rest] = head.trim().split('\n');
  const [, label, start, goal, more] = HEADING.exec(first) ?? [];
  if (!start || label || more) return !!label;
  const rows = rest.map((line) => line.trim().split(/[\s,;]+/));
  const isList = (row: string[]): boolean =>
    (row.length < 2 || row.length > 3) && row.every((word) => /^[\p{L}\p{M}'’-]*$/u.test(word));
  const isGrid =
    rows.length > 0 &&
    rest.every((line) => /^\p{Lu}+$/u.test(line)) &&
    !rest.includes(start) &&
    !rest.includes(goal);
  return /\D/.test(goal) && rows.every(isList) && !isGrid;
}

function readLadder([heading, ...rest]: readonly Line[]): Draft {
  const [, , start, goal, more] = HEADING.exec(heading.text) as string[];
  const list = [more, ...rest.map(({ text }) => text)].filter(Boolean).join('\n');
  const { map, skipped } = list ? readWords(list) : { map: commonWords(), skipped: [] };
  const notice = { code: 'skipped-words', count: skipped.length, first: skipped[0] } as const;
  return { ...ladderOf(map, start, goal), notices: skipped.length > 0 ? [notice] : [] };
}

NAMED_FORMATS.push({ format: 'ladder', fits: looksLikeLadder, read: readLadder });

TEXTS.ladder = {
  write({ map: { words, isCommon }, start, goals }) {
    const heading = `ladder: ${words[start]} to ${words[goals.at(0) ?? start]}`;
    return {
      text: `${[heading, ...(isCommon ? [] : words)].join('\n')}\n`,
      extension: 'txt',
      losses: goals.length > 1 ? [{ code: 'other-goals' }] : [],
    };
  },
};
