import { LIMITS } from '../limits.ts';
import { DEFAULT_MOVEMENT, type Movement } from '../maps/graph.ts';
import { drawGrid, writeGrid } from '../maps/grid/text.ts';
import { type MapText, withStarts, type Writing } from '../maps/kind.ts';
import {
  type AnyMap,
  type KindName,
  kindNameOf,
  type MapOfKind,
  type Problem,
} from '../maps/map.ts';
import { writeDrawing } from '../maps/maze/text.ts';
import { writeEdgeList } from '../maps/network/text.ts';
import { type Notation, writeAs } from './notations.ts';

export const TEXTS = {} as { [Name in KindName]: MapText<MapOfKind<Name>> };
TEXTS.grid = { write: writeGrid, drawPath: drawGrid };
TEXTS.maze = {
  write: (problem) => ({
    text: writeDrawing(withStarts(problem, [problem.start])),
    extension: 'txt',
    losses: [],
  }),
  drawPath: (problem, path) => writeDrawing(problem, path).trimEnd(),
};
TEXTS.network = { write: writeEdgeList };

export function textOf(map: AnyMap): MapText<AnyMap> {
  return TEXTS[kindNameOf(map)];
}

/**
 * A problem as text that readMap reads, with whatever the text cannot hold. In a notation, the
 * moves decide a grid's edges.
 */
export function writeMap(
  problem: Problem,
  notation?: Notation,
  movement: Movement = DEFAULT_MOVEMENT,
): Writing {
  const writing = notation
    ? writeAs(problem, notation, movement)
    : textOf(problem.map).write(problem);
  const losses = [...writing.losses];
  if (problem.goals.length === 0) losses.push({ code: 'no-goal' });
  if (problem.otherStarts?.length) losses.push({ code: 'other-starts' });
  const limit = notation === 'dot' ? LIMITS.diagramBytes : LIMITS.fileBytes;
  if (new TextEncoder().encode(writing.text).length > limit) {
    losses.push({ code: 'too-large-to-open', limit });
  }
  return { ...writing, losses };
}
