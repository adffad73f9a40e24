import { applyPalette, quantize } from 'gifenc';

/** One of a palette's 256 places is kept for "as in the frame before". */
const COLOURS = 255;
const EXACT = 48;

/**
 * A palette for some pixels, and the place of each in it. The commonest colours are kept exactly:
 * a ground that was a shade out in one frame would leave a ghost of whatever it had painted over.
 */
export function indexed(pixels: Uint32Array): { palette: number[][]; indices: Uint8Array } {
  if (pixels.length === 0) return { palette: [], indices: new Uint8Array() };
  const rgba = new Uint8ClampedArray(pixels.buffer);
  const palette = quantize(rgba, COLOURS - EXACT);
  const indices = applyPalette(rgba, palette);
  const places = new Map<number, number>();
  for (const colour of commonest(pixels).slice(0, EXACT)) {
    places.set(colour, palette.length);
    palette.push([...new Uint8Array(Uint32Array.of(colour).buffer, 0, 3)]);
  }
  return { palette, indices: indices.map((index, i) => places.get(pixels[i]) ?? index) };
}

function commonest(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
}
