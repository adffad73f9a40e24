import { create, openDialog } from './support/playground.ts';
import { expect, test, visit } from './support/site.ts';

const mapIn = (scope) => scope.getByRole('application').first();

async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a key placed by keyboard solves the lesson’s exercise', async ({ page }) => {
  await visit(page, 'lessons/puzzles/');
  const exercise = page.locator('.exercise', { hasText: 'Marking cells does not always' });
  await exercise.scrollIntoViewIfNeeded();
  await expect(exercise.locator('.map-handle').first()).toBeAttached();
  await exercise.getByRole('button', { name: 'Key', exact: true }).click();
  await mapIn(exercise).focus();
  await pressAll(page, ['ArrowLeft', 'Enter']);
  await expect(mapIn(exercise)).toContainText('key b');
  await pressAll(page, Array(5).fill('Enter'));
  await expect(mapIn(exercise)).toContainText('key a');
  await expect(exercise).toContainText('Solved');
  await pressAll(page, ['n']);
  await expect(mapIn(exercise)).toContainText('C1+a');
});

test('the goal is dragged, and the solution plays as moves', async ({ page }) => {
  await visit(page, 'lessons/puzzles/');
  const figure = page.locator('figure', { hasText: 'Both searches reach the key' });
  await figure.scrollIntoViewIfNeeded();
  const moves = figure.locator('.doors-moves');
  await expect(moves).toContainText('8 of 8: G1+a');
  const [start, goal] = [/^Start/, /^Goal/].map((name) =>
    mapIn(figure).getByRole('button', { name }),
  );
  await goal.hover();
  await page.mouse.down();
  const [from, to] = [await goal.boundingBox(), await start.boundingBox()];
  await page.mouse.move(from.x + from.width / 2 - (from.x - to.x) / 4, from.y + from.height / 2);
  await page.mouse.up();
  await expect(moves).toContainText('7 of 7: F1+a');
  await moves.getByRole('button', { name: 'Play moves' }).click();
  await expect(moves).toContainText(/[0-5] of 7/);
  await expect(moves).toContainText('7 of 7');
  await moves.getByRole('button', { name: 'Previous move' }).click();
  await expect(moves).toContainText('Move 6 of 7: E1+a');
});

test('the playground makes keys and doors, from nothing or from a grid, and keeps them', async ({
  page,
}) => {
  await visit(page, 'playground/');
  await create(page, 'grid');
  const dialog = await openDialog(page, 'New map');
  await dialog.getByRole('combobox').first().selectOption('doors');
  await dialog.getByRole('button', { name: 'Use the present grid' }).click();
  await expect(mapIn(page)).toHaveAccessibleName(/Keys and doors, 21 by 14/);
  await create(page, 'doors');
  await expect(page.locator('.doors-moves')).toContainText('U1+a');
  await expect.poll(async () => (await mapIn(page).boundingBox()).height).toBeGreaterThan(300);
  await page.reload();
  await expect(page.locator('.doors-moves')).toContainText('U1+a');
});
