// The programs that the playground hands out, run against the engine.
import * as fc from 'fast-check';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { stripTypeScriptTypes } from 'node:module';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import { dijkstra } from '../../../../src/engine/search/dijkstra.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { exportProgram } from '../../../../src/features/export/exports.ts';
import { PROGRAMS } from '../../../../src/features/export/program.ts';
import { loadWords } from '../../../../src/i18n/words.ts';
import { download } from '../../../../src/ui/download.ts';
import { grids, problemsOn, samples } from '../../support/arbitraries.ts';
import { runCSharp, skipsCSharp } from '../../support/mono.ts';

vi.mock('../../../../src/ui/download.ts');

const hasPython = spawnSync('python3', ['--version']).status === 0;
const problems = problemsOn(grids).filter(({ map, goals }) => !map.water && goals.length === 1);
const cases = (await samples(fc.tuple(problems, fc.constantFrom(4, 8)), 120)).map(
  ([problem, moves]) => ({
    route: { ...problem, goal: problem.goals[0], hasDiagonals: moves === 8 },
    least: solve(dijkstra, problem, { ...DEFAULT_SETTINGS, moves }),
  }),
);

function expectLeastCosts(costs) {
  expect(cases.filter(({ least }) => least.path.length > 2).length).toBeGreaterThan(10);
  cases.forEach(({ least }, i) =>
    least.found ? expect(costs[i]).toBeCloseTo(least.cost, 6) : expect(costs[i]).toBeUndefined(),
  );
}

test('the TypeScript prints the least cost', () => {
  const costs = [];
  const console = { log: (line) => costs.push(JSON.parse(line)?.cost) };
  for (const { route } of cases) {
    const script = stripTypeScriptTypes(PROGRAMS.typescript.write(route));
    runInNewContext(script.replaceAll('export ', ''), { console });
  }
  expectLeastCosts(costs);
});

test.skipIf(!hasPython)('the Python prints the least cost', () => {
  const runEach = 'import json, sys\nfor program in json.load(sys.stdin): exec(program, {})';
  const input = JSON.stringify(cases.map(({ route }) => PROGRAMS.python.write(route)));
  const lines = execFileSync('python3', ['-c', runEach], { input, encoding: 'utf8' }).split('\n');
  expectLeastCosts(
    lines.map((line) => (line === 'None' ? undefined : parseFloat(line.split(' ').at(-1)))),
  );
});

test.skipIf(skipsCSharp)('the C# prints the least cost', { tags: 'slow' }, () => {
  // A namespace each lets one compilation serve them all.
  const programs = cases.map(({ route }, i) => `namespace N${i} {${PROGRAMS.csharp.write(route)}}`);
  const runEach = `class All { static void Main() {
    System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
    ${cases.map((_, i) => `N${i}.Program.Run();`).join('')} } }`;
  const output = runCSharp([...programs.map((code) => code.replace('Main()', 'Run()')), runEach]);
  const costOf = (line) => (line === 'null' ? undefined : parseFloat(line.split(' ').at(-1)));
  expectLeastCosts(output.split(/\r?\n/).map(costOf));
  expect(runCSharp([PROGRAMS.csharp.write(cases[0].route)])).toMatch(/^(null|[\d ]+ costs \d)/);
});

const SMOOTH = {
  map: readMap('S...\n##..\n...G').problem.map,
  start: 0,
  goal: 11,
  hasDiagonals: true,
  isSmooth: true,
};

test('a smoothing program in TypeScript prints the ends and the turn', () => {
  const log = vi.fn();
  const script = stripTypeScriptTypes(PROGRAMS.typescript.write(SMOOTH));
  runInNewContext(script.replaceAll('export ', ''), { console: { log } });
  expect(log).toHaveBeenCalledWith('[0,2,11]');
});

test.skipIf(!hasPython)('so does one in Python', () => {
  const printed = execFileSync('python3', ['-c', PROGRAMS.python.write(SMOOTH)]);
  expect(String(printed).trim()).toBe('[(0, 0), (2, 0), (3, 2)]');
});

test.skipIf(skipsCSharp)('so does one in C#', { tags: 'slow' }, () => {
  expect(runCSharp([PROGRAMS.csharp.write(SMOOTH)]).trim()).toBe('0 2 11');
});

test.each(Object.keys(PROGRAMS))('the Chinese %s differs only in comments', async (language) => {
  const [{ route }] = cases;
  exportProgram(language, route, await loadWords('zh'));
  const [, program] = vi.mocked(download).mock.lastCall;
  const bare = (code) => code.replace(/"""[^]*?"""|\/\*[^]*?\*\/|(#|\/\/) .*/g, '');
  expect(program).toContain('斜着走时不能切过墙角。');
  expect(bare(program)).toBe(bare(PROGRAMS[language].write(route)));
});

test('listings saved with CRLF give the same programs', async () => {
  for (const file of [
    'a-star.ts',
    'a_star.py',
    'tile-map.ts',
    'tile_map.py',
    'AStar.cs',
    'TileMap.cs',
  ]) {
    const code = readFileSync(`content/code/${file}`, 'utf8').replace(/\r?\n/g, '\r\n');
    const module = `../../../../content/code/${file}?raw`;
    vi.doMock(module, () => ({ default: code }));
    onTestFinished(() => vi.doUnmock(module));
  }
  // The query makes it a second copy of the module.
  const { PROGRAMS: fromCrlf } = await import('../../../../src/features/export/program.ts?crlf');
  const [{ route }] = cases;
  for (const [language, { write }] of Object.entries(PROGRAMS))
    expect(fromCrlf[language].write(route)).toBe(write(route));
});
