import { readFileSync } from 'node:fs';
// Figures where room is short: on a phone, in a frame, and magnified for a class.
import { readMap } from '../../src/engine/formats/read-map.ts';
import { DEFAULT_VIEW } from '../../src/engine/document/document.ts';
import { packDocument } from '../../src/engine/document/pack.ts';
import { DEFAULT_MAZE } from '../../src/engine/document/setup.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/search/settings.ts';
import {
  button,
  count,
  expect,
  figureWith,
  goToStep,
  PHONE,
  slider,
  test,
  visit,
  withCode,
} from './support/site.ts';
import { teachWith } from './support/teach.ts';

function embedded(map, algorithms, settings = {}) {
  const runs = algorithms.map((algorithm) => ({
    algorithm,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  }));
  const setup = {
    problem: readMap(readFileSync(`content/maps/${map}.txt`)).problem,
    runs,
    maze: DEFAULT_MAZE,
  };
  return `embed/#${packDocument({ setup, view: { ...DEFAULT_VIEW, position: Infinity } })}`;
}

const WHOLE = { ratio: 0.99 };

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a frontier shows whole chips, and says how many more it holds', async ({ page }) => {
    await visit(page, 'lessons/a-star/');
    const list = figureWith(page, page.locator('.crowded')).locator('.node-list');
    const shares = await list.locator('ol').evaluate((ol) => {
      const box = ol.getBoundingClientRect();
      return [...ol.children].map((chip) => {
        const { top, bottom, right } = chip.getBoundingClientRect();
        return bottom <= box.bottom && right <= box.right
          ? 'whole'
          : top >= box.bottom
            ? 'hidden'
            : 'cut';
      });
    });
    expect(new Set(shares)).toEqual(new Set(['whole', 'hidden']));
    await expect(list.locator('.more')).toHaveText(
      `+${shares.filter((share) => share === 'hidden').length} more`,
    );
  });

  test('a toolbar takes one row, and its dialog speaks of no keys', async ({ page }) => {
    await visit(page, 'lessons/dfs/');
    const figure = page.locator('figure').first();
    await expect
      .poll(async () => (await figure.locator('.toolbar').boundingBox()).height)
      .toBeLessThan(2 * 44);
    await expect(count(figure, 'Moves')).toBeVisible();
    await expect(count(figure, 'Cost')).toHaveCount(0);
    await expect((await teachWith(figure)).getByText('Page Down')).toBeHidden();
  });

  test('a lab gives its verdict once', async ({ page }) => {
    await visit(page, 'lessons/heuristics/');
    await expect(page.locator('figure').first().locator('.ruling:visible')).toHaveText([
      'admissible',
      'consistent',
    ]);
  });

  for (const lesson of ['lessons/dfs/', 'lessons/dijkstra/', 'zh/lessons/a-star/']) {
    test(`a prediction’s feedback is on screen with its map in ${lesson}`, async ({ page }) => {
      await visit(page, lesson);
      const figure = figureWith(page, page.locator('.predict'));
      await figure.locator('.inviting button').tap();
      await figure.locator('.map').evaluate((map) => map.scrollIntoView({ behavior: 'instant' }));
      // The answer is shown without a tap, for which Playwright would scroll the page itself.
      await figure.locator('.predict .toolbar-end button').first().dispatchEvent('click');
      await expect(figure.locator('.predict-feedback')).not.toBeEmpty();
      await expect(figure.locator('.predict-feedback')).toBeInViewport(WHOLE);
      await expect(figure.locator('.map')).toBeInViewport(WHOLE);
    });
  }

  for (const [algorithms, name] of [
    [['a-star'], 'Bucharest'],
    [['a-star', 'dijkstra'], /^B(ucharest)?$/],
    [['a-star', 'dijkstra', 'greedy', 'bfs'], /^B$/],
  ] as const) {
    test(`an embedded Romania keeps its names and Play button under ${algorithms}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await visit(page, embedded('romania', algorithms));
      await expect(button(page, 'Play')).toBeInViewport(WHOLE);
      const names = page.locator('.map').getByText(name);
      await expect(names).toHaveCount(algorithms.length);
      await expect(names.last()).toBeInViewport();
    });
  }
});

test('an embed that stops short of the answer does not link to it', async ({ page }) => {
  const address = embedded('romania', ['a-star']);
  await visit(page, `${address}&steps=0-20`);
  await expect(slider(page)).toHaveValue('20');
  await expect(page.locator('.figure-source')).toHaveAttribute('href', '/');
  await page.goto(`${address}&steps=20-9999`);
  await expect(page.locator('.figure-source')).toHaveAttribute('href', /playground\/#./);
});

test('an embed names a typed heuristic', async ({ page }) => {
  await visit(page, embedded('greedy-detour', ['a-star'], { heuristic: '3 * dx + dy' }));
  await expect(page.getByText('h = 3 * dx + dy')).toBeVisible();
});

test('a presented lab keeps its controls and its clicker while a formula is typed', async ({
  page,
}) => {
  await visit(page, 'lessons/heuristics/');
  const figure = page.locator('figure').first();
  await button(await teachWith(figure), 'Present full screen').click();
  await page.keyboard.press('PageDown');
  await expect(slider(figure)).toHaveValue('0');
  await button(figure, 'All controls').click();
  await figure.getByRole('textbox', { name: 'Formula' }).fill('3 * (dx + dy) + x');
  await expect(figure.locator('.verdict')).toContainText('inadmissible');
  await expect.poll(() => figure.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  await expect(figure.locator('.transport')).toBeInViewport(WHOLE);
  await page.keyboard.press('PageDown');
  await expect(slider(figure)).toHaveValue('0');
  await page.keyboard.press('PageDown');
  await expect(slider(figure)).not.toHaveValue('0');
});

test('the legend names the path only once there is one', async ({ page }) => {
  await visit(page, 'lessons/bfs/');
  const figure = withCode(page);
  await goToStep(figure, 0);
  await expect(figure.locator('.legend')).not.toContainText('path');
  await button(figure, 'Go to the end').click();
  await expect(figure.locator('.legend')).toContainText('path');
});

test('no figure gives a verdict before the course has taught its words', async ({ page }) => {
  for (const lesson of ['graphs', 'maze-generation', 'dfs', 'bfs', 'dijkstra']) {
    await page.goto(`lessons/${lesson}/`);
    await expect(page.locator('figure .ruling')).toHaveCount(0);
  }
  await page.goto('lessons/a-star/');
  const inOrder = page.locator('.prose em:text-is("admissible"), figure .ruling');
  await expect(inOrder.last()).toHaveClass(/ruling/);
  await expect(inOrder.first()).toHaveJSProperty('tagName', 'EM');
});
