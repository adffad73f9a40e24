// Between the engine's spaces and a caller's functions, whose every answer is checked.
import { InputError } from '../engine/input-error.ts';
import { LIMITS } from '../engine/limits.ts';
import { explore } from '../engine/maps/space/explore.ts';
import { type Key, type Space, USUAL_STATES } from '../engine/maps/space/numbering.ts';
import { EXPECTED, MISUSES, SPACE_MISUSES } from '../i18n/en/cli.ts';
import { check, checkOptions, oneOf, type Rule } from './checks.ts';
import { MazewiseError } from './error.ts';
import { chooseSearch, SEARCH_RULES } from './searches.ts';
import type * as api from './types.ts';

/** The searches that need only a state's edges. */
const SUITED = ['dfs', 'bfs', 'dijkstra', 'greedy', 'a-star', 'iddfs', 'ida-star', 'bellman-ford'];
/** A JavaScript Map holds 2²⁴ keys. */
const MOST_STATES = 16_000_000;

const FUNCTION: Rule = { expected: SPACE_MISUSES.aFunction, holds: (f) => typeof f === 'function' };
const MEMBERS = {
  start: {
    expected: SPACE_MISUSES.aState,
    holds: (state: unknown) => state !== undefined,
    isRequired: true,
  },
  isGoal: { ...FUNCTION, isRequired: true },
  edges: { ...FUNCTION, isRequired: true },
  h: FUNCTION,
  key: FUNCTION,
};

const OPTIONS = {
  ...SEARCH_RULES,
  heuristic: { ...oneOf(['auto', 'zero']), expected: SPACE_MISUSES.aHeuristic },
  maxStates: {
    expected: SPACE_MISUSES.aCount(MOST_STATES),
    holds: (n: unknown) => Number.isInteger(n) && Number(n) >= 1 && Number(n) <= MOST_STATES,
  },
};

export function searchSpace<State>(
  given: api.Space<State>,
  options: api.SpaceOptions,
): api.Solution<State> {
  check('space', given, { expected: MISUSES.anObject, holds: (it) => it instanceof Object });
  for (const [name, rule] of Object.entries<Rule>(MEMBERS)) {
    const member = given[name as keyof typeof MEMBERS];
    if (member !== undefined || rule.isRequired) check(name, member, rule);
  }
  const { maxStates = USUAL_STATES, ...choices } = checkOptions(options, OPTIONS);
  const { search, settings, maxExpansions } = chooseSearch(choices);
  if (!SUITED.includes(search.name)) throw new MazewiseError(SPACE_MISUSES.unsuited(search.name));

  const space = checked(given, search.findsNegativeCycles === true);
  const { numbering, ending, expanded } = explore(search, {
    space,
    starts: [given.start],
    isGoal: (state) => given.isGoal(state),
    h(state) {
      const h = given.h && settings.heuristic !== 'zero' ? given.h(state) : 0;
      if (typeof h === 'number' && h >= 0 && h <= LIMITS.distance) return h;
      const name = SPACE_MISUSES.call('h', space.key(state));
      throw new MazewiseError(MISUSES.badValue(name, h, EXPECTED.number(LIMITS.distance)));
    },
    settings,
    maxStates,
    maxExpansions,
  });

  const statesAt = (nodes: readonly number[]): State[] => nodes.map((i) => numbering.states[i]);
  const none = { found: false, cost: Infinity, path: [], expanded };
  if (!ending) return none;
  if ('nodes' in ending)
    return { found: true, cost: ending.cost, path: statesAt(ending.nodes), expanded };
  if ('cycle' in ending) return { ...none, cycle: statesAt(ending.cycle) };
  if ('cutOff' in ending) return { ...none, cutOff: true };
  const { isEndless, cycle } = ending.stopped;
  const names = cycle.map((node) => String(numbering.keyOf(node)));
  throw new InputError({
    code: 'tree-search-stopped',
    isEndless,
    cycle: names,
    limit: LIMITS.treeEntries,
  });
}

function checked<State>(given: api.Space<State>, allowsNegative: boolean): Space<State> {
  function key(state: State): Key {
    const name: unknown = given.key ? given.key(state) : state;
    if (typeof name === 'string' || (typeof name === 'number' && !Number.isNaN(name))) return name;
    throw new MazewiseError(given.key ? SPACE_MISUSES.badKey(name) : SPACE_MISUSES.needsKey(name));
  }

  function* edges(state: State): Iterable<readonly [State, number]> {
    const refusal = (say: (call: string) => string): MazewiseError =>
      new MazewiseError(say(SPACE_MISUSES.call('edges', key(state))));
    const all = given.edges(state);
    if (!(Symbol.iterator in Object(all)))
      throw refusal((call) => SPACE_MISUSES.notPairs(call, all));
    for (const edge of all) {
      if (!Array.isArray(edge) || edge.length !== 2) {
        throw refusal((call) => SPACE_MISUSES.notAPair(call, edge));
      }
      const cost: unknown = edge[1];
      const size = typeof cost === 'number' ? Math.abs(cost) : NaN;
      if (!(size === 0 || (size >= LIMITS.leastCost && size <= LIMITS.cost))) {
        throw refusal((call) => SPACE_MISUSES.badCost(call, cost));
      }
      if (edge[1] < 0 && !allowsNegative)
        throw refusal((call) => SPACE_MISUSES.negative(call, cost));
      yield edge as [State, number];
    }
  }
  return { key, edges };
}
