import { NO_NODE } from '../maps/map.ts';
import { Bag } from '../structures/bag.ts';
import { frontierList } from '../trace/display.ts';
import { defineGenerator, sketchFrontier } from './generator.ts';

/** The form that draws a random frontier cell, rather than the lightest of randomly weighted walls. */
export const prim = defineGenerator({
  name: 'prim',
  variables: { current: 'node', next: 'node', choices: 'number' },
  pseudocode: () => ({
    begin: 'carve(a region, fully walled)',
    anyLeft: '  while some cell is unseen',
    seed: '    add a random one to frontier',
    loop: '    while frontier is not empty',
    pick: '      current ← random frontier cell',
    canJoin: '      if it has neighbours in the maze',
    choose: '        next ← one of them, at random',
    open: '        open the wall between them',
    join: '      move current into the maze',
    grow: '      add unseen neighbours to frontier',
    done: '  return the maze',
  }),
  iterations: ['seed', 'grow'],
  display: {
    lists: { bag: frontierList() },
    counts: { inMaze: ({ expanded }) => expanded, frontier: (state) => state.frontier().length },
    legend: {
      unseen: 'unseen',
      frontier: 'frontier',
      focus: 'current',
      done: 'inMaze',
      next: 'next',
    },
    sketch: sketchFrontier,
  },

  execute(run, { maze, random }) {
    const frontier = new Bag(run, maze.nodeCount);
    const undrawn = maze.cells.slice();
    const inMaze = new Int32Array(maze.sides);
    let drawn = 0;
    run.at('begin');

    while (run.test('anyLeft', run.expanded < maze.cells.length)) {
      let first = random.draw(undrawn, drawn++);
      while (frontier.hasSeen(first)) first = random.draw(undrawn, drawn++);
      frontier.add(run.note('current', first));
      run.at('seed');

      while (run.test('loop', frontier.size > 0)) {
        const current = run.note('current', frontier.pick(random));
        run.at('pick');
        let choices = 0;
        for (let side = 0; side < maze.sides; side++) {
          const cell = maze.beside(current, side);
          if (cell !== NO_NODE && frontier.isDone(cell)) inMaze[choices++] = cell;
        }
        if (run.test('canJoin', run.note('choices', choices) > 0)) {
          const next = run.note('next', inMaze[random.below(choices)]);
          run.at('choose');
          maze.openWall(current, next);
          run.at('open');
        }
        run.forget('next');
        run.forget('choices');
        frontier.removePicked();
        run.expand('join', current);
        for (let side = 0; side < maze.sides; side++) {
          const cell = maze.beside(current, side);
          if (cell !== NO_NODE && !frontier.hasSeen(cell)) frontier.add(cell);
        }
        run.at('grow');
        run.forget('current');
      }
    }
    run.at('done');
  },
});
