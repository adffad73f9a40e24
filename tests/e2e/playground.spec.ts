import { readFileSync } from 'node:fs';
import { dataFile, hasData } from '../unit/support/data.ts';
import {
  chooseRareTool,
  chooseSetting,
  create,
  expand,
  FENS,
  field,
  openDialog,
  openSample,
  placeOf,
  tryIt,
} from './support/playground.ts';
import {
  acceptReading,
  activeLine,
  button,
  cellFinder,
  centreOf,
  chooseTool,
  count,
  drag,
  expect,
  expectAccessible,
  goToStep,
  handle,
  narration,
  offerFiles,
  openText,
  PHONE,
  pictureOf,
  ready,
  select,
  slider,
  swipe,
  test,
  tipAt,
  visit,
} from './support/site.ts';
import { teachWith } from './support/teach.ts';

const ROOM = ['........', 'S..#...G', '...#....', '........'].join('\n');
const figureOf = (page) => page.locator('figure');
const cost = (page) => count(figureOf(page), 'Cost');

async function openRoom(page) {
  await openText(page, ROOM);
  await expect(cost(page)).toHaveText('9');
}

test.beforeEach(({ page }) => visit(page, 'playground/'));

test.describe('on benchmark maps', () => {
  test.skip(!hasData, 'The benchmark maps are not here.');

  test('every search steps through one', async ({ page }) => {
    await openText(page, readFileSync(dataFile('movingai/den312d.map')), 'den312d.map');
    const figure = figureOf(page);
    await expand(page, 'Settings');
    await expect(select(figure, 'Moves')).toHaveValue('8');
    await expect(narration(figure)).toContainText('Found a path');
    // Away from the end, so that only the next algorithm's run can say that it found a path.
    await goToStep(figure, 1);
    const costs = {};
    for (const algorithm of ['dfs', 'bfs', 'dijkstra', 'greedy', 'a-star']) {
      await select(figure, 'Algorithm').selectOption(algorithm);
      await expect(narration(figure)).toContainText('Found a path');
      costs[algorithm] = Number((await cost(page).innerText()).replace(',', ''));
      await goToStep(figure, 200);
      const line = await activeLine(figure).innerText();
      await button(figure, 'Step back').click();
      await expect(activeLine(figure)).not.toHaveText(line);
    }
    expect(costs['a-star']).toBe(costs.dijkstra);
    expect(costs.dfs).toBeGreaterThan(costs.dijkstra);
  });

  test('brc202d’s longest scenario runs to its published cost, scrubs and steps back', async ({
    page,
  }) => {
    const files = ['brc202d.map.scen', 'brc202d.map'].map((name) => dataFile(`movingai/${name}`));
    const rows = readFileSync(files[0], 'utf8').trim().split('\n').slice(1);
    const longest = Math.max(...rows.map((row) => Number(row.trim().split(/\s+/).at(-1))));
    await offerFiles(page, files);
    await acceptReading(page);
    await button(page, 'Longest').click();
    await expect(cost(page)).toHaveText(longest.toLocaleString('en', { maximumFractionDigits: 2 }));
    await expect(page.getByText('This run matches it')).toBeVisible();

    const figure = figureOf(page);
    const [end, middle] = [
      await pictureOf(figure),
      Math.floor((await slider(figure).inputValue()) / 2),
    ];
    await goToStep(figure, middle);
    await expect.poll(() => pictureOf(figure)).not.toBe(end);
    const sentence = await narration(figure).innerText();
    await button(figure, 'Step back').click();
    await expect(slider(figure)).toHaveValue(String(middle - 1));
    await expect(narration(figure)).not.toHaveText(sentence);
  });

  test('all of a file’s scenarios can be checked', async ({ page }) => {
    await offerFiles(
      page,
      ['arena.map', 'arena.map.scen'].map((name) => dataFile(`movingai/${name}`)),
    );
    await acceptReading(page);
    await button(page, 'Check all').click();
    await expect(page.getByText('A* matched 160 of 160 scenarios')).toBeVisible();
  });
});

