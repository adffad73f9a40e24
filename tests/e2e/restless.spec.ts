// Random use must leave no error, no stuck figure and no growing memory.
import type { Page } from '@playwright/test';
import { expectWorkToEnd, type Memory, memoryOf } from './support/memory.ts';
import { chooseTab, closeDialog, openDialog, openSample } from './support/playground.ts';
import { RestlessReader } from './support/restless.ts';
import { button, expect, LESSONS, test, visit } from './support/site.ts';

const SEED = Number(process.env.RESTLESS_SEED ?? 1);
const ACTIONS = Number(process.env.RESTLESS_ACTIONS ?? 60);
const IS_LONG = process.env.RESTLESS_ACTIONS !== undefined;
const ROUNDS = IS_LONG ? 5 : 2;
const PATHS = [
  'playground',
  ...(IS_LONG ? LESSONS : ['heuristics', 'puzzles', 'games']).map((slug) => `lessons/${slug}`),
];

/** Room for code that loads on first use; in a long run, also the undo history and a replaced view. */
const GROWTH = IS_LONG
  ? { kilobytes: 6000, detached: 2500, listeners: 400 }
  : { kilobytes: 3000, detached: 750, listeners: 300 };
/** A tab, a button in it, what that opens, and the button that closes it, if another. */
const TOGGLES = [
  ['Code', 'Settings', '.run-settings'],
  ['Heuristic', 'Plot', '.plots'],
  ['Try it', 'Predict', '.predict'],
  ['Try it', 'Walk it', '.walk', 'Back to the search'],
];

test.use({ acceptDownloads: false, actionTimeout: 30_000 });

for (const path of PATHS) {
  test(`${path} outlasts a restless reader`, async ({ page }) => {
    test.setTimeout(90_000 + ACTIONS * 2000);
    const reader = await RestlessReader.enter(page, SEED);
    await visit(page, `${path}/`);
    const fresh = await solveEveryFigure(page, reader);
    expect(fresh.length).toBeGreaterThan(0);
    const share = Math.ceil(ACTIONS / (ROUNDS + 1));
    const samples: Memory[] = [];
    try {
      await reader.act(share, { mayReload: true });
      await reader.perform('reload');
      // A reload would hide a leak, so these rounds have none.
      for (let round = 0; round < ROUNDS; round++) {
        await reader.act(share, { mayReload: false });
        expect(await solveEveryFigure(page, reader)).toEqual(fresh);
        await expectWorkToEnd(page);
        samples.push(await memoryOf(page));
      }
    } catch (error) {
      console.log(`Seed ${SEED}, lately:\n${reader.diary.join('\n')}`);
      throw error;
    } finally {
      if (IS_LONG)
        console.log(
          path,
          JSON.stringify(reader.counts),
          ...samples.map((each) => `\n${JSON.stringify(each)}`),
        );
    }
    // The first rounds load code and fill caches. A leak is what goes on growing.
    const warm = samples[Math.floor((ROUNDS - 1) / 2)];
    for (const [measure, allowed] of Object.entries(GROWTH))
      expect(samples.at(-1)[measure] - warm[measure], measure).toBeLessThan(allowed);
  });
}

test('the playground lets go of all that is opened and closed', async ({ page }) => {
  await visit(page, 'playground/');
  const cycle = async () => {
    for (const name of ['New map', 'Open', 'Share'] as const) {
      await openDialog(page, name);
      await closeDialog(page);
    }
    for (const [tab, name, opened, closer = name] of TOGGLES) {
      await chooseTab(page, tab);
      await button(page, name).dispatchEvent('click');
      await expect(page.locator(opened)).toBeVisible();
      await button(page, closer).dispatchEvent('click');
    }
    await button(page, 'Teach with this').dispatchEvent('click');
    await expect(page.locator('dialog[open]')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog[open]')).toHaveCount(0);
  };
  await cycle();
  const before = await memoryOf(page);
  for (let i = 0; i < 2; i++) await cycle();
  await expect(async () => {
    const after = await memoryOf(page);
    expect(after.nodes - before.nodes).toBeLessThan(20);
    expect(after.listeners).toBeLessThanOrEqual(before.listeners);
    expect(after.workers, 'only the warm one').toBeLessThanOrEqual(1);
  }).toPass({ timeout: 15_000 });
});

/** Resets, steps and finishes each stepper, and gives what each says at the end. */
async function solveEveryFigure(page: Page, reader: RestlessReader) {
  await reader.putAway();
  await page.setViewportSize({ width: 1280, height: 720 });
  if (await page.locator('.playground').count()) await resetPlayground(page);
  return page.locator('figure:has(.stage)').evaluateAll(async (figures) => {
    const endings = [];
    for (const figure of figures) {
      const find = (name, state = '') =>
        [...figure.querySelectorAll<HTMLElement>(`button${state}`)].find(
          (each) => (each.ariaLabel ?? each.textContent) === name,
        );
      const press = (control) =>
        new Promise((rendered) => setTimeout(rendered, 0, control?.click()));
      const step = () => figure.querySelector<HTMLInputElement>('.scrubber').valueAsNumber;
      const reset = find('Reset');
      await press(reset);
      await press(find('Predict', '[aria-pressed=true]'));
      if (!find('Step forward')) continue;
      await press(find('Run again') ?? find('Record the steps'));
      while (figure.querySelector('progress, .unsolved .counts')) await press();
      await press(find('Go to the start'));
      const first = step();
      await press(find('Step forward'));
      const steps = step() > first;
      await press(find('Go to the end'));
      // A figure with no Reset keeps what the reader did to it.
      const isAsNew = reset || figure.closest('.playground');
      endings.push(
        isAsNew
          ? { steps, last: step(), says: figure.querySelector('.narration').textContent }
          : {},
      );
    }
    return endings;
  });
}

/** The playground has no Reset, but a sample replaces the whole set-up. */
async function resetPlayground(page: Page) {
  await expect(page.locator('.playground progress')).toHaveCount(0, { timeout: 60_000 });
  await expectWorkToEnd(page);
  if (await page.locator('.walk').count()) await button(page, 'Back to the search').click();
  await openSample(page, 'Manhattan with diagonals');
  // A prediction that is under way is ended from this tab.
  await chooseTab(page, 'Try it');
}
