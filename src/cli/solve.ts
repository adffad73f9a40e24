import { SEARCHES } from '../engine/catalogue.ts';
import { problemUnder } from '../engine/document/setup.ts';
import { withEndpoints } from '../engine/formats/endpoints.ts';
import type { Notice } from '../engine/formats/reading.ts';
import { heuristicFor } from '../engine/heuristics/heuristic.ts';
import { lossOf } from '../engine/heuristics/remedy.ts';
import { asRunBy, judge, type Verdict } from '../engine/heuristics/verdict.ts';
import { type NodePlace, withStarts } from '../engine/maps/kind.ts';
import {
  type AnyMap,
  checkCycles,
  hasCells,
  isPartial,
  kindOf,
  placeOf,
  type Problem,
} from '../engine/maps/map.ts';
import { problemIncluding } from '../engine/maps/space/partial.ts';
import { preparedFor, record, type Recording } from '../engine/recording.ts';
import { handedOn, settingsUnder } from '../engine/search/rules.ts';
import type { Search } from '../engine/search/search.ts';
import type { SearchSettings } from '../engine/search/settings.ts';
import { type Solution, solve as runSearch, stopError } from '../engine/search/solve.ts';
import { expansionOrder } from '../engine/tracing/order.ts';
import { HELP, REFUSALS, REPORTS } from '../i18n/en/cli.ts';
import { describeFault, describeNotice } from '../i18n/en/file-faults.ts';
import { algorithms } from '../i18n/en/narration.ts';
import { asFlag, readHints } from '../i18n/en/read-hints.ts';
import { type Arguments, type Command, Refusal } from './command.ts';
import { label, narratedSteps, pictureOf, traceTables } from './display.ts';
import { readWith } from './files.ts';
import { type Question, readQuestion } from './question.ts';
import { READ_FLAGS, readOptionsIn } from './read-options.ts';
import { chosenSettings, SETTING_FLAGS, warnOfIdleOptions } from './settings.ts';
import { print, printAll, printJson, warn } from './terminal.ts';
import { chosenAlgorithm, nodeAt, wholeUpTo } from './values.ts';

export const solve: Command = {
  help: HELP.solve(SEARCHES),
  files: ['FILE'],
  options: {
    algorithm: 'string',
    ...SETTING_FLAGS,
    'max-expansions': 'string',
    from: 'string',
    to: 'string',
    'no-goal': 'boolean',
    ...READ_FLAGS,
    steps: 'boolean',
    table: 'boolean',
    json: 'boolean',
  },

  async run(given) {
    const { files, values, switches } = given;
    const named =
      values.algorithm === undefined ? undefined : chosenAlgorithm(values.algorithm, SEARCHES);
    const choices = chosenSettings(given);
    const limit = values['max-expansions'];
    const maxExpansions =
      limit === undefined ? undefined : wholeUpTo('max-expansions', limit, Number.MAX_SAFE_INTEGER);
    const readOptions = readOptionsIn(given);
    const question = await readWith(files[0], (bytes) => readQuestion(bytes, readOptions));
    const search = named ?? question.search;
    const { problem: asked, notices } = withChosenEndpoints(question, given);
    const preset = choices.rules
      ? { ...question.settings, ...settingsUnder(choices.rules, search.name) }
      : handedOn(question.settings, question.search.name, search.name);
    const settings = { ...preset, ...choices };
    const problem = preparedFor(search, { problem: asked, settings, maxExpansions });
    const { map } = problem;
    if (!search.findsNegativeCycles) checkCycles(map);
    // A bad heuristic is refused before any notice, so that the refusal is the only line.
    if ('heuristic' in choices || search.uses.includes('heuristic'))
      heuristicFor(problem, settings);
    for (const notice of notices) {
      if (notice.code !== 'negative-edge' || !search.findsNegativeCycles)
        warn(describeNotice(notice, (node) => label(map, node)));
    }
    for (const hint of readHints(question.choices, notices, asFlag)) warn(hint);
    const hopeless = kindOf(map).whyNoPath?.(problem);
    if (hopeless) warn(describeFault(hopeless));
    const { invert } = readOptions;
    const isBinary = notices.some(({ code }) => code === 'binary-matrix');
    if (isBinary && !invert) warn(REPORTS.invertHint);
    if (invert && !isBinary && !question.choices.picture) warn(REPORTS.nothingToInvert);
    if (readOptions.oneWay !== undefined && hasCells(map))
      warn(REPORTS.unusedOn(readOptions.oneWay ? 'one-way' : 'two-way', map.kind));
    warnOfIdleOptions(search, map, choices, preset);

    const recording =
      switches.has('steps') || switches.has('table')
        ? record(search, { problem: problemUnder(problem, settings), settings, maxExpansions })
        : undefined;
    const solution =
      recording?.solution ?? runSearch(search, problem, { ...settings, maxExpansions });
    const verdict = verdictOn(search, problem, settings);
    const isJson = switches.has('json');
    const working = isJson ? process.stderr : process.stdout;
    if (recording && switches.has('steps')) await printAll(narratedSteps(recording), working);
    const tabulated = switches.has('table') ? recording : undefined;
    if (tabulated) await printAll(traceTables(tabulated), working);
    if (solution.stopped) throw stopError(map, solution.stopped);
    if (isJson)
      return printJson({
        ...asJson(map, solution, verdict),
        order: tabulated && orderOf(tabulated),
      });
    const parts = [
      pictureOf(problemUnder(problem, settings), settings, solution),
      REPORTS.solution(
        algorithms[search.name].title,
        problem,
        solution,
        verdict,
        lossOf(search, { problem, settings }, verdict),
      ),
    ];
    return print(parts.filter(Boolean).join('\n\n'));
  },
};