test('undo and redo take back strokes, settings, sizes and whole maps', async ({ page }) => {
  await openSample(page, FENS);
  await openRoom(page);
  await chooseTool(page, 'Wall');
  const cell = await cellFinder(figureOf(page));
  await page.mouse.move(cell('F1').x, cell('F1').y);
  await page.mouse.down();
  await page.mouse.move(cell('F3').x, cell('F3').y, { steps: 6 });
  await page.mouse.up();
  await chooseSetting(page, 'Moves', '8');
  await button(page, 'New map').click();
  await field(page, 'Width').fill('3');
  await button(page, 'Resize this map').click();

  const costs = ['27', '9', '11', '9.24', '2'];
  for (const expected of costs.slice(1).reverse()) {
    await expect(cost(page)).toHaveText(expected);
    await button(page, 'Undo').click();
  }
  for (const expected of costs) {
    await expect(cost(page)).toHaveText(expected);
    await page.keyboard.press('Control+Shift+Z');
  }
});

test('the undo key leaves the map alone behind a dialog', async ({ page }) => {
  await openRoom(page);
  await chooseSetting(page, 'Moves', '8');
  const dialog = await teachWith(page);
  await button(dialog, 'Download the GIF').press('Control+Z');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(select(page, 'Moves')).toHaveValue('8');
  await page.keyboard.press('Control+Z');
  await expect(select(page, 'Moves')).toHaveValue('4');
});

test('a maze is generated, given loops, and has its walls toggled', async ({ page }) => {
  await create(page, 'maze', { Width: 15, Height: 10, Seed: 5, Loops: 0 });
  await expect(cost(page)).toHaveText('37');
  const perfect = await pictureOf(figureOf(page));
  await openDialog(page, 'New map');
  await button(page, 'Add loops to this maze').click();
  await expect.poll(() => pictureOf(figureOf(page))).not.toBe(perfect);
  await button(page, 'Undo').click();
  await chooseTool(page, 'Wall');
  const cell = await cellFinder(figureOf(page));
  const wall = { x: (cell('A1').x + cell('B1').x) / 2 + 3, y: cell('A1').y };
  await page.mouse.click(wall.x, wall.y);
  await expect(cost(page)).toHaveText('no path');
  await page.mouse.click(wall.x, wall.y);
  await expect(cost(page)).toHaveText('37');
  await expectAccessible(page);
});

test('a network is built by hand, and a negative cycle is handed to Bellman-Ford', async ({
  page,
}) => {
  await create(page, 'network');
  const map = figureOf(page).locator('.map');
  await expect(cost(page)).toHaveText('no path');
  const at = (name) => placeOf(page, name);
  await chooseTool(page, 'Node');
  await map.click({ position: { x: 300, y: 80 } });
  await chooseTool(page, 'Edge');
  await drag(page, await at('S'), await at('A'));
  await drag(page, await at('A'), await at('G'));
  await field(page, 'Edge cost').fill('-2');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/negative cycle "A" → "G" → "A" costs −4/)).toBeVisible();
  await button(page, 'Switch to Bellman-Ford').click();
  await expect(cost(page)).toHaveText('negative cycle');
  await field(page, 'Edge cost').fill('2.5');
  await page.keyboard.press('Enter');
  await expect(cost(page)).toHaveText('3.5');
  await page.getByRole('checkbox', { name: 'One way' }).check();
  await button(page, 'Reverse').click();
  await expect(cost(page)).toHaveText('no path');
  await select(page, 'Algorithm').selectOption('a-star');

  await chooseTool(page, 'Move');
  const before = await at('A');
  await drag(page, before, { x: before.x + 60, y: before.y + 40 });
  await expect.poll(async () => (await at('A')).x).toBeCloseTo(before.x + 60, 0);
  await chooseTool(page, 'Erase');
  await page.mouse.click(before.x + 60, before.y + 40);
  // No edge's cost is left, and no third name.
  await expect(map.getByText(/^([A-Z]|[\d.]+)$/)).toHaveText(['S', 'G']);
});

