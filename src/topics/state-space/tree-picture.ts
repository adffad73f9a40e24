// A branch of the search tree as shapes, a level to a row, with each state drawn as itself.
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Point, ProblemOn } from '../../engine/maps/kind.ts';
import type { AnyMap, Problem } from '../../engine/maps/map.ts';
import { DONE, WAITING } from '../../engine/structures/frontier.ts';
import { num } from '../../i18n/numbers.ts';
import type { Size } from '../../ui/picture/frame.ts';
import { polyline, px, roundedBox } from '../../ui/picture/geometry.ts';
import { marker } from '../../ui/picture/markers.ts';
import { type Scene, statusOf } from '../../ui/picture/scene.ts';
import { type Ink, outline, type Shape, text } from '../../ui/picture/shapes.ts';
import { levelBelow, reachedBesides } from './branch.ts';

/** A rectangle, by its centre. */
export interface Box extends Point, Size {}

export interface Tone {
  readonly fill: Ink;
  readonly edge: Ink;
}

/** How one kind of state is drawn. */
export interface Look<Map = AnyMap> {
  /** A state's width over its height. */
  aspect(problem: ProblemOn<Map>): number;
  /** Whether a state is long and low, and so stands above the tree and not beside it. */
  readonly isFlat?: boolean;
  /** The height at which a state in the tree can just be read, and the most that it needs. */
  readonly heights: readonly [least: number, most: number];
  neighbours(map: Map, node: number): number[];
  /** `from` is the state that it was reached from, or NO_NODE. */
  draw(map: Map, node: number, from: number, box: Box, tone: Tone): Shape[];
}

export const TONES = {
  unseen: { fill: 'ground', edge: 'edge' },
  frontier: { fill: 'frontier', edge: 'frontier-edge' },
  done: { fill: 'done', edge: 'done-edge' },
  current: { fill: 'current', edge: 'current-edge' },
} as const satisfies Record<string, Tone>;

export function standingOf(scene: Scene, node: number): keyof typeof TONES {
  if (node === scene.current) return 'current';
  const status = statusOf(scene, node);
  return status === WAITING ? 'frontier' : status === DONE ? 'done' : 'unseen';
}

export interface TreePicture {
  readonly shapes: Shape[];
  readonly places: readonly { readonly node: number; readonly box: Box }[];
  /** How many states have been reached and are not drawn. */
  readonly more: number;
}

/** The room under a state for its g and h, and round the whole. */
const [LABEL, MARGIN] = [14, 7];
/** The room between rows, for the edges. */
const GAP = { least: 15, ample: 28 };
const MOST_ROWS = 6;
const NARROWEST_SLOT = 48;

