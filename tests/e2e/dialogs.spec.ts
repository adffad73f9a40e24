import { openDialog } from './support/playground.ts';
import { button, chooseTool, expect, PHONE, test, visit } from './support/site.ts';

test('a double click that closes a dialog draws nothing on the map under it', async ({ page }) => {
  await visit(page, 'playground/');
  await chooseTool(page, 'Wall');
  const dialog = await openDialog(page, 'New map');
  await button(dialog, 'Across the fens').dblclick();
  await expect(page.getByRole('application')).toHaveAccessibleName(/^Grid/);
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a dialog that must scroll squeezes no row over the next', async ({ page }) => {
    await visit(page, 'playground/');
    const dialog = await openDialog(page, 'Share');
    await expect(button(dialog, 'Copy link')).toBeVisible();
    const spill = () =>
      dialog.locator('.link-row').evaluate((row) => row.scrollHeight - row.clientHeight);
    await expect.poll(spill).toBe(0);
  });
});
