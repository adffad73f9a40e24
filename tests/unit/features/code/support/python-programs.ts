import type { Inputs } from '../../../../../src/engine/program/inputs.ts';
import { PROGRAM_LIMITS } from '../../../../../src/engine/program/program.ts';
import { isHolder, pairsOf, type Value } from '../../../../../src/engine/program/values.ts';
import { runPython } from './run-python.ts';

/** Two rows of two cells with a wall at the bottom left, and three edges from the start. */
export const CORNER: Inputs = {
  keys: [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  edges: [
    [
      [1, 3],
      [1, 2],
      [1, 4],
    ],
    [
      [3, 1],
      [0, 2],
    ],
    null,
    [[1, 1]],
  ],
  h: [2, 1, 0, 0],
  start: 0,
  goal: 3,
  grid: [
    [0, 0],
    [1, 0],
  ],
};

export function runAll(
  source: string,
  call = 'f()',
  { isTraced = true, steps = PROGRAM_LIMITS.steps as number, inputs = [CORNER] } = {},
) {
  return runPython({ program: { language: 'python', source, call }, inputs, isTraced, steps });
}

export async function run(...args: Parameters<typeof runAll>) {
  return (await runAll(...args))[0];
}

/** A value without cycles, as arrays and objects. */
export function plain(value: Value): unknown {
  if (!isHolder(value)) return value;
  if (value.kind === 'other') return `<${value.name}>`;
  if (!['dict', 'object', 'frame'].includes(value.kind)) return value.items.map(plain);
  return Object.fromEntries(pairsOf(value).map(([key, item]) => [String(plain(key)), plain(item)]));
}
