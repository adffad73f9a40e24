// From moving the goal on a large map to seeing the new path.
import { handle } from '../e2e/support/site.ts';
import { BUILDS, nameOf, printBeside } from './support/builds.ts';
import { benchmarks } from './support/maps.ts';
import { median, percentile, printTable } from './support/measure.ts';
import { linkToResult, timedPage } from './support/timed-page.ts';

const MOVES = 6;

const { name, map, queries } = benchmarks().find((each) => each.name.includes('brc202d'));
/** From short to long, each with room for its goal to move east. */
const problems = queries
  .map(({ problem }) => problem)
  .filter(({ goals: [goal] }) => map.costs[goal + 1] === 1)
  .filter((_, i) => i % 8 === 4);

/** Runs in the page. Times the next key until a frame has shown a new result, and then its steps. */
function timeNextKey() {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const result = () => document.querySelector('.narration.succeeded')?.textContent;
  const before = result();
  const time = async ({ timeStamp }) => {
    let isNew = false;
    while (!isNew) {
      await new Promise(requestAnimationFrame);
      isNew = ![undefined, before].includes(result());
      if (performance.now() - timeStamp > 10_000) throw new Error(`No new result after: ${before}`);
    }
    await new Promise((painted) => setTimeout(painted));
    const path = performance.now() - timeStamp;
    while (document.querySelector('.stage.unsolved')) await frame();
    return { path, steps: performance.now() - timeStamp };
  };
  window.timing = new Promise((timed) =>
    addEventListener('keydown', (event) => timed(time(event)), { once: true, capture: true }),
  );
}

async function moveGoal({ page }, problem) {
  await page.goto('about:blank');
  await page.goto(linkToResult(problem, ['a-star'], { moves: 8 }));
  await page.locator('.stage:not(.unsolved) .narration.succeeded').waitFor();
  const times = [];
  for (let move = 0; move < MOVES; move++) {
    // Long enough for the last edit to have been saved.
    await page.waitForTimeout(600);
    await handle(page, 'Goal').focus();
    await page.evaluate(timeNextKey);
    await page.keyboard.press(move % 2 ? 'ArrowLeft' : 'ArrowRight');
    times.push(await page.evaluate('window.timing'));
  }
  return times;
}

const pages = await Promise.all(BUILDS.map(timedPage));
const times = BUILDS.map(() => []);
for (const problem of problems)
  for (const [i, page] of pages.entries()) times[i].push(...(await moveGoal(page, problem)));

const rows = BUILDS.map((build, i) => {
  const [paths, steps] = ['path', 'steps'].map((part) => times[i].map((each) => each[part]));
  return {
    build: nameOf(build),
    moves: paths.length,
    'to the path': median(paths),
    '95%': percentile(paths, 0.95),
    'to the steps and verdict': median(steps),
  };
});
printTable(`Moving A*'s goal on ${name}, median ms`, rows);
printBeside(
  'The new path',
  rows.map((row) => row['to the path']),
  1,
);
for (const { close } of pages) await close();
