import '../../topics/readers.ts';
import type { ReadOptions } from '../../engine/formats/options.ts';
import { pictureKind } from '../../engine/formats/pictures/decode.ts';
import { type Opened, readFile } from '../../engine/formats/read-file.ts';
import { readText } from '../../engine/formats/text.ts';
import { type Fault, faultIn, InputError } from '../../engine/input-error.ts';
import { LIMITS } from '../../engine/limits.ts';
import { layOut } from '../../engine/maps/network/auto-layout.ts';
import { type Backdrop, openPicture } from './pictures.ts';

// The jobs that read files, links and saves.
export { unpackDocument } from '../../engine/document/unpack.ts';

/** What came of reading something, with a file's text if it is short enough to edit. */
export type Preview = (Opened | { kind: 'refused'; fault: Fault }) & {
  text?: string;
  backdrop?: Backdrop;
};

/** A text box holds more than this only sluggishly. */
const MOST_EDITED_BYTES = 200_000;

export async function previewOf(source: string | Blob, options: ReadOptions): Promise<Preview> {
  // One byte past the limit is enough to have a huge file refused.
  const content =
    typeof source === 'string'
      ? source
      : new Uint8Array(await source.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
  const picture = pictureKind(content);
  let text: string | undefined;
  if (!picture && typeof content !== 'string' && content.length <= MOST_EDITED_BYTES)
    faultIn(() => (text = readText(content, options.encoding).text));
  try {
    if (picture) return { kind: 'map', ...(await openPicture(content, picture, options)) };
    return { ...laidOut(await readFile(content, options)), text };
  } catch (error) {
    if (error instanceof InputError) return { kind: 'refused', fault: error.fault, text };
    throw error;
  }
}

/** A network without positions is given some, so that it can be drawn. */
function laidOut(opened: Opened): Opened {
  if (opened.kind !== 'map') return opened;
  const { problem } = opened.reading;
  if (problem.map.kind !== 'network') return opened;
  return {
    ...opened,
    reading: { ...opened.reading, problem: { ...problem, map: layOut(problem.map) } },
  };
}
