// A large map's result comes before its steps. Its run is freed when another replaces it, but never
// while it is being read.
import { expectWorkToEnd, memoryOf } from './support/memory.ts';
import {
  chooseSetting,
  chooseTab,
  closeDialog,
  create,
  linkOf,
  openDialog,
  openSample,
  tryIt,
} from './support/playground.ts';
import {
  button,
  count,
  downloadWith,
  emptySquare,
  expect,
  handle,
  narration,
  openText,
  select,
  slider,
  test,
  visit,
} from './support/site.ts';
import { teachWith } from './support/teach.ts';

test.beforeEach(({ page }) => visit(page, 'playground/'));

/** Ties by age make A* expand every cell of an open square, from corner to corner. */
async function openSquare(page, side) {
  await chooseSetting(page, 'Ties', 'fifo');
  await openText(page, emptySquare(side));
  await expect(count(page.locator('.map-foot'), 'Expanded')).toHaveText(
    (side ** 2).toLocaleString('en'),
  );
  await expect(page.locator('.stage.unsolved')).toBeHidden();
}

test('an edit shows its result without a worker, and the steps follow', async ({ page }) => {
  await openSquare(page, 100);
  const { promise: isFreed, resolve: free } = Promise.withResolvers();
  await page.exposeFunction('whenFreed', () => isFreed);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.whenFreed().then(() => postMessage.call(this, message));
    };
  });
  const { height } = await page.locator('.map').boundingBox();
  await handle(page, 'Goal').press('ArrowUp');
  await expect(narration(page)).toContainText('cost 197');
  await expect.poll(async () => (await page.locator('.map').boundingBox()).height).toBe(height);
  await button(page, 'Step back').click();
  await expect(narration(page)).toContainText('Running');
  free();
  await expect(narration(page)).toContainText('CV99 is the goal');
});

test('a long run can be cancelled and run again, and never overwrites a newer one', async ({
  page,
}) => {
  test.slow();
  await select(page, 'Algorithm').selectOption('dijkstra');
  await create(page, 'grid', { Width: 2048, Height: 2048 });
  const figure = page.locator('figure');
  const recording = figure.getByRole('progressbar', { name: 'Recording the steps' });
  await expect(recording).toHaveAttribute('value', /^0\.\d/, { timeout: 60_000 });
  await button(figure, 'Cancel').click();
  await expectWorkToEnd(page);
  await expect(narration(figure)).toContainText('cost 4,094');
  await button(figure, 'Record the steps').click();
  await expect(narration(figure)).toContainText(/cost 4,094.*filled its 256 MB/, {
    timeout: 120_000,
  });

  await chooseSetting(page, 'Moves', '8');
  await button(figure, 'Cancel').click();
  await button(figure, 'Run again').click();
  await expect(figure.getByRole('progressbar')).toBeVisible();
  await openSample(page, 'A marsh to go round');
  await expectWorkToEnd(page);
  await expect(count(figure, 'Cost')).toHaveText(['51', '19']);
});

test('only the run on show takes up memory', async ({ page }) => {
  await openSquare(page, 250);
  const { kilobytes: withOne } = await memoryOf(page);
  // Each of these leaves handlers behind that saw the run of the moment.
  const actions = [
    () => button(page, 'Step back').click(),
    () => chooseTab(page, 'Heuristic'),
    () => chooseTab(page, 'Code'),
    () => tryIt(page, 'Predict'),
    () => tryIt(page, 'Predict'),
    () => openDialog(page, 'Share').then(() => closeDialog(page)),
  ];
  for (const [i, act] of actions.entries()) {
    await act();
    await page.locator('.map').hover();
    await chooseSetting(page, 'Neighbour order', { index: (i + 1) % 2 });
    await expect(page.locator('.stage.unsolved')).toBeHidden();
  }
  // A run weighs about 12 MB.
  const growth = async () => (await memoryOf(page)).kilobytes - withOne;
  await expect.poll(growth).toBeLessThan(3000);
});

test('a trace is exported whole, though its run is replaced meanwhile', async ({ page }) => {
  await openSquare(page, 142);
  const last = await slider(page).getAttribute('max');
  await openDialog(page, 'Share');
  await expect(button(page, 'Copy link')).toBeVisible();
  await button(page, 'Undo').evaluate((undo: HTMLElement) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('progress')) return;
      watcher.disconnect();
      undo.click();
    });
    watcher.observe(document.body, { subtree: true, childList: true });
  });
  const csv = String(await downloadWith(button(page, 'Trace (CSV)')));
  await expect(slider(page)).not.toHaveAttribute('max', last);
  expect(csv.trim().split('\r\n').at(-1)).toBe(
    `${last},7,return the path to current,EL142,,${142 ** 2}`,
  );
});

test('the teacher’s dialog keeps its run, though the page behind moves on', async ({ page }) => {
  const link = await linkOf(page);
  await openSquare(page, 70);
  const last = await slider(page).getAttribute('max');
  const dialog = await teachWith(page, [last - 1]);
  const gif = () => downloadWith(button(dialog, 'Download the GIF'));
  const before = await gif();
  await page.evaluate((to) => location.assign(to), link);
  await expect(page.locator('.scrubber')).not.toHaveAttribute('max', last);
  expect((await gif()).equals(before)).toBe(true);
});

test('a picture is of the run that was on show, however late its code arrives', async ({
  page,
}) => {
  await openSquare(page, 70);
  await openDialog(page, 'Share');
  await expect(button(page, 'Copy link')).toBeVisible();
  const { promise: replaced, resolve } = Promise.withResolvers();
  await page.route('**/*.js', (route) => replaced.then(() => route.continue()));
  const asked = page.waitForRequest('**/*.js');
  const late = downloadWith(button(page, 'Picture (PNG)'));
  await asked;
  await button(page, 'Undo').click();
  resolve();
  const picture = await late;

  await button(page, 'Redo').click();
  await expect(page.locator('.stage.unsolved')).toBeHidden();
  await openDialog(page, 'Share');
  expect((await downloadWith(button(page, 'Picture (PNG)'))).equals(picture)).toBe(true);
});
