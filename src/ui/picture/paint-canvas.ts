import type { Frame } from './frame.ts';
import { BASELINE, type Outline, type Shape, type Text, type Tiles } from './shapes.ts';
import type { Theme } from './theme.ts';

type Context = CanvasRenderingContext2D;

export function paintCanvas(
  canvas: HTMLCanvasElement,
  shapes: readonly Shape[],
  { width, height, density }: Frame,
  theme: Theme,
): void {
  const [columns, rows] = [Math.round(width * density), Math.round(height * density)];
  const context = sized(canvas, columns, rows);
  context.resetTransform();
  context.clearRect(0, 0, columns, rows);
  context.scale(density, density);
  context.lineJoin = 'round';
  let layers = 0;
  let before: Shape | undefined;
  for (const shape of shapes) {
    context.globalAlpha = (shape.kind === 'outline' && shape.opacity) || 1;
    if (shape.kind === 'outline') paintOutline(context, shape, theme);
    else if (shape.kind === 'text') paintText(context, shape, theme, before);
    else if (shape.kind === 'painting') shape.paint(context);
    else paintTiles(context, shape, layers++, theme, density);
    before = shape;
  }
}

/** Setting a canvas's size allocates it afresh, even if the size is the same. */
function sized(canvas: HTMLCanvasElement, columns: number, rows: number): Context {
  if (canvas.width !== columns || canvas.height !== rows) {
    [canvas.width, canvas.height] = [columns, rows];
  }
  return canvas.getContext('2d') as Context;
}

function paintOutline(context: Context, shape: Outline, theme: Theme): void {
  const path = new Path2D(shape.d);
  if (shape.fill) {
    context.fillStyle = theme.colour(shape.fill);
    context.fill(path);
  }
  if (shape.stroke) {
    context.strokeStyle = theme.colour(shape.stroke);
    context.lineWidth = shape.width ?? 1;
    context.lineCap = shape.cap ?? 'round';
    context.setLineDash([...(shape.dash ?? [])]);
    context.stroke(path);
  }
}

function paintText(context: Context, shape: Text, theme: Theme, before?: Shape): void {
  // Setting a font takes longer than writing a number in it.
  if (before?.kind !== 'text' || before.size !== shape.size || before.bold !== shape.bold)
    context.font = `${shape.bold ? 650 : 400} ${shape.size.toFixed(1)}px ${theme.font}`;
  context.textAlign = shape.anchor ?? 'center';
  context.fillStyle = theme.colour(shape.fill);
  context.fillText(shape.text, shape.x, shape.y + BASELINE * shape.size);
}

/** The images of the latest picture's tiles, by their place in it. Most frames keep the terrain's. */
const stamps: { canvas: HTMLCanvasElement; tiles?: Tiles; theme?: Theme }[] = [];
/** Reused, since fresh memory takes longer to fill. */
let image: ImageData | undefined;

/** Makes an image with a pixel to a tile and stretches it, which stays quick at millions of tiles. */
function paintTiles(
  context: Context,
  tiles: Tiles,
  place: number,
  theme: Theme,
  density: number,
): void {
  const { x, y, size, rowHeight = size, columns, values, palette } = tiles;
  if (values.length === 0) return;
  const rows = values.length / columns;
  const { canvas, ...stamped } = stamps[place] ?? { canvas: document.createElement('canvas') };
  if (stamped.tiles !== tiles || stamped.theme !== theme) {
    const channels = palette.flatMap(({ ink, opacity = 1 }) => [...theme.rgb(ink), opacity * 255]);
    const colours = new Uint32Array(Uint8ClampedArray.from([0, 0, 0, 0, ...channels]).buffer);
    if (image?.width !== columns || image.height !== rows) image = new ImageData(columns, rows);
    colourIn(new Uint32Array(image.data.buffer), values, colours);
    sized(canvas, columns, rows).putImageData(image, 0, 0);
    stamps[place] = { canvas, tiles, theme };
  }
  context.imageSmoothingEnabled = size * density < 2;
  context.drawImage(canvas, x, y, columns * size, rows * rowHeight);
}

function colourIn(pixels: Uint32Array, values: Uint8Array, colours: Uint32Array): void {
  for (let i = 0; i < values.length; i++) pixels[i] = colours[values[i]];
}
