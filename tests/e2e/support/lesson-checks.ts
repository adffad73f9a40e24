// What must hold of every lesson. Each check takes a page that has the lesson open.
import type { Page } from '@playwright/test';
import { expectWorkToEnd } from './memory.ts';
import {
  activeLine,
  button,
  expect,
  narration,
  pictureOf,
  select,
  slider,
  withCode,
} from './site.ts';

/** Each has the teacher's button, and either a run or an address of its own to embed. */
export async function expectFiguresToBeTeachable(page: Page) {
  await expect(
    page.locator(
      'figure:not(:has([aria-haspopup="dialog"])), figure:not(:has(.alone, .stage[data-keys]))',
    ),
  ).toHaveCount(0);
  await expect(page.locator('figure:has(.toolbar) figcaption .teach-button')).toHaveCount(0);
}

/** Throughout their runs, figures fit the screen, keep their size and clip nothing. */
export async function expectFiguresToFit(page: Page) {
  await expectWorkToEnd(page, 60_000);
  const faults = await page.evaluate(async () => {
    const found = new Set();
    const header = document.querySelector('.site-header').getBoundingClientRect().height;
    for (const [n, stage] of document.querySelectorAll('.stage:has(.scrubber)').entries()) {
      const box = (selector) => stage.querySelector(selector).getBoundingClientRect();
      const forward = () => {
        const { left, top } = box('[aria-label="Step forward"], [aria-label="前进一步"]');
        return `${left} ${Math.round(top - stage.getBoundingClientRect().top)}`;
      };
      const resting = forward();
      if (box('.transport').bottom - box('.map').top > innerHeight - header)
        found.add(`${n}: too tall`);
      const scrubber = stage.querySelector('.scrubber');
      const last = Number(scrubber.max);
      const steps = Array.from({ length: 16 }, (_, i) => [i, Math.round((last * i) / 15)]);
      for (const step of new Set(steps.flat())) {
        const [from, label] = [scrubber.value, scrubber.ariaValueText];
        scrubber.value = step;
        if (scrubber.value !== from) {
          scrubber.dispatchEvent(new Event('input'));
          // Preact renders in a microtask. To wait for a task would have every step painted too.
          await Promise.resolve();
          if (scrubber.ariaValueText === label) found.add(`${n}: did not move`);
        }
        if (forward() !== resting) found.add(`${n}: the step button moved`);
        if (box('.narration p').height > box('.narration').height)
          found.add(`${n}: ${stage.querySelector('.narration').textContent}`);
        if (!stage.querySelector('.with-code')) continue;
        const isLineHidden = () => {
          const [line, code] = [box('[aria-current]'), box('.pseudocode')];
          return line.top < code.top - 1 || line.bottom > code.bottom + 1;
        };
        // The code scrolls as the frame is made.
        if (isLineHidden())
          await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        if (isLineHidden()) found.add(`${n}: active line hidden`);
        for (const part of stage.querySelectorAll('.pseudocode, .variables')) {
          if (part.scrollWidth > part.clientWidth) found.add(`${n}: ${part.className} clipped`);
        }
      }
    }
    return [...found];
  });
  expect(faults).toEqual([]);
}

/** Stepping changes the line, map and frontier, and stepping back restores them. */
export async function expectSteppingToBeReversible(page: Page) {
  // In a lesson of labs, every figure opens with its code folded away.
  if ((await withCode(page).count()) === 0) await button(page, 'Code').first().click();
  const figure = withCode(page);
  await select(figure, 'Move by').selectOption('line');
  const look = async () => ({
    line: await activeLine(figure).innerText(),
    map: await pictureOf(figure),
    frontier: await figure.locator('.node-list').first().innerText(),
    sentence: await narration(figure).innerText(),
  });
  await button(figure, 'Go to the start').press('Enter');
  await expect(slider(figure)).toHaveValue('0');
  const before = await look();
  for (let i = 0; i < 2; i++) await button(figure, 'Step forward').click();
  await expect(slider(figure)).toHaveValue('2');
  const after = await look();
  for (const part in before) expect(after[part], part).not.toBe(before[part]);

  for (let i = 0; i < 2; i++) await button(figure, 'Step back').click();
  await expect.poll(look).toEqual(before);
}

/** There are three or more, one of them constructive. Programs are solved on a page of their own. */
export async function expectExercisesToTakeTheirAnswers(page: Page) {
  const outcomes = await page.evaluate(async () => {
    const all = [...document.querySelectorAll('.exercise:not(:has(.program-links))')];
    for (const exercise of all) {
      const form = exercise.querySelector('form');
      if (!form) exercise.querySelector('.challenge .button').click();
      else {
        const [answer] = JSON.parse(form.dataset.answers);
        form.elements.answer.value = answer;
        form.requestSubmit();
      }
    }
    return all.map((exercise) => (exercise.querySelector('form') ? 'quiz' : 'constructive'));
  });
  const kickers = page.locator('.exercise > .kicker');
  const numbers = Array.from(
    { length: await kickers.count() },
    (_, i) => new RegExp(`Exercise ${i + 1}(?!\\d)`),
  );
  await expect(kickers).toHaveText(numbers);
  expect(outcomes.length).toBeGreaterThanOrEqual(3);
  expect(outcomes).toContain('constructive');
  await expect(page.locator('.explanation[open]')).toHaveCount(outcomes.length);
  // A solution that was only shown earns nothing.
  await expect(page.locator('.exercise.solved')).toHaveCount(
    outcomes.filter((kind) => kind === 'quiz').length,
  );
}
