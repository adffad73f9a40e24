// A program with its map: what a link, a file and a save of /code/ each hold.
import { DEFAULT_VIEW } from '../document/document.ts';
import { packText } from '../document/pack.ts';
import { parseJson } from '../document/parse-json.ts';
import { readDocument } from '../document/read-document.ts';
import type { Setup } from '../document/setup.ts';
import { unpackText } from '../document/unpack.ts';
import { writeDocument } from '../document/write-document.ts';
import { checkFields, choiceOf, flawMessage, objectOf, TEXT } from '../fields.ts';
import { InputError } from '../input-error.ts';
import { type Aim, AIMS, LANGUAGES, type Program, PROGRAM_LIMITS } from './program.ts';
import * as v from 'valibot';

export interface ProgramDocument {
  readonly program: Program;
  readonly aim: Aim;
  readonly setup: Setup;
  /** The exercise that it answers, as `lesson/id`. */
  readonly exercise?: string;
}

const FORMAT = 'mazewise-program';
/** Files and links of every earlier version must still open. */
const VERSION = 1;
const LINK_LETTER = 'p';

const LONGEST_EXERCISE = 200;

function textUpTo(limit: number): v.GenericSchema<unknown, string> {
  return v.pipe(TEXT, v.maxLength(limit, flawMessage({ kind: 'too-long', limit })));
}

const FILE = objectOf({
  format: v.literal(FORMAT),
  version: choiceOf([VERSION]),
  language: choiceOf(LANGUAGES),
  source: textUpTo(PROGRAM_LIMITS.sourceLength),
  call: textUpTo(PROGRAM_LIMITS.callLength),
  aim: choiceOf(AIMS),
  exercise: v.optional(textUpTo(LONGEST_EXERCISE)),
  /** A whole set-up file, with a version of its own. */
  setup: v.unknown(),
});

/** The text of a program file. Throws InputError if its map is too large to open again. */
export function writeProgram({ program, aim, setup, exercise }: ProgramDocument): string {
  const { language, source, call } = program;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    language,
    source,
    call,
    aim,
    exercise,
    setup: JSON.parse(writeDocument({ setup, view: DEFAULT_VIEW })) as unknown,
  });
}

/** Throws InputError. */
export function readProgram(text: string): ProgramDocument {
  const json = parseJson(text);
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format !== FORMAT) throw new InputError({ code: 'not-a-document' });
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError({ code: 'newer-document', version });
  }
  const { language, source, call, aim, exercise, setup } = checkFields(FILE, json);
  return {
    program: { language, source, call },
    aim,
    setup: readDocument(JSON.stringify(setup)).setup,
    ...(exercise !== undefined && { exercise }),
  };
}

/** A link's fragment, without its `#`. */
export function packProgram(document: ProgramDocument): string {
  return packText(`${LINK_LETTER}${VERSION}`, writeProgram(document));
}

/** Opens what `packProgram` made, bare or as the fragment of a link. Rejects with InputError. */
export async function unpackProgram(packed: string): Promise<ProgramDocument> {
  return readProgram(await unpackText(packed, LINK_LETTER, VERSION));
}
