import { chooseTab, FENS, openSample, ROMANIA } from './support/playground.ts';
import {
  button,
  cellFinder,
  centreOf,
  expect,
  expectAccessible,
  figureWith,
  goToStep,
  narration,
  pictureOf,
  ready,
  select,
  slider,
  test,
  tipAt,
  visit,
  withCode,
} from './support/site.ts';
import { teachWith } from './support/teach.ts';

const snippetIn = (dialog) => dialog.getByRole('textbox', { name: 'HTML to embed' });

/** Pastes the dialog's snippet into a bare page, as a teacher would. */
async function paste(page, dialog) {
  await expect(snippetIn(dialog)).toHaveValue(/<iframe/);
  const snippet = await snippetIn(dialog).inputValue();
  await page.goto('embed/');
  await page.setContent(snippet);
  await expect(page.locator('iframe')).toHaveAttribute('title', /^Mazewise: ./);
  return page.frameLocator('iframe');
}

const overflowOf = (frame) =>
  frame.locator('html').evaluate((html) => html.scrollHeight - html.clientHeight);

test('an embedded run opens as it stood, fits its frame and keeps to its range', async ({
  page,
}) => {
  await visit(page, 'lessons/dijkstra/');
  await goToStep(withCode(page), 12);
  const sentence = await narration(withCode(page)).innerText();
  const dialog = await teachWith(withCode(page), [10, 14]);
  await expect(snippetIn(dialog)).toHaveValue(/steps=10-14/);
  await expectAccessible(page, 'dialog');
  const frame = await paste(page, dialog);
  await expect(narration(frame)).toHaveText(sentence);
  await expect.poll(() => overflowOf(frame)).toBe(0);
  for (const [control, step] of [
    ['Go to the start', '10'],
    ['Step back', '10'],
    ['Step forward', '11'],
    ['Go to the end', '14'],
    ['Step forward', '14'],
    ['Step back', '13'],
    ['Play', '14'],
  ]) {
    await button(frame, control).press('Enter');
    await expect(frame.locator('.transport-position')).toHaveText(`${step} / 14`);
  }
  await expect(button(frame, 'Play')).toBeVisible();
  await expect(slider(frame)).toHaveAttribute('min', '10');
});

test('a race is embedded and shared with its chosen run, and its long name whole', async ({
  page,
}) => {
  await visit(page, 'playground/');
  await openSample(page, FENS);
  await button(page, 'Compare').click();
  await select(page, 'Algorithm').selectOption('a-star');
  await chooseTab(page, 'Heuristic');
  await page
    .getByRole('textbox', { name: 'Formula' })
    .fill('2 * (max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)) + 0.001 * dx');
  await expect(narration(page)).toContainText('0.001');
  const edges = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const [{ top }] = await edges('.narration');
  for (const { bottom } of await edges('.map')) expect(bottom).toBeLessThanOrEqual(top);

  const dialog = await teachWith(page);
  const address = await dialog.getByRole('link', { name: 'Preview' }).getAttribute('href');
  await page.setViewportSize({ width: 960, height: 640 });
  await page.goto(address);
  const [first, second] = [0, 1].map((i) => page.locator('.racer').nth(i));
  await expect(page.locator('.legend')).toContainText('overestimated');
  const [left, right] = await edges('.map');
  expect([left.top, left.height]).toEqual([right.top, right.height]);
  const [short, long] = await edges('.racer-head > b');
  expect(long.height).toBeGreaterThan(1.5 * short.height);
  const tipOn = async (racer) => {
    const { x, y } = await centreOf(racer.locator('.map'));
    return tipAt(racer, { x: x - 100, y });
  };
  await expect(await tipOn(second)).toContainText('true cost');
  const plain = await tipOn(first);
  await expect(plain).toContainText(/[A-Z]\d/);
  await expect(plain).not.toContainText('true cost');

  await page
    .getByRole('link', { name: /playground/ })
    .evaluate(({ href }) => location.assign(href));
  await page.waitForURL(/playground/);
  await ready(page);
  await chooseTab(page, 'Heuristic');
  await expect(page.getByRole('textbox', { name: 'Formula' })).toHaveValue(/0\.001/);
});

test('an embedded race of three on a large network fills a phone’s frame', async ({ page }) => {
  await visit(page, 'playground/');
  await openSample(page, ROMANIA);
  for (let i = 0; i < 2; i++) await button(page, 'Compare').click();
  await expect(page.locator('.racer')).toHaveCount(3);
  const dialog = await teachWith(page);
  const address = await dialog.getByRole('link', { name: 'Preview' }).getAttribute('href');
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(address);
  await expect(async () => {
    const legend = await page.locator('.embed .legend').boundingBox();
    const sentence = await page.locator('.narration').boundingBox();
    expect(sentence.y - legend.y - legend.height).toBeLessThan(24);
  }).toPass();
});

