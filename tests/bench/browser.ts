import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeMap } from '../../src/engine/formats/write-map.ts';
import { Random } from '../../src/engine/random.ts';
import { chooseTab } from '../e2e/support/playground.ts';
import {
  button,
  handle,
  LESSONS,
  nextFrame,
  openText,
  select,
  slider,
  visit,
} from '../e2e/support/site.ts';
import { BESIDE, BUILDS, nameOf, printBeside } from './support/builds.ts';
import { runOfAtLeast } from './support/long-run.ts';
import { median, percentile, printBudget, printTable } from './support/measure.ts';
import { timedPage } from './support/timed-page.ts';

const MOVES = 24;

/** Drags through points, and gives the main thread's time for each move that changed the figure. */
async function dragThrough({ page, busyTime }, figure, points) {
  const look = () =>
    figure.evaluate((root) =>
      [root.innerHTML, ...[...root.querySelectorAll('canvas')].map((c) => c.toDataURL())].join(),
    );
  const times = [];
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  // The first touch loads the code for drawing.
  await page.waitForTimeout(200);
  let seen = await look();
  for (const { x, y } of points.slice(1)) {
    const began = await busyTime();
    await page.mouse.move(x, y);
    await page.evaluate(nextFrame);
    const took = (await busyTime()) - began;
    const before = seen;
    seen = await look();
    if (seen !== before) times.push(took);
  }
  await page.mouse.up();
  return times;
}

/** Seeded points all over an element, or along its middle. */
async function pointsOn(element, isFlat) {
  await element.evaluate((each) => each.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const { x, y, width, height } = await element.boundingBox();
  const random = new Random(1);
  const share = () => 0.15 + 0.7 * random.fraction();
  return Array.from({ length: MOVES }, () => ({
    x: x + width * share(),
    y: y + height * (isFlat ? 0.5 : share()),
  }));
}

const GESTURES = {
  weight: async (figure) => {
    const weight = slider(figure, 'Weight').first();
    return (await weight.isVisible()) && pointsOn(weight, true);
  },
  goal: async (figure) => {
    if (!(await handle(figure, 'Goal').isVisible())) return false;
    const points = await pointsOn(figure.locator('.map').first());
    const { x, y, width, height } = await handle(figure, 'Goal').boundingBox();
    return [{ x: x + width / 2, y: y + height / 2 }, ...points];
  },
  wall: async (figure) => {
    if (!(await button(figure, 'Wall').isVisible())) return false;
    await button(figure, 'Wall').click();
    return pointsOn(figure.locator('.map').first());
  },
};

const summary = (times) => ({
  moves: times.length,
  'median ms': median(times),
  '95% ms': percentile(times, 0.95),
});

async function dragsOn(timed, lesson) {
  const { page } = timed;
  const drags = [];
  await page.goto(`lessons/${lesson}/`);
  for (const [i, figure] of (await page.locator('figure').all()).entries()) {
    await figure.evaluate((each) => each.scrollIntoView({ block: 'center' }));
    await figure.locator('astro-island[ssr]').waitFor({ state: 'detached' });
    await page.evaluate(nextFrame);
    for (const [gesture, prepare] of Object.entries(GESTURES)) {
      const points = await prepare(figure);
      const times = points ? await dragThrough(timed, figure, points) : [];
      if (times.length > 0) drags.push({ gesture, lesson, where: `${lesson} ${i + 1}`, times });
    }
  }
  return drags;
}

function byGesture(drags) {
  return Object.keys(GESTURES).map((gesture) => {
    const own = drags.filter((drag) => drag.gesture === gesture);
    const [slowest] = own.toSorted((a, b) => median(b.times) - median(a.times));
    return {
      gesture,
      figures: own.length,
      ...summary(own.flatMap(({ times }) => times)),
      'slowest figure': slowest.where,
      'its median': median(slowest.times),
    };
  });
}

async function scrubLongRun(timed) {
  const { page } = timed;
  const { problem, settings, trace } = runOfAtLeast(1e6, 4);
  await visit(page, 'playground/');
  await openText(page, writeMap(problem).text);
  await chooseTab(page, 'Heuristic');
  await select(page, 'Heuristic').selectOption(settings.heuristic);
  await page.locator(`.stage:not(.unsolved) .scrubber[max="${trace.steps.length - 1}"]`).waitFor();
  const points = await pointsOn(slider(page), true);
  const times = await dragThrough(timed, page.locator('figure'), [...points, ...points, ...points]);
  return { steps: trace.steps.length, ...summary(times) };
}

const FRAME = { most: 16, unit: ' ms' };
const playground = await timedPage();
const scrubbing = await scrubLongRun(playground);
const version = playground.browser.version();
await playground.close();
printTable(`Scrubbing 512×512 in the playground, Chromium ${version}`, [scrubbing]);
printBudget('Seek and repaint, 95th percentile', scrubbing['95% ms'], FRAME);

const has = (build, lesson) => existsSync(join(build, 'dist/lessons', lesson));
const pages = await Promise.all(BUILDS.map(timedPage));
const drags = BUILDS.map(() => []);
for (const lesson of LESSONS)
  for (const [i, build] of BUILDS.entries())
    if (has(build, lesson)) drags[i].push(...(await dragsOn(pages[i], lesson)));

const rows = byGesture(drags[0]);
printTable('Dragging on every lesson figure: rerun and repaint', rows);
for (const row of rows) printBudget(`A ${row.gesture}, 95th percentile`, row['95% ms'], FRAME);

if (BESIDE) {
  const shared = drags.map((all) => byGesture(all.filter(({ lesson }) => has(BESIDE, lesson))));
  const named = shared.flatMap((own, i) =>
    own.map((row) => ({ build: nameOf(BUILDS[i]), ...row })),
  );
  printTable('The same, on the lessons that both builds have', named);
  for (const [i, { gesture }] of rows.entries()) {
    const percentiles = shared.map((own) => own[i]['95% ms']);
    printBeside(`A ${gesture}, 95th percentile`, percentiles, 1);
  }
}
for (const { close } of pages) await close();
