// A game developer's way through the playground: paste, diagnose, mend, share, take the code.
import { execFileSync } from 'node:child_process';
import {
  chooseSetting,
  chooseTab,
  closeDialog,
  FENS,
  linkOf,
  openDialog,
  openSample,
} from './support/playground.ts';
import {
  acceptReading,
  button,
  count,
  downloadWith,
  expect,
  expectAccessible,
  select,
  test,
  visit,
} from './support/site.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => visit(page, 'playground/'));

/** Pastes rows as a spreadsheet copies them. */
async function paste(page, rows) {
  const text = rows.map((row) => `${[...row].map((cell) => cell.trim()).join('\t')}\r\n`).join('');
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

const cost = (page) => count(page.locator('figure'), 'Cost');

test('from a bad diagonal path to a link and a program that both give the best', async ({
  page,
  browser,
}, info) => {
  await openSample(page, FENS);
  await chooseSetting(page, 'Moves', '8');
  await chooseTab(page, 'Heuristic');
  await select(page, 'Heuristic').selectOption('manhattan');
  await button(page, 'Open').click();
  await page.getByRole('textbox', { name: 'Map as text' }).focus();
  await paste(page, ['S3112311', '01131111', '11101121', '01111211', '2111111G']);
  await button(page, 'Use this map').click();
  await expect(button(page, 'Open')).toBeFocused();
  await expect(button(page, 'Use this map')).toBeHidden();
  await expect(select(page, 'Moves')).toHaveValue('8');
  await expect(cost(page)).toHaveText('11.83');
  await expect(page.getByText('counts 2 for a diagonal step')).toBeVisible();
  await expectAccessible(page, '.stage');

  await button(page, 'Use Auto: Octile').click();
  await expect(cost(page)).toHaveText('10.66');
  await expect(page.locator('.advice')).toHaveCount(0);
  await expect(page.locator('.stage')).toBeFocused();

  const downloading = page.waitForEvent('download');
  await openDialog(page, 'Share');
  await button(page, 'TypeScript').click();
  const file = info.outputPath('find-path.ts');
  await (await downloading).saveAs(file);
  expect(JSON.parse(String(execFileSync(process.execPath, [file]))).cost).toBeCloseTo(10.66);

  const link = await linkOf(page);
  const stranger = await browser.newPage();
  await visit(stranger, link);
  await expect(cost(stranger)).toHaveText('10.66');
  await stranger.close();
});

test('cells that are refused come with another way to read them', async ({ page }) => {
  await paste(page, ['1111', '1111']);
  await button(page, 'Swap 0 and 1').click();
  await acceptReading(page);
  await expect(cost(page)).toHaveText('4');
  await paste(page, ['SX G', '    ']);
  await button(page, 'Read empty cells as ground and X as a wall').click();
  await acceptReading(page);
  await expect(cost(page)).toHaveText('5');
});

test('every link to code leads to a listing', async ({ page }) => {
  const link = page.getByRole('link', { name: 'code in the lesson' });
  for (const algorithm of ['dfs', 'bfs', 'dijkstra', 'a-star', 'backtracker']) {
    await select(page, 'Algorithm').selectOption(algorithm);
    await openDialog(page, 'Share');
    await expect(link).toHaveAttribute('href', new RegExp(`#${algorithm}-code`));
    const lesson = await page.request.get(await link.evaluate((a: HTMLAnchorElement) => a.href));
    expect(await lesson.text()).toContain(`id="${algorithm}-code"`);
    await closeDialog(page);
  }
});

test('a smooth path’s program smooths', async ({ page }) => {
  await openSample(page, 'Smooth paths');
  const program = await downloadWith(button(await openDialog(page, 'Share'), 'Python'));
  expect(String(program)).toContain('print(found and smooth(');
});
