// What a program cannot do, and when the means of running it are loaded.
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeServiceWorker } from '../../scripts/offline.ts';
import { cachesOf, host, revise, visitAndSave, visitAndUpdate } from './support/offline.ts';
import { expectToPass, PATIENTLY, RIGHT, startCheck, verdict } from './support/programs.ts';
import { button, DIST, expect, test, visit } from './support/site.ts';

const LANGUAGES = ['py', 'js'] as const;
const RUNNERS = /\/_astro\/(sandbox|pyodide|gate-worker)-/;
const SAVED_ON_USE = new RegExp(`${RUNNERS.source}|/_astro/editor\\.`);
const PYODIDE = readdirSync(join(DIST, '_astro')).find((name) => name.startsWith('pyodide-'));

/** A program whose search is these lines. */
const doing = {
  py: (...lines) => `def search(start, goal, neighbours):\n    ${lines.join('\n    ')}\n`,
  js: (...lines) => `async function search(start, goal, neighbours) {\n${lines.join('\n')}\n}\n`,
};

/** Makes each attempt, and then fails with a message that says which of them worked. */
const attempting = {
  py: (attempts) =>
    doing.py(
      'worked = []',
      ...attempts.flatMap((attempt, i) => [
        `try: ${attempt}; worked.append(${i})`,
        'except Exception: pass',
      ]),
      'raise Exception(f"worked: {worked}")',
    ),
  js: (attempts) =>
    doing.js(
      'const worked = [];',
      ...attempts.map((attempt, i) => `try { await ${attempt}; worked.push(${i}); } catch {}`),
      'throw new Error(`worked: [${worked}]`);',
    ),
};

const requests = {
  py: (url) => [
    `import urllib.request; urllib.request.urlopen("${url}", timeout=1)`,
    `import js; js.fetch("${url}")`,
    `import pyodide.http; pyodide.http.open_url("${url}")`,
  ],
  js: (url) => [
    `fetch('${url}', { mode: 'no-cors' })`,
    `new XMLHttpRequest().open('GET', '${url}')`,
    `new WebSocket('${url.replace('http', 'ws')}')`,
    `new EventSource('${url}')`,
    `new Worker('data:text/javascript,fetch("${url}")')`,
  ],
};

const STORAGE = {
  py: [
    'import js; js.localStorage.clear()',
    'import js; js.indexedDB.open("theirs")',
    'import js; js.caches.delete("ours")',
    'import js; js.document.title = "Theirs"',
  ],
  js: [
    'localStorage.clear()',
    'indexedDB.open("theirs")',
    'caches.delete("ours")',
    'navigator.storage.getDirectory()',
    'new BroadcastChannel("ours")',
    '(parent.document.title = "Theirs")',
    'postMessage("Theirs")',
  ],
};

const ENDLESS = {
  loop: {
    py: ['while True:', '    start = goal'],
    js: ['while (true) {', 'start = goal;', '}'],
    limit: 'limit on lines run',
  },
  output: {
    py: ['while True:', '    print("more" * 1000)'],
    js: ['while (true) console.log("more".repeat(1000));'],
    limit: 'characters of output',
  },
  allocation: {
    py: ['kept = []', 'while True:', '    kept.append(bytes(10**7))'],
    js: ['const kept = [];', 'while (true) kept.push(new Array(1e6).fill(0.5));'],
    limit: 'MB of memory',
  },
};

/** One line that never ends, so that no count of lines can stop it. */
const STUCK = {
  py: doing.py('import itertools', 'sum(itertools.repeat(0))'),
  js: doing.js('/(a+)+b/.test("a".repeat(99));'),
};

async function expectToFail(page, language, source, text) {
  await startCheck(page, language, source);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'fail', PATIENTLY);
  await expect(verdict(page)).toContainText(text);
}

