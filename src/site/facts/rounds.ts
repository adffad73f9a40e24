import { demand } from '../../authoring/checks.ts';
import { type MapProps, nodeNamed } from '../../authoring/props.ts';
import { pathCost } from '../../engine/maps/graph.ts';
import { graphOf } from '../../engine/maps/map.ts';
import { record } from '../../engine/recording.ts';
import { bellmanFord } from '../../topics/bellman-ford/bellman-ford.ts';
import { momentsOn, namesOf, resolveFactProps } from './reading.ts';

interface RelaxationFacts {
  /** How many ran, the last included, though it may have changed nothing. */
  readonly rounds: number;
  /** The nodes of the negative cycle that was found, and what it costs. Empty and 0 with none. */
  readonly cycle: readonly string[];
  readonly cycleCost: number;
  /** A node's distance as a round ends, counting from 1. */
  g(node: string, round: number): number;
}

/** Bellman-Ford, round by round. */
export function relaxation(props: MapProps): RelaxationFacts {
  const recording = record(bellmanFord, resolveFactProps(props));
  const { problem, settings, solution } = recording;
  const rows = Array.from(momentsOn(recording, 'isSettled'), (moment) =>
    Array.from(moment.column('g') as Float64Array),
  );
  const cycle = solution?.cycle ?? [];
  return {
    rounds: rows.length,
    cycle: namesOf(problem.map, cycle),
    cycleCost: pathCost(graphOf(problem.map, settings), [...cycle, ...cycle.slice(0, 1)]),
    g(node, round) {
      demand(
        round - 1 in rows,
        `This run has no round ${round}. Use a whole number from 1 to ${rows.length}.`,
      );
      return rows[round - 1][nodeNamed(problem.map, node)];
    },
  };
}
