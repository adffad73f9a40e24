// Where the numbers of a network's node go.
import type { Size } from './frame.ts';
import { distance } from './geometry.ts';
import type { NodeBox } from './network-layout.ts';

/** In order of preference: above, below, beside, then at a corner. */
const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0.7, -1],
  [-0.7, -1],
  [0.7, 1],
  [-0.7, 1],
];

/** The clear space between two boxes, which is negative if they overlap. */
function gapBetween(one: NodeBox, other: NodeBox): number {
  return Math.max(
    Math.abs(one.x - other.x) - (one.width + other.width) / 2,
    Math.abs(one.y - other.y) - (one.height + other.height) / 2,
  );
}

/** Against its node, on the side that is clearest of other things. Never under a marker. */
export function tagPlace(
  node: NodeBox,
  { width, height }: Size,
  things: readonly NodeBox[],
  markers: readonly NodeBox[],
  frame: Size,
): NodeBox {
  const near = things.filter((other) => other !== node && distance(other, node) < 12 * height);
  const room = (tag: NodeBox): number =>
    markers.some((marker) => gapBetween(tag, marker) < 0)
      ? -Infinity
      : Math.min(
          height * 0.4,
          Math.min(tag.x, frame.width - tag.x) - width / 2 + height * 0.4,
          ...near.map((other) => gapBetween(tag, other)),
        );
  const tags = SIDES.map(([across, down]) => ({
    x: node.x + (across * (node.width + width + 3)) / 2,
    y: node.y + (down * (node.height + height + 4)) / 2,
    width,
    height,
  }));
  const rooms = tags.map(room);
  return tags[rooms.indexOf(Math.max(...rooms))];
}
