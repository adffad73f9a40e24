// A word ladder as a map: a move changes one letter, and must make another word of the list.
import type { ProblemOn } from '../../engine/maps/kind.ts';

export interface Ladder {
  readonly kind: 'ladder';
  /** A word's node is its place here. They are in their plain spelling, each once, of any lengths. */
  readonly words: readonly string[];
  /** Present if they are the built-in list, which is then to be credited. */
  readonly isCommon?: true;
}

export type WordLadder = ProblemOn<Ladder>;

export const LADDER_LIMITS = { words: 100_000, letters: 32 } as const;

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
