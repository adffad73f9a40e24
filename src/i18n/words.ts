import type * as englishSpecial from './en/special.ts';
import type * as englishTools from './en/tools.ts';
import type * as englishSheets from './en/worksheets.ts';
import type * as englishCode from './en/code.ts';
import type * as english from './en/index.ts';
import type { Locale } from './locales.ts';

/** Every language has the same keys as English. */
export type Words = typeof english;

export type SpecialWords = typeof englishSpecial;

export type ToolWords = typeof englishTools;

export type CodePageWords = typeof englishCode;

export type CodeWords = CodePageWords['code'];

export type SheetWords = typeof englishSheets;

export type TracingWords = ToolWords['tracing'];

/** For the build and the tests. An island loads its own. */
export function loadWords(locale: Locale): Promise<ToolWords> {
  return import(`./${locale}/tools.ts`) as Promise<ToolWords>;
}
