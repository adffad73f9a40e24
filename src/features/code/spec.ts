import { readFileSync } from 'node:fs';
import { toPlain } from '../../engine/document/plain-setup.ts';
import type { Locale } from '../../i18n/locales.ts';
import { translateComments } from '../../i18n/translate-code.ts';
import { loadWords } from '../../i18n/words.ts';
import { resolveSetup } from '../figure/spec.ts';
import { gallerySpec } from '../playground/spec.ts';
import type { CodePageProps } from './CodePage.tsx';

export async function codeSpec(locale: Locale): Promise<CodePageProps> {
  const words = await loadWords(locale);
  return {
    opening: toPlain(resolveSetup({ map: 'courtyards' }, ['a-star'])),
    source: translateComments(
      readFileSync('content/code/bfs.py', 'utf8'),
      'python',
      words.comments,
    ),
    gallery: gallerySpec(),
  };
}
