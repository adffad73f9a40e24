import '../../src/topics/all.ts';
import { MISTAKES } from '../../src/engine/catalogue.ts';
import { linkOf, openSample, ROMANIA } from './support/playground.ts';
import {
  activeLine,
  button,
  count,
  expect,
  expectAccessible,
  figureWith,
  goToStep,
  narration,
  PHONE,
  ready,
  select,
  test,
  visit,
} from './support/site.ts';

const JUMP = 'Jump to the first difference';
const figureOf = (page, title) =>
  figureWith(page, page.getByRole('group', { name: title, exact: true }));

test.describe('on a phone', () => {
  test.use(PHONE);
  test('mistakes: the jump shows both runs on the line where they part', async ({ page }) => {
    await visit(page, 'lessons/mistakes/');
    const figure = figureOf(page, 'Mark on push');
    await button(figure, JUMP).focus();
    await page.keyboard.press('Enter');
    await expect(narration(figure)).toContainText(
      'the stack holds A, S in the right version but A, B, S',
    );
    await expect(activeLine(figure)).toHaveText([/mark next and push it/, /mark and push all/]);
    await expect(figure.getByRole('list', { name: 'Stack' })).toHaveText(['AS', 'ABS']);
    await expectAccessible(page, '.mistake');

    await button(figure, 'Step forward').click();
    await expect(narration(figure)).toHaveText('DFS is at B. “Mark on push” is at C.');
    await expect(count(figure, 'Expanded')).toHaveText(['3', '3']);

    for (const each of await page.locator('.mistake').all()) {
      await button(each, JUMP).click();
      await expect(narration(each)).toContainText('They part on line');
      const [box, text] = [narration(each), narration(each).locator('p')];
      await expect
        .poll(async () => (await text.boundingBox()).height)
        .toBeLessThanOrEqual((await box.boundingBox()).height);
    }
  });
});

test('mistakes: a lesson’s pair opens in the playground, where either can be changed', async ({
  page,
}) => {
  await visit(page, 'lessons/mistakes/');
  await figureOf(page, 'Never reopen')
    .getByRole('button', { name: /playground/i })
    .click();
  await page.waitForURL(/playground/);
  await ready(page);
  await expect(count(page.locator('figure'), 'Cost')).toHaveText(['5', '6']);
  const offer = select(page, 'Algorithm').locator('option[value="add-h-into-g"]');
  await expect(offer).toHaveCount(1);
  await page.getByRole('button', { name: /Never reopen/ }).click();
  await select(page, 'Algorithm').selectOption('dijkstra');
  await expect(count(page.locator('figure'), 'Cost')).toHaveText(['5', '5']);
  await expect(offer).toHaveCount(1);
});

test('mistakes: the playground has a group of them, which run and can be shared', async ({
  page,
  browser,
}) => {
  await visit(page, 'playground/');
  await openSample(page, ROMANIA);
  const group = select(page, 'Algorithm').locator('optgroup[label="Wrong on purpose"] option');
  const names = await group.evaluateAll((all) => all.map((option) => option.value));
  expect(names).toEqual(MISTAKES.map(({ name }) => name));
  for (const name of names) {
    await goToStep(page, 1);
    await select(page, 'Algorithm').selectOption(name);
    await expect(narration(page)).toHaveClass(/succeeded/);
  }

  // The road through Fagaras reaches Bucharest first, and is 32 km longer than the best.
  await select(page, 'Algorithm').selectOption('stop-when-queued');
  await expect(count(page.locator('.map-foot'), 'Cost')).toHaveText('450');
  const other = await browser.newPage();
  await visit(other, await linkOf(page));
  await expect(select(other, 'Algorithm')).toHaveValue('stop-when-queued');
  await button(other, 'Compare').click();
  await expect(count(other.locator('.race'), 'Cost')).toHaveText(['450', '418']);
  await other.close();
});