export function treePicture(
  look: Look,
  scene: Scene,
  branch: readonly number[],
  area: Box,
): TreePicture {
  const { map, start, goals } = scene.problem;
  const { rows, pitch, size, slot, room } = measure(look, scene.problem, area);
  const [left, right] = [-1, 1].map((side) => area.x + side * (area.width / 2 - MARGIN));
  const top = area.y - area.height / 2 + MARGIN + size.height / 2;
  const boxAt = (x: number, row: number): Box => ({ x, y: top + row * pitch, ...size });
  const branchInk = scene.path.length > 0 ? 'path' : 'current-edge';
  const shapes: Shape[] = [];
  const places: { node: number; box: Box }[] = [];

  function place(node: number, from: number, box: Box, isTested = false): void {
    const standing = standingOf(scene, node);
    places.push({ node, box });
    shapes.push(...look.draw(map, node, from, box, TONES[standing]));
    if (isTested) {
      const ring = roundedBox(box, box.width + 7, box.height + 7, 7);
      shapes.push(outline(ring, { stroke: 'next', width: 2, dash: [3, 4] }));
    }
    if (node === start || goals.includes(node)) {
      const corner = { x: box.x - box.width / 2, y: box.y - box.height / 2 };
      shapes.push(...marker(node === start ? 'start' : 'goal', corner, 6.5));
    }
    const { g, h } = scene.label?.(node) ?? {};
    const gap = slot < 64 ? '' : ' ';
    const values = [g && g !== '∞' && `g${gap}${g}`, h && `h${gap}${h}`].filter(Boolean);
    if (values.length > 0)
      shapes.push(
        text(values.join(gap ? ' · ' : ' '), {
          x: box.x,
          y: box.y + box.height / 2 + LABEL / 2 + 3,
          size: gap ? 12 : 11,
          fill: standing === 'unseen' ? 'faint' : 'text',
          bold: standing === 'current',
        }),
      );
  }

  // A solved state needs no row for its neighbours.
  const lastDepth = branch.length - (goals.includes(branch[branch.length - 1]) ? 2 : 1);
  const firstDepth = Math.max(0, lastDepth + 2 - rows);
  const root = boxAt(left + slot / 2, 0);
  const farEnd = scene.isBackward && scene.path.length === 0 ? start : goals.at(0);
  if (farEnd !== undefined && !branch.includes(farEnd))
    place(farEnd, NO_NODE, boxAt(right - slot / 2, 0));
  let above = boxAt(
    area.x + (firstDepth > 0 ? Math.max(0, 2 * slot - area.width / 2 + 8) / 2 : 0),
    0,
  );
  if (firstDepth > 0) {
    place(branch[0], NO_NODE, root);
    shapes.push(...skippedMoves(root, above, firstDepth, branchInk));
  }
  place(branch[firstDepth], branch[firstDepth - 1] ?? NO_NODE, above);

  for (let depth = firstDepth; depth <= lastDepth; depth++) {
    const neighbours = look.neighbours(map, branch[depth]);
    const { twigs, hidden } = levelBelow(scene, branch, depth, neighbours, room);
    const span = (twigs.length + Math.sign(hidden)) * slot;
    const first = Math.max(left, Math.min(right - span, above.x - span / 2)) + slot / 2;
    const [parent, row] = [above, depth - firstDepth + 1];
    for (const [i, { node, isChild }] of twigs.entries()) {
      const box = boxAt(first + i * slot, row);
      const isOnBranch = node === branch[depth + 1];
      const isTested = node === scene.next && branch[depth] === scene.current;
      shapes.push(
        outline(edge(parent, box), {
          stroke: isOnBranch ? branchInk : isTested ? 'next' : isChild ? 'arrow' : 'edge',
          width: isOnBranch ? 3 : isTested ? 2 : 1.25,
          dash: isChild ? undefined : [2, 4],
        }),
      );
      place(node, branch[depth], box, isTested);
      if (isOnBranch) above = box;
    }
    if (hidden > 0) {
      const { x, y } = boxAt(first + twigs.length * slot, row);
      shapes.push(text(`+${num(hidden)}`, { x, y, size: 13, fill: 'faint' }));
    }
  }
  return { shapes, places, more: reachedBesides(scene, new Set(places.map(({ node }) => node))) };
}

interface Measures {
  readonly rows: number;
  /** From one row to the next, and from one state to the next in a row. */
  readonly pitch: number;
  readonly slot: number;
  readonly size: Size;
  /** How many states a row holds. */
  readonly room: number;
}

/** These follow from the area alone, so nothing changes size as the search goes on. */
function measure(look: Look, problem: Problem, area: Size): Measures {
  const [least, most] = look.heights;
  const aspect = look.aspect(problem);
  const [across, down] = [area.width - 2 * MARGIN, area.height - MARGIN - 4];
  const rowsOf = (height: number, gap: number): number =>
    Math.floor((down + gap) / (height + LABEL + gap));
  const ample = rowsOf((least + most) / 2, GAP.ample);
  const rows = Math.min(MOST_ROWS, Math.max(ample, rowsOf(least, GAP.least) < 3 ? 2 : 3));
  const gap = ample < rows ? GAP.least : GAP.ample;
  const tallest = Math.min(most, (down + gap) / rows - LABEL - gap, (across / 4 - 8) / aspect);
  const height = Math.max(8, tallest);
  const width = height * aspect;
  const slot = Math.min(across / 4, Math.max(NARROWEST_SLOT, width + Math.min(30, height * 0.6)));
  return {
    rows,
    pitch: (down - height - LABEL) / (rows - 1),
    slot,
    size: { width, height },
    room: Math.floor(across / slot + 0.01),
  };
}

/** From under a state's numbers to the top of one in the next row. */
function edge(from: Box, to: Box): string {
  const [top, bottom] = [from.y + from.height / 2 + LABEL + 4, to.y - to.height / 2 - 1];
  const middle = px((top + bottom) / 2);
  return `M${px(from.x)} ${px(top)}C${px(from.x)} ${middle} ${px(to.x)} ${middle} ${px(to.x)} ${px(bottom)}`;
}

/** The stretch of the branch that is left out, with its number of moves. */
function skippedMoves(from: Box, to: Box, moves: number, stroke: Ink): Shape[] {
  const ends = [from.x + from.width / 2 + 4, to.x - to.width / 2 - 4].map((x) => ({ x, y: to.y }));
  const line = outline(polyline(ends), {
    stroke,
    width: 3,
    dash: moves > 1 ? [0.1, 6] : undefined,
  });
  const middle = { x: (from.x + to.x) / 2, y: to.y - 10 };
  return moves > 1 ? [line, text(num(moves), { ...middle, size: 12, fill: 'faint' })] : [line];
}
