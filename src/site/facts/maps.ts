import { asRegion, type MapProps, nodeNamed } from '../../authoring/props.ts';
import { exitsFrom, graphOf, nodeName, openCount } from '../../engine/maps/map.ts';
import { countDeadEnds, countPassages } from '../../engine/maps/maze/census.ts';
import type { Maze } from '../../engine/maps/maze/maze.ts';
import { perform, record } from '../../engine/recording.ts';
import type { Ordering } from '../../engine/search/sorter.ts';
import { longestPath, topological } from '../../topics/topological/topological.ts';
import { momentsOn, namesOf, type Progress, progressOf, resolveFactProps } from './reading.ts';

interface GraphFacts {
  readonly nodes: number;
  /** A maze's open walls, those that make loops included. */
  readonly passages: number;
  neighbours(node: string): string[];
}

export function graph(props: MapProps): GraphFacts {
  const resolved = resolveFactProps(props);
  const { map } = resolved.problem;
  return {
    nodes: openCount(map),
    passages: countPassages(map),
    neighbours: (name) =>
      exitsFrom(resolved, nodeNamed(map, name)).map(({ node }) => nodeName(map, node)),
  };
}

interface CarvingFacts extends Progress {
  readonly cells: number;
  /** Walls opened. */
  readonly passages: number;
  /** Cells with exactly one way out. */
  readonly deadEnds: number;
  /** The cells at which carving began: one for each piece of the region. */
  readonly beginnings: readonly string[];
}

/** The generator's run, before any loops are added. */
export function carve(props: MapProps): CarvingFacts {
  const { generator, settings, seed, ...resolved } = resolveFactProps(props);
  const problem = asRegion(resolved.problem);
  const recording = record(generator, { problem, settings, seed });
  const maze = recording.maze as Maze;
  const seeds = Array.from(momentsOn(recording, 'seed'), (moment) => moment.node('current'));
  return {
    ...progressOf(recording),
    cells: openCount(maze),
    passages: countPassages(maze),
    deadEnds: countDeadEnds(maze),
    beginnings: namesOf(maze, seeds),
  };
}

interface OrderingFacts {
  /** Empty when there is a cycle. */
  readonly order: readonly string[];
  /** Empty when there is an order. */
  readonly cycle: readonly string[];
  /** The costliest path anywhere in the network, if it has no cycle. */
  readonly longest?: { readonly cost: number; readonly path: readonly string[] };
}

export function sort(props: MapProps): OrderingFacts {
  const resolved = resolveFactProps(props);
  const { map } = resolved.problem;
  const ordering = perform(topological, resolved).ordering as Ordering;
  if ('cycle' in ordering) return { order: [], cycle: namesOf(map, ordering.cycle) };
  const { cost, path } = longestPath(graphOf(map, resolved.settings), ordering.order);
  const longest = { cost, path: namesOf(map, path) };
  return { order: namesOf(map, ordering.order), cycle: [], longest };
}
