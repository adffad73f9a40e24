// Answers each frame of a GIF with the next bytes of the file.
import { GIFEncoder } from 'gifenc';
import { indexed } from './palette.ts';

export interface GifFrame {
  readonly image: ImageData;
  /** In milliseconds. */
  readonly delay: number;
  readonly isLast: boolean;
}

const KEEP_FRAME = 1;

const encoder = GIFEncoder();
let previous: Uint32Array | undefined;
let sent = 0;

/** Where a frame differs from the one before. */
function changesIn(pixels: Uint32Array): Uint32Array {
  const places = new Uint32Array(pixels.length);
  let count = 0;
  for (let i = 0; i < pixels.length; i++) if (pixels[i] !== previous?.[i]) places[count++] = i;
  return places.subarray(0, count);
}

onmessage = ({ data: { image, delay, isLast } }: MessageEvent<GifFrame>) => {
  const pixels = new Uint32Array(image.data.buffer);
  // Little changes in a step. Leaving out the rest is quicker, and makes a much smaller file.
  const places = changesIn(pixels);
  const { palette, indices: changed } = indexed(places.map((place) => pixels[place]));
  const indices = new Uint8Array(pixels.length).fill(palette.length);
  changed.forEach((index, i) => (indices[places[i]] = index));
  encoder.writeFrame(indices, image.width, image.height, {
    palette: [...palette, [0, 0, 0]],
    transparent: previous !== undefined,
    transparentIndex: palette.length,
    dispose: KEEP_FRAME,
    delay,
  });
  previous = pixels;
  if (isLast) encoder.finish();
  const bytes = encoder.bytesView().slice(sent);
  sent += bytes.length;
  postMessage(bytes);
};
