// A 4×4 has 20 million million positions. A run on one is first made on states that are numbered
// as they are reached, and its map is then those states: all that the same run asks about again.
import { algorithmNamed } from '../../engine/catalogue.ts';
import { evaluatorOf } from '../../engine/heuristics/formula/tabulate.ts';
import { heuristicFor, isFormula } from '../../engine/heuristics/heuristic.ts';
import { type Fault, InputError } from '../../engine/input-error.ts';
import { type Plan, startsOf, withStarts } from '../../engine/maps/kind.ts';
import { explore } from '../../engine/maps/space/explore.ts';
import { SpaceTooLarge } from '../../engine/maps/space/numbering.ts';
import type { Search } from '../../engine/search/search.ts';
import { idaStar } from '../deepening/deepening.ts';
import { movesIn } from './moves.ts';
import { mapWith, nodeOfCode, type Puzzle, type Sliding, whyUnsolvable } from './puzzle.ts';

const POSITION_LIMITS = {
  /** For a search that remembers every position. */
  usual: 200_000,
  /** Above all that IDA* can come across within its usual limit on expansions. */
  deepening: 2_000_000,
} as const;

export function whyNoPath(puzzle: Puzzle): Fault | undefined {
  const parity = whyUnsolvable(puzzle);
  return parity && { code: 'puzzle-unsolvable', ...parity };
}

export function prepare(puzzle: Puzzle, plan: Plan): Puzzle {
  const search = algorithmNamed(plan.algorithm);
  const { codes } = puzzle.map;
  const isDeepening = search.kind === 'search' && search.rounds?.cause === 'deepening';
  // Any other search can visit all of a small puzzle, and so show that there is no path.
  const hopeless = (codes || isDeepening) && whyNoPath(puzzle);
  if (hopeless) throw new InputError(hopeless);
  if (!codes) return puzzle;

  const needsIda = new InputError({ code: 'puzzle-needs-ida', limit: POSITION_LIMITS.usual });
  if (search.kind !== 'search' || search.findsNegativeCycles) throw needsIda;
  const objection = search.objection?.(puzzle, plan.settings);
  if (objection) throw new InputError(objection);
  try {
    return withAllReached(puzzle, codes, search, plan);
  } catch (error) {
    const limit = limitPassedIn(error, plan);
    if (limit === undefined) throw error;
    throw search === idaStar ? new InputError({ code: 'puzzle-too-far', limit }) : needsIda;
  }
}

/** A limit that the caller set is left to speak for itself. */
function limitPassedIn(error: unknown, { maxExpansions }: Plan): number | undefined {
  if (error instanceof SpaceTooLarge) return error.limit;
  if (!(error instanceof InputError) || maxExpansions !== undefined) return undefined;
  return error.fault.code === 'too-many-expansions' ? error.fault.limit : undefined;
}

function withAllReached(
  puzzle: Puzzle,
  codes: readonly number[],
  search: Search,
  { settings, maxExpansions }: Plan,
): Puzzle {
  const [starts, goals] = [startsOf(puzzle), puzzle.goals].map((ends) => ends.map((i) => codes[i]));
  // With no list of codes, a map's nodes are the codes themselves.
  const whole: Sliding = { ...puzzle.map, codes: undefined };
  const byCode = { map: whole, start: starts[0], goals };
  const movesFrom = movesIn(whole, settings.order);
  const { numbering } = explore(search, {
    space: {
      edges: (code: number) => movesFrom(code).map((next) => [next, 1]),
      key: (code) => code,
    },
    starts,
    goals,
    isGoal: (code) => goals.includes(code),
    h: isFormula(whole, settings.heuristic)
      ? evaluatorOf(settings.heuristic, byCode, settings)
      : heuristicFor(byCode, settings),
    settings,
    maxStates: POSITION_LIMITS[search === idaStar ? 'deepening' : 'usual'],
    maxExpansions,
  });
  const map = mapWith(whole, numbering.states);
  const nodeOf = (code: number): number => nodeOfCode(map, code) as number;
  return withStarts({ map, goals: goals.map(nodeOf) }, starts.map(nodeOf));
}
