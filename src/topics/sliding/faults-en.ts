import type { Causes } from '../../engine/input-error.ts';
import { topicCauses } from '../../i18n/en/faults.ts';
import { count } from '../../i18n/en/plural.ts';
import { num } from '../../i18n/numbers.ts';
import { quote } from '../../i18n/quote.ts';
import type { SlidingFaults } from './faults.ts';

const tile = (number: number): string => (number === 0 ? 'the blank' : `tile ${number}`);

Object.assign(topicCauses, {
  'puzzle-character': ({ text }) =>
    `a position cannot hold ${quote(text)}. Write numbers, _ for the blank and / between rows, as in 724/5_6/831.`,
  'puzzle-size': ({ rows }) =>
    `this position has ${rows.length > 1 ? `rows of ${rows.join(', ')} squares` : count(rows[0] ?? 0, 'square')}, the blank included. A puzzle is 2×3, 3×2, 2×4, 4×2, 3×3 or 4×4, with spaces or commas between a 4×4’s tiles.`,
  'puzzle-tiles': ({ extra, missing, most }) =>
    `${tile(extra)} ${extra > most ? 'is too high' : 'comes more than once'}, and ${tile(missing)} is missing. Use each of 1 to ${most} once, and one _ for the blank.`,
  'puzzle-goal-size': () => 'the goal needs as many rows and columns as the start.',
  'puzzle-unsolvable': ({ inversions, blankRows }) => {
    const pairs = `Read row by row, it has ${count(inversions, 'pair')} of tiles in the opposite order to the goal’s`;
    const reason =
      blankRows === undefined
        ? `${pairs}. Every move changes that number by 0 or 2, so it stays odd`
        : `${pairs}, and its blank is ${count(blankRows, 'row')} from its place. No move changes whether their sum is odd, so it stays odd`;
    return `this position cannot be solved. ${reason} and never reaches 0. Swap any two tiles to mend it.`;
  },
  'puzzle-needs-ida': ({ limit }) =>
    `a 4×4 puzzle has ten million million positions, and this search cannot reach the goal within its limits, such as ${num(limit)} positions. Use IDA* (ida-star), which needs only the path that it is on.`,
  'puzzle-too-far': ({ limit }) =>
    `IDA* was stopped after ${num(limit)} positions, short of the goal. Start nearer, use manhattan, or raise the weight and accept a longer solution.`,
} satisfies Causes<SlidingFaults>);
