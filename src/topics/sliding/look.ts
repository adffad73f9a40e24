// A position as a small board, for the tree and for stills.
import { NO_NODE } from '../../engine/maps/graph.ts';
import { roundedBox } from '../../ui/picture/geometry.ts';
import { outline, text } from '../../ui/picture/shapes.ts';
import type { Look } from '../state-space/tree-picture.ts';
import { codeOf, nodeOfCode, type Sliding, tilesAt } from './puzzle.ts';
import { BLANK, cellsBeside, slide, type Tiles } from './tiles.ts';

/** A tile narrower than this has no room for its number. */
const LEGIBLE = 7;

export const boardLook: Look<Sliding> = {
  aspect: ({ map }) => map.columns / map.rows,
  heights: [36, 72],
  neighbours(map, node) {
    const tiles = tilesAt(map, node);
    // A 4×4 has nodes only for the positions that its search reached.
    return cellsBeside(map, tiles.indexOf(BLANK)).flatMap(
      (cell) => nodeOfCode(map, codeOf(slide(map, tiles, cell) as Tiles)) ?? [],
    );
  },
  draw(map, node, from, box, { fill, edge }) {
    const { rows, columns } = map;
    const side = box.height / rows;
    const movedTo = from === NO_NODE ? -1 : tilesAt(map, from).indexOf(BLANK);
    const cells = tilesAt(map, node).map((tile, cell) => ({
      tile,
      hasMoved: cell === movedTo,
      x: box.x + ((cell % columns) - (columns - 1) / 2) * side,
      y: box.y + (Math.floor(cell / columns) - (rows - 1) / 2) * side,
    }));
    const tiles = cells.filter(({ tile }) => tile !== BLANK);
    const face = side * (side > 30 ? 0.92 : 0.95);
    const size = side * (rows * columns > 9 ? 0.62 : side > 30 ? 0.56 : 0.8);
    return [
      outline(roundedBox(box, box.width + 1.5, box.height + 1.5, side * 0.18), { fill: edge }),
      outline(tiles.map((at) => roundedBox(at, face, face, side * 0.12)).join(''), { fill }),
      ...(side < LEGIBLE ? [] : tiles).map(({ tile, x, y, hasMoved }) =>
        text(`${tile}`, { x, y, size, fill: 'text', bold: hasMoved }),
      ),
    ];
  },
};
