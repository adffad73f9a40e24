import { Stack } from '../structures/stack.ts';
import { DEPTH_FIRST_DISPLAY } from '../trace/display.ts';
import type { Run } from '../trace/run.ts';
import { defineGenerator, type GeneratorInput } from './generator.ts';

const pseudocode = {
  begin: 'carve(a region, fully walled)',
  anyLeft: '  while some cell is unmarked',
  seed: '    mark a random one and push it',
  loop: '    while stack is not empty',
  look: '      current ← top of stack',
  canGoOn: '      if it has unmarked neighbours',
  choose: '        next ← one of them, at random',
  open: '        open the wall between them',
  push: '        mark next and push it',
  pop: '      else pop current',
  done: '  return the maze',
};

export const backtracker = defineGenerator({
  name: 'backtracker',
  variables: { current: 'node', next: 'node', choices: 'number' },
  pseudocode: () => pseudocode,
  iterations: ['seed', 'push', 'pop'],
  display: DEPTH_FIRST_DISPLAY,

  execute(run, input) {
    const { maze, random } = input;
    const stack = new Stack(run, maze.nodeCount);
    let drawn = 0;
    run.at('begin');

    while (run.test('anyLeft', run.expanded < maze.cells.length)) {
      let first = random.draw(maze.cells, drawn++);
      while (stack.hasSeen(first)) first = random.draw(maze.cells, drawn++);
      stack.push(run.note('current', first));
      run.expand('seed', first);
      carvePiece(run, input, stack);
      run.forget('current');
    }
    run.at('done');
  },
});

/** Not nested in the loop above, where V8 would compile it twice and inline less of it. */
function carvePiece(
  run: Run<keyof typeof pseudocode>,
  { maze, random }: GeneratorInput,
  stack: Stack,
): void {
  const unmarked = new Int32Array(maze.sides);
  while (run.test('loop', stack.size > 0)) {
    const current = run.note('current', stack.top());
    run.forget('next');
    run.at('look');
    const choices = maze.listUnseen(current, stack, unmarked);
    if (run.test('canGoOn', run.note('choices', choices) > 0)) {
      const next = run.note('next', unmarked[random.below(choices)]);
      run.at('choose');
      maze.openWall(current, next);
      run.at('open');
      stack.push(next);
      run.expand('push', next);
    } else {
      stack.pop();
      run.at('pop');
    }
    run.forget('choices');
  }
}
