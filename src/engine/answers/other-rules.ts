// Looks for the rules, algorithm or classic mistake under which a wrong answer would be right.
import { algorithmNamed, MISTAKES, SEARCHES } from '../catalogue.ts';
import type { RunChoice } from '../document/setup.ts';
import { faultIn } from '../input-error.ts';
import { pathCost } from '../maps/graph.ts';
import { graphOf, hasCells, hasControl, kindOf, nodeCount, type Problem } from '../maps/map.ts';
import { settingsUnder } from '../search/rules.ts';
import type { Search } from '../search/search.ts';
import {
  DEFAULT_SETTINGS,
  GOAL_TESTS,
  REPEAT_RULES,
  RULE_NAMES,
  type RuleName,
  type SearchSettings,
  TIE_RULES,
} from '../search/settings.ts';
import { solve } from '../search/solve.ts';
import { Run } from '../trace/run.ts';
import { withGoalLast } from '../tracing/order.ts';
import { type Answer, firstDifference } from './judge.ts';

/** A run that gives the student's answer. */
export interface Explanation extends RunChoice {
  readonly kind: 'rules' | 'algorithm' | 'mistake';
  /** The course whose rules these are, if they are a preset. */
  readonly preset?: RuleName;
  /** For other rules: the fewest settings that have to change, if there are few enough. */
  readonly changes?: Partial<SearchSettings>;
}

export interface Explanations {
  readonly found: readonly Explanation[];
  /** False if the map is so large that some rules went untried. */
  readonly isComplete: boolean;
}

export interface Inquiry extends RunChoice {
  readonly problem: Problem;
  readonly answer: Answer;
}

const MOST_CHANGES = 3;
/** For all the trials together, in expansions. */
const BUDGET = 3_000_000;
/** Clearing a run's arrays for this many nodes takes about as long as one expansion. */
const NODES_PER_EXPANSION = 64;
/** A tree search may expand a node many times, or never stop. */
const SPARE_EXPANSIONS = 2000;

const permutations = (letters: string): string[] =>
  letters.length < 2
    ? [letters]
    : [...letters].flatMap((first) =>
        permutations(letters.replace(first, '')).map((rest) => first + rest),
      );

/** The settings on which courses differ, the likeliest first, and their values for a search on a map. */
function choicesFor(
  search: Search,
  { map }: Problem,
): [keyof SearchSettings, readonly unknown[]][] {
  const used = (name: Search['uses'][number], values: readonly unknown[]): readonly unknown[] =>
    search.uses.includes(name) ? values : [];
  const onGrid = (values: readonly unknown[]): readonly unknown[] =>
    hasControl(map, 'moves') ? values : [];
  return [
    ['ties', used('ties', [...TIE_RULES].reverse())],
    ['repeats', used('repeats', REPEAT_RULES)],
    ['goalTest', used('goalTest', GOAL_TESTS)],
    ['order', hasCells(map) ? permutations('NESW') : ['alphabetical', DEFAULT_SETTINGS.order]],
    ['reopen', used('reopen', [true, false])],
    ['moves', onGrid(kindOf(map).sides ? [] : ([4, 8] as const))],
    ['cutCorners', onGrid([true, false])],
    ['diagonalCost', onGrid([1, Math.SQRT2])],
  ];
}

/** Every way of changing exactly `count` settings. */
function* changesOf(
  choices: ReturnType<typeof choicesFor>,
  settings: SearchSettings,
  count: number,
): Generator<Partial<SearchSettings>> {
  if (count === 0) return yield {};
  for (const [i, [name, values]] of choices.entries()) {
    for (const value of values.filter((each) => each !== settings[name])) {
      for (const rest of changesOf(choices.slice(i + 1), settings, count - 1)) {
        yield { [name]: value, ...rest };
      }
    }
  }
}

/** Notes the nodes that a search expands, and stops it at the first that the answer does not have. */
class Trial extends Run {
  readonly order: number[] = [];
  frontiers = 0;
  readonly #wanted: readonly number[];

  constructor(wanted: readonly number[]) {
    super();
    this.#wanted = wanted;
  }

  override addFrontier(): void {
    this.frontiers++;
  }

  override expand(line: string, node: number): void {
    if (node !== (this.#wanted[this.expanded] ?? node)) this.maxExpansions = 0;
    super.expand(line, node);
    if (this.#wanted.length > 0) this.order.push(node);
  }
}

/** At most two: other rules or else another algorithm, and a classic mistake. */
export function explain({ problem, answer, ...asked }: Inquiry, budget = BUDGET): Explanations {
  const search = algorithmNamed(asked.algorithm) as Search;
  const size = nodeCount(problem.map);
  const isOrder = answer.kind === 'order';
  let left = budget;

  function gives({ algorithm, settings }: RunChoice): boolean {
    if (left <= 0) return false;
    if (!isOrder && pathCost(graphOf(problem.map, settings), answer.nodes) === Infinity) {
      return false;
    }
    const trial = new Trial(isOrder ? answer.nodes : []);
    const maxExpansions = isOrder
      ? answer.nodes.length + 1
      : Math.min(left, 2 * size + SPARE_EXPANSIONS);
    let path: readonly number[] = [];
    const fault = faultIn(() => {
      const tried = algorithmNamed(algorithm) as Search;
      path = solve(tried, problem, { ...settings, maxExpansions }, trial).path;
    });
    left -= trial.expanded + size / NODES_PER_EXPANSION;
    const right = isOrder ? withGoalLast(trial.order, path, trial.frontiers) : path;
    return !fault && firstDifference(answer.nodes, right, path.at(-1)) === undefined;
  }

  const { settings } = asked;
  const under = (preset: RuleName, tried: Search): Explanation => ({
    kind: tried === search ? 'rules' : 'algorithm',
    algorithm: tried.name,
    settings: { ...settings, ...settingsUnder(preset, tried.name) },
    preset,
  });

  function fewestChanges(): Partial<SearchSettings> | undefined {
    for (let count = 1; count <= MOST_CHANGES; count++) {
      for (const change of changesOf(choicesFor(search, problem), settings, count)) {
        if (gives({ ...asked, settings: { ...settings, ...change } })) return change;
      }
    }
    return undefined;
  }

  // The short lists go first, so that on a large map it is the long one that is cut short.
  const mistake = MISTAKES.filter(({ right }) => right === search)
    .map(({ name }): Explanation => ({ kind: 'mistake', algorithm: name, settings }))
    .find(gives);
  const preset = RULE_NAMES.map((name) => under(name, search)).find(gives);
  const other = SEARCHES.filter((each) => each !== search && !each.isAnyAngle)
    .map((each): Explanation =>
      settings.rules
        ? under(settings.rules, each)
        : { kind: 'algorithm', algorithm: each.name, settings },
    )
    .find(gives);
  const changes = fewestChanges();
  const rules: Explanation | undefined = preset
    ? { ...preset, changes }
    : changes && { ...asked, kind: 'rules', settings: { ...settings, ...changes }, changes };
  return {
    found: [rules ?? other, mistake].filter((each) => each !== undefined),
    isComplete: left > 0,
  };
}
