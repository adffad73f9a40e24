// What a reader does to a page, on either driver. Clicks and keys are the browser's own events.
import { expect } from '@playwright/test';

const PATIENTLY = { timeout: 60_000 };

/** Runs in the page: the first element in sight that fits a selector and, if one is given, a name. */
function find(selector, name) {
  const nameOf = (each) =>
    each.getAttribute('aria-label') ?? (each.labels?.[0] ?? each).textContent;
  return [...document.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length > 0 && (!name || nameOf(each).trim() === name),
  );
}

export function pageOn(driver, site) {
  /** Calls a function in the page with the element at `[selector, name]`. It throws if there is none. */
  const on = async (place, act, ...args) => {
    const element = `(${find})(...${JSON.stringify(place)})`;
    const call = `(${act})(${element}, ...${JSON.stringify(args)})`;
    return JSON.parse(await driver.evaluate(`JSON.stringify(${call} ?? null)`));
  };
  const poll = (place, read) => expect.poll(() => on(place, read).catch(() => ''), PATIENTLY);

  /** Scrolls to an element, and waits until its island works. */
  const reach = (place) =>
    poll(place, (element) => {
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
      return !element.closest('astro-island[ssr], [inert]');
    }).toBe(true);

  /** Waits until the element has stopped moving, and nothing covers its centre. */
  const centreOf = async (place) => {
    await reach(place);
    let centre;
    await expect(async () => {
      const before = centre;
      centre = await on(place, (element) => {
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
      });
      expect(centre).not.toBeNull();
      expect(centre).toEqual(before);
    }).toPass(PATIENTLY);
    return centre;
  };

  const clickAt = (point) =>
    driver.perform([
      {
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', ...point },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      },
    ]);

  return {
    centreOf,
    clickAt,
    async visit(path) {
      // Or an address that differs only in its fragment would not load afresh.
      await driver.go('about:blank');
      await driver.go(site + path);
    },
    click: async (place) => clickAt(await centreOf(place)),
    text: (place) =>
      poll(place, (element) => (element.matches('textarea') ? element.value : element.textContent)),
    async type(place, text) {
      await reach(place);
      await on(place, (field) => void (field.focus(), field.select()));
      const actions = [...text].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      await driver.perform([{ type: 'key', id: 'keyboard', actions }]);
    },
    async chooseFile(place, name, text) {
      await reach(place);
      const choose = (input, name, text) => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([text], name));
        input.files = chosen.files;
        input.dispatchEvent(new Event('change', { bubbles: true }));
      };
      await on(place, choose, name, text);
    },
  };
}
