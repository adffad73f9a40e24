// What the build makes for /code/: its opening, and lessons' links to it, which load none of it.
import { existsSync, readFileSync } from 'node:fs';
import { demand } from '../../authoring/checks.ts';
import { href } from '../../authoring/paths.ts';
import type { MapProps } from '../../authoring/props.ts';
import { fromPlain, toPlain } from '../../engine/document/plain-setup.ts';
import { faultIn } from '../../engine/input-error.ts';
import { guessCall } from '../../engine/program/call.ts';
import { packProgram } from '../../engine/program/document.ts';
import type { Aim, Language } from '../../engine/program/program.ts';
import type { Locale } from '../../i18n/locales.ts';
import { translateComments } from '../../i18n/translate-code.ts';
import { loadWords } from '../../i18n/words.ts';
import { resolveSetup } from '../figure/spec.ts';
import { gallerySpec } from '../playground/spec.ts';
import type { CodePageProps } from './CodePage.tsx';
import { forPrograms } from './for-programs.ts';

const PROGRAM_FOLDER = 'content/programs';

interface Source {
  readonly language: Language;
  readonly source: string;
}

export function linkToProgram(
  { language, source }: Source,
  { aim, map, exercise }: { aim: Aim; map: MapProps; exercise?: string },
  locale: Locale,
): string {
  const call = guessCall(language, source);
  demand(call !== undefined, 'The program needs a function for the page to call.');
  const program = { language, source, call };
  const setup = resolveSetup(map, ['a-star']);
  return `${href('/code/', locale)}#${packProgram({ program, aim, setup, exercise })}`;
}

/** An exercise's program, in each language that it is written in. */
export function sourcesOf(name: string): Source[] {
  const files = [
    ['python', `${PROGRAM_FOLDER}/${name}.py`],
    ['javascript', `${PROGRAM_FOLDER}/${name}.js`],
  ] as const;
  const sources = files
    .filter(([, file]) => existsSync(file))
    .map(([language, file]) => ({ language, source: readFileSync(file, 'utf8') }));
  demand(sources.length > 0, `Write ${files.map(([, file]) => file).join(' or ')}.`);
  return sources;
}

/** What a first visit to the page finds. */
export async function codeSpec(locale: Locale): Promise<CodePageProps> {
  const words = await loadWords(locale);
  const samples = Object.entries(gallerySpec())
    .map(([name, plain]) => [name, fromPlain(plain)] as const)
    .filter(([, setup]) => !faultIn(() => forPrograms(setup)))
    .map(([name, setup]) => [name, toPlain(forPrograms(setup))]);
  return {
    opening: toPlain(resolveSetup({ map: 'courtyards' }, ['a-star'])),
    source: translateComments(
      readFileSync('content/code/bfs.py', 'utf8'),
      'python',
      words.comments,
    ),
    gallery: Object.fromEntries(samples),
  };
}
