import { backtracker } from '../../../src/engine/generate/backtracker.ts';
import { generate } from '../../../src/engine/generate/generator.ts';
import { addLoops } from '../../../src/engine/generate/loops.ts';
import { presetsFor } from '../../../src/engine/heuristics/presets.ts';
import { WALL } from '../../../src/engine/maps/grid/grid.ts';
import { MISSING } from '../../../src/engine/maps/maze/maze.ts';
import { DEFAULT_SETTINGS, TIE_RULES } from '../../../src/engine/search/settings.ts';
import { arcsOf, costsToGoals, range, standingRoom } from './oracle.ts';
import * as fc from 'fast-check';

const SEED = 1959;

/** Checks a property on the same generated cases every time. Await it, or a failure is missed. */
export function forAll(arbitrary, check, numRuns = 200) {
  const property = fc.property(arbitrary, (value) => void check(value));
  return fc.assert(property, { seed: SEED, numRuns });
}

export function samples(arbitrary, numRuns) {
  return fc.sample(arbitrary, { seed: SEED, numRuns });
}

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const anyOf = (...values) => fc.noBias(fc.constantFrom(...values));
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const sizes = fc.tuple(between(1, 7), between(1, 7));

export const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

const terrains = anyOf(
  [1],
  [1, 1, 1, WALL],
  [1, 1, 2, 3, 9, WALL],
  [0.1, 0.2, 0.3, 0.7, 1, 2.5, WALL],
);

export const grids = fc.tuple(sizes, terrains).chain(([[width, height], terrain]) => {
  const cells = (...values) => exactly(width * height, anyOf(...values));
  return fc
    .tuple(cells(...terrain), cells(0, 0, 1), anyOf(false, false, true))
    .map(([costs, water, isWet]) => ({
      kind: 'grid',
      width,
      height,
      costs: Float64Array.from(costs),
      ...(isWet && { water: Uint8Array.from(water) }),
    }));
});

/** Fully walled mazes, whole or with cells missing. */
export const regions = fc.tuple(sizes, anyOf(0, MISSING)).chain(([[width, height], hole]) =>
  exactly(width * height, anyOf(0, 0, 0, hole)).map((cells) => ({
    kind: 'maze',
    width,
    height,
    cells: Uint8Array.from(cells),
  })),
);

export const mazes = fc
  .tuple(regions, seeds, anyOf(0, 0.2, 0.6))
  .map(([region, seed, loops]) => addLoops(generate(backtracker, region, seed), loops, seed));

/** With parallel edges and self-loops, which come of picking both ends at random. */
function networksOf(costs, oneWay) {
  return between(1, 9).chain((size) => {
    const node = between(0, size - 1);
    const edge = fc.record({ from: node, to: node, cost: anyOf(...costs), oneWay });
    return between(0, 3 * size)
      .chain((count) => exactly(count, edge))
      .map((edges) => ({
        kind: 'network',
        nodes: range(size).map((i) => ({ name: `N${i}`, position: { x: i % 3, y: i >> 1 } })),
        edges: edges.map((each) => ({ ...each })),
      }));
  });
}

export const networks = networksOf([0, 0.1, 0.2, 0.3, 1, 1, 2, 3, 5, 8, 20], fc.boolean());

/** Acyclic, with some negative costs. Node numbers are shuffled, so they give no order away. */
export const acyclicNetworks = networksOf([-2, 0, 0.1, 0.2, 1, 3, 7], fc.constant(true)).chain(
  (map) =>
    fc.shuffledSubarray(range(map.nodes.length), { minLength: map.nodes.length }).map((label) => ({
      ...map,
      edges: map.edges
        .filter(({ from, to }) => from !== to)
        .map(({ from, to, ...rest }) => ({
          ...rest,
          from: label[Math.min(from, to)],
          to: label[Math.max(from, to)],
        })),
    })),
);

export const maps = fc.oneof(grids, mazes, networks);

/** Gives a network a table of h that is admissible and, as often as not, inconsistent. */
function withTable(problem, shares) {
  const { map } = problem;
  if (map.kind !== 'network') return problem;
  const exact = costsToGoals(problem, {});
  const nodes = map.nodes.map((node, i) => ({
    ...node,
    estimate: shares[i] * Math.min(exact[i], 50),
  }));
  return { ...problem, map: { ...map, nodes } };
}

export function problemsOn(someMaps) {
  return someMaps
    .filter((map) => standingRoom(map).length > 0)
    .chain((map) => {
      const place = anyOf(...standingRoom(map));
      const goals = anyOf(0, 1, 1, 1, 2, 4).chain((count) => exactly(count, place));
      return fc
        .tuple(place, goals, exactly(9, anyOf(0, 0, 0.5, 1, 1)))
        .map(([start, all, shares]) => withTable({ map, start, goals: [...new Set(all)] }, shares));
    });
}

