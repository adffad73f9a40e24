import { transformSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers.ts';
import { DIST, expect, test, visit } from './support/site.ts';

// What Safari 16.4 lacks, that a page would be wrong without and no bundler can supply.
const TOO_NEW = {
  css: [
    /light-dark\(|:popover-open|@scope|@starting-style|scripting:\s*enabled/,
    /(rgb|hsl|lch|lab)\(from |field-sizing:|anchor-name:|position-area:|animation-timeline:/,
    /[{;]\s*&|&[:.[{]/,
  ],
  js: [
    /\.(checkVisibility|(show|hide|toggle)Popover|startViewTransition|transferToFixedLength)\(/,
    /\.(transfer|toBase64|fromBase64|isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference)\(/,
    /\b(Promise\.(withResolvers|try)|(Object|Map)\.groupBy|Iterator\.from|Response\.json)\(/,
    /\b(URL\.(canParse|parse)|AbortSignal\.any|RegExp\.escape)\(/,
    // CodeMirror asks whether it is there, and otherwise uses a timer.
    /(?<!typeof requestIdleCallback[^]{0,80})\brequestIdleCallback\(/,
    /\.(values|keys|entries)\(\)\.(map|filter|flatMap|some|every|find|reduce|take|drop|toArray)\(/,
  ],
  html: [/<[^>]+\s(popover|popovertarget|commandfor)[\s=>]|<search[\s>]/],
};

/** Each piece of the built site in a language, whether a file or inside a page. */
function* built(kind) {
  const tag = { css: 'style', js: 'script' }[kind];
  for (const path of readdirSync(DIST, { recursive: true })) {
    const read = () => readFileSync(join(DIST, path), 'utf8');
    if (path.endsWith(`.${kind}`)) yield [path, read()];
    else if (path.endsWith('.html')) {
      const inline = read().matchAll(
        new RegExp(`<${tag}(?: type="module")?>([^]+?)</${tag}>`, 'g'),
      );
      for (const [, text] of inline) yield [path, text];
    }
  }
}

for (const [kind, patterns] of Object.entries(TOO_NEW)) {
  test(`the built ${kind} uses nothing that Safari 16.4 lacks @quick`, () => {
    const pieces = [...built(kind)];
    expect(pieces.length).toBeGreaterThan(0);
    const found = pieces.flatMap(([path, text]) =>
      patterns.flatMap((pattern) => text.match(pattern)?.[0] ?? []).map((use) => `${path}: ${use}`),
    );
    expect(found).toEqual([]);
  });
}

test('the built scripts have no syntax left to lower', () => {
  // esbuild counts \p{…} as missing from any browser without the newest Unicode tables.
  const supported = { 'regexp-unicode-property-escapes': true };
  for (const [text, path] of new Map([...built('js')].map((piece) => piece.toReversed()))) {
    const [lowered, plain] = [OLDEST_BROWSERS, 'esnext'].map(
      (target) => transformSync(text, { target, supported }).code,
    );
    expect(lowered === plain, path).toBe(true);
  }
});

test('the lowered colours follow the system, the switch and the printer', async ({ page }) => {
  const [LIGHT, DARK] = ['rgb(36, 33, 28)', 'rgb(235, 230, 218)'];
  const expectInk = (ink) => expect(page.locator('html')).toHaveCSS('color', ink);
  await visit(page, 'reference/');
  await expectInk(LIGHT);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectInk(DARK);
  await page.emulateMedia({ media: 'print' });
  await expectInk(LIGHT);
  await page.emulateMedia({ media: 'screen' });
  await page.locator('.theme-toggle').click();
  await expectInk(LIGHT);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.locator('.theme-toggle').click();
  await expectInk(DARK);
});

test('the outline closes on Escape, on a click elsewhere and on a link', async ({ page }) => {
  await visit(page, 'reference/');
  const [opener, outline] = [page.locator('.site-header summary'), page.locator('#outline')];
  const closers = [
    () => outline.getByRole('link').first().press('Escape'),
    () => page.locator('h1').click({ position: { x: 1, y: 1 } }),
    () => outline.locator('a[href^="#"]').first().click(),
  ];
  for (const close of closers) {
    await opener.press('Enter');
    await expect(outline).toBeVisible();
    await close();
    await expect(outline).toBeHidden();
  }
});
