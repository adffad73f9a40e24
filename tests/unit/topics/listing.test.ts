import { build } from 'esbuild';
import { globSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ALGORITHMS } from '../../../src/engine/catalogue.ts';
import { TOPICS, topicsIn } from '../../../src/engine/topics.ts';
import { TOPIC_NAMES } from '../../../src/topics/engines.ts';

async function importedBy(entryPoints) {
  const options = { bundle: true, write: false, metafile: true, packages: 'external' };
  const { metafile } = await build({ ...options, entryPoints, format: 'esm', outdir: 'unused' });
  return Object.keys(metafile.inputs);
}

it('all.ts lists every part that the command line needs', async () => {
  const parts = globSync('src/topics/*/{engine,files}.ts');
  const words = TOPIC_NAMES.map((name) => `src/topics/${name}/en.ts`);
  const listed = await importedBy(['src/topics/all.ts']);
  expect([...parts, ...words].filter((part) => !listed.includes(part))).toEqual([]);
});

it('no engine or reader reaches words or the page, however indirectly', async () => {
  const reached = await importedBy(globSync('src/topics/*/{engine,files}.ts'));
  expect(reached.filter((file) => !/^src\/(engine|topics)\/.*\.ts$/.test(file))).toEqual([]);
});

it('each topic gives its signs under the name of its folder', () => {
  expect(Object.keys(TOPICS).sort()).toEqual([...TOPIC_NAMES].sort());
});

it('every algorithm but the five of the core is a sign of one topic', () => {
  const inCore = ALGORITHMS.filter(({ name }) => topicsIn({ algorithm: name }).length !== 1);
  expect(inCore.map(({ name }) => name)).toEqual(['dfs', 'bfs', 'dijkstra', 'greedy', 'a-star']);
});

it('a sign counts at any depth, and only under its own field', () => {
  const spec = { setup: { runs: [{ algorithm: 'iddfs', settings: { moves: 6 } }] } };
  expect(topicsIn({ spec }).sort()).toEqual(['deepening', 'hex']);
  expect(topicsIn({ nodes: [{ name: 'iddfs' }], width: 6 })).toEqual([]);
});
