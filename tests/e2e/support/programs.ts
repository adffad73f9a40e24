import type { Page } from '@playwright/test';
import { button, expect } from './site.ts';

const NAMES = {
  en: { open: 'Open a program', call: 'Call', check: 'Check' },
  'zh-Hans': { open: '打开程序', call: '调用', check: '检查' },
};

/** Breadth-first search, which is right for any path and for the fewest moves. */
export const RIGHT = {
  py: `from collections import deque

def search(start, goal, neighbours):
    paths, seen = deque([[start]]), {start}
    while paths:
        path = paths.popleft()
        if path[-1] == goal:
            return path
        for node in neighbours(path[-1]):
            if node not in seen:
                seen.add(node)
                paths.append(path + [node])
`,
  js: `function search(start, goal, neighbours) {
  const [paths, seen] = [[[start]], new Set([start])];
  for (const path of paths) {
    if (path.at(-1) === goal) return path;
    for (const node of neighbours(path.at(-1))) {
      if (seen.has(node)) continue;
      seen.add(node);
      paths.push([...path, node]);
    }
  }
}
`,
};

/** Python may have to start, and a program may use all of its time. */
export const PATIENTLY = { timeout: 70_000 };

export const verdict = (page: Page) => page.locator('[data-verdict]');

let opened = 0;

/** Opens a program whose function is `search`, and presses Check. */
export async function startCheck(page: Page, ending: 'py' | 'js', source: string) {
  const names = NAMES[await page.locator('html').getAttribute('lang')];
  const name = `program-${++opened}.${ending}`;
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(source) };
  await page.getByLabel(names.open).setInputFiles(file);
  await expect(page.getByText(name)).toBeVisible();
  await page
    .getByRole('textbox', { name: names.call, exact: true })
    .fill('search(start, goal, neighbours)');
  await expect(verdict(page)).toHaveCount(0);
  await button(page, names.check).click();
}

export async function expectToPass(page: Page, ending: 'py' | 'js') {
  await startCheck(page, ending, RIGHT[ending]);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'pass', PATIENTLY);
}
