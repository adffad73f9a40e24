import type { MapDocument } from '../document/document.ts';
import { looksLikeDocument, readDocument } from '../document/read-document.ts';
import { looksPacked, unpackDocument } from '../document/unpack.ts';
import { readAhead } from '../topics.ts';
import { refuseUnreadBytes } from './named/unread.ts';
import type { ReadOptions } from './options.ts';
import { pictureKind } from './pictures/decode.ts';
import { readMap } from './read-map.ts';
import type { Reading } from './reading.ts';
import { looksLikeScenarios, readScenarios, type Scenario } from './scenarios.ts';
import { MOST_TITLE_LINES, readText } from './text.ts';

export type Opened =
  | { kind: 'map'; reading: Reading }
  | { kind: 'document'; document: MapDocument }
  | { kind: 'scenarios'; scenarios: Scenario[] };

/** Enough of a file to hold a title and the line after it. */
const HEAD_LENGTH = 10_000;

/** Opens whatever was picked, dropped or pasted, by its content. Rejects with InputError. */
export async function readFile(
  source: string | Uint8Array,
  options?: ReadOptions,
): Promise<Opened> {
  if (pictureKind(source)) return { kind: 'map', reading: readMap(source, options) };
  refuseUnreadBytes(source);
  const { text } = readText(source, options?.encoding);
  await readAhead(text);
  if (looksLikeDocument(text)) return { kind: 'document', document: readDocument(text) };
  if (looksPacked(text)) return { kind: 'document', document: await unpackDocument(text) };
  if (hasScenarioHeader(text)) return { kind: 'scenarios', scenarios: readScenarios(text) };
  // Given the source, since a guess at its encoding is one of the reading's notices.
  return { kind: 'map', reading: readMap(source, options) };
}

function hasScenarioHeader(whole: string): boolean {
  const head = whole.trimStart().slice(0, HEAD_LENGTH);
  return head
    .split(/\s*[\r\n]\s*/, MOST_TITLE_LINES + 1)
    .some((text, i) => looksLikeScenarios({ text, number: i + 1, indent: 0 }));
}
