import { InputError } from '../../engine/input-error.ts';
import { compareNames } from '../../engine/maps/by-name.ts';
import type { Edges, Graph } from '../../engine/maps/graph.ts';
import { type Ladder, LADDER_LIMITS, lettersOf } from './ladder.ts';

/** A word's patterns have a gap for one letter, as in c_ld. Neighbours are words that share one. */
function patternsOf(letters: readonly string[]): string[] {
  return letters.map(
    (_, gap) => `${letters.slice(0, gap).join('')} ${letters.slice(gap + 1).join('')}`,
  );
}

/** Neighbours come by the place of the letter that changes, and then in the order of the list. */
export function ladderGraph({ words }: Ladder, isSorted: boolean): Graph {
  const spellings = words.map(lettersOf);
  const indexes = new Map<number, Map<string, number[]>>();
  const neighbours = new Map<number, number[]>();

  /** Only the words of one length are ever searched together. */
  function indexFor(length: number): Map<string, number[]> {
    const index = new Map<string, number[]>();
    let moves = 0;
    spellings.forEach((letters, node) => {
      if (letters.length !== length) return;
      for (const pattern of patternsOf(letters)) {
        const alike = index.get(pattern) ?? [];
        moves += alike.length;
        alike.push(node);
        index.set(pattern, alike);
      }
    });
    const limit = LADDER_LIMITS.moves;
    if (moves > limit) throw new InputError({ code: 'ladder-too-many-moves', limit });
    indexes.set(length, index);
    return index;
  }

  function neighboursOf(node: number): number[] {
    const letters = spellings[node];
    const index = indexes.get(letters.length) ?? indexFor(letters.length);
    const found = patternsOf(letters)
      .flatMap((pattern) => index.get(pattern) as number[])
      .filter((other) => other !== node);
    if (isSorted) found.sort((a, b) => compareNames(words[a], words[b]));
    neighbours.set(node, found);
    return found;
  }

  function edgesFrom(node: number, edges: Edges): void {
    edges.count = 0;
    for (const next of neighbours.get(node) ?? neighboursOf(node)) edges.add(next, 1);
  }

  const longest = spellings.reduce((most, { length }) => Math.max(most, length), 0);
  const maxDegree = Math.min(words.length, longest * new Set(spellings.flat()).size);
  return { nodeCount: words.length, maxDegree, edgesFrom, edgesTo: edgesFrom };
}
