// A page of the built site, and the time that its main thread has spent.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.js';
import { serveSite } from '../../../src/cli/server.ts';

export const { url, server } = await serveSite('dist', 0);
export const browser = await chromium.launch(launchOptions());
export const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });
const device = await page.context().newCDPSession(page);
await device.send('Performance.enable', { timeDomain: 'threadTicks' });

export async function busyTime() {
  const { metrics } = await device.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}
