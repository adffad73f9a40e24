import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { englishIn } from './support/english.ts';
import { expectWorkToEnd } from './support/memory.ts';
import {
  expectExercisesToTakeTheirAnswers,
  expectFiguresToBeTeachable,
  expectFiguresToFit,
  expectSteppingToBeReversible,
} from './support/lesson-checks.ts';
import {
  button,
  DIST,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LESSONS,
  PHONE,
  pictureOf,
  ready,
  slider,
  test,
  visit,
} from './support/site.ts';

const ENGLISH = [
  '',
  'playground/',
  'code/',
  'reference/',
  'teach/',
  '404.html',
  ...LESSONS.map((lesson) => `lessons/${lesson}/`),
];

const CHINESE = ENGLISH.filter((path) => path !== '404.html').map((path) => `zh/${path}`);

/** Gzipped bytes of JavaScript, with every island hydrated. */
function budgetOf(path) {
  // This lesson misses the 120 kB, and is held where it is: docs/performance.md says why.
  if (path.endsWith('lessons/puzzles/')) return 140_000;
  return /(playground|code)\/$/.test(path) ? 190_000 : 120_000;
}

const PAGES = [...ENGLISH, ...CHINESE].map((path) => ({
  path,
  isChinese: CHINESE.includes(path),
  isLesson: path.includes('lessons/'),
}));

// Loading a page costs more than most checks of it, so each is loaded once for each device.
// The desktop's are the only browser tests in `npm test`.
for (const { path, isChinese, isLesson } of PAGES) {
  test(`/${path} is within its budget, and sound on a desktop @quick`, async ({ page }) => {
    expect(await scriptBytesOf(page, path)).toBeLessThanOrEqual(budgetOf(path));
    await expectNoLayoutShift(page);
    await expectUniqueIds(page);
    // Axe is slow, and the editions share their markup, so it sees a Chinese page on the phone only.
    if (isChinese) return expectAllChinese(page);
    await expectAccessible(page);
    if (!isLesson) return;
    await expectFiguresToBeTeachable(page);
    await expectFiguresToFit(page);
    await expectSteppingToBeReversible(page);
  });
}

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });
  for (const { path, isChinese, isLesson } of PAGES) {
    test(`/${path} is sound`, async ({ page }) => {
      await visit(page, `./${path}`);
      await expectNoLayoutShift(page);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
      if (!isLesson) return;
      await expectFiguresToFit(page);
      if (!isChinese) await expectExercisesToTakeTheirAnswers(page);
    });
  }
});

// Chinese words weigh more, and only these figures have controls that could load anything.
for (const lesson of ['graphs', 'heuristics', 'under-the-hood', 'puzzles', 'games']) {
  test(`/zh/lessons/${lesson}/ is within its budget once its controls have been used`, async ({
    page,
  }) => {
    const path = `zh/lessons/${lesson}/`;
    expect(await scriptBytesOf(page, path, useEveryControl)).toBeLessThanOrEqual(budgetOf(path));
  });
}

/** All but the two that lead away from a figure: to the playground, and to the teacher's tools. */
async function useEveryControl(page) {
  await page.evaluate(async () => {
    const leadsAway = '[aria-haspopup], :has([data-icon=SquareArrowOutUpRight])';
    for (const control of document.querySelectorAll(
      `figure :is(button, select):not(${leadsAway})`,
    )) {
      if (control.matches('button')) control.click();
      else {
        control.selectedIndex = control.length - 1;
        control.dispatchEvent(new Event('change'));
      }
      await Promise.resolve();
    }
  });
  await expectWorkToEnd(page, 30_000);
}

/** Opens a page, and weighs the JavaScript that it asks for. A second worker's is in the cache. */
async function scriptBytesOf(page, path, use) {
  const scripts = new Set();
  // The editor of /code/ is loaded on demand, like the other large parts.
  const counts = (url) => url.endsWith('.js') && !/\/editor\.[\w-]+\.js$/.test(url);
  page.on('request', (request) => counts(request.url()) && scripts.add(request.url()));
  await visit(page, `./${path}`);
  await use?.(page);
  const inline = await page.evaluate(() =>
    Array.from(document.querySelectorAll('script:not([src])'), (script) => script.textContent),
  );
  const bodyOf = async (url) => (await page.request.get(url)).body();
  const files = [...(await Promise.all([...scripts].map(bodyOf))), inline.join('')];
  return files.reduce((total, code) => total + gzipSync(code).length, 0);
}

