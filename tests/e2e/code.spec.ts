import { readFileSync } from 'node:fs';
import { chooseSetting, FENS, linkOf, openDialog, openSample, tab } from './support/playground.ts';
import {
  activeLine,
  button,
  expect,
  expectAccessible,
  goToStep,
  narration,
  PHONE,
  ready,
  select,
  test,
  visit,
} from './support/site.ts';

const WRONG = readFileSync('content/programs/faulty-bfs.js', 'utf8');
const RIGHT = WRONG.replace('pop', 'shift');

const editor = (page) => page.locator('.cm-content');
const call = (page) => page.getByLabel('Call');

async function openProgram(page, source, name = 'search.js') {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(source) };
  await page.getByLabel('Open a program').setInputFiles(file);
  await expect(page.getByText(`Opened ${name}`)).toBeVisible();
}

test('a wrong program fails on a small map, which Undo takes away', async ({ page }) => {
  await visit(page, 'code/');
  await openProgram(page, WRONG);
  await expect(call(page)).toHaveValue('bfs(start, goal, neighbours)');
  await page.getByLabel('Should find').selectOption('moves');
  await page.getByRole('button', { name: 'Check' }).click();
  await expect(page.locator('[data-verdict=fail]')).toContainText('would do');
  await expect(page.locator('.legend')).toContainText('a right path');
  await expectAccessible(page);
  await button(page, 'Go to where it went wrong').click();
  await expect(narration(page)).toContainText(/^Line \d+: It /);
  await button(page, 'Undo').click();
  await expect(narration(page)).toContainText('out of date');
  await expect(activeLine(page)).toHaveCount(0);
});

test('Python is stepped, with roles that can be changed', async ({ page }) => {
  await visit(page, 'code/');
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(narration(page)).toContainText('right on this map', { timeout: 60_000 });
  await goToStep(page, 4);
  await expect(activeLine(page)).toContainText('frontier = deque');
  await page.locator('.chip.as-frontier').hover();
  await expect(page.locator('.map-tip')).toContainText('F5');
  await select(page, 'Role of frontier').selectOption('none');
  await expect(page.locator('.legend')).not.toContainText('frontier');
  await expectAccessible(page);
});

test('output comes at its step, and an exception stops on its line', async ({ page }) => {
  await visit(page, 'code/');
  await openProgram(page, 'function go(start) {\n  console.log("<b>hi");\n  throw Error("no");\n}');
  await button(page, 'Run').click();
  await expect(narration(page)).toHaveText('Line 3: Error: no');
  await expect(page.locator('.cm-line.failed')).toContainText('throw');
  await tab(page, 'Output').click();
  await expect(page.getByRole('tabpanel')).toHaveText('<b>hi');
  await goToStep(page, 1);
  await expect(page.getByRole('tabpanel')).toContainText('Nothing has been printed');
});

test('typing stays in the editor, is kept, and traps no keyboard', async ({ page }) => {
  await visit(page, 'code/');
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('was = 0 / d');
  await page.keyboard.press('Tab');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(select(page, 'Language')).toBeFocused();
  await page.reload();
  await expect(editor(page)).toHaveText('was = 0 / d');
  await ready(page);
  await page.locator('.language-switch').click();
  await expect(page.getByLabel('源代码')).toHaveText('was = 0 / d');
  await page.goBack();
  await expect(page.getByLabel('Source code')).toHaveText('was = 0 / d');
});

test('a link opens its program and runs nothing, and a damaged one says so', async ({ page }) => {
  await visit(page, 'code/');
  await openProgram(page, RIGHT);
  const link = await (await openDialog(page, 'Share')).getByLabel('Link').inputValue();
  await page.keyboard.press('Escape');
  await openProgram(page, 'def later(start): pass', 'later.py');
  await page.goto(link);
  await expect(editor(page)).toContainText('queue.shift');
  await expect(narration(page)).toContainText('Run steps through');
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.goBack();
  await expect(editor(page)).toContainText('later');
  await page.goto(link.slice(0, -30));
  await expect(page.getByText('cut short or damaged')).toBeVisible();
});

