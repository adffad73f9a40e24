import { useContext } from 'preact/hooks';
import type { SpecialWords } from '../i18n/words.ts';
import { withWords, WordsContext } from './words.tsx';

/** Makes an island of a figure that only a lesson or two have, whose words the others do not load. */
export const specialIsland = await withWords((locale) => import(`../i18n/${locale}/special.ts`));

export function useSpecialWords(): SpecialWords {
  return useContext(WordsContext) as SpecialWords;
}
