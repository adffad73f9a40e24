// The memory of the page's process, workers included, in a race of four on the largest map.
import { execFileSync } from 'node:child_process';
import { scatterProblem } from '../../src/engine/generate/scatter.ts';
import { LIMITS } from '../../src/engine/limits.ts';
import { button, nextFrame } from '../e2e/support/site.ts';
import { BUILDS, nameOf, printBeside } from './support/builds.ts';
import { printBudget, printTable } from './support/measure.ts';
import { linkToResult, timedPage } from './support/timed-page.ts';

const RACERS = ['dfs', 'bfs', 'dijkstra', 'a-star'];
const link = linkToResult(scatterProblem(LIMITS.side, LIMITS.side, 0.1, 1), RACERS);

async function race(build) {
  const { page, browser, device, close } = await timedPage(build);
  page.setDefaultTimeout(300_000);
  await page.goto(link, { waitUntil: 'commit' });
  const system = await browser.newBrowserCDPSession();
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const megabytes = () =>
    Math.max(...String(execFileSync('ps', ['-o', 'rss=', '-p', ids.join()])).split('\n')) / 1024;

  async function until(stage, allShown) {
    const began = performance.now();
    let peak = 0;
    const sampler = setInterval(() => (peak = Math.max(peak, megabytes())), 100);
    await allShown();
    const seconds = (performance.now() - began) / 1000;
    await page.waitForTimeout(2000);
    clearInterval(sampler);
    await device.send('HeapProfiler.collectGarbage');
    await page.waitForTimeout(1000);
    return { build: nameOf(build), stage, seconds, 'peak MB': peak, 'held MB': megabytes() };
  }
  const allShown = () =>
    page.waitForFunction(
      (racers) =>
        document.querySelectorAll('.racer .counts').length === racers &&
        !document.querySelector('progress'),
      RACERS.length,
      { polling: 250 },
    );
  const rows = [
    await until('the results', allShown),
    await until('stepping', async () => {
      await button(page, 'Go to the start').click();
      await page.evaluate(nextFrame);
      await allShown();
    }),
  ];
  await close();
  return rows;
}

const races = [];
for (const build of BUILDS) races.push(await race(build));
printTable(`A race of four on ${LIMITS.side}×${LIMITS.side}`, races.flat());
printBudget('The peak until the results', races[0][0]['peak MB'], { most: 800, unit: ' MB' });
const peakOf = (rows) => Math.max(...rows.map((row) => row['peak MB']));
printBeside('The peak with stepping', races.map(peakOf), 1);
