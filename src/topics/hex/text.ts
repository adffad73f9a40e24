// Hexagons as text. A maze is drawn with slashes, four characters to a cell and two lines to a row:
//
//    / \ / \
//   | S     |
//    \ / \   \
//     | G     |
//      \ / \ /
import { type Draft, Markers } from '../../engine/formats/reading.ts';
import { type Line, placeIn } from '../../engine/formats/text.ts';
import { InputError, type Place } from '../../engine/input-error.ts';
import { pointOf } from '../../engine/maps/cells.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Grid } from '../../engine/maps/grid/grid.ts';
import { drawGrid, writeGrid } from '../../engine/maps/grid/text.ts';
import { type MapText, type ProblemOn, startsOf, withStarts } from '../../engine/maps/kind.ts';
import {
  beside,
  isInMaze,
  type Maze,
  MISSING,
  openWall,
  walledMaze,
} from '../../engine/maps/maze/maze.ts';
import { shiftedX } from './hexagons.ts';

/** Where each side's wall is from the middle of its cell, and what it is drawn with. */
const WALL_MARKS = [
  { right: 2, down: 0, symbol: '|' },
  { right: 1, down: 1, symbol: '/' },
  { right: -1, down: 1, symbol: '\\' },
  { right: -2, down: 0, symbol: '|' },
  { right: -1, down: -1, symbol: '/' },
  { right: 1, down: -1, symbol: '\\' },
];

function middleOf(maze: Maze, cell: number): { column: number; line: number } {
  const point = pointOf(maze, cell);
  return { column: 4 * shiftedX(point) + 2, line: 2 * point.y + 1 };
}

/** The cells of `trail` are starred, for people only. */
function drawHexMaze(problem: ProblemOn<Maze>, trail: readonly number[] = []): string {
  const { map, goals } = problem;
  const labels = new Map(trail.map((cell) => [cell, ' *']));
  for (const goal of goals) labels.set(goal, ' G');
  for (const start of startsOf(problem)) labels.set(start, goals.includes(start) ? 'SG' : ' S');
  const lines = Array.from({ length: 2 * map.height + 1 }, () =>
    new Uint8Array(4 * map.width + 3).fill(' '.charCodeAt(0)),
  );
  map.cells.forEach((sides, cell) => {
    const { column, line } = middleOf(map, cell);
    WALL_MARKS.forEach(({ right, down, symbol }, side) => {
      if (!(sides & (1 << side))) lines[line + down][column + right] = symbol.charCodeAt(0);
    });
    const label = sides & MISSING ? '###' : (labels.get(cell) ?? '');
    for (let i = 0; i < label.length; i++) lines[line][column - 1 + i] = label.charCodeAt(i);
  });
  const decoder = new TextDecoder();
  return lines.map((codes) => decoder.decode(codes).trimEnd()).join('\n');
}

export const hexMazeText: MapText<Maze> = {
  write: (problem) => ({
    text: `${drawHexMaze(withStarts(problem, [problem.start]))}\n`,
    extension: 'txt',
    losses: [],
  }),
  drawPath: drawHexMaze,
};

/** A grid's file is the same whatever its moves. A path is shown with the odd rows set in. */
export const hexGridText: MapText<Grid> = {
  write(problem) {
    const writing = writeGrid(problem);
    return { ...writing, losses: [...writing.losses, { code: 'hexagons' }] };
  },
  drawPath: (problem, path) =>
    drawGrid(problem, path, ' ')
      .split('\n')
      .map((row, y) => (y & 1 ? ` ${row}` : row))
      .join('\n'),
};

export function looksLikeHexMaze(head: string): boolean {
  return /^\/ \\[/\\ ]*\n\|/.test(head);
}

export function readHexMaze(lines: readonly Line[]): Draft {
  const { indent: left, text: firstRow } = lines[1];
  const maze = walledMaze(Math.max(1, Math.round((firstRow.length - 1) / 4)), lines.length >> 1, 6);
  if (lines.length % 2 === 0) {
    throw new InputError({ code: 'hex-misdrawn', line: lines[lines.length - 1].number });
  }
  // Pasting often takes the space from before the first line.
  const indexIn = (line: number, column: number): number =>
    column - (line === 0 ? 1 : lines[line].indent - left);
  const symbolAt = (line: number, column: number): string =>
    lines[line].text[indexIn(line, column)] ?? ' ';
  const placeAt = (line: number, column: number): Place =>
    placeIn(lines[line], indexIn(line, column));

  const markers = new Markers();
  for (let cell = 0; cell < maze.cells.length; cell++) {
    const { column, line } = middleOf(maze, cell);
    const label = [-1, 0, 1].map((right) => symbolAt(line, column + right)).join('');
    if (!/^([ SG]+|[ #]+)$/.test(label))
      throw new InputError({ code: 'hex-misdrawn', ...placeAt(line, column) });
    if (label.includes('#')) maze.cells[cell] = MISSING;
    if (label.includes('S')) markers.addStart(cell, placeAt(line, column));
    if (label.includes('G')) markers.addGoal(cell);
  }
  for (let cell = 0; cell < maze.cells.length; cell++) {
    const { column, line } = middleOf(maze, cell);
    WALL_MARKS.forEach(({ right, down, symbol }, side) => {
      const drawn = symbolAt(line + down, column + right);
      if (drawn === symbol || !isInMaze(maze, cell)) return;
      const other = beside(maze, cell, side);
      if (drawn === ' ' && other !== NO_NODE) return openWall(maze, cell, other);
      throw new InputError({ code: 'hex-misdrawn', ...placeAt(line + down, column + right) });
    });
  }
  lines.forEach((line, i) => {
    const last = 4 * maze.width + (i % 4 === 1 ? 0 : 2);
    if (line.text.length > indexIn(i, last) + 1)
      throw new InputError({ code: 'hex-misdrawn', ...placeAt(i, last + 1) });
  });
  return { map: maze, start: markers.start, goals: markers.goals, notices: [] };
}