for (const language of LANGUAGES) {
  test.describe(`a .${language} program`, () => {
    test.slow();

    test('sends no request', async ({ page }) => {
      const site = await host(DIST);
      const url = `${site.homes[0]}favicon.svg?secret`;
      const arrived = () => site.requested.filter((path) => path.includes('secret'));
      await visit(page, `${site.homes[0]}code/`);
      await expectToFail(
        page,
        language,
        attempting[language](requests[language](url)),
        'worked: []',
      );
      await expectToPass(page, language);
      expect(arrived()).toEqual([]);

      await page.evaluate((url) => fetch(url).then(() => {}), url);
      expect(arrived()).toEqual(['/favicon.svg?secret']);
      await site.stop();
    });

    test('reaches neither storage nor the page', async ({ page }) => {
      await visit(page, 'code/');
      await page.evaluate(async () => {
        localStorage.ours = 'kept';
        await caches.open('ours');
      });
      await expectToFail(page, language, attempting[language](STORAGE[language]), 'worked: []');
      const stored = async () => [
        localStorage.ours,
        await caches.keys(),
        await indexedDB.databases(),
      ];
      await expect.poll(() => page.evaluate(stored)).toEqual(['kept', ['ours'], []]);
      await expect(page).toHaveTitle(/Mazewise/);
      await expectToPass(page, language);
    });

    for (const [name, { [language]: lines, limit }] of Object.entries(ENDLESS)) {
      test(`with endless ${name} ends at its limit`, async ({ page }) => {
        const logged = [];
        page.on('console', (message) => logged.push(message.text()));
        await visit(page, 'code/');
        await expectToFail(page, language, doing[language](...lines), limit);
        await expectToPass(page, language);
        expect(logged.filter((text) => text.includes('more'))).toEqual([]);
      });
    }

    test('that is stuck is ended by Stop, and else by the time limit', async ({ page }) => {
      await page.clock.install();
      await visit(page, 'code/');
      const narration = page.locator('.narration');
      const getStuck = async () => {
        await expectToPass(page, language);
        // The spare is the one that will run it.
        await expect.poll(() => programWorkers(page).length).toBe(2);
        const workers = programWorkers(page);
        await startCheck(page, language, STUCK[language]);
        await expect(narration).toContainText('Checking it', PATIENTLY);
        return () => programWorkers(page).filter((worker) => workers.includes(worker));
      };

      const stillRunning = await getStuck();
      await button(page, 'Stop').click();
      await expect(narration).toContainText('Stopped');
      await expect.poll(stillRunning).toEqual([]);

      await getStuck();
      await expect(async () => {
        if (await narration.getByText('Checking it').isVisible())
          await page.clock.fastForward(20_000);
        await expect(verdict(page)).toContainText('limit of 20 seconds', { timeout: 1000 });
      }).toPass(PATIENTLY);
      await expectToPass(page, language);
    });

    test('leaves nothing behind for the next', async ({ page }) => {
      const meddling = {
        py: doing.py(
          'import sys',
          'sys.modules["collections"] = None',
          'raise Exception("meddled")',
        ),
        js: doing.js(
          'Set.prototype.has = () => true;',
          'setInterval(() => { Set.prototype.has = () => true; });',
          'throw new Error("meddled");',
        ),
      };
      await visit(page, 'code/');
      await expectToFail(page, language, meddling[language], 'meddled');
      await expectToPass(page, language);
    });
  });
}

function programWorkers(page) {
  return page.workers().filter((worker) => worker.url().startsWith('data:'));
}

test('a worker in the frame has no network or storage, even with all its globals', async ({
  context,
}) => {
  // A page of its own, since each refusal is a console error.
  const page = await context.newPage();
  const site = await host(DIST);
  const [home] = site.homes;
  await visit(page, `${home}code/`);
  await expectToPass(page, 'js');
  const attempts = `[
    () => fetch('${home}favicon.svg?secret', { mode: 'no-cors' }),
    () => import('${home}sw.js?secret'),
    () => caches.keys(),
    () => indexedDB.open('theirs'),
    () => navigator.storage.getDirectory(),
    () => eval('0'),
    () => 'This one works.',
  ]`;
  const script = `onmessage = async ({ ports: [port] }) => {
    const results = await Promise.allSettled(${attempts}.map(async (attempt) => attempt()));
    port.postMessage([origin, results.flatMap(({ value }) => value ?? [])]);
  }`;
  const answer = await page.evaluate(
    (url) => {
      const [replies, control] = [new MessageChannel(), new MessageChannel()];
      frames[0].postMessage(url, origin, [replies.port1, control.port1]);
      return new Promise((resolve) => (replies.port2.onmessage = ({ data }) => resolve(data)));
    },
    `data:text/javascript,${encodeURIComponent(script)}`,
  );
  expect(answer).toEqual(['null', ['This one works.']]);
  expect(site.requested.filter((path) => path.includes('secret'))).toEqual([]);
  await site.stop();
});

