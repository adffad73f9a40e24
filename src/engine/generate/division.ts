import { NO_NODE } from '../maps/map.ts';
import { type Maze, sideFacing } from '../maps/maze/maze.ts';
import type { Random } from '../random.ts';
import { ALONE, DisjointSets } from '../structures/disjoint-sets.ts';
import { Stack } from '../structures/stack.ts';
import { PLAIN_COLUMNS } from '../trace/columns.ts';
import { frontierList, type Sketch, type StepState } from '../trace/display.ts';
import { boundsOf, chamberAround, randomCut, split } from './chamber.ts';
import { defineGenerator } from './generator.ts';
import { PieceFinder } from './pieces.ts';

/** Recursive division, with a stack in place of the recursion. */
export const division = defineGenerator({
  name: 'division',
  needsSquares: true,
  variables: { chamber: 'node', width: 'number', height: 'number' },
  pseudocode: () => ({
    begin: 'divide(a region, no inner walls)',
    seed: '  push each piece as a chamber',
    loop: '  while stack is not empty',
    take: '    chamber ← pop the stack',
    canDivide: '    if its width and height exceed 1',
    build: '      build a random wall across it',
    open: '      open just enough gaps to rejoin',
    push: '      push each part as a chamber',
    finish: '    else it is a finished corridor',
    done: '  return the maze',
  }),
  iterations: ['push', 'finish'],
  display: {
    lists: { chambers: frontierList() },
    counts: { wallsBuilt: ({ expanded }) => expanded, waiting: (state) => state.frontier().length },
    legend: { unseen: 'waiting', focus: 'chamber', done: 'finished', 'wall-in-hand': 'newWall' },
    sketch: sketchChambers,
  },

  execute(run, { maze, random }) {
    const { region } = maze;
    const finder = new PieceFinder(region);
    // The recorded stack names each chamber by one cell, so a step never logs a whole chamber.
    const stack = new Stack(run, maze.nodeCount);
    const chambers: number[][] = [];
    const push = (chamber: number[]): void => {
      stack.push(chamber[0]);
      chambers.push(chamber);
    };
    const finished = run.integers('finished', maze.nodeCount);
    const shownBounds = run.integers('bounds', 4);
    const shownCut = run.integers('cut', 2);
    const partOf = new Int32Array(maze.nodeCount);
    maze.openAllWalls();
    run.at('begin');
    finder.piecesOf(maze.cells).reverse().forEach(push);
    run.at('seed');

    while (run.test('loop', stack.size > 0)) {
      const chamber = chambers.pop() as number[];
      const name = run.note('chamber', stack.pop());
      const bounds = boundsOf(region, chamber);
      bounds.forEach((value, i) => shownBounds.set(i, value));
      const width = run.note('width', bounds[2] - bounds[0] + 1);
      const height = run.note('height', bounds[3] - bounds[1] + 1);
      run.at('take');

      if (run.test('canDivide', width > 1 && height > 1)) {
        const cut = randomCut(bounds, random);
        cut.forEach((value, i) => shownCut.set(i, value));
        const { halves, walls } = split(region, chamber, cut);
        for (const [cell, other] of walls) maze.closeWall(cell, other);
        run.expand('build', name);

        const isRectangle = chamber.length === width * height;
        const parts = isRectangle ? halves : halves.flatMap((half) => finder.piecesOf(half));
        const gaps = isRectangle
          ? [walls[random.below(walls.length)]]
          : chooseGaps(walls, parts, partOf, random);
        for (const [cell, other] of gaps) maze.openWall(cell, other);
        run.at('open');
        parts.forEach(push);
        run.at('push');
      } else {
        for (const cell of chamber) finished.set(cell, 1);
        run.at('finish');
      }
      for (const variable of ['chamber', 'width', 'height']) run.forget(variable);
    }
    run.at('done');
  },
});

/**
 * Walls whose opening joins the parts in a tree. A ragged chamber can fall into more than two
 * parts, and needs one fewer than it has parts. `partOf` is room to work in.
 */
function chooseGaps(
  walls: readonly [number, number][],
  parts: readonly number[][],
  partOf: Int32Array,
  random: Random,
): [number, number][] {
  parts.forEach((part, i) => part.forEach((cell) => (partOf[cell] = i)));
  const joined = new DisjointSets(
    new PLAIN_COLUMNS.integers(new Int32Array(parts.length).fill(ALONE)),
  );
  const order = new Int32Array(walls.length).map((_, i) => i);
  const gaps: [number, number][] = [];
  for (let drawn = 0; gaps.length < parts.length - 1; drawn++) {
    const [cell, other] = walls[random.draw(order, drawn)];
    if (!joined.areApart(partOf[cell], partOf[other])) continue;
    joined.merge(partOf[cell], partOf[other]);
    gaps.push([cell, other]);
  }
  return gaps;
}

/** The chamber in hand, and as much of its new wall as is standing. */
export function sketchChambers(state: StepState): Sketch {
  const column = (name: string): Int32Array => state.cursor.column(name) as Int32Array;
  const region = state.problem.map as Maze;
  const [finished, passages] = [column('finished'), column('passages')];
  const [[left, top, right, bottom], [side, line]] = [column('bounds'), column('cut')];
  const name = state.node('chamber');
  const chamber = name === NO_NODE ? [] : chamberAround(region, name, [left, top, right, bottom]);
  const isInHand = new Uint8Array(finished.length);
  for (const cell of chamber) isInHand[cell] = 1;
  const isBuilt = ['build', 'open', 'push'].includes(state.line);
  return {
    roleOf: (cell) => (finished[cell] ? 'done' : isInHand[cell] ? 'focus' : 'unseen'),
    walls: (isBuilt ? split(region, chamber, [side, line]).walls : []).filter(
      ([cell, other]) => !(passages[cell] & sideFacing(region, cell, other)),
    ),
    corners:
      name === NO_NODE ? undefined : [top * region.width + left, bottom * region.width + right],
  };
}
