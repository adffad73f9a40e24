import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readDocument } from '../../../../src/engine/document/read-document.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import {
  packProgram,
  readProgram,
  unpackProgram,
} from '../../../../src/engine/program/document.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const [FILE, LINK] = [fixture('program-v1/file.txt'), fixture('program-v1/link.txt')];

/** What the fixtures hold. Neither they nor this may ever change. */
const HELD = {
  program: {
    language: 'python',
    source: 'def walk(start):\n    return [start]  # 起点\n',
    call: 'walk(start)',
  },
  aim: 'moves',
  exercise: 'bfs/write-it',
  setup: readDocument(fixture('v1/grid.json')).setup,
};

it('opens a file and a link of version 1, and what it packs', async () => {
  expect(readProgram(FILE)).toEqual(HELD);
  expect(await unpackProgram(`https://example.org/code/#${LINK}.`)).toEqual(HELD);
  expect(await unpackProgram(packProgram(HELD))).toEqual(HELD);
});

it.each([
  [LINK.slice(0, -20), { code: 'damaged-link' }],
  [LINK.replace('p1', 'p2'), { code: 'newer-document', version: 2 }],
  ['content', { code: 'not-a-link' }],
])('refuses bad link %#', async (link, fault) => {
  await expect(unpackProgram(link)).rejects.toMatchObject({ fault });
});

it.each([
  [{ format: 'mazewise' }, { code: 'not-a-document' }],
  [{ version: 2, extra: 1 }, { code: 'newer-document' }],
  [{ language: 'java' }, { path: 'language' }],
  [{ source: 'x'.repeat(100_001) }, { path: 'source' }],
  [{ setup: undefined }, { path: 'setup' }],
])('refuses bad file %#', (change, fault) => {
  const text = JSON.stringify({ ...JSON.parse(FILE), ...change });
  expect(faultIn(() => readProgram(text))).toMatchObject(fault);
});
