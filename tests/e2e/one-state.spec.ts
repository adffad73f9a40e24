// What a control shows is what is used, and nothing that the reader made is lost.
import { readFileSync } from 'node:fs';
import { REOPENING_LADDER } from '../unit/support/cases.ts';
import {
  chooseSetting,
  closeDialog,
  expand,
  FENS,
  field,
  linkOf,
  openSample,
  tryIt,
} from './support/playground.ts';
import {
  button,
  count,
  emptySquare,
  expect,
  figureWith,
  handle,
  narration,
  openText,
  ready,
  select,
  slider,
  test,
  visit,
  withCode,
} from './support/site.ts';
import { teachWith } from './support/teach.ts';

const formula = (scope) => scope.getByRole('textbox', { name: 'Formula' });
const cost = (page) => count(page.locator('.map-foot'), 'Cost');

test('after Back, the controls show what is used', async ({ page }) => {
  await visit(page, 'lessons/a-star/');
  const figure = figureWith(page, select(page, 'Heuristic'));
  const opening = await select(figure, 'Heuristic').inputValue();
  await select(figure, 'Heuristic').selectOption('zero');
  await slider(figure, 'Weight').fill('3');
  await visit(page, 'teach/');
  await select(page, 'Algorithm').selectOption('a-star');
  await visit(page, './');

  await page.goBack();
  await ready(page);
  await expect(select(page, 'Algorithm')).toHaveValue('a-star');
  await expect(page.locator('.sheet').first()).toContainText('A*');
  await page.goBack();
  await ready(page);
  await expect(select(figure, 'Heuristic')).toHaveValue(opening);
  await expect(slider(figure, 'Weight')).toHaveValue('1');
});

test('a control that was changed before its figure woke shows what is used', async ({ page }) => {
  const { promise: changed, resolve } = Promise.withResolvers();
  await page.route('**/*.js', (route) => changed.then(() => route.continue()));
  await page.goto('teach/', { waitUntil: 'commit' });
  await select(page, 'Size').selectOption('large');
  resolve();
  await ready(page);
  await expect(select(page, 'Size')).toHaveValue('medium');
});

test('an unfinished formula names the one in use, and is not hunted or fixed twice', async ({
  page,
}) => {
  await visit(page, 'lessons/heuristics/');
  const lab = page.locator('figure').first();
  await formula(lab).clear();
  await formula(lab).pressSequentially('2*(dx+dy');
  await expect(lab.locator('.formula-note')).toContainText('Still using h = 2.');
  await expect(button(lab, 'Break my heuristic')).toBeDisabled();
  await formula(lab).fill('2 dx 3');
  await button(lab, 'Fix it').dblclick();
  await expect(formula(lab)).toHaveValue('2 *dx 3');
});

test('a double click does not skip a prediction’s feedback', async ({ page }) => {
  await visit(page, 'lessons/dfs/');
  const figure = figureWith(page, button(page, 'Predict'));
  await button(figure, 'Predict').click();
  await button(figure, 'Show me').click();
  await button(figure, 'Next question').dispatchEvent('click', { detail: 2 });
  await expect(figure.getByText('Question 1.')).toBeVisible();
  await button(figure, 'Next question').dblclick();
  await expect(figure.getByText('Question 2.')).toBeVisible();
  await expect(figure.locator('.predict-feedback')).toBeEmpty();
});

test('an exercise keeps its map and the reader’s answer, and credits nothing else', async ({
  page,
}) => {
  await visit(page, 'lessons/maze-generation/');
  const shown = page.locator('[data-exercise="maze-generation/spoil-the-tree"]');
  await button(shown, 'Predict').click();
  await expect(shown.getByText('Question 1.')).toBeVisible();
  await expect(button(shown, 'New problem')).toHaveCount(0);
  await button(shown, 'Show a solution').click();
  await expect(shown.locator('.challenge > b')).toHaveText('A solution');
  await expect(shown).not.toHaveClass(/solved/);

  await visit(page, 'lessons/dijkstra/');
  const exercise = page.locator('[data-exercise="dijkstra/long-way-round"]');
  for (let i = 0; i < 3; i++) await handle(exercise, 'Goal').press('ArrowLeft');
  await button(exercise, 'Cost 9').press('Enter');
  await exercise.locator('.map').first().focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(exercise.locator('.challenge > b')).toHaveText('Solved');
  const goal = await handle(exercise, 'Goal').getAttribute('aria-label');
  await page.reload();
  await ready(page);
  await expect(exercise.locator('.challenge > b')).toHaveText('Solved');
  await expect(handle(exercise, 'Goal')).toHaveAccessibleName(goal);
  await button(exercise, 'Reset').click();
  await expect(exercise.locator('.challenge > b')).toHaveText('Solved before');
});

test('a part that fails to load says so, and can be tried again', async ({ browser, baseURL }) => {
  // Its own page, since a failed request is a console error.
  const page = await browser.newPage({ baseURL });
  await page.route('**/StepperFigure.*.js*', (route) => route.abort());
  await page.goto('lessons/bfs/');
  await expect(page.getByText('Part of this page did not load')).toBeVisible();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await ready(page);

  await page.route('**/*.js', (route) => route.abort());
  await button(withCode(page), 'Teach with this').click();
  await expect(page.getByText('Part of this page did not load')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('dialog', { name: 'Teach with this' })).toBeVisible();
  await page.close();
});

