// What can be wrong with a formula, an edit or a run.
import type { FormulaFaults } from '../../engine/heuristics/faults.ts';
import type { Causes, Fault, TopicFaults } from '../../engine/input-error.ts';
import type { MapFaults } from '../../engine/maps/faults.ts';
import type { SearchFaults } from '../../engine/search/faults.ts';
import { num, route } from '../numbers.ts';
import { cycleText, quote } from '../quote.ts';
import { count } from './plural.ts';

const CHARACTER_ADVICE = new Map([
  ['=', 'To compare, write ==.'],
  ['|', 'For an absolute value write abs(…); to choose, a ? b : c.'],
  ['&', 'To ask for two things at once, multiply the comparisons.'],
]);

const FORMULA_CAUSES: Causes<FormulaFaults> = {
  'formula-empty': ({ example }) => `the formula is empty. Try ${example}.`,
  'formula-too-long': ({ limit }) => `the formula is longer than the limit of ${limit} characters.`,
  'formula-too-deep': ({ limit }) => `the formula nests deeper than the limit of ${limit} levels.`,
  'formula-character': ({ text }) =>
    `a formula cannot hold ${quote(text)}. ${CHARACTER_ADVICE.get(text) ?? 'Use numbers, names, brackets and + - * / ^.'}`,
  'formula-unknown-name': ({ text, known, fix }) =>
    `there is nothing called ${quote(text)}. ${fix ? `Did you mean ${fix}?` : `Use ${known.join(', ')}.`}`,
  'formula-needs-value': ({ text }) =>
    text
      ? `a number or a name is missing before ${quote(text)}.`
      : 'the formula stops short. Add a number or a name.',
  'formula-needs-operator': ({ text, fix }) =>
    fix
      ? `an operator is missing before ${quote(text)}. To multiply, write *.`
      : `${quote(text)} is out of place. Use an operator such as + or * here.`,
  'formula-too-many-goals': ({ nodes, goals, limit }) =>
    `this formula has to be worked out from each of ${num(nodes)} nodes to each of ${num(goals)} goals, and the limit is ${num(limit)} pairs. Use fewer goals, a preset, or a formula that only adds and multiplies distances, such as 2 * manhattan.`,
  'formula-decimal-comma': () => 'write decimals with a point, as in 1.5.',
  'formula-unclosed': () => 'this bracket is never closed. Add a ).',
  'formula-unopened': () => 'this bracket was never opened. Remove it, or add a (.',
  'formula-needs-else': () => 'this ? has no : to go with it. Write test ? one value : another.',
  'formula-chained': () => 'comparisons cannot be chained. Write (a < b) * (b < c).',
  'formula-needs-call': ({ text }) =>
    `${quote(text)} is a function. Follow it with brackets: ${text}(…).`,
  'formula-not-callable': ({ text }) =>
    `${quote(text)} is already a number. Drop the brackets, or multiply with *.`,
  'formula-arguments': ({ text, least, most, given }) =>
    `${quote(text)} takes ${count(least, 'value')}${most > least ? ' or more' : ''}, not ${given}. Commas go between values.`,
  'heuristic-needs-positions': ({ name }) =>
    `${quote(name)} needs a position for every node, given as in node A 120 80.`,
  'heuristic-needs-network': ({ name }) =>
    `${quote(name)} reads the h values of a network, and this map is made of cells.`,
  'heuristic-value': ({ value, name, x, y }) => {
    const place = x === undefined ? quote(name) : `${name} (x ${x}, y ${y})`;
    if (Number.isNaN(value))
      return `the estimate is not a number at ${place}. Look for 0/0 or the root of a negative.`;
    if (value < 0)
      return `the estimate is ${num(value)} at ${place}, and cannot be negative. Try abs(…) or max(0, …).`;
    return `the estimate is infinite at ${place}. Look for a division by 0.`;
  },
};

const JUMP_POINT_NEEDS = {
  maze: 'needs a grid of open and blocked cells, and this is a maze with walls between its cells. Use a grid, or choose A*.',
  network:
    'jumps along the rows, columns and diagonals of a grid, and a network has none. Use a grid, or choose A*.',
  kind: 'needs a plain grid of open and blocked cells. Use one, or choose A*.',
  costs:
    'skips cells on the ground that they all cost the same, and here they do not. Give every open cell one cost, or choose A*.',
  water:
    'stops its jumps only at walls, and here a shore stops moves too, since none goes between water and land. Remove the water, or choose A*.',
  hexagons: 'needs square cells, and these are hexagons. Set moves to 8, or choose A*.',
  moves: 'needs diagonal moves, and these are 4-way. Set moves to 8, or choose A*.',
  diagonals:
    'needs diagonals that cost √2 and cut no corners. Change those settings, or choose A*.',
  'no-goal':
    'skips most cells, so it cannot give the distance to each. Place a goal, or choose Dijkstra.',
};

