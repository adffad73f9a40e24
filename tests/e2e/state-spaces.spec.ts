// The sliding puzzle and word ladders, as the playground and embeds show them.
import { chooseTab, linkOf, openDialog, openSample, tab } from './support/playground.ts';
import {
  button,
  centreOf,
  count,
  downloadWith,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  narration,
  PHONE,
  ready,
  select,
  swipe,
  test,
  visit,
} from './support/site.ts';

const board = (page) => page.getByRole('application', { name: /^Sliding puzzle/ });
const expectBoard = (page, position) =>
  expect(board(page)).toHaveAccessibleName(new RegExp(`at ${position}\\.`));
const caption = (page) => page.locator('.space-caption');
const textbox = (scope, name) => scope.getByRole('textbox', { name, exact: true });

async function newForm(page, kind) {
  await visit(page, 'playground/');
  const dialog = await openDialog(page, 'New map');
  await select(dialog, 'Kind').selectOption(kind);
  return dialog;
}

async function newPuzzle(page, position) {
  const dialog = await newForm(page, 'sliding');
  await textbox(dialog, 'Position').fill(position);
  await button(dialog, 'Create').click();
  await expectBoard(page, position);
}

async function toTheEnd(page, cost) {
  await expect(count(page, 'Expanded')).toBeVisible();
  await page.locator('.stage').press('End');
  await expect(count(page, 'Cost')).toHaveText(cost);
}