test('Python that did not load can be tried again', async ({ context }) => {
  // A page of its own, since a failed request is a console error.
  const page = await context.newPage();
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await visit(page, 'code/');
  await startCheck(page, 'py', RIGHT.py);
  await expect(page.locator('.narration')).toContainText('could not be loaded');
  await button(page, 'Check').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'pass', PATIENTLY);
});

test('Pyodide comes with its licences, and says where its source is @quick', async ({
  request,
}) => {
  const get = (name) => request.get(`_astro/${PYODIDE}/${name}`);
  const textOf = async (name) => (await get(name)).text();
  expect(await textOf('LICENSE.txt')).toContain('Mozilla Public License Version 2.0');
  expect(await textOf('LICENSE-python.txt')).toContain('PYTHON SOFTWARE FOUNDATION LICENSE');
  expect(await textOf('NOTICE.txt')).toContain('github.com/pyodide/pyodide/tree/');
  expect((await get('pyodide.asm.wasm')).headers()['content-type']).toBe('application/wasm');
  expect((await get('pyodide.mjs')).headers()['content-type']).toContain('text/javascript');
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const untilSaved = (page, count) =>
    expect
      .poll(
        () =>
          page.evaluate(async (pattern) => {
            const cache = await caches.open((await caches.keys()).at(-1));
            return (await cache.keys()).filter(({ url }) => pattern.test(url)).length;
          }, SAVED_ON_USE),
        PATIENTLY,
      )
      .toBe(count);
  /** The editor, the frame, three workers, Pyodide's five files and its three notices. */
  const ALL_FILES = 13;

  test('a lesson, and a link to a program, load and run nothing', async ({ page }) => {
    const site = await host(DIST);
    const [home] = site.homes;
    await visitAndSave(page, home, 'lessons/bfs/');
    expect(site.requested.filter((path) => SAVED_ON_USE.test(path))).toEqual([]);
    await page
      .locator('a[href*="code/#"]')
      .first()
      .evaluate((link) => link.click());
    await expect(page.getByRole('textbox', { name: 'Source code' })).toContainText('def ');
    await expect(page.locator('.narration')).toContainText('Run steps through your code');
    await expect(page.locator('iframe')).toHaveCount(0);
    expect(page.workers()).toEqual([]);
    expect(site.requested.filter((path) => RUNNERS.test(path))).toEqual([]);

    await expectToPass(page, 'js');
    await untilSaved(page, 4);
    expect(site.requested.filter((path) => /pyodide|python\.js/.test(path))).toEqual([]);
    await site.stop();
  });

  test('what has run once runs offline, in Chinese too', async ({ page }) => {
    test.slow();
    const site = await host(DIST);
    const [home] = site.homes;
    // As on a first visit, the runs do not wait for the service worker.
    await visit(page, `${home}zh/code/`);
    for (const language of LANGUAGES) await expectToPass(page, language);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await untilSaved(page, ALL_FILES);
    await site.stop();
    await visit(page, `${home}zh/code/`);
    await expect(page.getByRole('textbox', { name: '源代码' })).toContainText('function search');
    for (const language of LANGUAGES) await expectToPass(page, language);
  });

  test('it still does after a deployment with another Python', async ({ page }, { outputDir }) => {
    test.slow();
    const site = await host(DIST);
    const [home] = site.homes;
    await visitAndSave(page, home, 'code/');
    for (const language of LANGUAGES) await expectToPass(page, language);
    await untilSaved(page, ALL_FILES);
    expect(site.requested.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);

    const assets = join(await revise(DIST, outputDir), '_astro');
    renameSync(join(assets, PYODIDE), join(assets, 'pyodide-next'));
    for (const name of readdirSync(assets).filter((name) => name.endsWith('.js'))) {
      const script = readFileSync(join(assets, name), 'utf8');
      writeFileSync(join(assets, name), script.replaceAll(PYODIDE, 'pyodide-next'));
    }
    await writeServiceWorker(outputDir);
    await site.deploy(outputDir);
    await visitAndUpdate(page, `${home}reference/`);
    await site.stop();
    await expect(async () => {
      await page.reload();
      expect(await cachesOf(page, home)).toHaveLength(1);
    }).toPass();
    await visit(page, `${home}code/`);
    for (const language of LANGUAGES) await expectToPass(page, language);
  });
});
