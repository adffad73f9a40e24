import { type ComponentChildren, type ComponentType, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { RuleName } from '../engine/search/settings.ts';
import { topicsIn } from '../engine/topics.ts';
import { LANGUAGE_TAGS, type Locale, LOCALES } from '../i18n/locales.ts';
import { wordsUnder } from '../i18n/vocabulary.ts';
import type { ToolWords, Words } from '../i18n/words.ts';
import { loadTopics } from '../topics/load.ts';

/**
 * Gives a component its words, so that it can be an Astro island. Only the build needs `locale`.
 * The page loads the topics that the props show, unless `topics` names them instead.
 */
type WithWords = <Props extends object>(
  Component: ComponentType<Props>,
  topics?: readonly string[],
) => (props: Props & { locale?: Locale }) => JSX.Element;

export async function withWords(load: (locale: Locale) => Promise<Words>): Promise<WithWords> {
  // The build draws every edition's islands. A browser needs only its page's.
  const locales = LOCALES.filter(
    (locale) => import.meta.env.SSR || LANGUAGE_TAGS[locale] === document.documentElement.lang,
  );
  const [editions] = await Promise.all([
    Promise.all(locales.map(load)),
    import.meta.env.SSR || loadTopicsOfPage(),
  ]);
  return (Component, topics) => (props) => {
    const words = editions.find(({ locale }) => locale === props.locale) ?? editions[0];
    const needed = import.meta.env.SSR ? (topics ?? topicsIn(props)).join(' ') : '';
    // An untranslated lesson is in another language than its figures.
    return (
      <WordsContext.Provider value={words}>
        <div class="island" lang={LANGUAGE_TAGS[words.locale]} data-topics={needed || undefined}>
          <Component {...props} />
        </div>
      </WordsContext.Provider>
    );
  };
}

/** The build has written each island's topics on it. */
async function loadTopicsOfPage(): Promise<unknown> {
  if (document.readyState === 'loading')
    await new Promise((parsed) => document.addEventListener('readystatechange', parsed));
  const islands = document.querySelectorAll<HTMLElement>('[data-topics]');
  return loadTopics([...islands].flatMap(({ dataset }) => dataset.topics?.split(' ') ?? []));
}

export const WordsContext = createContext<Words | undefined>(undefined);

/** The words of the page's language, inside an island. */
export function useWords(): Words {
  return useContext(WordsContext) as Words;
}

/** The same inside a `toolIsland`, which has more. */
export function useToolWords(): ToolWords {
  return useContext(WordsContext) as ToolWords;
}

/** Gives all that is inside it the words of a course. */
export function InCourseTerms({
  rules,
  children,
}: {
  rules: RuleName | undefined;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <WordsContext.Provider value={wordsUnder(useWords(), rules)}>{children}</WordsContext.Provider>
  );
}
