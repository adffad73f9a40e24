// A word ladder as a map: a move changes one letter, and must make another word of the list.
import { type Fault, InputError } from '../../engine/input-error.ts';
import type { ProblemOn } from '../../engine/maps/kind.ts';

export interface Ladder {
  readonly kind: 'ladder';
  /** A word's node is its place here. They are in their plain spelling, each once, of any lengths. */
  readonly words: readonly string[];
  /** Present if they are the built-in list, which is then to be credited. */
  readonly isCommon?: true;
}

export type WordLadder = ProblemOn<Ladder>;

/** Empty until common-words.ts has been imported. */
export const BUILT_IN: { words?: Ladder } = {};

export const LADDER_LIMITS = {
  words: 100_000,
  letters: 32,
  /** Pairs of words of one length that differ in one letter. */
  moves: 2_000_000,
} as const;

/** A letter with its accents and vowel signs. Not Intl.Segmenter, whose answers differ by version. */
const LETTER = /\P{M}\p{M}*/gu;

export function lettersOf(word: string): string[] {
  return word.match(LETTER) ?? [];
}

export function plainWord(typed: string): string {
  return typed.trim().toLowerCase().normalize('NFC');
}

/** The places at which two words have different letters. Their number is the ladder's h. */
export function differences(word: string, other: string): number[] {
  const [ours, theirs] = [lettersOf(word), lettersOf(other)];
  return [...ours.keys()].filter((place) => ours[place] !== theirs[place]);
}

const WORD = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*$/u;

export function isWord(word: string): boolean {
  return WORD.test(word) && lettersOf(word).length <= LADDER_LIMITS.letters;
}

/**
 * A list of the words in a text, between spaces, commas, quotes or brackets. `skipped` is the rest,
 * such as cat's.
 */
export function readWords(text: string): { map: Ladder; skipped: string[] } {
  const words = new Set<string>();
  const skipped: string[] = [];
  const limit = LADDER_LIMITS.words;
  for (const [entry] of text.matchAll(/[^\s,;"“”[\](){}，、；。]+/g)) {
    const word = plainWord(entry).replace(/^['‘]|['’.:!?]+$/g, '');
    if (isWord(word)) words.add(word);
    else skipped.push(entry);
    if (words.size > limit) throw new InputError({ code: 'ladder-too-many-words', limit });
  }
  if (words.size === 0) throw new InputError({ code: 'ladder-no-words' });
  return { map: { kind: 'ladder', words: [...words] }, skipped };
}

/** Throws InputError unless both words are in the list, and of one length. */
export function ladderOf(map: Ladder, from: string, to: string): WordLadder {
  const [start, goal] = [from, to].map(plainWord);
  if (!start || !goal) throw new InputError({ code: 'ladder-needs-ends' });
  const fault = unequalLengths(start, goal);
  if (fault) throw new InputError(fault);
  const nodeOf = (end: 'start' | 'goal', word: string): number => {
    const node = map.words.indexOf(word);
    if (node >= 0) return node;
    throw new InputError({ code: 'ladder-unknown-word', end, word, isCommon: !!map.isCommon });
  };
  return { map, start: nodeOf('start', start), goals: [nodeOf('goal', goal)] };
}

export function unequalLengths(start: string, goal: string): Fault | undefined {
  const [startLength, goalLength] = [start, goal].map((word) => lettersOf(word).length);
  if (startLength === goalLength) return undefined;
  return { code: 'ladder-lengths', start, goal, startLength, goalLength };
}

/** The first goal stands for them all. With none, that word is empty. */
export function endsOf({ map: { words }, start, goals }: WordLadder): { from: string; to: string } {
  return { from: words[start], to: words[goals[0]] ?? '' };
}
