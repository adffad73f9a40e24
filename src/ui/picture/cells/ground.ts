// What any map of square cells is drawn with: patches of colour, and rulers.
import { type Cells, columnName } from '../../../engine/maps/cells.ts';
import { type Frame, toPicture } from '../frame.ts';
import { rectangle } from '../geometry.ts';
import { outline, type Paint, type Shape, text, type Tiles } from '../shapes.ts';
import { type CellLayout, type CellLevels, RULER, rulerWidth, visibleCells } from './layout.ts';

/** One tile for each visible cell, or for every few when cells are smaller than pixels. */
export function tiles(
  map: Cells,
  frame: Frame,
  palette: readonly Paint[],
  source: CellLevels,
): Tiles {
  const { x0, y0, x1, y1 } = visibleCells(frame, map);
  const stride = Math.max(1, Math.floor(1 / frame.scaleX));
  const columns = Math.ceil((x1 - x0) / stride);
  const values = new Uint8Array(columns * Math.ceil((y1 - y0) / stride));
  for (let y = y0, tile = 0; y < y1; y += stride, tile += columns) {
    const first = y * map.width + x0;
    if (typeof source === 'function') {
      for (let i = 0; i < columns; i++) values[tile + i] = source(first + i * stride);
    } else if (stride > 1) {
      for (let i = 0; i < columns; i++) values[tile + i] = source[first + i * stride];
    } else values.set(source.subarray(first, first + columns), tile);
  }
  const corner = toPicture(frame, { x: x0, y: y0 });
  return { kind: 'tiles', ...corner, size: frame.scaleX * stride, columns, values, palette };
}

/** The cells coloured in, whatever their shape. */
export function patches(
  { map, frame, shapes }: CellLayout,
  palette: readonly Paint[],
  source: CellLevels,
): Shape[] {
  return shapes?.patches(palette, source) ?? [tiles(map, frame, palette, source)];
}

/** `overhang` is how far the first row reaches above the frame's top. */
export function rulers(map: Cells, frame: Frame, overhang = 0): Shape[] {
  const { x0, y0, x1, y1 } = visibleCells(frame, map);
  const every = (room: number): number =>
    [1, 2, 5, 10, 20, 50, 100, 200].find((cells) => cells * frame.scaleX >= room) ?? 500;
  const [nameOf, firstRow] = map.isIndexed ? [String, 0] : [columnName, 1];
  const columnStep = every(4 + 7 * nameOf(map.width - 1).length + (map.width > 52 ? 14 : 0));
  const rowStep = every(map.height > 52 ? 26 : 12);
  const style = { size: 11, fill: 'faint' } as const;
  const left = Math.max(frame.left, rulerWidth(map));
  const top = Math.max(frame.top - overhang, RULER.height);
  // Zoomed in, the map runs under the rulers, which then need a ground of their own. A fitted map
  // may be a little under them too, from snapping to the device's pixels.
  const strips =
    (frame.left < left - 2 ? rectangle(0, 0, left, frame.height) : '') +
    (frame.top < top - 2 ? rectangle(0, 0, frame.width, top) : '');
  const shapes: Shape[] = [outline(strips, { fill: 'ground' })];
  for (let x = x0; x < x1; x++) {
    const at = toPicture(frame, { x: x + 0.5, y: 0 }).x;
    if (x % columnStep === 0 && at >= left)
      shapes.push(text(nameOf(x), { x: at, y: top - 9, ...style }));
  }
  for (let y = y0; y < y1; y++) {
    const at = toPicture(frame, { x: 0, y: y + 0.5 }).y;
    if ((rowStep === 1 || (y + firstRow) % rowStep === 0) && at >= top) {
      shapes.push(text(String(y + firstRow), { x: left - 6, y: at, anchor: 'end', ...style }));
    }
  }
  return shapes;
}
