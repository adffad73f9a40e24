import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
  visit,
} from './support/site.ts';

const FILES = {
  'maze-generation': ['backtracker.py', 'backtracker.ts'],
  dfs: ['dfs.py', 'dfs.ts'],
  bfs: ['bfs.py', 'bfs.ts'],
  dijkstra: ['dijkstra.py', 'dijkstra.ts'],
  'a-star': ['a_star.py', 'a-star.ts', 'AStar.cs'],
};

const textOf = (file) => readFileSync(`content/code/${file}`, 'utf8');
const box = (page) => page.locator('.take-away').first();
const shown = (page) => box(page).locator('.listing:visible > p > span');
const status = (page) => box(page).getByRole('status');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

for (const [lesson, files] of Object.entries(FILES)) {
  test(`${lesson}: the keyboard alone copies each file exactly`, async ({ page }) => {
    await visit(page, `lessons/${lesson}/`);
    await box(page).getByRole('radio', { name: 'Python' }).focus();
    for (const file of files) {
      await expect(shown(page)).toHaveText([file]);
      await expect(status(page)).toBeEmpty();
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(status(page)).toHaveText('Copied');
      await expect
        .poll(() => page.evaluate(() => navigator.clipboard.readText()))
        .toBe(textOf(file));
      await page.keyboard.press('Shift+Tab');
      await page.keyboard.press('ArrowRight');
    }
  });
}

test('with no clipboard, the code is selected instead', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit(page, 'lessons/bfs/');
  await button(page, 'Copy code').click();
  await expect(status(page)).toContainText('Selected');
  const selected = await page.evaluate(() => String(getSelection()));
  expect(selected.trim()).toBe(textOf('bfs.py').trim());
});

test('print has both languages', async ({ page }) => {
  await visit(page, 'lessons/bfs/');
  await page.emulateMedia({ media: 'print' });
  await expect(shown(page)).toHaveText(FILES.bfs);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('both languages show, highlighted, with no dead button', async ({ page }) => {
    await page.goto('lessons/bfs/');
    await expect(shown(page)).toHaveText(FILES.bfs);
    await expect(page.locator('.listing:has(.keyword)')).toHaveCount(2);
    await expect(page.locator('.take-away [style]')).toHaveCount(0);
    await expect(button(page, 'Copy code')).toBeHidden();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the second language fits, and is legible in both themes', async ({ page }) => {
    await visit(page, 'lessons/a-star/');
    await box(page).getByRole('radio', { name: 'TypeScript' }).check();
    await expectNoSidewaysScroll(page);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page, '.take-away');
    }
  });
});

test('the Chinese edition copies the same code, with its own comments', async ({ page }) => {
  await visit(page, 'zh/lessons/dijkstra/');
  await button(page, '复制代码').click();
  await expect(status(page)).toHaveText('已复制');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('turn = count()  # 平局时取最早加入的。');
  const bare = (code) => code.replace(/"""[^]*?"""|#.*/g, '');
  expect(bare(copied)).toBe(bare(textOf('dijkstra.py')));
});
