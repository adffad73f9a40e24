import { LANGUAGE_TAGS, LOCALES } from '../i18n/locales.ts';
import { loadOnDemand } from '../ui/load-on-demand.ts';
import { loadEngines, TOPIC_NAMES } from './engines.ts';

const PARTS = import.meta.glob('./*/{view,en,zh}.{ts,tsx}');

/** Fetches what a page needs of some topics: the engine, the view and the words of each. */
export function loadTopics(names = TOPIC_NAMES): Promise<unknown> {
  const locale = LOCALES.find((each) => LANGUAGE_TAGS[each] === document.documentElement.lang);
  const files = names.flatMap((name) =>
    ['view.ts', 'view.tsx', `${locale}.ts`].map((part) => `./${name}/${part}`),
  );
  return loadOnDemand(() =>
    Promise.all([loadEngines(names), ...files.map((file) => PARTS[file]?.())]),
  );
}
