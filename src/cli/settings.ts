// A search's settings as flags.
import { LIMITS } from '../engine/limits.ts';
import { isNeighbourOrder } from '../engine/maps/cell-graph.ts';
import { MOVES } from '../engine/maps/graph.ts';
import { type AnyMap, hasControl, hasDiagonals, kindOf, laidOutFor } from '../engine/maps/map.ts';
import type { Search } from '../engine/search/search.ts';
import {
  DEEPEST_LIMIT,
  GOAL_TESTS,
  REPEAT_RULES,
  RULE_NAMES,
  type SearchSettings,
  TIE_RULES,
} from '../engine/search/settings.ts';
import { EXPECTED, REFUSALS, REPORTS } from '../i18n/en/cli.ts';
import { type Arguments, Refusal } from './command.ts';
import { warn } from './terminal.ts';
import { badValue, numberUpTo, oneOf, wholeUpTo } from './values.ts';

export const SETTING_FLAGS = {
  rules: 'string',
  heuristic: 'string',
  weight: 'string',
  moves: 'string',
  order: 'string',
  ties: 'string',
  'no-reopen': 'boolean',
  repeats: 'string',
  'goal-test': 'string',
  'cut-corners': 'boolean',
  'no-cut-corners': 'boolean',
  'diagonal-cost': 'string',
  'depth-limit': 'string',
  smooth: 'boolean',
  nearest: 'boolean',
} as const;

export function chosenSettings({ values, switches }: Arguments): Partial<SearchSettings> {
  const { rules, heuristic, weight, moves, order, ties, repeats } = values;
  const { 'goal-test': goalTest, 'diagonal-cost': diagonal, 'depth-limit': depth } = values;
  if (switches.has('cut-corners') && switches.has('no-cut-corners'))
    throw new Refusal(REFUSALS.cornersAndNone);
  return {
    ...(rules !== undefined && { rules: oneOf('rules', rules, RULE_NAMES) }),
    ...(heuristic !== undefined && { heuristic: heuristic.toLowerCase() }),
    ...(weight !== undefined && { weight: numberUpTo('weight', weight, LIMITS.weight) }),
    ...(moves !== undefined && { moves: oneOf('moves', moves, MOVES) }),
    ...(order !== undefined && { order: orderIn(order) }),
    ...(ties !== undefined && { ties: oneOf('ties', ties, TIE_RULES) }),
    ...(switches.has('no-reopen') && { reopen: false }),
    ...(repeats !== undefined && { repeats: oneOf('repeats', repeats, REPEAT_RULES) }),
    ...(goalTest !== undefined && { goalTest: oneOf('goal-test', goalTest, GOAL_TESTS) }),
    ...(switches.has('cut-corners') && { cutCorners: true }),
    ...(switches.has('no-cut-corners') && { cutCorners: false }),
    ...(diagonal !== undefined && {
      diagonalCost: oneOf('diagonal-cost', diagonal, ['1', 'sqrt2']) === '1' ? 1 : Math.SQRT2,
    }),
    ...(switches.has('smooth') && { smooth: true }),
    ...(switches.has('nearest') && { nearest: true }),
    ...(depth !== undefined && { depthLimit: wholeUpTo('depth-limit', depth, DEEPEST_LIMIT) }),
  };
}

function orderIn(text: string): string {
  const order = text.toLowerCase() === 'alphabetical' ? 'alphabetical' : text.toUpperCase();
  if (!isNeighbourOrder(order)) throw badValue('order', text, EXPECTED.order);
  return order;
}

/** The flag of each setting that only some searches use. */
const FLAGS: Record<Search['uses'][number], keyof typeof SETTING_FLAGS> = {
  heuristic: 'heuristic',
  weight: 'weight',
  ties: 'ties',
  reopen: 'no-reopen',
  repeats: 'repeats',
  goalTest: 'goal-test',
  depthLimit: 'depth-limit',
};

/** `preset` is what the settings would be without the `choices`. */
export function warnOfIdleOptions(
  search: Search,
  map: AnyMap,
  choices: Partial<SearchSettings>,
  preset: SearchSettings,
): void {
  const settings = { ...preset, ...choices };
  for (const [setting, flag] of Object.entries(FLAGS)) {
    if (setting in choices && !search.uses.some((used) => used === setting))
      warn(REPORTS.unusedBy(flag, search.name));
  }
  if ('reopen' in choices && search.uses.includes('reopen') && settings.repeats !== 'update') {
    warn(REPORTS.unusedWithout('no-reopen', '--repeats update'));
  }
  const isGrid = hasControl(map, 'moves');
  const isHex = kindOf(laidOutFor(map, settings.moves)).sides !== undefined;
  if (choices.moves === 6 ? !isHex : choices.moves === 8 && !isGrid)
    warn(REPORTS.unusedOn('moves', map.kind));
  const diagonalFlags = [
    ...('cutCorners' in choices ? [choices.cutCorners ? 'cut-corners' : 'no-cut-corners'] : []),
    ...('diagonalCost' in choices ? ['diagonal-cost'] : []),
  ];
  for (const flag of hasDiagonals(map, settings) ? [] : diagonalFlags) {
    warn(isGrid ? REPORTS.unusedWithout(flag, '--moves 8') : REPORTS.unusedOn(flag, map.kind));
  }
  // On a network, compass letters serve only to put its neighbours back as they are listed.
  const isOrderIdle = hasControl(map, 'order')
    ? choices.order === 'alphabetical'
    : ![choices.order, preset.order].includes('alphabetical');
  if (choices.order && isHex) warn(REPORTS.unusedOn('order', 'map of hexagons'));
  else if (choices.order && isOrderIdle) warn(REPORTS.unusedOn('order', map.kind));
}
