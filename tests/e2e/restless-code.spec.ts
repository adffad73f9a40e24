// Random use of /code/, much of it while a program runs, must leave the page working and no larger.
import type { Page } from '@playwright/test';
import { Random } from '../../src/engine/random.ts';
import { type Memory, memoryOf } from './support/memory.ts';
import { expectToPass, PATIENTLY, RIGHT } from './support/programs.ts';
import { RestlessReader } from './support/restless.ts';
import { acceptReading, button, expect, narration, test, visit } from './support/site.ts';

const SEED = Number(process.env.RESTLESS_SEED ?? 1);
const ACTIONS = Number(process.env.RESTLESS_ACTIONS ?? 60);
const ROUNDS = 3;
/** How many actions follow each new program. */
const BURST = 5;
/** Room for code that loads on first use, the undo history, and the last run. */
const GROWTH = { kilobytes: 4000, detached: 750, listeners: 300 };

const PROGRAMS = [
  RIGHT.js,
  RIGHT.js.replace('seen.add(node);', ''),
  RIGHT.js.replace('return path', 'throw Error("lost")'),
  RIGHT.js.replace('seen.add(node);', 'seen.add(node); console.log(node);'),
  'function search(start, goal) {\n  while (true) {}\n}',
  'function search(grid, start, goal) {\n  return [start, goal];\n}',
  'function search(start, goal) {',
];

test.use({ acceptDownloads: false, actionTimeout: 30_000 });

test('code outlasts a restless reader', async ({ page }) => {
  test.setTimeout(180_000 + ACTIONS * 2000);
  const reader = await RestlessReader.enter(page, SEED);
  const random = new Random(SEED);
  await visit(page, 'code/');
  const samples: Memory[] = [];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (let done = 0; done < ACTIONS / ROUNDS; done += BURST) {
        await reader.putAway();
        await reader.offer(PROGRAMS[random.below(PROGRAMS.length)]);
        // On a narrow screen an idle button is hidden, and here nothing waits for it.
        await page.locator('.run-buttons button').nth(random.below(2)).dispatchEvent('click');
        // A reload would hide a leak, so only the first round has any.
        await reader.act(BURST, { mayReload: round === 0 });
      }
      if (round === 0) await reader.perform('reload');
      await expectToWork(page, reader);
      samples.push(await memoryOf(page));
    }
  } catch (error) {
    console.log(`Seed ${SEED}, lately:\n${reader.diary.join('\n')}`);
    throw error;
  }
  for (const [measure, allowed] of Object.entries(GROWTH))
    expect(samples.at(-1)[measure] - samples[0][measure], measure).toBeLessThan(allowed);
});

async function expectToWork(page: Page, reader: RestlessReader) {
  await reader.putAway();
  await page.setViewportSize({ width: 1280, height: 720 });
  await reader.offer('S A 1\nA G 1');
  await acceptReading(page);
  await expectToPass(page, 'js');
  await button(page, 'Run').click();
  await expect(narration(page)).toContainText('path of 2 moves. That is right', PATIENTLY);
}
