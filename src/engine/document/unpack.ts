import { strToU8 } from 'fflate';
import { checkRoom } from '../field-faults.ts';
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { readAhead } from '../topics.ts';
import { type MapDocument, VERSION } from './document.ts';
import { readDocument } from './read-document.ts';

/** Base64 makes what does not compress a third longer, and mail adds line breaks. */
const LONGEST_PACKED = 2 * LIMITS.fileBytes;

/** What mail wraps, quotes, brackets and pads a link with. */
const CLUTTER = /[\s<>=\u00ad\u200b]+/g;

/**
 * A browser inflates all of a chunk at once, and deflate expands by at most 1,032 times, so this
 * overshoots the limit by a few MB at worst.
 */
const CHUNK = 4096;

/** Whether a text begins as a link or a packed document does. Base64 of a zlib header is one of four. */
export function looksPacked(text: string): boolean {
  return /^<?(\S*#)?v\d+\.e[AFJN]/.test(withoutEscapes(text.trimStart().slice(0, 2000)));
}

/** Opens what `packDocument` made, bare or as the fragment of a link. Rejects with InputError. */
export async function unpackDocument(packed: string): Promise<MapDocument> {
  const text = await unpackText(packed, 'v', VERSION);
  await readAhead(text);
  return readDocument(text);
}

/** What `packText` was given, if its prefix is this letter and a version up to the newest. */
export async function unpackText(packed: string, letter: string, newest: number): Promise<string> {
  if (packed.length > LONGEST_PACKED) {
    throw new InputError({ code: 'document-too-large', limit: LIMITS.fileBytes });
  }
  const link = withoutEscapes(packed).replace(CLUTTER, '');
  const fragment = link.slice(link.indexOf('#') + 1);
  const prefix = new RegExp(`^${letter}([1-9]\\d{0,8})\\.`).exec(fragment);
  if (!prefix) throw new InputError({ code: 'not-a-link' });
  const version = Number(prefix[1]);
  if (version > newest) throw new InputError({ code: 'newer-document', version });
  // A link at the end of a sentence is often copied with its punctuation.
  const base64 = fragment.slice(prefix[0].length).replace(/[.,;!?)\]"'。]{1,3}$/, '');
  return inflate(base64);
}

/** Unlike decodeURIComponent, leaves a broken escape for the checksum to find. */
function withoutEscapes(text: string): string {
  return text.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}

/** The UTF-8 text in a zlib stream. Stops as soon as there is more of it than a file may hold. */
async function inflate(base64: string): Promise<string> {
  try {
    const bytes = strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
    const reader = inChunks(bytes).pipeThrough(new DecompressionStream('deflate')).getReader();
    const decoder = new TextDecoder('utf-8', { fatal: true });
    let [text, size] = ['', 0];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > LIMITS.fileBytes) await reader.cancel();
      checkRoom(size);
      text += decoder.decode(part.value, { stream: true });
    }
    return text + decoder.decode();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError({ code: 'damaged-link' });
  }
}

function inChunks(bytes: Uint8Array): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.slice(at, (at += CHUNK))) : stream.close(),
  });
}
