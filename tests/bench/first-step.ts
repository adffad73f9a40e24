// From opening a lesson to a Step button that works, on a slow phone with nothing cached.
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { launchOptions } from '../../scripts/browser.js';
import { PHONE } from '../e2e/support/site.ts';
import { BESIDE, BUILDS, printBeside } from './support/builds.ts';
import { figure, median, printTable } from './support/measure.ts';

/** Each has a figure that opens part-way through its run. */
const LESSONS = ['bfs', 'dijkstra', 'a-star'];
const RUNS = 5;
/** The "Slow 4G" of Chromium's developer tools, in milliseconds and bytes a second. */
const SLOW_4G = { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };
const CPU_SLOWDOWN = 4;

/** Serves a copy of a built site with its text gzipped, as a host would. */
async function serveGzipped(folder) {
  const copy = mkdtempSync(join(tmpdir(), 'mazewise-bench-'));
  process.on('exit', () => rmSync(copy, { recursive: true }));
  cpSync(folder, copy, { recursive: true });
  for (const path of globSync('**/*.{html,js,css,svg}', { cwd: copy }))
    writeFileSync(join(copy, `${path}.gz`), gzipSync(readFileSync(join(copy, path))));
  const server = createServer(sirv(copy, { gzip: true })).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://localhost:${server.address().port}/`;
}

/**
 * Runs in the page from its first moment. It scrolls to the first figure that has a step to take,
 * and presses Step forward until it takes one.
 */
async function pressUntilItSteps() {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const sliderOf = (figure) => figure.querySelector('[type=range][aria-label=Step]');
  const hasStepLeft = (slider) => slider && slider.valueAsNumber < Number(slider.max);
  let figure;
  while (!figure) {
    await frame();
    figure = [...document.querySelectorAll('figure')].find((each) => hasStepLeft(sliderOf(each)));
  }
  const opening = sliderOf(figure).valueAsNumber;
  while (sliderOf(figure).valueAsNumber <= opening) {
    const forward = figure.querySelector('[aria-label="Step forward"]');
    forward?.scrollIntoView({ block: 'nearest' });
    forward?.click();
    await frame();
  }
  window.reportStep(performance.now());
}

async function timeToFirstStep(url) {
  const page = await browser.newPage({
    ...PHONE,
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  });
  const device = await page.context().newCDPSession(page);
  await device.send('Network.enable');
  await device.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_4G });
  await device.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const { promise: stepped, resolve, reject } = Promise.withResolvers();
  setTimeout(() => reject(new Error(`${url} took no step in a minute.`)), 60_000).unref();
  await page.exposeFunction('reportStep', resolve);
  await page.addInitScript(pressUntilItSteps);
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await stepped;
  await page.close();
  return ms;
}

const homes = await Promise.all(BUILDS.map((build) => serveGzipped(join(build, 'dist'))));
const browser = await chromium.launch(launchOptions());
const range = (times) => `${figure(Math.min(...times))} to ${figure(Math.max(...times))}`;

const rows = [];
for (const lesson of LESSONS) {
  const times = homes.map(() => []);
  // In turn, so that a busy spell of the machine falls on both.
  for (let run = 0; run < RUNS; run++)
    for (const [i, home] of homes.entries())
      times[i].push(await timeToFirstStep(`${home}lessons/${lesson}/`));
  const [ours, theirs] = times;
  rows.push({
    lesson,
    'median ms': median(ours),
    range: range(ours),
    ...(BESIDE && { 'beside ms': median(theirs), 'its range': range(theirs) }),
  });
}

printTable(`To a working Step button on a slow phone, Chromium ${browser.version()}`, rows);
for (const row of rows) printBeside(row.lesson, [row['median ms'], row['beside ms']], 1.15);
await browser.close();
