// The Open dialog: see how something is read, correct it, and only then take it.
import { FENS, field, openDialog, openSample, placeOf } from './support/playground.ts';
import {
  acceptReading,
  button,
  chooseTool,
  count,
  drag,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  offerFiles,
  openText,
  PHONE,
  select,
  test,
  visit,
} from './support/site.ts';

const cost = (page) => count(page.locator('figure'), 'Cost');
const account = (page) => page.locator('.account');
const box = (page) => page.getByRole('textbox', { name: 'Map as text' });
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

const send = (page, type, text) =>
  page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === 'paste') data.setData('text/plain', text);
      else data.items.add(new File([text], 'roads.csv'));
      const init = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (type === 'paste' ? ClipboardEvent : DragEvent)(type, init));
    },
    [type, text],
  );

test.beforeEach(async ({ page }) => {
  await visit(page, 'playground/');
  await openSample(page, FENS);
});

test('typed text is previewed, and replaces the map only when it is accepted @quick', async ({
  page,
}) => {
  const dialog = await openDialog(page, 'Open');
  await box(page).fill("roads = {'S': {'A': 2, 'G': 9}, 'A': {'G': 3}}");
  await expect(account(page)).toContainText(
    'Read as lists of neighbours: 3 nodes, 3 one-way edges.',
  );
  await expect(dialog.locator('.map').getByText('A', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(cost(page)).toHaveText('27');

  await openDialog(page, 'Open');
  await expect(box(page)).toHaveValue(/^roads/);
  await acceptReading(page);
  await expect(cost(page)).toHaveText('5');
  await button(page, 'Undo').click();
  await expect(cost(page)).toHaveText('27');
});

test('another reading, and the direction of edges, are each one press away', async ({ page }) => {
  await send(page, 'paste', '0,2,9\n0,0,3\n0,0,0');
  await expect(account(page)).toContainText('Read as a grid');
  await button(page, 'Read as an adjacency matrix').click();
  await expect(account(page)).toContainText('an adjacency matrix: 3 nodes, 3 one-way edges');
  await button(page, 'Two-way').click();
  await expect(account(page)).toContainText('3 two-way edges');
  await button(page, 'Undo my corrections').click();
  await expect(button(page, 'Undo my corrections')).toBeHidden();
});

test('the reader says what each tile means', async ({ page }) => {
  await send(page, 'paste', 'maze = [[2,0,1,0],\n[0,0,1,0],\n[0,0,0,3]]');
  for (const [symbol, meaning] of ['open', 'wall', 'start', 'goal'].entries())
    await select(page, `Meaning of ${symbol}`).selectOption(meaning);
  await select(page, 'Meaning of 0').selectOption('cost');
  await field(page, 'Cost of 0').fill('3');
  await acceptReading(page);
  await expect(cost(page)).toHaveText('13');
});

test('a pasted matrix says what its 1s are, and can be inverted; a dropped file opens', async ({
  page,
}) => {
  await send(page, 'paste', '0\t0\t0\t0\r\n1\t1\t1\t0\r\n');
  await expect(account(page)).toContainText('1 was read as a wall');
  await button(page, 'Swap 0 and 1').click();
  await acceptReading(page);
  await expect(cost(page)).toHaveText('2');

  await send(page, 'drop', '\ufefffrom;to;cost\r\n北京;São Paulo;1,5\r\n');
  await acceptReading(page);
  await expect(cost(page)).toHaveText('1.5');
  await expect(page.locator('figure svg.picture')).toContainText('São Paulo');
});

test('a file’s encoding is chosen', async ({ page }) => {
  // 北京 and 天津, in GBK.
  await offerFiles(page, file('roads.txt', Buffer.from('b1b1bea920ccecbdf220313230', 'hex')));
  await select(page, 'Encoding').selectOption('gb18030');
  await expect(box(page)).toHaveValue('北京 天津 120');
  await acceptReading(page);
  await expect(page.locator('figure svg.picture')).toContainText('天津');
});

test('a broken file is explained, can be mended in the box, and leaves the map', async ({
  page,
}) => {
  await offerFiles(page, file('broken.txt', 'S.#\n.?.\n..G'));
  await expect(account(page)).toContainText(/Could not open broken.txt.*Line 2, column 2/);
  await expect(button(page, 'Use this map')).toBeDisabled();
  await expect(cost(page)).toHaveText('27');
  await box(page).fill('S.#\n...\n..G');
  await expect(account(page)).toContainText('a grid: 3×3 cells');
  await acceptReading(page);
  await expect(cost(page)).toHaveText('4');
});

test('a refusal is not hidden by the files that came with it', async ({ page }) => {
  const broken = file('row.map', 'type octile\nheight 2\nwidth 4\nmap\n....\n');
  await offerFiles(page, [broken, file('row.scen', 'version 1\n0 row.map 4 2 0 0 3 0 3\n')]);
  await expect(account(page)).toContainText(/Could not open row.map.*height 2/);
  await offerFiles(page, [broken, file('good.txt', 'S.G')]);
  await expect(account(page)).toContainText(/a grid: 3×1 cells.*Could not open row.map/);
});

test('the current map is edited as text', async ({ page }) => {
  await openText(page, 'S.#G\n....');
  await openDialog(page, 'Open');
  await button(page, 'Edit the current map').click();
  await expect(box(page)).toHaveValue(/^S\.#G/);
  await box(page).fill((await box(page).inputValue()).replace('#', '.'));
  await acceptReading(page);
  await expect(cost(page)).toHaveText('3');
});

test('joining joined nodes, or erasing the start, says what happened', async ({ page }) => {
  await openText(page, 'S A 2\nA G 3');
  await chooseTool(page, 'Edge');
  await drag(page, await placeOf(page, 'S'), await placeOf(page, 'A'));
  await expect(page.getByText('joined already')).toBeVisible();
  await expect(field(page, 'Edge cost')).toHaveValue('2');
  await expect(cost(page)).toHaveText('5');
  await chooseTool(page, 'Erase');
  const { x, y } = await placeOf(page, 'S');
  await page.mouse.click(x, y);
  await expect(page.getByText('the start is now A')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the reading and the button that accepts it are in sight', async ({ page }) => {
    await send(page, 'paste', '#####\n#A B#\n#####');
    await expect(account(page)).toContainText('a grid: 5×3 cells');
    await expect(account(page)).toBeInViewport();
    await expect(button(page, 'Use this map')).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
    await button(page, 'Use this map').tap();
    await expect(cost(page)).toHaveText('2');
  });
});

test('a paste that comes just after Escape opens the dialog again', async ({ page }) => {
  await openDialog(page, 'Open');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'S.G');
    const paste = new ClipboardEvent('paste', { bubbles: true, clipboardData });
    addEventListener('cancel', () => setTimeout(() => document.body.dispatchEvent(paste)), true);
  });
  await page.keyboard.press('Escape');
  await expect(page.getByText('Read as a grid')).toBeVisible();
});
