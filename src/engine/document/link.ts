import type { MapDocument } from './document.ts';
import { versionFor, writeDocument } from './write-document.ts';

/** In characters. Mail and chat programs may cut a longer link, so a file is offered instead. */
export const LONGEST_LINK = 8000;

/** A small document as one word, for a link's fragment or an exercise's saved answer. */
export async function packLink(document: MapDocument): Promise<string> {
  const stream = new Blob([writeDocument(document)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return wordOf(`v${versionFor(document.setup)}`, characters);
}

/** Compressed bytes, a character each, as a word that an address can hold. */
export function wordOf(prefix: string, bytes: string): string {
  return `${prefix}.${btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
