import { demand } from '../../authoring/checks.ts';
import {
  type MapProps,
  named,
  nodeNamed,
  resolveRun,
  type RunProps,
} from '../../authoring/props.ts';
import { MISTAKES, SEARCHES } from '../../engine/catalogue.ts';
import { isOpen, nodeCount } from '../../engine/maps/map.ts';
import { record, type Recording } from '../../engine/recording.ts';
import { aStar } from '../../engine/search/a-star.ts';
import { jumpPoint } from '../../topics/jump-point/jump-point.ts';
import { type Solution, solve } from '../../engine/search/solve.ts';
import { type Tally, tallyWins } from '../../engine/search/tally.ts';
import { UNSEEN } from '../../engine/structures/frontier.ts';
import {
  momentAt,
  momentsOn,
  namesOf,
  type Progress,
  progressOf,
  resolveFactProps,
} from './reading.ts';

/** A way to a node that a search weighed against the best it knew. */
interface Offer {
  readonly from: string;
  readonly to: string;
  readonly newG: number;
  readonly oldG: number;
}

interface SearchFacts extends Progress, Omit<Solution, 'path' | 'nearest'> {
  /** Where `nearest` went instead of the goal. */
  readonly nearest?: {
    readonly cell: string;
    readonly path: readonly string[];
    readonly cost: number;
  };
  readonly path: readonly string[];
  /** Infinite, like the cost, when there is no path. For an any-angle path, its straight lines. */
  readonly moves: number;
  /** Offers that replaced a finite distance. */
  readonly lowered: readonly Offer[];
  /** Offers that were turned down, those to finished nodes included. */
  readonly rejected: readonly Offer[];
  /** A node's distance in a figure with `at={count}`, or when the search ends. */
  g(node: string, count?: number): number;
  /** The estimate, weight included, for a node that the search put in its frontier. */
  h(node: string): number;
}

export function search(algorithm: string, props: MapProps): SearchFacts {
  const chosen = named('algorithm', algorithm, [...SEARCHES, ...MISTAKES]);
  const resolved = resolveFactProps(props);
  const recording = record(chosen, { ...resolved, ...resolveRun(algorithm, resolved) });
  const { map } = recording.problem;
  const solution = recording.solution as Solution;
  const { nearest } = solution;
  const read = (column: 'g' | 'estimate', name: string, count?: number): number => {
    const value = momentAt(recording, count).read(column, nodeNamed(map, name));
    demand(!Number.isNaN(value), `${algorithm} keeps no ${column}. Ask another search.`);
    return value;
  };
  return {
    ...solution,
    ...progressOf(recording),
    ...offersIn(recording),
    path: namesOf(map, solution.path),
    nearest: nearest && {
      cell: namesOf(map, nearest.path).at(-1) as string,
      path: namesOf(map, nearest.path),
      cost: nearest.cost,
    },
    moves: solution.found ? solution.path.length - 1 : Infinity,
    g: (node, count) => read('g', node, count),
    h(node) {
      const estimate = read('estimate', node);
      const wasReached = momentAt(recording).read('status', nodeNamed(map, node)) !== UNSEEN;
      demand(wasReached, `${algorithm} never reached ${node}. Ask about a node that it did.`);
      return estimate;
    },
  };
}

/** How many different cells jump point search passes over. */
export function scanned(props: MapProps): number {
  const { cursor } = momentAt(record(jumpPoint, resolveFactProps(props)));
  return (cursor.column('scanned') as Int32Array).reduce((total, mark) => total + mark, 0);
}

/** How many nodes A* expands in all, when it is run once from each open node. */
export function fromEverywhere(props: MapProps): number {
  const { problem, settings } = resolveFactProps(props);
  const { map, goals } = problem;
  return Array.from({ length: nodeCount(map) }, (_, node) => node)
    .filter((node) => isOpen(map, node))
    .reduce((total, start) => total + solve(aStar, { map, start, goals }, settings).expanded, 0);
}

/** How often each of two runs expands fewer cells, over the mazes of seeds 1 to `seedCount`. */
export function tally(runs: readonly RunProps[], props: MapProps, seedCount: number): Tally {
  const resolved = resolveFactProps(props);
  const { generator, recipe } = resolved;
  demand(recipe !== undefined, 'A tally needs generated mazes. Give maze="14x9" in place of map.');
  demand(runs.length === 2, 'A tally compares two runs. Give exactly two.');
  const rivals = runs.map((run) => {
    const { algorithm, settings } = resolveRun(run, resolved);
    return { search: named('algorithm', algorithm, SEARCHES), settings };
  });
  return tallyWins(generator, recipe, seedCount, rivals);
}

function offersIn(recording: Recording): Pick<SearchFacts, 'lowered' | 'rejected'> {
  const lowered: Offer[] = [];
  const rejected: Offer[] = [];
  for (const moment of momentsOn(recording, 'isBetter')) {
    const [from, to] = namesOf(moment.map, [moment.node('current'), moment.node('next')]);
    const offer = {
      from,
      to,
      newG: moment.value('newG'),
      oldG: moment.read('g', moment.node('next'), moment.side),
    };
    if (!moment.holds) rejected.push(offer);
    else if (offer.oldG < Infinity) lowered.push(offer);
  }
  return { lowered, rejected };
}
