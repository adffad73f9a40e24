import { NO_NODE } from '../maps/map.ts';
import type { Random } from '../random.ts';
import { Stack } from '../structures/stack.ts';
import { frontierList, type Sketch, type StepState } from '../trace/display.ts';
import type { Carving } from './carving.ts';
import { defineGenerator, sketchFrontier } from './generator.ts';
import { PieceFinder } from './pieces.ts';

/** Loop-erased random walks, which make every spanning tree equally likely. */
export const wilson = defineGenerator({
  name: 'wilson',
  variables: { current: 'node', next: 'node' },
  pseudocode: () => ({
    begin: 'carve(a region, fully walled)',
    seed: '  put a cell of each piece in the maze',
    anyLeft: '  while some cell is outside the maze',
    setOut: '    next ← a random one of them',
    isOutside: '    while next is outside the maze',
    isLoop: '      while next is on the walk',
    erase: '        erase the walk’s last cell',
    extend: '      current ← next; add it to the walk',
    wander: '      next ← a random neighbour',
    anyWalk: '    while the walk is not empty',
    retrace: '      current ← the walk’s last cell',
    open: '      open the wall from it to next',
    join: '      move it into the maze; next ← it',
    done: '  return the maze',
  }),
  iterations: ['seed', 'erase', 'extend', 'join'],
  display: {
    lists: { walk: frontierList() },
    counts: { inMaze: ({ expanded }) => expanded, walk: (state) => state.frontier().length },
    legend: {
      unseen: 'outside',
      frontier: 'walk',
      focus: 'current',
      rival: 'loop',
      done: 'maze',
      next: 'next',
    },
    trail: (state) => state.frontier(),
    sketch: sketchWalk,
  },

  execute(run, { maze, random }) {
    // A cell is in the maze once it has been popped.
    const walk = new Stack(run, maze.nodeCount, 'walk');
    const undrawn = maze.cells.slice();
    let drawn = 0;
    run.at('begin');

    // A walk in a piece with no cell of the maze would never end.
    for (const piece of new PieceFinder(maze.region).piecesOf(maze.cells)) {
      walk.push(run.note('current', piece[random.below(piece.length)]));
      run.expand('seed', walk.pop());
    }
    run.forget('current');

    while (run.test('anyLeft', run.expanded < maze.cells.length)) {
      let next = random.draw(undrawn, drawn++);
      while (walk.isDone(next)) next = random.draw(undrawn, drawn++);
      run.note('next', next);
      run.at('setOut');

      while (run.test('isOutside', !walk.isDone(next))) {
        while (run.test('isLoop', walk.has(next))) {
          walk.erase();
          run.forget('current');
          run.at('erase');
        }
        walk.push(run.note('current', next));
        run.at('extend');
        next = run.note('next', randomNeighbour(maze, next, random));
        run.at('wander');
      }
      while (run.test('anyWalk', walk.size > 0)) {
        const current = run.note('current', walk.top());
        run.at('retrace');
        maze.openWall(current, next);
        run.at('open');
        next = run.note('next', walk.pop());
        run.forget('current');
        run.expand('join', next);
      }
      run.forget('next');
    }
    run.at('done');
  },
});

function randomNeighbour(maze: Carving, cell: number, random: Random): number {
  let neighbour = NO_NODE;
  while (neighbour === NO_NODE) neighbour = maze.beside(cell, random.below(maze.sides));
  return neighbour;
}

/** The walk, and the loop that `next` closes on it. */
function sketchWalk(state: StepState): Sketch {
  const { roleOf, walls } = sketchFrontier(state);
  const walk = state.frontier();
  const isErasing = state.line === 'erase' || (state.line === 'isLoop' && state.holds);
  const loop = new Set(isErasing ? walk.subarray(0, walk.indexOf(state.node('next')) + 1) : []);
  return {
    roleOf: (cell) => (loop.has(cell) ? 'rival' : roleOf(cell)),
    walls: state.line === 'open' ? walls : [],
  };
}