test('four runs share a clock and a table, and Jump finds a cell’s expansion', async ({ page }) => {
  await openRoom(page);
  const { x, y } = (await cellFinder(figureOf(page)))('C2');
  await chooseRareTool(page, 'Jump');
  await page.mouse.click(x, y);
  await expect(narration(figureOf(page))).toContainText('Take C2');

  for (let i = 0; i < 3; i++) await button(page, 'Compare').click();
  await expect(button(page, 'Compare')).toHaveCount(0);
  await expect(page.getByRole('rowheader')).toHaveText(['A*', 'Dijkstra', 'Greedy', 'DFS']);
  await expect(page.getByRole('columnheader')).toHaveText([
    'Run',
    'Expanded',
    'Peak frontier',
    'Cost',
  ]);
  await slider(figureOf(page)).fill('5');
  await expect(count(figureOf(page), 'Expanded')).toHaveText(['5', '5', '5', '5']);
});

test('the wheel zooms about the pointer, and keys and drags pan', async ({ page }) => {
  await openSample(page, FENS);
  const figure = figureOf(page);
  const cell = await cellFinder(figure);
  const [spot, fitted] = [cell('F4'), await pictureOf(figure)];
  await page.mouse.move(spot.x, spot.y);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => pictureOf(figure)).not.toBe(fitted);
  await expect(await tipAt(figure, { x: spot.x + 1, y: spot.y })).toContainText('F4');
  await drag(page, spot, { x: spot.x - 100, y: spot.y });
  await expect(await tipAt(figure, { x: spot.x - 99, y: spot.y })).toContainText('F4');
  await page.keyboard.press('d');
  await expect(await tipAt(figure, { x: spot.x - 100, y: spot.y })).toContainText('G4');
  await page.keyboard.press('0');
  await expect.poll(() => pictureOf(figure)).toBe(fitted);
});

test('a map is walked by keys, with a hint, and the routes are compared', async ({ page }) => {
  await openText(page, 'S..\n.#.\n.#G');
  await tryIt(page, 'Walk it');
  const walk = page.getByRole('group', { name: 'Walk the map' });
  await expect(walk.locator('canvas')).toBeVisible();
  const clear = await pictureOf(walk);
  await walk.getByRole('checkbox', { name: 'Fog' }).check();
  await expect.poll(() => pictureOf(walk)).not.toBe(clear);
  await walk.focus();
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(narration(walk)).toContainText('That way is blocked');
  await button(walk, 'Hint').click();
  await expect(narration(walk)).toContainText('through A1');
  for (const key of ['Up', 'Right', 'Right', 'Down', 'Down'])
    await page.keyboard.press(`Arrow${key}`);
  await expect(count(walk, 'Moves')).toHaveText(['6', '4', '4']);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a swipe walks', async ({ page }) => {
    await openText(page, 'S.\n#G');
    await tryIt(page, 'Walk it');
    const { x, y } = await centreOf(page.locator('.walk .map'));
    await swipe(page, { x, y }, { x: x + 40, y });
    await expect(narration(page.locator('.walk'))).toContainText('At B1');
  });

  test('a pinch zooms, and paints nothing', async ({ page }) => {
    await openSample(page, FENS);
    // A reload keeps the map, and leaves nothing to undo.
    await page.reload();
    await ready(page);
    await chooseTool(page, 'Wall');
    const start = await handle(figureOf(page), 'Start').getAttribute('aria-label');
    const { x, y } = await centreOf(figureOf(page).locator('.map'));
    const device = await page.context().newCDPSession(page);
    const fingers = (gap) => [-gap, gap].map((dx, id) => ({ x: x + dx, y, id }));
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) });
    for (const gap of [30, 45, 60])
      await device.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: fingers(gap),
      });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(figureOf(page).locator('.map')).toHaveClass(/zoomed/);
    await expect(button(page, 'Undo')).toBeHidden();
    await expect(handle(figureOf(page), 'Start')).toHaveAccessibleName(start);
  });
});
