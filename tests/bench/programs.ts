// From pressing a button on /code/ to its result, served from this machine.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { serveSite } from '../../src/cli/server.ts';
import { button, visit } from '../e2e/support/site.ts';
import { median, printBudget, printTable } from './support/measure.ts';

const LAPS = 3;
const PROGRAMS = ['content/code/a_star.py', 'content/code/a-star.ts'];

const { url, server } = await serveSite('dist', 0);
const browser = await chromium.launch(launchOptions());

/** Seconds from a press until Stop is idle again, and the result is painted. */
function secondsFor(page, name) {
  return button(page, name).evaluate(async (control) => {
    const stop = [...control.parentElement.children].at(-1);
    const isBusy = () => stop.ariaDisabled !== 'true';
    const frame = () => new Promise(requestAnimationFrame);
    const began = performance.now();
    control.click();
    await Promise.resolve();
    if (!isBusy()) throw new Error('The press started nothing.');
    while (isBusy()) await frame();
    await frame();
    return (performance.now() - began) / 1000;
  });
}

async function lap(file) {
  const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });
  await visit(page, 'code/');
  await page.getByLabel('Open a program').setInputFiles(file);
  await page
    .locator('.cm-line', { hasText: /a_star|aStar|admissible/ })
    .first()
    .waitFor();
  await page.getByLabel('Should find').selectOption('cost');
  const first = await secondsFor(page, 'Run');
  await page.waitForTimeout(1000);
  const later = await secondsFor(page, 'Run');
  const check = await secondsFor(page, 'Check');
  await page.locator('[data-verdict="pass"]').waitFor();
  await page.close();
  return { first, later, check };
}

const rows = [];
for (const file of PROGRAMS) {
  const laps = [];
  for (let i = 0; i < LAPS; i++) laps.push(await lap(file));
  const [first, later, check] = ['first', 'later', 'check'].map((part) =>
    median(laps.map((each) => each[part])),
  );
  rows.push({ file, first, later, check });
}
printTable('Seconds for the take-away A* on /code/', rows);
for (const { file, first, later, check } of rows) {
  printBudget(`${file}, the first run`, first, { most: 5, unit: ' s' });
  printBudget(`${file}, a later run`, later, { most: 0.3, unit: ' s' });
  printBudget(`${file}, a full check`, check, { most: 3, unit: ' s' });
}

await browser.close();
server.close();