const EXCESS_CAUSES = {
  reopening:
    'It kept reopening nodes, because h (with its weight) is not consistent. Lower the weight, choose a consistent heuristic, or run A* with reopening off.',
  'negative-edge':
    'Negative edges kept making nodes cheaper after their expansion, so it took them up again and again. Make every cost 0 or more, or choose Bellman-Ford.',
  deepening:
    'It remembers only the path that it is on, so it visits a node again by every other path to it, in every round. Loops multiply those paths. Use a smaller map with fewer loops, or BFS or A*, which remember.',
  rounds:
    'It tries every edge in every round, and a long path can take a round for each move. Use a smaller map, or Dijkstra if no cost is negative.',
  tree: 'Tree search expands a node once for every path to it, round cycles too. Skip repeats, or allow more expansions.',
  size: 'The map has more to explore than that. Use a smaller map or a nearer goal, or allow more expansions.',
};

/** Each begins in lower case, to follow the place. */
export const RUN_CAUSES: Causes<FormulaFaults & MapFaults & SearchFaults> = {
  ...FORMULA_CAUSES,

  'bad-size': ({ width, height }) =>
    `a map cannot be ${width}×${height}: each side is a whole number of cells, 1 or more.`,
  'map-too-large': ({ width, height, limit }) =>
    `the map is ${width}×${height} cells, and the limit is ${limit}×${limit}.`,
  'name-missing': () => 'a node needs a name.',
  'name-taken': ({ name }) => `another node is already called ${quote(name)}.`,
  'needs-maze': ({ algorithm }) => `the ${algorithm} generator needs a maze with walls to carve.`,

  'bidirectional-negative': () =>
    'bidirectional search cannot tell when to stop on a network with a negative cost. Make every cost 0 or more, or choose another search.',
  'jump-point-unsuited': ({ because }) => `jump point search ${JUMP_POINT_NEEDS[because]}`,
  'negative-cycle': ({ names, cost, isOneEdge }) =>
    `the negative cycle ${cycleText(names.map(quote))} costs ${num(cost)}, so going round it makes a path cheaper without end. ${isOneEdge ? 'It is one two-way edge, there and back. Make that one-way, or choose' : 'Choose'} Bellman-Ford (bellman-ford), which looks for such cycles.`,
  'cost-too-small': ({ cost, limit }) =>
    `the map has a cost as small as ${cost}, and below ${limit} a search cannot tell a cheaper path from a rounding error. Multiply every cost by the same large number, or remove the tiny ones.`,
  'too-many-expansions': ({ limit, because }) =>
    `the run was stopped at the limit of ${count(limit, 'expansion')}. ${EXCESS_CAUSES[because]}`,
  'too-many-entries': ({ limit }) =>
    `the run was stopped at the limit of ${num(limit)} entries, since skipping repeats makes one for every move. Update repeats instead, or use a smaller map.`,
  'tree-search-stopped': ({ isEndless, cycle, limit }) => {
    const stop = isEndless
      ? 'would never end'
      : `was stopped at the limit of ${num(limit)} entries`;
    const why = isEndless
      ? `it goes round the cycle ${route(cycle)} for ever`
      : cycle.length > 0
        ? `it keeps going round cycles such as ${route(cycle)}`
        : 'it follows every path to a node separately';
    return `tree search ${stop}. It keeps no record of where it has been, so ${why}. Skip repeats to expand each node only once.`;
  },
};

/** Topics add theirs. */
export const topicCauses = {} as Causes<TopicFaults>;

/** One line: the place, where there is one, and then the cause. */
export function describeFault(fault: Fault, causes: Partial<Causes> = RUN_CAUSES): string {
  const sentence = causes[fault.code] ?? (topicCauses as Partial<Causes>)[fault.code];
  const cause = (sentence as (fault: Fault) => string)(fault);
  if ('from' in fault && fault.column) return `Formula, character ${fault.column}: ${cause}`;
  if (fault.line === undefined) return cause[0].toUpperCase() + cause.slice(1);
  const column = fault.column === undefined ? '' : `, column ${fault.column}`;
  return `Line ${fault.line}${column}: ${cause}`;
}
