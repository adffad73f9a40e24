// Reads a file that the reader opens: source code, or a program with its map.
import { readText } from '../../engine/formats/text.ts';
import { InputError } from '../../engine/input-error.ts';
import { LIMITS } from '../../engine/limits.ts';
import { type ProgramDocument, readProgram } from '../../engine/program/document.ts';
import { type Language, PROGRAM_LIMITS } from '../../engine/program/program.ts';

const ENDINGS = new Map<string, Language>([
  ['py', 'python'],
  ['pyw', 'python'],
  ['js', 'javascript'],
  ['mjs', 'javascript'],
  ['cjs', 'javascript'],
  ['ts', 'typescript'],
  ['mts', 'typescript'],
  ['cts', 'typescript'],
]);

export type ProgramFile =
  | {
      readonly kind: 'source';
      readonly language: Language;
      readonly source: string;
      /** It was not Unicode, so letters beyond ASCII may be wrong. */
      readonly isGuess?: boolean;
    }
  | { readonly kind: 'document'; readonly document: ProgramDocument }
  | { readonly kind: 'too-long' | 'unknown-ending' };

/** A download that is not trusted often has `.txt` added to its name. */
export function languageOfFile(name: string): Language | undefined {
  return ENDINGS.get(/\.(\w+?)(\.txt)?$/.exec(name.toLowerCase())?.[1] ?? '');
}

/** As the editor holds it, so that its lines are the ones that run. */
export function withPlainBreaks(source: string): string {
  return source.replace(/\r\n?/g, '\n');
}

/** Rejects with InputError if the file is not text, or is a damaged program file. */
export async function readProgramFile(file: File): Promise<ProgramFile> {
  const language = languageOfFile(file.name);
  if (!language && !/\.json$/i.test(file.name)) return { kind: 'unknown-ending' };
  if (file.size > LIMITS.fileBytes) return { kind: 'too-long' };
  const { text, isGuess } = readText(new Uint8Array(await file.arrayBuffer()));
  if (!language) return { kind: 'document', document: readProgram(text) };
  if (text.includes('\0')) throw new InputError({ code: 'not-text' });
  if (text.trim() === '') throw new InputError({ code: 'empty-file' });
  const source = withPlainBreaks(text);
  return source.length > PROGRAM_LIMITS.sourceLength
    ? { kind: 'too-long' }
    : { kind: 'source', language, source, isGuess };
}

export function endingOf(language: Language): string {
  return [...ENDINGS].filter(([, each]) => each === language)[0][0];
}

/** The language of a text that defines a function. Any other text may be a map. */
export function languageOfSource(source: string): Language | undefined {
  if (/^[ \t]*def \w+\(/m.test(source)) return 'python';
  if (!/\bfunction\b[ *\w]*[(<]|\) ?=> ?\{/.test(source)) return undefined;
  return /\w: (number|string|boolean)\b|^(export )?(interface|type) \w/m.test(source)
    ? 'typescript'
    : 'javascript';
}
