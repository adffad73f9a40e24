import { expect, test } from './support/site.ts';

const GROUNDS = ['map-ground', 'map-done'];
const FILLS = [...GROUNDS, 'map-frontier', 'map-current'];

/** Each mark that carries meaning, with the fills that it must stand out from. */
const MARKS = {
  'map-arrow': FILLS,
  'map-text': FILLS,
  'map-frontier-edge': [...GROUNDS, 'map-frontier'],
  'map-current-edge': FILLS,
  'map-done-edge': GROUNDS,
  'map-next': GROUNDS,
  'map-path': GROUNDS,
  'map-wall': GROUNDS,
  'map-start': ['map-ground'],
  'map-goal': ['map-ground'],
  'map-fault': GROUNDS,
  'map-edge': ['map-ground'],
  'line-strong': ['raised'],
};

/** Runs in the page. WCAG's relative luminance of a colour token. */
function luminance(token) {
  if (!getComputedStyle(document.body).getPropertyValue(`--${token}`)) {
    throw new Error(`There is no token called ${token}.`);
  }
  document.body.style.color = `var(--${token})`;
  const [red, green, blue] = getComputedStyle(document.body)
    .color.match(/\d+/g)
    .map((value) => value / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('marks stand out from what they are drawn on, in both themes', async ({ page }) => {
  await page.goto('404.html');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    for (const [mark, fills] of Object.entries(MARKS)) {
      for (const fill of fills) {
        const both = await Promise.all([mark, fill].map((each) => page.evaluate(luminance, each)));
        const ratio = (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
        const least = mark === 'map-text' ? 4.5 : 3;
        expect(ratio, `${mark} on ${fill}, ${colorScheme}`).toBeGreaterThan(least);
      }
    }
  }
});