test('tiles slide by mouse and keyboard, are counted, and can be searched from', async ({
  page,
}) => {
  await newPuzzle(page, '123/4_5/786');
  await button(board(page), '1').click({ force: true });
  await button(board(page), '5').click();
  await expectBoard(page, '123/45_/786');
  await expect(caption(page)).toHaveText('1 move');
  // There is no tile to the right of the blank, and none comes round from the next row.
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowUp');
  await expect(caption(page)).toHaveText('Solved in 2 moves');
  // The search's answer does not take the tiles out of the reader's hands.
  await expect(count(page, 'Expanded')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Take back a move').click();
  await button(page, 'Search from here').click();
  await toTheEnd(page, '1');
  await button(page, 'Undo').click();
  await expect(count(page, 'Cost')).toHaveText('2');
});

test('the solution plays as moves, and the puzzle is saved, linked and exported', async ({
  page,
}) => {
  await newPuzzle(page, '413/726/58_');
  await toTheEnd(page, '8');
  await expect(caption(page)).toHaveText('Move 8 of 8');
  await button(page, 'Previous move').click();
  await expectBoard(page, '123/456/7_8');
  await button(page, 'Next move').click();
  await button(page, 'Play moves').click();
  await expectBoard(page, '413/726/58_');
  await expect(caption(page)).toHaveText('Move 8 of 8');
  await expect(tab(page, 'Try it')).toHaveCount(0);

  const picture = await downloadWith(button(await openDialog(page, 'Share'), 'Picture (SVG)'));
  expect(String(picture)).toContain('g 8 · h 0');
  const link = await linkOf(page);
  await page.reload();
  await expect(count(page, 'Cost')).toHaveText('8');
  await page.goto(link.replace('playground', 'embed'));
  await expect(caption(page)).toHaveText('Move 8 of 8');
  await button(board(page), '8').click();
  await expect(caption(page)).toHaveText('1 move');
  await expect(button(page, 'Search from here')).toHaveCount(0);
});

test('a mistyped position is refused, and one that cannot be solved is explained', async ({
  page,
}) => {
  const dialog = await newForm(page, 'sliding');
  await textbox(dialog, 'Position').fill('113/456/78_');
  await textbox(dialog, 'Position').press('Enter');
  await expect(dialog.getByRole('status').first()).toContainText('tile 2 is missing');
  await textbox(dialog, 'Position').fill('213/45_');
  await expect(select(dialog, 'Size')).toHaveValue('2×3');
  await button(dialog, 'Create').click();
  await expect(page.locator('.space-note')).toContainText('cannot be solved');
  await button(page, 'Shuffle').click();
  await expect(page.locator('.space-note')).toHaveCount(0);
});

test('twice Manhattan is inadmissible, with a position to start from', async ({ page }) => {
  await visit(page, 'playground/');
  await openSample(page, 'The 8-puzzle');
  await expect(count(page, 'Cost')).toHaveText('26');
  await chooseTab(page, 'Heuristic');
  await textbox(page, 'Formula').fill('2 * manhattan');
  await expect(page.locator('.verdict')).toContainText('of 181,440 states');
  const position = await page.locator('.witnesses').getByRole('img').getAttribute('aria-label');
  await button(page, 'Start from here').click();
  await expect(page.getByRole('img', { name: `branch in hand is ${position}` })).toBeVisible();
});

test('a 4×4 that passes the limit ends with its message, and the page still answers', async ({
  page,
}) => {
  test.slow();
  await visit(page, 'playground/');
  await openSample(page, 'The 15-puzzle, by IDA*');
  await expect(caption(page)).toHaveText(/^Move \d+ of/);
  await button(page, 'Set up').click();
  await textbox(page, 'Position').fill('_,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1');
  await button(page, 'Use it').click();
  await expect(button(narration(page), 'Cancel')).toBeVisible();
  await button(board(page), '12').click();
  await expect(caption(page)).toHaveText('1 move');
  await expect(narration(page)).toContainText('IDA* was stopped', { timeout: 60_000 });
});

test('a ladder takes the reader’s words and list', async ({ page }) => {
  const dialog = await newForm(page, 'ladder');
  await select(dialog, 'List').selectOption('own');
  await textbox(dialog, 'Your words').fill('hit hot dot dog lot log cog');
  await expect(dialog.getByRole('status').first()).toContainText('cold');
  await textbox(dialog, 'From').fill('Hit');
  await textbox(dialog, 'To').fill('cog');
  await button(dialog, 'Create').click();
  await toTheEnd(page, '4');
  await expect(page.locator('.letter-tiles')).toHaveText('cog');
  await expect(page.locator('.letter-tiles .changed')).toHaveText('c');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a tap or a swipe slides a tile, without motion if none is wanted', async ({ page }) => {
    await newPuzzle(page, '123/4_5/786');
    await button(board(page), '5').tap();
    await expectBoard(page, '123/45_/786');
    const six = button(board(page), '6');
    await expect(six).toHaveCSS('transition-duration', '0s');
    const from = await centreOf(six);
    await swipe(page, from, { x: from.x, y: from.y - 40 });
    await expect(caption(page)).toHaveText('Solved in 2 moves');
    await expect(page.locator('.transport')).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  });
});

test('a phone’s figures keep their height when their workers answer', async ({ browser }) => {
  const page = await browser.newPage(PHONE);
  await page.goto('lessons/puzzles/');
  await page.evaluate(() => document.fonts.ready);
  const heights = () =>
    page.locator('.stage:has(.space)').evaluateAll((all) => all.map((each) => each.clientHeight));
  await expect(page.locator('.stage.unsolved')).not.toHaveCount(0);
  const before = await heights();
  await ready(page);
  await expect(page.locator('.stage.unsolved')).toHaveCount(0, { timeout: 60_000 });
  const shift = async () =>
    Math.max(...(await heights()).map((now, i) => Math.abs(now - before[i])));
  await expect.poll(shift).toBeLessThanOrEqual(1);
  await page.close();
});

test('the dialog that sets a puzzle up has plain buttons, though a tool opens it', async ({
  page,
}) => {
  const dialog = await newForm(page, 'sliding');
  const size = await button(dialog, 'Create').evaluate((each) => getComputedStyle(each).fontSize);
  await button(dialog, 'Create').click();
  await button(page, 'Set up').click();
  await expect(button(page, 'Use it')).toHaveCSS('font-size', size);
});
