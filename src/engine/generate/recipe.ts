import type { Moves } from '../maps/graph.ts';
import type { Problem } from '../maps/map.ts';
import { type Maze, walledMaze } from '../maps/maze/maze.ts';
import { generate, type Generator } from './generator.ts';
import { addLoops } from './loops.ts';

/** All that is needed to make the same maze again. */
export interface Recipe {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  /** The share of the remaining inner walls to open, from 0 to 1. */
  readonly loops: number;
  /** 6 for hexagons. */
  readonly moves?: Moves;
}

/** A fresh maze, with its start at the top left and its goal at the bottom right. */
export function mazeProblem(generator: Generator, recipe: Recipe): Problem<Maze> {
  const { width, height, seed, loops, moves } = recipe;
  const map = addLoops(generate(generator, walledMaze(width, height, moves), seed), loops, seed);
  return { map, start: 0, goals: [width * height - 1] };
}
