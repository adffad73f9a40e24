import {
  button,
  count,
  expect,
  expectAccessible,
  figureWith,
  handle,
  pictureOf,
  ready,
  test,
  visit,
} from './support/site.ts';

const feedback = (figure) => figure.locator('.predict-feedback');

test('a prediction round is finished by keyboard alone', async ({ page }) => {
  await visit(page, 'lessons/dijkstra/');
  const figure = figureWith(page, page.locator('.predict'));
  const { keyboard } = page;
  await button(figure, 'Start predicting').press('Enter');
  await expect(figure.getByText('Question 1.')).toBeVisible();
  await expect(figure.locator('.answers :focus')).toHaveCount(1);
  const kinds = new Set();
  while (!(await figure.getByText('Round over').isVisible())) {
    const distance = figure.getByRole('textbox', { name: 'Your answer' });
    const isDistance = await distance.isVisible();
    kinds.add(isDistance);
    // Try each answer in turn, as a reader who had learnt nothing would have to.
    for (let guess = 0; !/^Right/.test(await feedback(figure).innerText()); guess++) {
      expect(guess).toBeLessThan(30);
      if (isDistance)
        await keyboard.press('ControlOrMeta+A').then(() => keyboard.type(String(guess)));
      else if (guess > 0) await keyboard.press('Tab');
      await keyboard.press('Enter');
      await expect(feedback(figure)).toHaveText(/^(Right|Not quite)\. \S/);
    }
    await expect(button(figure, 'Next question')).toBeFocused();
    await keyboard.press('Enter');
    await expect(figure.locator('.answers :focus:not(:text("Next question"))')).toHaveCount(1);
  }
  expect(kinds.size).toBe(2);
  await expect(figure.getByText(/Round over: \d of 6 right/)).toBeVisible();

  await keyboard.press('Enter');
  await expect(figure.getByText('Question 1.')).toBeVisible();
  const first = await pictureOf(figure);
  await keyboard.press('Tab');
  await button(figure, 'New problem').press('Enter');
  await expect.poll(() => pictureOf(figure)).not.toBe(first);
  await expect(figure.getByText('Question 1.')).toBeVisible();
});

test('any search stepper can be predicted, and a wrong cell on the map is explained', async ({
  page,
}) => {
  await visit(page, 'lessons/bfs/');
  const figure = page.locator('figure').first();
  const expanded = Number(await count(figure, 'Expanded').innerText());
  await button(figure, 'Predict').click();
  while (
    await figure
      .getByRole('textbox')
      .or(figure.locator('.answers b').first())
      .evaluate((answer) => answer.matches('input'))
  ) {
    await button(figure, 'Show me').click();
    await button(figure, 'Next question').click();
    await expect(button(figure, 'Next question')).toBeHidden();
  }
  await figure.locator('.map').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(feedback(figure)).toContainText('expanded already');
  await expectAccessible(page, '.predicting');
  await button(figure, 'Show me').click();
  await expect(count(figure, 'Expanded')).toHaveText(String(expanded + 1));
  await button(figure, 'Predict').first().click();
  await expect(button(figure, 'Step forward')).toBeVisible();
});

test('exercises are finished by keyboard alone, and progress is kept, shown and cleared', async ({
  page,
}) => {
  await visit(page, 'lessons/dijkstra/');
  const { keyboard } = page;
  const choice = page.locator('[data-exercise="dijkstra/cheapest-edge"]');
  await choice.getByRole('radio').first().focus();
  for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
  await expect(choice.getByRole('status')).toContainText(
    'Not quite. C is at the end of the cheapest edge',
  );
  await keyboard.press('ArrowUp');
  await expect(choice.getByRole('status')).toBeEmpty();
  await keyboard.press('Enter');
  await expect(choice.getByText('The frontier is ordered by total cost')).toBeVisible();

  await page.reload();
  await ready(page);
  await expect(choice.getByText('Solved', { exact: true })).toBeVisible();
  await visit(page, './');
  await expect(page.getByText('1 of 4 exercises solved')).toHaveCount(1);
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Clear my progress').press('Enter');
  await expect(page.getByText('exercises solved')).toHaveCount(0);
});

test('a number is asked for with a phone’s number pad', async ({ page }) => {
  await visit(page, 'lessons/dfs/');
  await expect(page.locator('.typed input')).toHaveAttribute('inputmode', 'decimal');
});

test('a map drawn by keyboard is judged by the engine', async ({ page }) => {
  await visit(page, 'lessons/dijkstra/');
  const exercise = page.locator('[data-exercise="dijkstra/long-way-round"]');
  // Bring the goal two cells from the start, and make the cell between them dear.
  for (let i = 0; i < 3; i++) await handle(exercise, 'Goal').press('ArrowLeft');
  await button(exercise, 'Cost 9').press('Enter');
  await expect(button(exercise, 'Cost 9')).toHaveAttribute('aria-pressed', 'true');
  await expect(exercise.locator('.challenge > b')).toHaveText('To do');
  await exercise.locator('.map').first().focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(exercise.locator('.challenge > b')).toHaveText('Solved');
  await expect(exercise).toHaveClass(/solved/);
});
