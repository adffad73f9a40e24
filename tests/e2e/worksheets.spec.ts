import { nodeName } from '../../src/engine/maps/map.ts';
import { makeWorksheets } from '../../src/engine/worksheets/worksheets.ts';
import { openDialog, openSample, ROMANIA } from './support/playground.ts';
import { button, expect, expectAccessible, select, test, visit, withCode } from './support/site.ts';
import { teachWith } from './support/teach.ts';

const field = (page, name) => page.getByRole('spinbutton', { name, exact: true });
const TO_FILL_IN = '.sheet-trace tr + tr td, .sheet-blank span';
const filledIn = async (sheet) => (await sheet.locator(TO_FILL_IN).allTextContents()).join('');
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

// A test cannot work the browser's print dialog, so it counts the requests for one.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  }),
);

async function print(page, name) {
  const before = await page.evaluate(() => window.prints);
  await button(page, name).click();
  await expect.poll(() => page.evaluate(() => window.prints)).toBe(before + 1);
  return page.locator('.printout .sheet');
}

test('the preview follows the form, and shows answers only when asked', async ({ page }) => {
  await visit(page, './');
  await page.locator('main').getByRole('link', { name: 'Teacher’s kit' }).click();
  await page.locator('.worksheets').scrollIntoViewIfNeeded();
  await expect(page.locator('astro-island:not([ssr]) .worksheets')).toBeVisible();
  await select(page, 'Algorithm').selectOption('bfs');
  await field(page, 'Seed').fill('77');
  await select(page, 'Preview').selectOption('3');
  const sheet = page.locator('.sheet');
  const order = { algorithm: 'bfs', size: 'medium', seed: 77, variants: 3 };
  const { problem, rows, path, cost, followUp, code } = makeWorksheets(order)[2];
  await expect(sheet.locator('.sheet-head p > span').first()).toHaveText(
    `Variant 3 · Medium · Sheet ${code}`,
  );
  await expect.poll(() => filledIn(sheet)).toBe('');

  await page.getByLabel('Show answers').check();
  await expect(sheet).toContainText(`Variant 3 · Medium · Seed 77 · Sheet ${code}`);
  const name = (node) => nodeName(problem.map, node);
  await expect(sheet.locator('td:first-of-type')).toHaveText(rows.map(({ node }) => name(node)));
  await expect(sheet.locator('.sheet-blank span')).toHaveText([
    path.map(name).join(' → '),
    String(cost),
    String(followUp),
  ]);
  await expectAccessible(page, '.worksheets');

  await field(page, 'Variants').fill('2');
  await expect(sheet).toContainText('Variant 2');

  await select(page, 'Map').selectOption('one-way');
  await select(page, 'Rules').selectOption('cs188');
  await page.reload();
  await expect(field(page, 'Seed')).toHaveValue('77');
  await expect(sheet).toContainText('An edge with an arrow goes only that way.');
  await expect(sheet).toContainText('Every successor joins the frontier.');
});

test('a playground map prints as a worksheet, and a key with the same code', async ({ page }) => {
  await visit(page, 'playground/');
  await openSample(page, ROMANIA);
  await openDialog(page, 'Share');
  const blank = await print(page, 'Print worksheet');
  await expect(blank).toContainText('Take the least f = g + h.');
  await expect.poll(() => filledIn(blank)).toBe('');
  const code = await blank.locator('.sheet-head p > span').first().textContent();

  await openDialog(page, 'Share');
  const key = await print(page, 'Print answer key');
  await expect(key.locator('.sheet-head p > span')).toHaveText(code);
  await expect(key.locator('.sheet-blank span')).toHaveText([
    'Arad, Sibiu, Rimnicu, Fagaras, Pitesti, Bucharest',
    'Arad → Sibiu → Rimnicu → Pitesti → Bucharest',
    '418',
  ]);
  await expect(key.locator('tbody tr').first()).toContainText('Sibiu (393), Timisoara (447)');
});

test('a lesson’s figure prints as a worksheet from the teacher’s tools', async ({ page }) => {
  await visit(page, 'lessons/dijkstra/');
  const dialog = await teachWith(withCode(page));
  await expect(await print(page, 'Print answer key')).toContainText('Take the least g.');
  await expect(dialog).toHaveCount(0);
});

test('a search that never ends has no worksheet', async ({ page }) => {
  await visit(page, 'lessons/search-trees/');
  const dialog = await teachWith(page.locator('figure:has(.toolbar)').nth(1));
  await expect(button(dialog, 'Download the GIF')).toBeVisible();
  await expect(button(dialog, 'Print answer key')).toHaveCount(0);
});

for (const [path, algorithm, size, rules, variants, problems, key] of [
  ['teach/', 'Algorithm', 'Size', 'Rules', 'Variants', 'Print problems', 'Print answer key'],
  ['zh/teach/', '算法', '大小', '规则', '份数', '打印题目', '打印答案'],
]) {
  test(`/${path} prints the largest sheets one to a page, and nothing else`, async ({ page }) => {
    await visit(page, path);
    await select(page, size).selectOption('large');
    await field(page, variants).fill('3');
    for (const [choice, course] of [
      ['dfs', 'own'],
      ['a-star', 'own'],
      ['a-star', 'cs188'],
    ]) {
      await select(page, algorithm).selectOption(choice);
      await select(page, rules).selectOption(course);
      const blank = await print(page, problems);
      await expect.poll(() => filledIn(blank)).toBe('');
      expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(3);
      const filled = await print(page, key);
      await expect
        .poll(() => filled.locator('.sheet-trace td').allTextContents())
        .not.toContain('');
      expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(3);
    }
    await page.keyboard.press('Shift');
    await expect(page.locator('.printout')).toHaveCount(0);
  });
}

for (const path of ['teach/', 'zh/teach/']) {
  test(`/${path} has fifty-minute lectures, whose links lead to headings`, async ({ page }) => {
    await visit(page, path);
    const lectures = await page.locator('main ol').allTextContents();
    const minutesIn = (text) =>
      text.match(/\d+(?= minutes| 分钟)/g).reduce((sum, minutes) => sum + Number(minutes), 0);
    expect(lectures.map(minutesIn)).toEqual(Array(6).fill(50));

    const links = await page
      .locator('main ol a[href*="#"]')
      .evaluateAll((all) => all.map((link) => link.href));
    expect(links.length).toBeGreaterThan(0);
    for (const link of links) {
      const lesson = await (await page.request.get(link)).text();
      const id = decodeURIComponent(new URL(link).hash.slice(1));
      expect(lesson.includes(`<h2 id="${id}"`), link).toBe(true);
    }
  });
}

test('forty variants print, and forty-one are refused', async ({ page }) => {
  await visit(page, 'teach/');
  await field(page, 'Variants').fill('41');
  await button(page, 'Print problems').click();
  await expect(field(page, 'Variants')).toBeFocused();
  await field(page, 'Variants').fill('40');
  const sheets = await print(page, 'Print problems');
  await expect
    .poll(async () => new Set(await sheets.locator('svg').allTextContents()).size)
    .toBe(40);
  await expect.poll(() => page.evaluate(() => window.prints)).toBe(1);
});

test('the form and its preview keep to the column of text', async ({ page }) => {
  await visit(page, 'teach/');
  await expect(page.locator('.worksheets')).toHaveCSS('width', '736px');
});