/** Settings that keep every promise: the fitting heuristic, unweighted, with reopening. */
export const safeSettings = fc
  .record({
    moves: anyOf(4, 8),
    order: fc.shuffledSubarray([...'NESW'], { minLength: 4 }).map((sides) => sides.join('')),
    ties: anyOf(...TIE_RULES),
  })
  .map((choices) => ({ ...DEFAULT_SETTINGS, ...choices }));

export const safeTasks = fc.record({ problem: problemsOn(maps), settings: safeSettings });

/** Any heuristic, weight and reopening rule, so paths may be longer than they need be. */
const withAnyChoices = (tasks) =>
  tasks.chain(({ problem, settings }) =>
    fc
      .record({
        heuristic: anyOf('auto', ...presetsFor(problem.map)),
        weight: anyOf(0, 0.5, 1, 1, 1.5, 5),
        reopen: fc.boolean(),
      })
      .map((choices) => ({ problem, settings: { ...settings, ...choices } })),
  );

export const anyTasks = withAnyChoices(safeTasks);

/** Grids whose open cells all cost the same, large enough for long jumps. */
export const evenGrids = fc
  .tuple(between(1, 12), between(1, 12), anyOf(1, 1, 0.3, 4), anyOf(2, 3, 6, 20))
  .chain(([width, height, cost, opensToAWall]) =>
    exactly(width * height, between(0, opensToAWall)).map((draws) => ({
      kind: 'grid',
      width,
      height,
      costs: Float64Array.from(draws, (draw) => (draw === 0 ? WALL : cost)),
    })),
  );

/** One-way edges, often enough round a cycle that costs less than nothing. */
export const signedNetworks = networksOf([-3, -1, 0, 0.5, 2, 3, 5, 8], fc.constant(true));

/** With few enough paths for a search that tries them all. */
export const smallTasks = safeTasks.filter(
  ({ problem: { map }, settings }) => arcsOf(map, settings).length <= 22,
);

/** Problems for the searches that would refuse most of the general ones, or take too long. */
const OWN_TASKS = {
  iddfs: smallTasks,
  'ida-star': smallTasks,
  'flow-field': safeTasks.filter(
    ({ problem }) => problem.map.kind !== 'network' && problem.goals.length > 0,
  ),
  'theta-star': fc.record({ problem: problemsOn(evenGrids), settings: safeSettings }),
  'jump-point': fc.record({
    problem: problemsOn(evenGrids).filter(({ goals }) => goals.length > 0),
    settings: safeSettings.map((settings) => ({ ...settings, moves: 8 })),
  }),
};

export function safeTasksFor(search) {
  return OWN_TASKS[search.name] ?? safeTasks;
}

const TASKS_BY_KIND = {
  generator: fc.record({ problem: problemsOn(regions), settings: safeSettings, seed: seeds }),
  sorter: fc.record({
    problem: fc.oneof(networks, acyclicNetworks).map((map) => ({ map, start: 0, goals: [] })),
    settings: safeSettings,
  }),
};

/** What any algorithm's lines, pictures and recording are tried on: its tasks, and its odd endings. */
export function shownTasksFor(algorithm) {
  if (!algorithm.findsNegativeCycles) return tasksFor(algorithm);
  const problem = signedNetworks.map((map) => ({ map, start: 0, goals: [map.nodes.length - 1] }));
  return fc.oneof(tasksFor(algorithm), fc.record({ problem, settings: safeSettings }));
}

export function tasksFor(algorithm) {
  return algorithm.kind === 'search'
    ? withAnyChoices(safeTasksFor(algorithm))
    : TASKS_BY_KIND[algorithm.kind];
}

/** The same tasks under any rule for repeats and the goal, by name or not, and from more starts. */
export function underAnyRules(tasks) {
  return tasks.chain(({ problem, settings }) =>
    fc
      .record({
        repeats: anyOf('update', 'skip', 'allow'),
        goalTest: anyOf('removal', 'arrival'),
        order:
          problem.map.kind === 'network' ? anyOf('NESW', 'alphabetical') : anyOf(settings.order),
        others: anyOf(0, 0, 1, 3).chain((n) => exactly(n, anyOf(...standingRoom(problem.map)))),
      })
      .map(({ others, ...rules }) => ({
        problem: { ...problem, otherStarts: [...new Set([problem.start, ...others])].slice(1) },
        settings: { ...settings, ...rules },
      })),
  );
}
