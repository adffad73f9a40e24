import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { builtPages } from '../../scripts/built-pages.ts';
import { serveSite } from '../../src/cli/server.ts';
import { buildFork } from './support/fork.ts';
import {
  cachesOf,
  expectCourseToWorkOffline,
  expectPlaygroundAndSearchToWork,
  expectUpdateToBeSeamless,
  host,
  revise,
  visitAndSave,
  visitAndUpdate,
} from './support/offline.ts';
import { expectToPass } from './support/programs.ts';
import { searchDialog } from './support/search.ts';
import { button, DIST, expect, expectAccessible, test, visit } from './support/site.ts';

// In order and in one process, so that they share one build.
test.describe.configure({ mode: 'default' });

const [SITE, BASE] = ['https://example.org', '/school/maths'];
const HASHED_FILE = /([\w./]*\/)([\w.-]+[.-][\w-]{8}\.(?:js|css|woff2))/g;

let built;

test.beforeAll(() => {
  test.setTimeout(270_000);
  const folder = join(test.info().project.outputDir, 'fork');
  built = join(folder, 'host', BASE);
  buildFork(folder, built, { SITE, BASE_PATH: BASE });
});

test('on a plain file server, nothing is broken, blocked or fetched from elsewhere', async ({
  page,
}) => {
  test.slow();
  const server = createServer(sirv(join(built, '../..')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://localhost:${server.address().port}`;
  const home = `${origin}${BASE}/`;
  const strays = [];
  const isOurs = (url) => url.startsWith(home) || url.startsWith('data:');
  page.context().on('request', (sent) => isOurs(sent.url()) || strays.push(sent.url()));
  page.context().on('response', (reply) => reply.status() < 400 || strays.push(reply.url()));

  // A breach of the security policy is a console error, which fails any test.
  const [places, references] = [new Set(), new Set()];
  for (const path of await builtPages(built)) {
    await visit(page, home + path.replace('index.html', ''));
    const { ids, urls } = await page.evaluate(() => ({
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
      urls: [...document.querySelectorAll('a[href], link, [property="og:image"]')].map(
        (each) => each.href ?? each.content,
      ),
    }));
    for (const id of ids) places.add(new URL(`#${id}`, page.url()).href);
    for (const url of urls) references.add(url.replace(SITE, origin));
  }
  for (const url of references) {
    if (!url.startsWith(origin)) continue;
    if (/#(?![vp]\d)/.test(url)) expect(places.has(url), url).toBe(true);
    else expect((await fetch(url)).status, url).toBe(200);
  }
  expect(references).toContain(`${home}zh/lessons/a-star/`);

  await visit(page, `${home}playground/`);
  await expectPlaygroundAndSearchToWork(page);
  await visit(page, `${home}zh/code/`);
  await expectToPass(page, 'js');
  await expectToPass(page, 'py');
  server.close();
  expect(strays).toEqual([]);
});

test('every file that a script or stylesheet names is there', () => {
  const folder = join(built, '_astro');
  const files = readdirSync(folder);
  const named = files
    .filter((file) => /\.(js|css)$/.test(file))
    .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(HASHED_FILE)]);
  expect(named.filter(([, , name]) => name.includes('worker')).length).toBeGreaterThan(2);
  for (const [, path, name] of named) {
    expect(files).toContain(name);
    // Vite puts the base before the last of these as it preloads them.
    expect(['./', `${BASE}/_astro/`, '_astro/']).toContain(path);
  }
});

test('each listed page has its own title, description and canonical address', async () => {
  const sitemap = readFileSync(join(built, 'sitemap-0.xml'), 'utf8');
  const isOurs = (path) => !path.includes('/only-');
  const listed = [...sitemap.matchAll(/<loc>(.*?)</g)].map(([, url]) => url).filter(isOurs);
  const pages = (await builtPages(built)).filter(
    (path) => !/404|embed|offline/.test(path) && isOurs(path),
  );
  const heads = pages.map((path) => readFileSync(join(built, path), 'utf8'));
  const each = (pattern) => heads.map((head) => pattern.exec(head)[1]);
  const addresses = pages.map((path) => `${SITE}${BASE}/${path.replace('index.html', '')}`);
  expect(each(/rel="canonical" href="(.+?)"/)).toEqual(addresses);
  expect(listed.sort()).toEqual(addresses.sort());
  for (const pattern of [/<title>(.+?)</, /name="description" content="(.+?)"/]) {
    expect(new Set(each(pattern)).size).toBe(pages.length);
  }
});

test('a lesson in only one language is shown in the other, with a notice', async ({ page }) => {
  const { url: home, server } = await serveSite(built, 0);
  const notice = page.getByRole('note');
  const article = page.getByRole('article');

  await visit(page, `${home}zh/lessons/only-english/`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(notice).toContainText('还没有中文版');
  await expect(article).toHaveAttribute('lang', 'en');
  await expect(button(page, '前进一步').and(page.locator(':lang(zh)'))).toBeVisible();
  const link = article.getByRole('link', { name: 'Only English' });
  await expect(link).toHaveAttribute('href', `${BASE}/zh/reference/`);
  await expectAccessible(page);

  await page.locator('[rel=next]').click();
  await expect(page).toHaveURL(`${home}zh/lessons/only-chinese/`);
  await expect(notice).toHaveCount(0);

  await page.getByRole('link', { name: 'English', exact: true }).click();
  await expect(page).toHaveURL(`${home}lessons/only-chinese/`);
  await expect(notice).toContainText('not in English yet');
  await expect(article).toHaveAttribute('lang', 'zh-Hans');
  await button(page, 'Open in the playground').click();
  await expect(page).toHaveURL(/\/school\/maths\/playground\/#v/);
  server.close();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it works offline, and search leads to its headings', async ({ page }) => {
    await expectCourseToWorkOffline(page, built);
    await searchDialog(page).locator('a[href*="#"]').first().click();
    await expect(page).toHaveURL(/\/school\/maths\/.+#/);
    await expect(page.locator(':target')).toBeInViewport();
  });

  test('a new deployment replaces it', ({ page }, { outputDir }) =>
    expectUpdateToBeSeamless(page, built, outputDir));

  test('an update of the site above it leaves it alone', async ({ page }, { outputDir }) => {
    const site = await host(DIST, built);
    const [outer, inner] = site.homes;
    await visitAndSave(page, outer, 'reference/');
    await visitAndSave(page, inner, 'reference/');
    await site.deploy(await revise(DIST, outputDir));
    await visitAndUpdate(page, `${outer}reference/`);
    await site.stop();
    await expect(async () => {
      await page.reload();
      expect(await cachesOf(page, outer)).toHaveLength(1);
    }).toPass();
    await expect(page.locator('h1')).toHaveText('Reference (revised)');
    await visit(page, `${inner}reference/`);
    await expect(page.locator('h1')).toHaveText('Reference');
  });
});
