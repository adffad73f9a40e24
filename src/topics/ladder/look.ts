// A word as a small label, for the tree and for stills.
import { DEFAULT_MOVEMENT, NO_NODE } from '../../engine/maps/graph.ts';
import { exitsFrom } from '../../engine/maps/map.ts';
import { roundedBox } from '../../ui/picture/geometry.ts';
import { textWidth } from '../../ui/picture/network/layout.ts';
import { outline, text } from '../../ui/picture/shapes.ts';
import type { Look } from '../state-space/tree-picture.ts';
import { differences, type Ladder, lettersOf } from './ladder.ts';

/** The place of the letter that was changed to make a word, if it was made from another. */
export function changedLetter({ words }: Ladder, node: number, from: number): number | undefined {
  return from === NO_NODE ? undefined : differences(words[node], words[from]).at(0);
}

export const wordLook: Look<Ladder> = {
  isFlat: true,
  // No move changes a word's length.
  aspect({ map, start }) {
    const letters = lettersOf(map.words[start]);
    return letters.length * (textWidth(letters[0][0], 0.5) + 0.24) + 0.4;
  },
  heights: [20, 28],
  neighbours: (map, node) =>
    exitsFrom({ problem: { map, start: node, goals: [] }, settings: DEFAULT_MOVEMENT }, node).map(
      (exit) => exit.node,
    ),
  draw(map, node, from, box, { fill, edge }) {
    const letters = lettersOf(map.words[node]);
    const changed = changedLetter(map, node, from);
    const pitch = (box.width - box.height * 0.4) / letters.length;
    const xOf = (place: number): number => box.x + (place - (letters.length - 1) / 2) * pitch;
    const under = changed !== undefined && { x: xOf(changed), y: box.y + box.height * 0.35 };
    const thickness = box.height * 0.08;
    return [
      outline(roundedBox(box, box.width, box.height, box.height * 0.22), {
        fill,
        stroke: edge,
        width: 1.25,
      }),
      ...(under
        ? [outline(roundedBox(under, pitch * 0.9, thickness, thickness / 2), { fill: 'text' })]
        : []),
      ...letters.map((letter, place) =>
        text(letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter, {
          x: xOf(place),
          y: box.y - box.height * 0.02,
          size: box.height * 0.58,
          fill: 'text',
          bold: place === changed,
        }),
      ),
    ];
  },
};
