import { useContext } from 'preact/hooks';
import type { CodePageWords } from '../../i18n/words.ts';
import { withWords, WordsContext } from '../../ui/words.tsx';

/** Makes the island of /code/, which has the playground's words and its own. */
export const codeIsland = await withWords((locale) => import(`../../i18n/${locale}/code.ts`));

export function useCodeWords(): CodePageWords {
  return useContext(WordsContext) as CodePageWords;
}
