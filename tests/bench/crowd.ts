import { button, handle } from '../e2e/support/site.ts';
import { printBudget, printTable } from './support/measure.ts';
import { timedPage } from './support/timed-page.ts';

const FRAMES = 240;

const { browser, busyTime, page, close } = await timedPage();

/** The main thread's time for each of the frames that pass while something is done. */
async function framesDuring(crowd, act) {
  const before = { frames: await page.evaluate('window.frameCount'), busy: await busyTime() };
  await act(before.frames);
  const busy = (await busyTime()) - before.busy;
  const frames = (await page.evaluate('window.frameCount')) - before.frames;
  return { crowd, frames, 'ms a frame': busy / frames };
}

await page.goto('lessons/games/');
const figure = page.locator('figure').first();
await figure.evaluate((each) => each.scrollIntoView({ block: 'center', behavior: 'instant' }));
await figure.locator('canvas.crowd').waitFor();
await button(figure, 'Start the crowd').click();
await button(figure, 'Pause the crowd').waitFor();
await page.evaluate(`window.frameCount = 0;
  (function count() { window.frameCount++; requestAnimationFrame(count); })()`);

const walking = await framesDuring('walking', (from) =>
  page.waitForFunction((last) => window.frameCount >= last, from + FRAMES, { polling: 250 }),
);
const turning = await framesDuring('while the goal is dragged', async () => {
  const [goal, map] = [handle(figure, 'Goal'), figure.locator('.map')];
  const [from, over] = [await goal.boundingBox(), await map.boundingBox()];
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  for (const share of [0.2, 0.8, 0.2]) {
    await page.mouse.move(over.x + share * over.width, over.y + 0.45 * over.height, { steps: 40 });
  }
  await page.mouse.up();
});

const rows = [walking, turning];
printTable(`500 agents on the games lesson's map, Chromium ${browser.version()}`, rows);
for (const row of rows) {
  printBudget(`A frame, ${row.crowd}`, row['ms a frame'], { most: 16, unit: ' ms' });
}

await close();
