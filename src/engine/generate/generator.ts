import { InputError } from '../input-error.ts';
import { NO_NODE } from '../maps/graph.ts';
import type { Maze } from '../maps/maze/maze.ts';
import { Random } from '../random.ts';
import type { Algorithm } from '../trace/algorithm.ts';
import { type Display, ROLES, type Sketch, type StepState } from '../trace/display.ts';
import { Run } from '../trace/run.ts';
import { Carving } from './carving.ts';

export interface GeneratorInput {
  readonly maze: Carving;
  readonly random: Random;
}

/** Leaves a spanning tree in each connected piece of its region. */
export interface Generator<Line extends string = string> extends Algorithm<
  Line,
  GeneratorInput,
  void
> {
  readonly kind: 'generator';
  readonly display: Display;
  /** Whether it builds straight walls, which only square cells have room for. */
  readonly needsSquares?: boolean;
}

export function defineGenerator<Line extends string>(
  generator: Omit<Generator<Line>, 'kind'>,
): Generator<Line> {
  return { kind: 'generator', ...generator };
}

/** Makes a maze in the shape of `region`, whose own walls are ignored. */
export function generate(generator: Generator, region: Maze, seed: number, run = new Run()): Maze {
  if (generator.needsSquares && region.variant) throw new InputError({ code: 'needs-squares' });
  run.reuseBuffers();
  const maze = new Carving(run, region);
  generator.execute(run, { maze, random: new Random(seed) });
  return maze.toMaze();
}

/** The sketch of a generator whose frontier says all there is to say. */
export function sketchFrontier(state: StepState): Sketch {
  const status = state.column('status') as ArrayLike<number>;
  const current = state.node('current');
  return {
    roleOf: (cell) => (cell === current ? 'focus' : ROLES[status[cell]]),
    walls: wallInHand(state),
  };
}

/** The wall between `current` and `next`, while they are two cells. */
export function wallInHand(state: StepState): Sketch['walls'] {
  const [current, next] = [state.node('current'), state.node('next')];
  return current === NO_NODE || next === NO_NODE || current === next ? [] : [[current, next]];
}
