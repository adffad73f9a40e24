import { chooseSetting, create, expand, linkOf, openSample } from './support/playground.ts';
import { expect, select, test, visit } from './support/site.ts';

test('a course’s rules change the words, and last through a new map, a reload and a link', async ({
  page,
  browser,
}) => {
  await visit(page, 'playground/');
  const code = page.locator('.pseudocode');
  await expect(code).toContainText('frontier');

  await chooseSetting(page, 'Rules', 'CS188');
  await expect(code).toContainText('fringe');
  await expect(code).not.toContainText('frontier');
  await expect(select(page, 'Repeats')).toHaveValue('skip');
  await create(page, 'grid');
  await chooseSetting(page, 'Ties', 'fifo');
  await expect(select(page, 'Rules')).toHaveValue('custom');
  await chooseSetting(page, 'Rules', 'CLRS');
  const link = await linkOf(page);
  expect(link).toContain('#v2.');

  await page.reload();
  await expect(code).toContainText('π[next]');
  await expand(page, 'Settings');
  await expect(select(page, 'Rules')).toHaveValue('clrs');

  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(stranger.locator('.pseudocode')).toContainText('π[next]');
  await stranger.close();
});

test('what loads after the rules were chosen has its words, in their terms', async ({ page }) => {
  await visit(page, 'playground/');
  await chooseSetting(page, 'Rules', 'CLRS');
  await select(page, 'Algorithm').selectOption('bellman-ford');
  await expect(page.locator('.pseudocode')).toContainText('π[next]');
  await expect(page.locator('.narration')).not.toBeEmpty();
  await openSample(page, 'From cold to warm');
  await expect(page.locator('.space-caption')).toBeVisible();
});
