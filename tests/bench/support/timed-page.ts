import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { launchOptions } from '../../../scripts/browser.js';
import { serveSite } from '../../../src/cli/server.ts';
import { DEFAULT_VIEW } from '../../../src/engine/document/document.ts';
import { packDocument } from '../../../src/engine/document/pack.ts';
import { DEFAULT_MAZE } from '../../../src/engine/document/setup.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';

/** A page of a built site in a browser of its own, and the time that its main thread has spent. */
export async function timedPage(build = '.') {
  const { url, server } = await serveSite(join(build, 'dist'), 0);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });
  const device = await page.context().newCDPSession(page);
  await device.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    page,
    browser,
    device,
    async busyTime() {
      const { metrics } = await device.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
    },
    close: () => browser.close().then(() => server.close()),
  };
}

/** A link is the one way into the playground that is the same in every release. */
export function linkToResult(problem, algorithms, choices = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...choices };
  const runs = algorithms.map((algorithm) => ({ algorithm, settings }));
  const view = { ...DEFAULT_VIEW, position: Infinity };
  return `playground/#${packDocument({ setup: { problem, runs, maze: DEFAULT_MAZE }, view })}`;
}