test('the embed page follows its fragment, explains a bad one and saves nothing', async ({
  page,
  browser,
}) => {
  await visit(page, 'playground/');
  await openSample(page, FENS);
  const dialog = await teachWith(page);
  const address = await dialog.getByRole('link', { name: 'Preview' }).getAttribute('href');
  const reader = await browser.newPage();
  await reader.goto(address);
  await expect(narration(reader)).toHaveText(await narration(page).innerText());
  await reader.goto(`${address}&steps=2-5`);
  await expect(slider(reader)).toHaveValue('5');
  await reader.goto(`${address}&steps=5-2`);
  await expect(reader.getByRole('alert')).toContainText('“5-2” is not a range');
  await reader.goto(address.slice(0, -20));
  await expect(reader.getByRole('alert')).toContainText('could not be opened');
  await expect(reader.getByRole('link', { name: 'Go to Mazewise' })).toBeVisible();
  const saved = async () => localStorage.length + (await indexedDB.databases()).length;
  await expect.poll(() => reader.evaluate(saved)).toBe(0);
  await reader.close();
});

test('the dialog takes up a run that finishes behind it, and closes on its backdrop', async ({
  page,
}) => {
  await visit(page, 'playground/');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = function (...message) {
      void released.then(() => postMessage.apply(this, message));
    };
  });
  await openSample(page, 'The 8-puzzle');
  const dialog = await teachWith(page);
  await expect(dialog).toContainText('There is no finished run');
  await page.evaluate(() => window.release());
  await expect(snippetIn(dialog)).toHaveValue(/<iframe/);
  await expect(button(dialog, 'Print worksheet')).toHaveCount(0);
  await page.mouse.click(5, 5);
  await expect(dialog).toHaveCount(0);
});

test('a figure with no run is embedded alone', async ({ page }) => {
  await visit(page, 'lessons/under-the-hood/');
  const frame = await paste(page, await teachWith(figureWith(page, page.locator('.heap'))));
  await expect(page.locator('iframe')).toHaveAttribute('src', /under-the-hood\/#only-heap$/);
  await expect(frame.locator('.heap')).toBeVisible();
  await ready(page.frames()[1]);
  await expect(frame.locator('figure:visible, h1:visible, .site-header:visible')).toHaveCount(1);
  await button(frame, 'Step forward').click();
  await expect(slider(frame)).toHaveValue('3');
  await expect.poll(() => overflowOf(frame)).toBe(0);

  await page.goto('lessons/under-the-hood/#only-nothing');
  await expect(page.locator('h1')).toBeVisible();
});

for (const [width, height, hasFullScreen] of [
  [1280, 720, false],
  [1920, 1080, true],
] as const) {
  test(`a presented figure is large, sharp and clicked through at ${width} pixels`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    if (!hasFullScreen) await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await visit(page, 'lessons/bfs/');
    const figure = withCode(page);
    await goToStep(figure, 5);
    const before = await pictureOf(figure);
    await button(await teachWith(figure), 'Present full screen').click();
    await expect
      .poll(() => page.evaluate(() => document.fullscreenElement !== null))
      .toBe(hasFullScreen);
    for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
    await expect(slider(figure)).toHaveValue('6');
    for (const part of ['.map', '[aria-current]', '.narration', '.transport'])
      await expect(figure.locator(part)).toBeInViewport({ ratio: 0.99 });
    await expect
      .poll(async () => (await figure.locator('.narration p').boundingBox()).height)
      .toBeGreaterThan(height / 30);
    const canvas = figure.locator('canvas');
    await expect
      .poll(async () =>
        Math.abs(Number(await canvas.getAttribute('width')) - (await canvas.boundingBox()).width),
      )
      .toBeLessThan(1);
    await expect(await tipAt(figure, (await cellFinder(figure))('E4'))).toContainText('E4');

    await page.keyboard.press('PageUp');
    await page.keyboard.press('Escape');
    await expect(button(figure, 'Teach with this')).toBeFocused();
    await page.mouse.move(0, 0);
    await expect.poll(async () => (await pictureOf(figure)) === before).toBe(true);
  });
}

test('a presentation left before full screen has begun gives the screen back', async ({ page }) => {
  await page.addInitScript(() => {
    const request = Element.prototype.requestFullscreen;
    Element.prototype.requestFullscreen = function () {
      queueMicrotask(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' })));
      return request.call(this).then(() => void (document.body.dataset.wasFullScreen = 'yes'));
    };
  });
  await visit(page, 'lessons/bfs/');
  const figure = withCode(page);
  await button(await teachWith(figure), 'Present full screen').click();
  await expect(page.locator('body')).toHaveAttribute('data-was-full-screen', 'yes');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(false);
  await expect(button(figure, 'Teach with this')).toBeFocused();
});

test('a clicker rewinds a figure that opens finished, but only with its first press', async ({
  page,
}) => {
  await visit(page, 'lessons/dijkstra/');
  const figure = page.locator('figure').first();
  const last = await slider(figure).inputValue();
  await button(await teachWith(figure), 'Present full screen').click();
  await page.keyboard.press('PageDown');
  await expect(slider(figure)).toHaveValue('0');
  await page.keyboard.press('End');
  await expect(slider(figure)).toHaveValue(last);
  for (const key of ['PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(slider(figure)).toHaveValue(String(last - 1));
});
