// The programs that lessons send to /code/.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DEFAULT_MOVEMENT } from '../../../src/engine/maps/graph.ts';
import { guessCall } from '../../../src/engine/program/call.ts';
import { check } from '../../../src/engine/program/check.ts';
import { listingsOf, SEARCHES } from '../../../src/features/take-away/listings.ts';
import { runJavaScript } from '../features/code/support/run-javascript.ts';
import { runPython } from '../features/code/support/run-python.ts';

async function defectOf(language, source, aim) {
  const program = { language, source, call: guessCall(language, source) };
  const run = language === 'python' ? runPython : runJavaScript;
  return (await check(program, run, { aim, movement: DEFAULT_MOVEMENT })).failed?.defect.kind;
}

const read = (file) => [
  file.endsWith('.py') ? 'python' : 'javascript',
  readFileSync(`content/programs/${file}`, 'utf8'),
];

describe('with the Call that is guessed', { tags: 'slow' }, () => {
  const takeAways = Object.entries(SEARCHES).flatMap(([name, { aim }]) =>
    listingsOf(name)
      .filter(({ language }) => language !== 'csharp')
      .map((listing) => ({ ...listing, aim })),
  );
  it.each(takeAways)('the take-away $file passes', async ({ language, code, aim }) => {
    expect(await defectOf(language, code, aim)).toBeUndefined();
  });

  const starters = readdirSync('content/programs').filter((file) => file.startsWith('write-'));
  it.each(starters)('%s runs, and misses a path', async (file) => {
    expect(await defectOf(...read(file), 'any')).toBe('missed-path');
  });

  it.each([
    ['faulty-bfs.py', 'moves', 'pop()', 'pop(0)'],
    ['faulty-bfs.js', 'moves', 'pop()', 'shift()'],
    ['faulty-dijkstra.py', 'cost', 'next_node not in g', 'new_g < g.get(next_node, inf)'],
    ['faulty-dijkstra.js', 'cost', '!g.has(next)', '!g.has(next) || newG < g.get(next)'],
    ['faulty-a-star.py', 'cost', '= f + cost', '= g + cost'],
    ['faulty-a-star.js', 'cost', 'entry.f + cost', 'entry.g + cost'],
    ['squared-distance.py', 'cost', /\bh = .*/, 'h = abs(r - goal[0]) + abs(c - goal[1])'],
    ['closed-check.py', 'cost', /for old[^]*?continue/, 'if current in closed: continue'],
  ])('%s fails, and passes once mended as its lesson says', async (file, aim, wrong, right) => {
    const [language, source] = read(file);
    expect(await defectOf(language, source, aim)).toBeDefined();
    expect(await defectOf(language, source.replace(wrong, right), aim)).toBeUndefined();
  });
});
