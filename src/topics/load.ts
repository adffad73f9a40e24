import type { Locale } from '../i18n/locales.ts';
import { loadEngines } from './engines.ts';

const PARTS = import.meta.glob('./*/{view,en,zh}.{ts,tsx}');

/** Fetches what a page needs of some topics: the engine, the view and the words of each. */
export function loadTopics(names: readonly string[], locale: Locale): Promise<unknown> {
  const files = names.flatMap((name) =>
    ['view.ts', 'view.tsx', `${locale}.ts`].map((part) => `./${name}/${part}`),
  );
  return Promise.all([loadEngines(names), ...files.map((file) => PARTS[file]?.())]);
}
