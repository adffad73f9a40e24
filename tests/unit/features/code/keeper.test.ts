import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_VIEW } from '../../../../src/engine/document/document.ts';
import { packDocument } from '../../../../src/engine/document/pack.ts';
import { packProgram } from '../../../../src/engine/program/document.ts';
import { Draft } from '../../../../src/features/code/draft.ts';
import { documentIn, Keeper } from '../../../../src/features/code/keeper.ts';
import { readProgramFile } from '../../../../src/features/code/program-file.ts';
import { grid } from '../../support/cases.ts';
import { setupOf } from '../../support/stores.ts';

let storage;
beforeEach(() => {
  storage = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
  };
  vi.stubGlobal('localStorage', Object.create(storage));
});
afterEach(() => void vi.unstubAllGlobals());

const documentOf = (source, exercise?) => ({
  program: { language: 'python', source, call: '' },
  aim: 'moves',
  setup: setupOf(grid('S..G')),
  exercise,
});
const linkTo = (source, exercise?) => `#${packProgram(documentOf(source, exercise))}`;

async function openTab(fragment = '', id?) {
  const [draft, news] = [new Draft(documentOf('opening')), []];
  const keeper = new Keeper(draft, ({ kind }) => news.push(kind));
  onTestFinished(keeper.dispose);
  await keeper.visit(fragment, id);
  const type = (source) => {
    draft.source.value = source;
    keeper.flush();
  };
  const kept = () => keeper.list().map((save) => documentIn(save)?.program.source);
  return { draft, keeper, news, type, kept };
}

it('saves nothing until there is an edit, and then keeps one program', async () => {
  const tab = await openTab();
  expect(tab.kept()).toEqual([]);
  tab.type('a');
  tab.type('ab');
  expect(tab.kept()).toEqual(['ab']);
  expect((await openTab()).draft.source.value).toBe('ab');
});

it('opens a save of version 1, and never writes over a damaged one', async () => {
  localStorage.setItem('mazewise:program:b', '{"time');
  const tab = await openTab();
  tab.type('new');
  expect([tab.news, tab.kept()]).toEqual([['bad-save'], ['new', undefined]]);
  localStorage.setItem(
    'mazewise:program:a',
    readFileSync('tests/fixtures/program-v1/save.txt', 'utf8'),
  );
  expect((await openTab('', 'a')).draft.call.value).toBe('walk(start)');
});

it('keeps earlier work through a link, a file and a damaged link', async () => {
  (await openTab()).type('mine');
  const damaged = await openTab(linkTo('theirs').slice(0, -9));
  expect([damaged.news, damaged.draft.source.value]).toEqual([['bad-link'], 'mine']);
  const tab = await openTab(linkTo('theirs'));
  tab.type('theirs, mended');
  tab.keeper.addSource('python', 'file');
  expect(tab.kept()).toEqual(['file', 'theirs, mended', 'mine']);
});

it('keeps the edits of two tabs, and gives each its own back', async () => {
  (await openTab()).type('shared');
  const [a, b] = [await openTab(), await openTab()];
  a.type('a');
  b.type('b');
  expect([b.kept(), b.news]).toEqual([['b', 'a'], ['other-tab']]);
  expect((await openTab('', a.keeper.own.value.id)).draft.source.value).toBe('a');
});

it('brings back an exercise’s draft, and keeps it on starting over', async () => {
  const link = linkTo('starter', 'bfs/write-it');
  (await openTab(link)).type('draft');
  (await openTab(linkTo('other', 'dfs/write-it'))).type('another');
  const tab = await openTab(link);
  expect([tab.draft.source.value, tab.news]).toEqual(['draft', ['draft-back']]);
  tab.keeper.startOver();
  expect((await openTab(link)).draft.source.value).toBe('starter');
  expect(tab.kept()).toContain('draft');
});

it('puts the latest program on a playground’s map', async () => {
  (await openTab()).type('mine');
  const setup = setupOf(grid('S......G'));
  const { draft } = await openTab(`#${packDocument({ setup, view: DEFAULT_VIEW })}`);
  expect([draft.source.value, draft.store.problem.value.map.width]).toEqual(['mine', 8]);
});

it('says that storage is full, and still lists what it would not take', async () => {
  const tab = await openTab();
  storage.setItem = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  tab.type('mine');
  expect(tab.keeper.failure.value.name).toBe('QuotaExceededError');
  tab.keeper.addSource('python', 'file');
  expect(tab.kept()).toEqual(['mine']);
});

it('reads a file however it was saved, and refuses what is no program', async () => {
  const read = (content, name) => readProgramFile(new File([content], name));
  for (const encoding of ['utf8', 'utf16le']) {
    const file = await read(Buffer.from('\ufeffa = "é"\r\nb', encoding), 'A.PY');
    expect(file).toEqual({ kind: 'source', language: 'python', source: 'a = "é"\nb' });
  }
  expect(await read(Buffer.from('a = "é"', 'latin1'), 'a.py')).toMatchObject({ isGuess: true });
  expect(await read('a', 'a.java')).toEqual({ kind: 'unknown-ending' });
  expect(await read('a'.repeat(100_001), 'a.js')).toEqual({ kind: 'too-long' });
  await expect(read(' ', 'a.ts')).rejects.toMatchObject({ fault: { code: 'empty-file' } });
});
