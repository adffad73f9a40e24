import { button, downloadWith, expect, test, visit } from './support/site.ts';

const status = (page) => page.locator('.progress-controls [role=status]');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function restore(page, buffer, label = 'Restore from a file') {
  const choosing = page.waitForEvent('filechooser');
  await button(page, label).press('Enter');
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
}

test('progress goes into a file, and joins what another browser has', async ({ page }) => {
  await visit(page, './');
  await expect(page.getByText('Safari erases it after seven days')).toBeVisible();
  await button(page, 'Save to a file').click();
  await expect(status(page)).toContainText('not solved any');

  const saved = {
    'mazewise:solved:v1:dijkstra/cheapest-edge': '1',
    'mazewise:solved:v1:dijkstra/long-way-round': 'v1.eJy',
  };
  await page.evaluate((items) => Object.assign(localStorage, items), saved);
  const file = await downloadWith(button(page, 'Save to a file'));

  const other = { 'mazewise:solved:v1:bfs/elsewhere': '1' };
  await page.evaluate((items) => (localStorage.clear(), Object.assign(localStorage, items)), other);
  await restore(page, file);
  await expect(status(page)).toHaveText('Restored. Exercises added: 2. Solved in all: 3.');
  await expect(page.getByText('2 of 4 exercises solved')).toHaveCount(1);
  expect(await stored(page)).toEqual({ ...saved, ...other });
});

test('a damaged file restores nothing, and a full store says so', async ({ page }) => {
  const fileOf = (solved) =>
    Buffer.from(JSON.stringify({ format: 'mazewise-progress', version: 1, solved }));
  await visit(page, 'zh/');
  await restore(page, fileOf({ 'bfs/good': '1', '<b>{file}': '1' }), '从文件恢复');
  await expect(status(page)).toHaveText(
    '未恢复任何内容："mine.json" 中的条目 "<b>{file}" 已损坏。',
  );
  expect(await stored(page)).toEqual({});

  await page.evaluate(() => (localStorage.filler = 'x'.repeat(5_000_000)));
  await restore(page, fileOf({ 'bfs/large': `v1.${'x'.repeat(500_000)}` }), '从文件恢复');
  await expect(status(page)).toContainText('存储空间已满');
});
