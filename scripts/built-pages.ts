import { readdir } from 'node:fs/promises';
import { DEFAULT_LOCALE, type Locale, LOCALES } from '../src/i18n/locales.ts';

/** The language of a page, from its path in the built site. */
export function localeOfPage(path: string): Locale {
  return LOCALES.find((locale) => path.startsWith(`${locale}/`)) ?? DEFAULT_LOCALE;
}

/** The paths of a built site's pages, in order. The sandbox's frame, in `_astro`, is not one. */
export async function builtPages(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths
    .filter((path) => path.endsWith('.html') && !path.startsWith('_astro'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}
