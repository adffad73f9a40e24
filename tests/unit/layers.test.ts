import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { ESLint } from 'eslint';
import { expect, it, onTestFinished } from 'vitest';

const eslint = new ESLint();

it.each([
  ['engine/search', '../../ui/picture/scene.ts', 'refuses'],
  ['engine/search', '../../i18n/numbers.ts', 'refuses'],
  ['engine/search', 'node:fs', 'refuses'],
  ['engine/search', '../../library/error.ts', 'refuses'],
  ['ui', '../features/lab/Lab.tsx', 'refuses'],
  ['cli', '../ui/picture/scene.ts', 'refuses'],
  ['ui', '../engine/random.ts', 'allows'],
])('in src/%s, an import of %s is one that lint %s', async (folder, source, ruling) => {
  const filePath = `src/${folder}/example.ts`;
  const [{ messages }] = await eslint.lintText(`export * from '${source}';\n`, { filePath });
  const broken = messages.map((message) => message.ruleId);
  expect(broken).toEqual(ruling === 'refuses' ? ['no-restricted-imports'] : []);
});

it.each([
  ['topics/doors/engine.ts', '../../i18n/en/topics.ts', 'refuses'],
  ['topics/doors/files.ts', 'preact', 'refuses'],
  ['topics/doors/engine.ts', '../hex/engine.ts', 'allows'],
  ['topics/doors/view.ts', '../../ui/island.ts', 'refuses'],
  ['topics/doors/view.ts', '../../features/lab/index.ts', 'refuses'],
  ['topics/doors/view.ts', '../../ui/words.tsx', 'allows'],
  ['engine/example.ts', '../topics/doors/engine.ts', 'refuses'],
  ['ui/example.ts', '../topics/doors/view.ts', 'refuses'],
  ['ui/example.ts', '../topics/load.ts', 'allows'],
])('in src/%s, an import of %s is one that lint %s', async (file, source, ruling) => {
  const code = `export * from '${source}';\n`;
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  const broken = messages.map((message) => message.ruleId);
  expect(broken).toEqual(ruling === 'refuses' ? ['no-restricted-imports'] : []);
});

it.each([
  ["export * from '../lab/Finder.tsx';", 'refuses'],
  ["export type { Lab } from '../lab/Lab.tsx';", 'refuses'],
  ["import '../lab/lab.css';", 'refuses'],
  ["await import('../lab/Finder.tsx');", 'refuses'],
  ["export * from '../../features/lab/Finder.tsx';", 'refuses'],
  ["export * from '../lab/index.ts';", 'allows'],
  ["export * from '../lab/spec.ts';", 'allows'],
  ["export { default } from '../lab/Challenge.astro';", 'allows'],
  ["export * from './steps.ts';", 'allows'],
  ["export * from '../../ui/map/camera.ts';", 'allows'],
])('in a feature, %s is something that lint %s', async (code, ruling) => {
  const filePath = 'src/features/walk/example.ts';
  const [{ messages }] = await eslint.lintText(`${code}\n`, { filePath });
  const broken = messages.map((message) => message.ruleId);
  expect(broken).toEqual(ruling === 'refuses' ? ['no-restricted-syntax'] : []);
});

it('the check for cycles fails on one of types or of components, and on nothing else', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(scripts.check).toContain('npm run check:cycles');
  const cwd = mkdtempSync(join(tmpdir(), 'mazewise-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, 'src'));
  const env = { ...process.env, PATH: resolve('node_modules/.bin') + delimiter + process.env.PATH };
  const checkWith = (files) => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, 'src', name), text);
    return spawnSync(scripts['check:cycles'], { cwd, env, shell: true, encoding: 'utf8' });
  };
  const component = (other) => `---\nimport Other from './${other}.astro';\n---\n<Other />\n`;

  const oneWay = checkWith({
    'a.ts': "import type { B } from './b.ts';\nexport type A = B[];",
    'b.ts': 'export type B = number;',
    'C.astro': component('D'),
    'D.astro': '<p>End</p>',
  });
  expect(oneWay.status).toBe(0);
  const { status, stdout } = checkWith({
    'b.ts': "import type { A } from './a.ts';\nexport type B = { a: A };",
    'D.astro': component('C'),
  });
  expect(status).toBe(1);
  for (const name of ['a.ts', 'b.ts', 'C.astro', 'D.astro']) expect(stdout).toContain(name);
});
