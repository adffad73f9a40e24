// The main jobs on the built site, in the two engines that the other browser tests do not use.
import { expect } from '@playwright/test';
import { after, before, describe, it } from 'node:test';
import { serveSite } from '../../src/cli/server.ts';
import { GENERATORS } from '../../src/engine/catalogue.ts';
import { DEFAULT_VIEW } from '../../src/engine/document/document.ts';
import { packDocument } from '../../src/engine/document/pack.ts';
import { writeMap } from '../../src/engine/formats/write-map.ts';
import { mazeProblem } from '../../src/engine/generate/recipe.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/search/settings.ts';
import '../../src/topics/all.ts';
import { DRIVERS } from './drivers.ts';
import { pageOn } from './page.ts';

const { url, server } = await serveSite('dist', 0);
const requested = [];
server.prependListener('request', (request) => requested.push(request.url));
after(() => server.close().closeAllConnections());

const button = (name) => ['button', name];

for (const [engine, launch] of Object.entries(DRIVERS)) {
  describe(engine, () => {
    let driver, page;
    before(async () => (page = pageOn((driver = await launch()), url)));
    after(() => driver?.close());

    it('steps a lesson', async () => {
      await page.visit('lessons/bfs/');
      const figure = '.stage:has(> .with-code)';
      await page.click([`${figure} button`, 'Go to the start']);
      await page.text([`${figure} [aria-current=step]`]).toContain('BFS(start, goal)');
      await page.click([`${figure} button`, 'Step forward']);
      await page.text([`${figure} [aria-current=step]`]).toContain('g[start] ← 0');
    });

    it('judges a heuristic as it is typed', async () => {
      await page.visit('lessons/heuristics/');
      await page.type(['input', 'Formula'], 'manhattan/0.5');
      await page.text(['figure']).toContain('its path costs 28; the least is 24');
    });

    it('opens a file, and keeps a wall drawn on it through a reload', async () => {
      await page.visit('playground/');
      await page.click(button('Open'));
      await page.chooseFile(['input[type=file]'], 'map.txt', 'S.G\r\n...\r\n');
      await page.text(['.account']).toContain('Read as a grid');
      await page.click(button('Use this map'));
      await page.text(['.narration']).toContain('cost 2');

      const start = await page.centreOf(['.map-handle[value="0"]']);
      const goal = await page.centreOf(['.map-handle[value="1"]']);
      await page.click(button('Wall'));
      await page.clickAt({ x: Math.round((start.x + goal.x) / 2), y: start.y });
      await page.text(['.narration']).toContain('cost 4');
      await page.visit('playground/');
      await page.text(['.narration']).toContain('cost 4');
    });

    for (const generator of GENERATORS) {
      it(`carves the maze that Node does, by ${generator.name}`, async () => {
        const recipe = { width: 12, height: 8, seed: 7, loops: 0 };
        // The link holds another maze, so the page has to carve this one itself.
        const setup = {
          problem: mazeProblem(generator, { ...recipe, seed: 1 }),
          runs: [{ algorithm: generator.name, settings: DEFAULT_SETTINGS }],
          maze: { generator: generator.name, seed: recipe.seed, loops: 0 },
        };
        await page.visit(`playground/#${packDocument({ setup, view: DEFAULT_VIEW })}`);
        await page.click(button('Open'));
        await page.click(button('Edit the current map'));
        await page.text(['textarea']).toBe(writeMap(mazeProblem(generator, recipe)).text);
      });
    }

    it('runs Python, and lets no program reach the server or the storage', async () => {
      const check = async (name, source) => {
        await page.chooseFile(['input[type=file]'], name, source);
        await page.text(['.floating']).toContain(name);
        await page.click(button('Check'));
      };
      await page.visit('code/');
      await page.click(button('Check'));
      await page.text(['[data-verdict=pass]']).toContain('maps');

      await check(
        'reach.py',
        `import urllib.request\ndef search(start, goal):\n    urllib.request.urlopen("${url}leak")\n`,
      );
      await page.text(['[data-verdict=fail]']).toMatch(/Line 3: \w*Error/);
      await check(
        'reach.js',
        `async function search(start, goal) {
          const worked = [];
          try { await fetch('${url}leak', { mode: 'no-cors' }); worked.push('fetch'); } catch {}
          try { indexedDB.open('theirs'); worked.push('storage'); } catch {}
          throw new Error('worked: [' + worked + ']');
        }`,
      );
      await page.text(['[data-verdict=fail]']).toContain('worked: []');
      expect(requested).toContain('/code/');
      expect(requested.filter((path) => path.includes('leak'))).toEqual([]);
    });
  });
}
