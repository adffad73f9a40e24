import '../topics/everything.ts';
import type * as english from '../i18n/en/site.ts';
import { DEFAULT_LOCALE, LANGUAGE_TAGS, type Locale, LOCALES } from '../i18n/locales.ts';

type SiteWords = typeof english;

const editions = import.meta.glob<SiteWords>('../i18n/*/site.ts', { eager: true });

interface Edition {
  locale: Locale;
  /** The value for a `lang` attribute. */
  lang: string;
  words: SiteWords['site'];
  search: SiteWords['search'];
}

/** The language of the page being built, and its strings. */
export function editionOf({ params }: { params: { locale?: string } }): Edition {
  const locale = LOCALES.find((each) => each === params.locale) ?? DEFAULT_LOCALE;
  const { site, search } = editions[`../i18n/${locale}/site.ts`];
  return { locale, lang: LANGUAGE_TAGS[locale], words: site, search };
}