test('an exercise keeps its draft, and a pass solves it', async ({ page }) => {
  const exercise = page.locator('[data-exercise="bfs/write-it"]');
  const open = () => exercise.getByRole('link', { name: /JavaScript/ }).click();
  await page.goto('lessons/bfs/');
  await open();
  await ready(page);
  await expect(select(page, 'Language')).toHaveValue('javascript');
  await editor(page).fill(RIGHT);
  await button(page, 'Check').click();
  await expect(page.locator('[data-verdict=pass]')).toContainText(/\d+ maps.*no proof.*solves/);
  await page.getByRole('link', { name: 'Back to the lesson' }).click();
  await expect(exercise).toHaveClass(/solved/);
  await open();
  await expect(editor(page)).toContainText('queue.shift');
  await button(page, 'Start the exercise over').click();
  await expect(editor(page)).not.toContainText('queue.shift');
});

test('the playground hands over its map', async ({ page }) => {
  await visit(page, 'playground/');
  await (await openDialog(page, 'Share')).getByRole('link', { name: /your own code/ }).click();
  await expect(page.locator('.code-page .map')).toHaveAttribute('aria-label', /maze/i);
});

test('a network has its nodes drawn before any run, and the other aim is offered', async ({
  page,
}) => {
  await visit(page, 'code/');
  await openProgram(page, 'function cheapest(graph, start, goal) { return 3; }');
  await button(page, 'Open map').click();
  await page.getByRole('dialog').getByRole('textbox').fill('S A 1\nA G 2\nS G 9');
  await expect(page.locator('.account')).toContainText('3 nodes');
  const previewed = page.locator('.open-preview .picture path');
  await expect(previewed).not.toHaveCount(0);
  const shapes = await previewed.count();
  await button(page, 'Use this map').click();
  await expect(page.locator('.map-pane .picture path')).toHaveCount(shapes);
  await button(page, 'Run').click();
  await button(page, 'Use least cost').press('Enter');
  await expect(narration(page)).toContainText('That is right on this map');
  await expect(page.getByLabel('Should find')).toHaveValue('cost');
  await expect(page.locator('.program-stage')).toBeFocused();
});

test('hexagons and puzzles are refused in plain words', async ({ page }) => {
  const refusal = page.getByText('A program takes a grid or maze of squares, or a network');
  await visit(page, 'playground/');
  await openSample(page, FENS);
  await chooseSetting(page, 'Moves', 'Hexagons');
  await page.goto((await linkOf(page)).replace('playground/', 'code/'));
  await expect(refusal).toBeVisible();
  await button(page, 'Open map').click();
  await expect(refusal).toBeHidden();
  await page.getByRole('dialog').getByRole('textbox').fill('1 2 3\n4 _ 6\n7 5 8');
  await button(page, 'Use this map').click();
  await expect(refusal).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the map, the lit line, the sentence and the controls are in sight', async ({ page }) => {
    await visit(page, 'code/');
    await openProgram(page, RIGHT);
    await button(page, 'Run').tap();
    await expect(narration(page)).toContainText('right on this map');
    await goToStep(page, 50);
    for (const name of ['Map', 'Code', 'Variables', 'Output', 'Result']) {
      await tab(page, name).tap();
      for (const part of ['.map', '.narration', '.transport'])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await expect(activeLine(page)).toBeInViewport({ ratio: 0.4 });
    }
  });

  test('long lines wrap, and the set-up has its room until a run begins', async ({ page }) => {
    await visit(page, 'code/');
    await openProgram(page, `${RIGHT}// ${'and so on '.repeat(12)}`);
    await expect(editor(page)).toContainText('queue.shift');
    const overflow = (each) => each.scrollWidth - each.clientWidth;
    await expect.poll(() => page.locator('.cm-scroller').evaluate(overflow)).toBe(0);
    await tab(page, 'Variables').tap();
    await expect(editor(page)).toBeHidden();
    await tab(page, 'Set-up').tap();
    for (const part of ['.map', '.program-settings', '.narration'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await button(page, 'Run').tap();
    await expect(activeLine(page)).toBeInViewport();
    await expect(page.locator('.transport')).toBeInViewport({ ratio: 1 });
  });
});
