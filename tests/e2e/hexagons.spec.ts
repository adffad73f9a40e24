import { chooseSetting, create, linkOf, openDialog } from './support/playground.ts';
import { button, chooseTool, count, expect, select, test, visit } from './support/site.ts';

test.beforeEach(({ page }) => visit(page, 'playground/'));

const cost = (page) => count(page.locator('figure'), 'Cost');

test('a grid becomes hexagons, is painted by keyboard, and goes by link', async ({
  page,
  context,
}) => {
  await create(page, 'grid', { Width: 3, Height: 3 });
  await chooseSetting(page, 'Moves', '6');
  await expect(cost(page)).toHaveText('3');
  await expect(select(page, 'Neighbour order')).toHaveCount(0);

  // With B1 and A2 walled, the start has no neighbour left.
  await chooseTool(page, 'Wall');
  const map = page.getByRole('application', { name: /^Grid of hexagons, 3 by 3/ });
  await page.keyboard.press('Tab');
  await map.focus();
  for (const key of ['ArrowRight', 'Enter', 'z', 'Enter']) await map.press(key);
  await expect(page.locator('figure')).toContainText(/no path/i);

  const other = await context.newPage();
  await visit(other, await linkOf(page));
  await expect(other.getByRole('application', { name: /^Grid of hexagons/ })).toBeVisible();
});

test('the New dialog carves hexagons, and says why division cannot', async ({ page }) => {
  const dialog = await openDialog(page, 'New map');
  await dialog.getByRole('checkbox', { name: 'Hexagons' }).check();
  await select(dialog, 'Carved by').selectOption('division');
  await button(dialog, 'Create').click();
  await expect(page.getByText('no straight line runs between hexagons').first()).toBeVisible();
  await select(dialog, 'Carved by').selectOption('wilson');
  await button(dialog, 'Create').click();
  await expect(page.getByRole('application', { name: /^Maze of hexagons/ })).toBeVisible();
});