test.describe('in the playground', () => {
  test.beforeEach(({ page }) => visit(page, 'playground/'));

  test('a refused value says so beside its field, and nothing acts on it', async ({ page }) => {
    await openSample(page, FENS);
    // A reload keeps the map, and leaves nothing to undo.
    await page.reload();
    await ready(page);
    await button(page, 'Terrain').click();
    await field(page, 'Cost to paint').fill('0');
    await expect(field(page, 'Cost to paint')).toHaveAccessibleDescription(
      /from 0.01 .* Still using 3/,
    );

    const dialog = await teachWith(page);
    await field(dialog, 'To step').pressSequentially('9999');
    await expect(field(dialog, 'To step')).toHaveAccessibleDescription(/Type a whole number/);
    await expect(dialog.locator('[inert]')).toContainText('Download the GIF');
    await page.keyboard.press('Escape');

    await button(page, 'New map').click();
    await field(page, 'Seed').fill('-5');
    await button(page, 'Create').click();
    await expect(field(page, 'Seed')).toBeFocused();
    await closeDialog(page);
    await expect(button(page, 'Undo')).toBeHidden();

    await openText(page, 'S G 1');
    await page.getByRole('application').press('Enter');
    await field(page, 'h').fill('');
    await expect(field(page, 'h')).toHaveAccessibleDescription(/Still using 0/);
    await page.getByText('Position and edges').click();
    await select(page, 'Edge').selectOption('0');
    await field(page, 'Edge cost').fill('-2');
    await page.keyboard.press('Enter');
    await page.getByRole('checkbox', { name: 'One way' }).check();
    await expect(cost(page)).toHaveText('−2');
    await expect(field(page, 'Edge cost')).toHaveValue('-2');
  });

  test('the scenario bar follows the map, and asks about another map’s scenarios', async ({
    page,
  }) => {
    const scenarios = (map) => `version 1\n0 ${map} 4 1 0 0 3 0 3\n0 ${map} 4 1 0 0 1 0 1\n`;
    await openText(page, 'type octile\nheight 1\nwidth 4\nmap\n....\n', 'row.map');
    await openText(page, scenarios('other.map'), 'other.scen');
    await expect(page.getByText('made for "other.map", but this map is "row.map"')).toBeVisible();
    await openText(page, scenarios('maps/row.map'), 'row.scen');
    await field(page, 'Scenario').fill('2');
    await page.keyboard.press('Enter');
    await expect(page.locator('.scenarios')).toContainText(
      'Published cost 1. This run matches it.',
    );
    await button(page, 'Undo').click();
    await expect(field(page, 'Scenario')).toHaveValue('1');
    await handle(page, 'Goal').press('ArrowLeft');
    await expect(page.locator('.scenarios')).toContainText('No scenario has this start and goal.');
    await page.reload();
    await expect(page.getByText('scenarios are not saved')).toBeVisible();
  });

  test('one run that cannot apply leaves the race', async ({ page }) => {
    await openSample(page, FENS);
    await button(page, 'Compare').click();
    await select(page, 'Algorithm').selectOption('jump-point');
    await expect(page.locator('.racer').last()).toContainText('Jump point search skips cells');
    await expect(narration(page)).toContainText('A* found cost 27');
  });

  test('a burst of edits survives a reload, and a huge map asks before it is left', async ({
    page,
  }) => {
    await openText(page, emptySquare(100));
    for (let i = 0; i < 30; i++) await handle(page, 'Goal').press('ArrowLeft');
    await page.reload();
    await expect(cost(page)).toHaveText('168');

    await openText(page, emptySquare(600), 'huge.txt');
    await page.route('**/worker.*.js', () => {});
    await handle(page, 'Goal').press('ArrowLeft');
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe('beforeunload');
  });

  test('earlier work says what it is, and a double click on Delete loses nothing', async ({
    page,
  }) => {
    await page.evaluate(
      (saves) => saves.forEach((save, i) => localStorage.setItem(`mazewise:playground:${i}`, save)),
      ['maze', 'network'].map((kind) => readFileSync(`tests/fixtures/v1/${kind}.save.txt`, 'utf8')),
    );
    const stored = () => page.evaluate(() => localStorage.length);
    await button(page, 'Open').click();
    await expect(page.locator('.earlier b')).toHaveText([
      /^Network of \d+ nodes · \w/,
      /^Maze of \d+×\d+ · \w/,
    ]);
    await button(page, 'Delete').first().dblclick();
    await expect.poll(stored).toBe(1);
    await button(page, 'Put back').click();
    await expect.poll(stored).toBe(2);
  });

  test('a walk outlasts Share and Undo', async ({ page }) => {
    await openText(page, 'S...G');
    await chooseSetting(page, 'Ties', 'fifo');
    await tryIt(page, 'Walk it');
    await button(page, 'Go right').click();
    await linkOf(page);
    await button(page, 'Undo').click();
    await expect(narration(page)).toContainText('At B1 after 1 move');
  });

  test('a runaway search can be cancelled', async ({ page }) => {
    await openText(page, `${REOPENING_LADDER}, start S, goal G`.replaceAll(', ', '\n'));
    await button(page.locator('figure'), 'Cancel').click();
    await expect(narration(page)).toContainText('cancelled');
    await expand(page, 'Settings');
    await page.getByRole('checkbox', { name: 'Reopen' }).uncheck();
    await expect(narration(page)).toContainText('Found a path');
  });

  test('a stray paste leaves the map', async ({ page }) => {
    await openSample(page, FENS);
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '42');
      document.body.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
    });
    await expect(page.locator('.account p')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(cost(page)).toHaveText('27');
  });
});
