import { DEFAULT_VIEW } from '../../src/engine/document/document.ts';
import { DEFAULT_MAZE } from '../../src/engine/document/setup.ts';
import { writeDocument } from '../../src/engine/document/write-document.ts';
import { readMap } from '../../src/engine/formats/read-map.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/search/settings.ts';
import { expand, linkOf, openDialog, openSample, ROMANIA } from './support/playground.ts';
import { button, expect, select, test, visit } from './support/site.ts';

async function openAtEnd(page, rows: string) {
  const { problem } = readMap(rows.replaceAll('/', '\n'));
  const runs = [{ algorithm: 'a-star', settings: DEFAULT_SETTINGS }];
  const view = { ...DEFAULT_VIEW, position: Infinity };
  const buffer = Buffer.from(writeDocument({ setup: { problem, runs, maze: DEFAULT_MAZE }, view }));
  await visit(page, 'playground/');
  await openDialog(page, 'Open');
  const file = { name: 'set-up.json', mimeType: 'application/json', buffer };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await button(page, 'Use this map').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

const narration = (page) => page.locator('.narration');

test('a no-path ending offers the nearest cell, which a link keeps', async ({ page }) => {
  await openAtEnd(page, 'S..#./...#G');
  await button(page, 'Go to the nearest cell').press('Enter');
  await expect(narration(page)).toContainText('The goal cannot be reached. Go to C2');
  await expect(page.locator('.legend')).toContainText('nearest reachable cell');
  const link = await linkOf(page);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(narration(page)).toContainText('Go to C2');
});

test('smoothing and Theta* are offered on open ground, and not on a network', async ({ page }) => {
  await openAtEnd(page, 'S..../...../...../....G');
  await expand(page, 'Settings');
  const smooth = page.getByRole('checkbox', { name: 'Smooth the path' });
  await smooth.check();
  await expect(narration(page)).toContainText('Smoothed, it is 1 straight line and costs 5.');
  await smooth.uncheck();
  await select(page, 'Algorithm').selectOption('theta-star');
  await expect(narration(page)).toContainText('1 straight line, cost 5');

  await openSample(page, ROMANIA);
  await expect(select(page, 'Algorithm')).not.toContainText('Theta*');
  await expect(smooth).toHaveCount(0);
});