/** Where the file lacks an end and the options give only the other, it is chosen again to suit. */
function withChosenEndpoints(
  { problem: own, notices }: Question,
  { values: { to }, allValues, switches }: Arguments,
): { problem: Problem; notices: Notice[] } {
  const hasNoGoal = switches.has('no-goal');
  if (hasNoGoal && to !== undefined) throw new Refusal(REFUSALS.goalAndNone);
  const problem = problemIncluding(own, [...allValues('from'), to]);
  const { map } = problem;
  const from = allValues('from').map((text) => nodeAt('from', text, map));
  if (from.length === 0 && to === undefined && !hasNoGoal) return { problem, notices };
  const codes = notices.map(({ code }) => code);
  const ownStart = codes.includes('chose-start') ? undefined : problem.start;
  const ownGoals = codes.includes('chose-goal') ? [] : problem.goals;
  const placed = withEndpoints({
    map,
    start: from[0] ?? ownStart,
    goals: to === undefined ? ownGoals : [nodeAt('to', to, map)],
  });
  const others = notices.filter(({ code }) => code !== 'chose-start' && code !== 'chose-goal');
  const otherStarts = from.length > 0 ? from : (problem.otherStarts ?? []);
  const goals = hasNoGoal ? [] : placed.problem.goals;
  return {
    problem: withStarts({ map, goals }, [placed.problem.start, ...otherStarts]),
    notices: [
      ...others,
      ...placed.notices.filter(({ code }) => !hasNoGoal || code !== 'chose-goal'),
    ],
  };
}

function verdictOn(
  search: Search,
  problem: Problem,
  settings: SearchSettings,
): Verdict | undefined {
  if (!search.uses.includes('heuristic') || isPartial(problem.map)) return undefined;
  // A verdict measures h against moves on the grid, which an any-angle search can beat.
  if (search.isAnyAngle) return undefined;
  return judge(problem, asRunBy(search, settings));
}

/** Null if the recording could not hold it all, since part of an order would pass for the whole. */
function orderOf(recording: Recording): NodePlace[] | null {
  if (recording.trace.skippedExpansions > 0) return null;
  return expansionOrder(recording).map((node) => placeOf(recording.problem.map, node));
}

function asJson(
  map: AnyMap,
  { found, cost, path, expanded, cycle, cutOff, unsmoothed, nearest }: Solution,
  verdict?: Verdict,
): object {
  const places = (nodes: readonly number[]): NodePlace[] => nodes.map((node) => placeOf(map, node));
  const heuristic = verdict && { admissible: verdict.admissible, consistent: verdict.consistent };
  return {
    found,
    cost: found ? cost : null,
    path: places(path),
    expanded,
    heuristic,
    cycle: cycle && places(cycle),
    cutOff,
    unsmoothed: unsmoothed && { cost: unsmoothed.cost, path: places(unsmoothed.path) },
    nearest: nearest && { cost: nearest.cost, path: places(nearest.path) },
  };
}
