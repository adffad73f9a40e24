// The buttons that a topic puts under the playground's map.
import { openSample } from './support/playground.ts';
import { button, chooseTool, expect, PHONE, test, visit } from './support/site.ts';

const CASES = [
  ['A crowd on a flow field', 'Start the crowd', 'Pause the crowd'],
  ['Keys and doors', 'Play moves', 'Pause moves'],
];

for (const [screen, options] of Object.entries({ phone: PHONE, laptop: {} })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    for (const [sample, play, pause] of CASES) {
      test(`a tool's help neither covers ${play} nor moves the map`, async ({ page }) => {
        await visit(page, 'playground/');
        await openSample(page, sample);
        await expect(button(page, play)).toBeVisible();
        const map = await page.locator('.map').boundingBox();
        await chooseTool(page, 'Wall');
        await expect(page.locator('.tool-help')).toBeVisible();
        await expect.poll(() => page.locator('.map').boundingBox()).toEqual(map);
        await button(page, play).click();
        await expect(button(page, pause)).toBeVisible();
      });
    }
  });
}