async function expectUniqueIds(page) {
  const ids = await page.evaluate(() =>
    Array.from(document.querySelectorAll('[id]'), ({ id }) => id),
  );
  expect(ids).toEqual([...new Set(ids)]);
}

async function expectAllChinese(page) {
  const prose = await page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const code of copy.querySelectorAll('pre, code, script, style')) code.remove();
    return copy.textContent;
  });
  // Beside Chinese characters, Markdown can fail to see emphasis and print its marks.
  expect(prose.match(/.{0,9}(\*\*|(?<![A-Z\w] ?)\*|_\p{sc=Han}|\p{sc=Han}_).{0,9}/gu)).toBeNull();
  const strays = page.locator('a[href^="/"]:not([href*="/zh/"], .language-switch)');
  await expect(strays).toHaveCount(0);
  expect(await englishIn(page)).toEqual([]);
}

const painted = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

async function expectNoLayoutShift(page) {
  await painted(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .map(({ value, sources }) => [
        value,
        ...sources.map(({ node }) => node?.cloneNode().outerHTML),
      ]);
  });
  expect(shifts).toEqual([]);
}

for (const [path, endOfFirstScreen] of [
  ['', 'class="syllabus"'],
  ['zh/lessons/dfs/', '</figure>'],
]) {
  test(`/${path} does not shift when it arrives in pieces`, async ({ page }) => {
    const html = readFileSync(join(DIST, path, 'index.html'), 'utf8');
    const files = sirv(DIST);
    const [from, to] = [html.indexOf('<header'), html.indexOf(endOfFirstScreen)];
    let reply;
    const server = createServer((request, response) => {
      if (request.url !== '/') return files(request, response);
      reply = response.setHeader('Content-Type', 'text/html;charset=utf-8');
      reply.write(html.slice(0, from));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await page.goto(`http://localhost:${server.address().port}/`, { waitUntil: 'commit' });
    let sent = from;
    while (sent < to) {
      await painted(page);
      reply.write(html.slice(sent, (sent += Math.ceil((to - from) / 25))));
    }
    reply.end(html.slice(sent));
    await page.waitForLoadState();
    await ready(page);
    await expectNoLayoutShift(page);
    server.close();
  });
}

test('hydrating leaves every figure the size that it was in the static page', async ({
  browser,
  page,
}) => {
  const heights = (each) =>
    each.locator('figure').evaluateAll((all) => all.map((figure) => figure.offsetHeight));
  await visit(page, 'lessons/a-star/');
  const still = await browser.newPage();
  await still.route('**/*.js', (route) => route.abort());
  await still.goto(page.url());
  expect(await heights(still)).toEqual(await heights(page));
  await still.close();
});

test('a far figure starts when it is scrolled to, or worked from afar', async ({ page }) => {
  await page.goto('lessons/a-star/');
  const figures = page.locator('figure:has(.scrubber):has(.map:not(.network))');
  const [worked, scrolledTo] = [figures.nth(3), figures.last()];
  await figures.first().scrollIntoViewIfNeeded();
  await expect(figures.first().locator('canvas').first()).toBeVisible();
  await expect(worked.locator('canvas').or(scrolledTo.locator('canvas'))).toHaveCount(0);

  await button(worked, 'Play').dispatchEvent('click');
  await expect(worked.locator('canvas').first()).toBeAttached();
  await expect(slider(worked)).not.toHaveValue(await slider(worked).inputValue());
  await scrolledTo.scrollIntoViewIfNeeded();
  await expect(scrolledTo.locator('canvas').first()).toBeVisible();
});

test('the theme toggle repaints the maps, and is remembered', async ({ page }) => {
  await visit(page, 'lessons/bfs/');
  const figure = page.locator('figure').first();
  const paper = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const [lightPaper, lightMap] = [await paper(), await pictureOf(figure)];
  await button(page, 'Dark theme').click();
  await expect.poll(() => pictureOf(figure)).not.toBe(lightMap);
  await page.reload();
  expect(await paper()).not.toBe(lightPaper);
  await expect(button(page, 'Dark theme')).toHaveAttribute('aria-pressed', 'true');
});

test('the outline and the foot of a lesson lead on through the course', async ({ page }) => {
  await visit(page, './');
  await page.locator('summary', { hasText: 'Lessons' }).click();
  await page.locator('#outline').getByRole('link', { name: 'Depth-first search' }).click();
  await page.locator('[rel=next]').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Breadth-first search');
});

test('an unknown address gets the 404 page', async ({ request }) => {
  const response = await request.get('no/such/page/');
  expect(response.status()).toBe(404);
  expect(await response.text()).toContain('No path to this page');
});
