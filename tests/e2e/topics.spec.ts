import { expect, test, visit } from './support/site.ts';

/** The topics whose words the page has asked for so far. A worker that reads has every engine. */
function watchTopics(page) {
  const names = new Set();
  page.on('request', (request) => names.add(/\/en\.topic\.([\w-]+)\./.exec(request.url())?.[1]));
  return () => [...names].filter(Boolean).sort();
}

test('a lesson loads the topics of its figures, named in its head, and no others', async ({
  page,
}) => {
  const loaded = watchTopics(page);
  await visit(page, './lessons/faster/');
  expect(loaded()).toEqual(['bidirectional', 'jump-point']);
  const preloads = page.locator('link[rel=modulepreload]');
  await expect(preloads.and(page.locator('[href*="en.topic.jump-point."]'))).not.toHaveCount(0);
  await expect(preloads.and(page.locator('[href*="/zh."]'))).toHaveCount(0);
});

test('the playground loads a topic when it is chosen, and again for its save', async ({ page }) => {
  const loaded = watchTopics(page);
  await visit(page, './playground/');
  expect(loaded()).not.toContain('deepening');
  await page.getByLabel('Algorithm').selectOption('ida-star');
  await expect(page.getByRole('list', { name: 'Pseudocode of IDA*' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Pseudocode of IDA*' })).toBeVisible();
  expect(loaded()).not.toContain('mistakes');
});

for (const [path, outcome] of [
  ['playground', (page) => page.getByText(/Opened/)],
  ['code', (page) => page.getByText(/program takes a grid or maze of squares/)],
]) {
  test(`/${path}/ answers for a file of a topic that it has not loaded`, async ({ page }) => {
    await visit(page, `./${path}/`);
    await page.getByRole('button', { name: /^Open/ }).first().click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox').first().fill('724/5_6/831');
    await dialog.getByRole('button', { name: 'Use this map' }).click();
    await expect(outcome(page)).toBeVisible();
  });
}
