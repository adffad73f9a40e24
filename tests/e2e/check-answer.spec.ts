import { chooseSetting, chooseTab, openSample, ROMANIA } from './support/playground.ts';
import { button, expect, expectAccessible, PHONE, select, test, visit } from './support/site.ts';

test('a wrong order is shown its first wrong step, and the search under which it is right', async ({
  page,
}) => {
  await visit(page, 'playground/');
  await openSample(page, ROMANIA);
  await select(page, 'Algorithm').selectOption('a-star');
  await chooseTab(page, 'Try it');
  const answer = page.getByRole('textbox', { name: 'Your answer' });
  const outcome = page.locator('.answer-outcome');

  await answer.fill('Arad, Paris');
  await answer.press('Enter');
  await expect(outcome).toHaveText('"Paris" is not on this map.');

  await answer.fill('arad → sibiu → fagaras → bucharest');
  await button(page, 'Check').click();
  await expect(outcome).toContainText(
    'Step 3 differs. Fagaras has f = 415, but Rimnicu has f = 413',
  );
  await expect(outcome.locator('mark')).toHaveText('Fagaras');
  await expect(page.locator('.map').first()).toContainText('220+193');
  await expect(page.locator('.map').first()).not.toContainText('317+100');
  await expect(outcome).toContainText(/Your answer is what .+ gives\./);
  await expectAccessible(page, '.check-answer');

  await chooseTab(page, 'Code');
  await chooseTab(page, 'Try it');
  await expect(answer).toHaveValue(/fagaras/);
  await button(page, 'Use that algorithm').click();
  await expect(outcome).toContainText('Right. That is the order');
  await expect(select(page, 'Algorithm')).toHaveValue('greedy');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('an answer is checked under a course’s rules, with the offer in sight', async ({ page }) => {
    await visit(page, 'playground/');
    await openSample(page, ROMANIA);
    await chooseSetting(page, 'Rules', 'CS188');
    await chooseTab(page, 'Try it');
    await page.getByRole('textbox', { name: 'Your answer' }).fill('Arad Sibiu Fagaras Bucharest');
    await button(page, 'Check').tap();
    await expect(page.locator('.answer-outcome')).toContainText('Step 3 differs');
    await expect(button(page, 'Use that algorithm')).toBeInViewport({ ratio: 0.5 });
  });
});
