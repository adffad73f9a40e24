import { openSample, FENS } from './support/playground.ts';
import {
  button,
  cellFinder,
  chooseTool,
  drag,
  expect,
  narration,
  nextFrame,
  select,
  test,
  visit,
} from './support/site.ts';

/** Whether the crowd's picture changes over a few frames. */
async function moves(page) {
  const look = () =>
    page
      .locator('canvas.crowd')
      .first()
      .evaluate((each) => each.toDataURL());
  const before = await look();
  for (let frame = 0; frame < 4; frame++) await page.evaluate(nextFrame);
  return (await look()) !== before;
}

test('the crowd moves only once started, and rests when paused or off screen', async ({ page }) => {
  await visit(page, 'lessons/games/');
  const figure = page.locator('figure').first();
  await figure.locator('canvas.crowd').waitFor();
  await expect.poll(() => moves(page)).toBe(false);
  await button(figure, 'Start the crowd').press('Enter');
  await expect.poll(() => moves(page)).toBe(true);

  await chooseTool(figure, 'Wall');
  const cell = await cellFinder(figure);
  await drag(page, cell('E1'), cell('E11'));
  await expect(narration(figure)).toContainText('The start is cut off');
  await expect.poll(() => moves(page)).toBe(true);

  await page.getByRole('heading', { name: 'Practice' }).scrollIntoViewIfNeeded();
  await expect.poll(() => moves(page)).toBe(false);
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(() => moves(page)).toBe(true);
  await button(figure, 'Pause the crowd').click();
  await expect.poll(() => moves(page)).toBe(false);
});

test('the playground has a crowd for a flow field, and for no other search', async ({ page }) => {
  await visit(page, 'playground/');
  await openSample(page, FENS);
  await expect(button(page, 'Start the crowd')).toHaveCount(0);
  await select(page, 'Algorithm').selectOption('flow-field');
  await button(page, 'Start the crowd').click();
  await expect.poll(() => moves(page)).toBe(true);
  await select(page, 'Algorithm').selectOption('dijkstra');
  await expect(page.locator('canvas.crowd')).toHaveCount(0);
});
