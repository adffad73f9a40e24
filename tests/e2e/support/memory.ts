import type { Page } from '@playwright/test';
import { expect } from './site.ts';

export interface Memory {
  /** The JavaScript heap, with its typed arrays. */
  readonly kilobytes: number;
  readonly nodes: number;
  /** Nodes that are alive but no longer in the page. */
  readonly detached: number;
  readonly listeners: number;
  readonly workers: number;
}

/** What a page holds on to once its garbage has been collected. */
export async function memoryOf(page: Page): Promise<Memory> {
  const device = await page.context().newCDPSession(page);
  // The first collection frees scripts' hold on nodes, and the second the nodes.
  for (let i = 0; i < 2; i++) await device.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await device.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await device.send('Memory.getDOMCounters');
  const { detachedNodes } = await device.send('DOM.getDetachedDomNodes');
  await device.detach();
  return {
    kilobytes: Math.round((usedSize + backingStorageSize) / 1000),
    nodes,
    detached: detachedNodes.reduce((sum, { retainedNodeIds }) => sum + retainedNodeIds.length, 0),
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

/** Waits until no work is under way, and no worker is left but the one that is kept warm. */
export async function expectWorkToEnd(page: Page, timeout = 15_000) {
  const working = [
    '.narration progress',
    // A run that is being recorded behind its result shows no progress at first.
    '.stage.unsolved:has(.counts):not(:has(.narration button))',
  ].join();
  await expect(page.locator(working)).toHaveCount(0, { timeout });
  await expect(async () => {
    expect(page.workers().length).toBeLessThanOrEqual(1);
    // A worker that is computing does not answer.
    await page.workers()[0]?.evaluate('0');
  }).toPass({ timeout });
}
