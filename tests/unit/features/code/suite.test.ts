// Every program in the suite, checked as the page checks it.
import { describe, expect, it } from 'vitest';
import { DEFAULT_MOVEMENT } from '../../../../src/engine/maps/graph.ts';
import { guessCall } from '../../../../src/engine/program/call.ts';
import { check } from '../../../../src/engine/program/check.ts';
import { inputsFor } from '../../../../src/engine/program/inputs.ts';
import { resultOf } from '../../../../src/engine/program/replay.ts';
import { failedWith } from '../../../../src/features/code/sandbox/reply.ts';
import { RIGHT, WRONG } from './programs/suite.ts';
import { runJavaScript } from './support/run-javascript.ts';
import { runPython } from './support/run-python.ts';

const runnerFor = ({ language }) => (language === 'python' ? runPython : runJavaScript);

const checked = ({ program, aim }) =>
  check(program, runnerFor(program), { aim, movement: DEFAULT_MOVEMENT });

it.each([...RIGHT, ...WRONG])('the Call for $file is guessed', ({ program }) => {
  expect(guessCall(program.language, program.source)).toBe(program.call);
});

it('a timeout that loses a whole batch is put down to the map that caused it', async () => {
  const { program, aim } = RIGHT.find(({ file }) => file === 'bfs-keys.js');
  const isSlowOn = ({ keys }) => keys.length > 30;
  const run = async (request) =>
    request.inputs.some(isSlowOn)
      ? failedWith({ kind: 'limit', limit: 'seconds' })
      : runJavaScript(request);
  const { failed } = await check(program, run, { aim, movement: DEFAULT_MOVEMENT });
  expect(isSlowOn(inputsFor(failed.task))).toBe(true);
});

describe('Check', { tags: 'slow' }, () => {
  it.each(RIGHT)('passes $file', async (entry) => {
    const { failed, tried } = await checked(entry);
    expect(failed?.defect).toBeUndefined();
    expect(tried).toBeGreaterThan(100);
  });

  it.each(WRONG)('fails $file, which $bug, on a small map where it is wrong', async (entry) => {
    const { program, aim } = entry;
    const inputs = inputsFor((await checked(entry)).failed.task);
    expect(inputs.keys.length).toBeLessThanOrEqual(64);
    // Far more than a right program in the suite takes for each node.
    const steps = 150 * inputs.keys.length;
    const [report] = await runnerFor(program)({
      program,
      inputs: [inputs],
      steps,
      isTraced: false,
    });
    expect(!report.failure && isRight(resultOf(report), inputs, aim)).toBe(false);
  });

  it.each(RIGHT)('is held to an oracle that accepts $file', async ({ program, aim }) => {
    const inputs = inputsFor((await checked(WRONG[0])).failed.task);
    const steps = 150 * inputs.keys.length;
    const [report] = await runnerFor(program)({
      program,
      inputs: [inputs],
      steps,
      isTraced: false,
    });
    expect(report.failure).toBeUndefined();
    expect(isRight(resultOf(report), inputs, aim)).toBe(true);
  });
});

/** Knows only the shapes that the suite returns, and shares no code with the check. */
function isRight(result, { keys, edges, start, goal }, aim) {
  const costOf = (cost) => (aim === 'cost' ? cost : 1);
  const least = keys.map((_, node) => (node === start ? 0 : Infinity));
  for (let round = 0; round < keys.length; round++) {
    edges.forEach((exits, from) => {
      for (const [to, cost] of exits ?? [])
        least[to] = Math.min(least[to], least[from] + costOf(cost));
    });
  }
  const nodeOf = (value) => keys.map(String).indexOf(String(value?.items ?? value));
  const items = result?.items ?? [];

  if (typeof result === 'number') return (result < 0 ? Infinity : result) === least[goal];
  if (result?.kind === 'dict')
    return items.every((key, i) => i % 2 || items[i + 1] === least[nodeOf(key)]);
  const list = result?.kind === 'list' ? result : items.find((item) => item?.kind === 'list');
  const path = list?.items.map(nodeOf) ?? [];
  if (path.length === 0) return least[goal] === Infinity;
  if (path[0] !== start) path.reverse();
  const moves = path.slice(1).map((to, i) => edges[path[i]]?.find(([node]) => node === to));
  if (path[0] !== start || path.at(-1) !== goal || moves.includes(undefined)) return false;
  return aim === 'any' || moves.reduce((sum, [, cost]) => sum + costOf(cost), 0) === least[goal];
}
