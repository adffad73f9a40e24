import { strFromU8, strToU8, zlibSync } from 'fflate';
import type { MapDocument } from './document.ts';
import { wordOf } from './link.ts';
import { versionFor, writeDocument } from './write-document.ts';

/** Past this many bytes, packing fast matters more than packing small. */
const LARGE = 200_000;

/**
 * As `packLink`, but at once, since a page that is closing cannot wait to save. That takes a library
 * which lessons do without. Throws InputError if the document is too large.
 */
export function packDocument(document: MapDocument): string {
  return packText(`v${versionFor(document.setup)}`, writeDocument(document));
}

/** A text as one word, after a prefix that names its format and version. */
export function packText(prefix: string, text: string): string {
  const bytes = strToU8(text);
  return wordOf(prefix, strFromU8(zlibSync(bytes, { level: bytes.length > LARGE ? 1 : 9 }), true));
}
