import { type CollectionEntry, getCollection } from 'astro:content';
import { LANGUAGE_TAGS, type Locale, LOCALES } from '../i18n/locales.ts';
import { inCourseOrder, type Part, PARTS } from './parts.ts';
import { href } from './paths.ts';

/** Only exercises take an id, besides the spans that give a heading an address. */
const EXERCISE_ID = /(?<!<span)\sid="([a-z\d-]+)"/g;
const TAKE_AWAY = /<TakeAway\s+algorithm="([a-z\d-]+)"/g;

export interface Lesson {
  slug: string;
  /** Its place in the course, from 1. */
  number: number;
  part: Part;
  url: string;
  /** The tag of the language that it is written in: the edition's, unless it is untranslated. */
  lang: string;
  /** Its exercises in order, as `slug/id`. The editions share these names, and so share progress. */
  exercises: string[];
  /** The algorithms whose code it offers. */
  takeAways: string[];
  entry: CollectionEntry<'lessons'>;
}

/** Every lesson that any language has, in this one where possible. */
export async function getCourse(locale: Locale): Promise<Lesson[]> {
  const entries = await getCollection('lessons');
  const chosen = new Map<string, Pick<Lesson, 'slug' | 'lang' | 'entry'>>();
  for (const source of [locale, ...LOCALES]) {
    for (const entry of entries) {
      const [folder, slug] = entry.id.split('/');
      if (folder === source && !chosen.has(slug))
        chosen.set(slug, { slug, lang: LANGUAGE_TAGS[source], entry });
    }
  }
  return inCourseOrder([...chosen.values()], ({ entry }) => entry.data).map(
    ({ slug, lang, entry, part }, i) => ({
      slug,
      part,
      lang,
      entry,
      number: i + 1,
      url: href(`/lessons/${slug}/`, locale),
      exercises: capturesIn(entry, EXERCISE_ID).map((id) => `${slug}/${id}`),
      takeAways: capturesIn(entry, TAKE_AWAY),
    }),
  );
}

/** The parts that have lessons, each with its own. */
export function partsOf(course: Lesson[]): { part: Part; lessons: Lesson[] }[] {
  return PARTS.map((part) => ({
    part,
    lessons: course.filter((lesson) => lesson.part === part),
  })).filter(({ lessons }) => lessons.length > 0);
}

function capturesIn({ body = '' }: Lesson['entry'], pattern: RegExp): string[] {
  return Array.from(body.matchAll(pattern), ([, capture]) => capture);
}
