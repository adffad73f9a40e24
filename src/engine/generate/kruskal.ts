import { NO_NODE, openCount } from '../maps/map.ts';
import { tilingOf } from '../maps/maze/maze.ts';
import { ALONE, DisjointSets, rootOf } from '../structures/disjoint-sets.ts';
import type { Sketch, StepState } from '../trace/display.ts';
import type { Carving } from './carving.ts';
import { defineGenerator, wallInHand } from './generator.ts';

export const kruskal = defineGenerator({
  name: 'kruskal',
  variables: { current: 'node', next: 'node', untested: 'number' },
  pseudocode: () => ({
    begin: 'carve(a region, fully walled)',
    separate: '  put each cell in a set of its own',
    loop: '  while some inner wall is untested',
    pick: '    pick one, between current and next',
    areApart: '    if their sets differ',
    open: '      open the wall',
    merge: '      merge the two sets',
    keep: '    else leave the wall standing',
    done: '  return the maze',
  }),
  iterations: ['merge', 'keep'],
  display: {
    lists: { set: (state) => ({ nodes: currentSet(state), areDone: true }) },
    counts: {
      sets: ({ problem, expanded }) => openCount(problem.map) - expanded,
      wallsOpened: ({ expanded }) => expanded,
    },
    legend: {
      unseen: 'alone',
      done: 'joined',
      focus: 'currentSet',
      rival: 'nextSet',
      'wall-in-hand': 'underTest',
    },
    sketch: sketchSets,
  },

  execute(run, { maze, random }) {
    const sets = new DisjointSets(run.integers('sets', maze.nodeCount, ALONE));
    const walls = innerWalls(maze);
    let tested = 0;
    run.note('untested', walls.length);
    run.at('begin');
    run.at('separate');

    while (run.test('loop', tested < walls.length)) {
      const wall = random.draw(walls, tested++);
      const current = run.note('current', wall >> 3);
      const next = run.note('next', maze.beside(current, wall & 7));
      run.note('untested', walls.length - tested);
      run.at('pick');
      if (run.test('areApart', sets.areApart(current, next))) {
        maze.openWall(current, next);
        run.at('open');
        sets.merge(current, next);
        run.expand('merge', current);
      } else {
        run.at('keep');
      }
      run.forget('current');
      run.forget('next');
    }
    run.at('done');
  },
});

/** Every wall between two cells, once, as 8 × cell + side. */
function innerWalls(maze: Carving): Int32Array {
  const { onward } = tilingOf(maze.region);
  const walls = new Int32Array(onward.length * maze.cells.length);
  let count = 0;
  for (const cell of maze.cells) {
    for (const side of onward) {
      if (maze.beside(cell, side) !== NO_NODE) walls[count++] = 8 * cell + side;
    }
  }
  return walls.subarray(0, count);
}

/** The cells in the same set as `current`. */
export function currentSet(state: StepState): Int32Array {
  const links = state.cursor.column('sets') as Int32Array;
  const current = state.node('current');
  if (current === NO_NODE) return new Int32Array();
  const root = rootOf(links, current);
  return links.map((_, cell) => cell).filter((cell) => rootOf(links, cell) === root);
}

/** The sets on either side of the wall under test. */
function sketchSets(state: StepState): Sketch {
  const links = state.cursor.column('sets') as Int32Array;
  const [own, other] = [state.node('current'), state.node('next')].map((cell) =>
    cell === NO_NODE ? NO_NODE : rootOf(links, cell),
  );
  return {
    roleOf(cell) {
      const root = rootOf(links, cell);
      if (root === own) return 'focus';
      if (root === other) return 'rival';
      return links[cell] === ALONE ? 'unseen' : 'done';
    },
    walls: wallInHand(state),
    setOf: (cell) => rootOf(links, cell) + 1,
  };
}
