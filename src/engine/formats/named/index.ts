// The formats that say what they are in their first lines.
import type { FormatName } from '../faults.ts';
import type { ReadOptions } from '../options.ts';
import type { Draft } from '../reading.ts';
import { type Line, skipTitle } from '../text.ts';
import { looksLikeTiled } from '../tiled/parse.ts';
import { readTiled } from '../tiled/read-tiled.ts';
import { looksLikeDimacs, readDimacs } from './dimacs.ts';
import { looksLikeDot, readDot } from './dot.ts';
import { looksLikeGraphml, readGraphml } from './graphml.ts';
import { looksLikeBoxes, looksLikeUnderscores, readBoxes, readUnderscores } from './line-art.ts';
import { looksLikeMermaid, readMermaid } from './mermaid.ts';
import { looksLikeMicromouse, readMicromouse } from './micromouse.ts';
import { refuseUnreadText } from './unread.ts';

export interface NamedFormat {
  readonly format: FormatName;
  /** `head` is the first of the lines, as one text. */
  readonly fits: (head: string, lines: readonly Line[]) => boolean;
  readonly read: (lines: readonly Line[], options: ReadOptions) => Draft;
}

/** Tried in order, before any reading of plain text. A topic adds its own. */
export const NAMED_FORMATS: NamedFormat[] = [
  { format: 'tiled', fits: looksLikeTiled, read: readTiled },
  { format: 'dot', fits: looksLikeDot, read: readDot },
  { format: 'graphml', fits: looksLikeGraphml, read: readGraphml },
  { format: 'mermaid', fits: looksLikeMermaid, read: readMermaid },
  { format: 'dimacs', fits: looksLikeDimacs, read: readDimacs },
  { format: 'drawing', fits: looksLikeBoxes, read: readBoxes },
  { format: 'drawing', fits: looksLikeUnderscores, read: readUnderscores },
  { format: 'micromouse', fits: looksLikeMicromouse, read: readMicromouse },
];

/** Room for a licence in a comment. */
const HEAD = { lines: 300, lineLength: 500 };

/** Undefined if the lines are in none of these formats. Refuses those that we know and do not read. */
export function readNamed(
  lines: readonly Line[],
  options: ReadOptions,
): { format: FormatName; draft: Draft } | undefined {
  const titles = skipTitle(lines, () => false).notices;
  for (let skipped = 0; skipped <= titles.length; skipped++) {
    const body = lines.slice(skipped);
    const head = body
      .slice(0, HEAD.lines)
      .map(({ text }) => text.slice(0, HEAD.lineLength))
      .join('\n');
    const found = NAMED_FORMATS.find(({ fits }) => fits(head, body));
    // A .num file is also a table of numbers, which is what the reader may want of it.
    if (found && !(found.format === 'micromouse' && options.as)) {
      const draft = found.read(body, options);
      const notices = [...titles.slice(0, skipped), ...draft.notices];
      return { format: found.format, draft: { ...draft, notices } };
    }
    refuseUnreadText(head);
  }
  return undefined;
}
