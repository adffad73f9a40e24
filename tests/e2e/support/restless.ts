// A reader who cannot sit still: random clicks, drags, keys and edits, most of them real input.
import type { CDPSession, Page } from '@playwright/test';
import { Random } from '../../../src/engine/random.ts';
import { acceptReading, expect, ready } from './site.ts';

const BUTTONS = 'button, summary, [type=checkbox], [type=radio]';
const SURFACES = '.map, .map-handle, .picture, [type=range], svg:not(.icon)';
/** Searches the page for what only a bug could have written. */
const NONSENSE = /\bNaN\b|undefined|\[object|could not finish|could not be opened|are not saved/;

const KEYS =
  `ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowRight Shift+ArrowDown Enter Space Escape
  Tab Shift+Tab Home End PageDown Delete Backspace + - w d q c / Control+z Control+y`.split(/\s+/);
const NUMBERS = ['', '0', '1', '2', '7', '13', '70', '-3', '0.5', '99999999999'];
const FORMULAS = [
  '',
  '0',
  'dx + dy',
  '3 * exact',
  'x > 4 ? exact : 0',
  'landmarks',
  'table',
  'octle',
  '1 / dx',
  '-dy',
  'max(dx,',
  '道路',
];
const MAPS = [
  'S.#.\n.9#G\n....',
  'S#G',
  'S',
  '0\t1\t0\t0\r\n0\t\t0\t0\r\n',
  '1,1\n1,1',
  'S,0.5,3,1\n1,G,0,G',
  'A B 3\nB -> C -2\nC C 1\nD E 1',
  'A -> B 1\nB -> C 1',
  '+--+--+\n|S   G|\n+--+--+',
  'not a map',
  // Large enough to be run by a worker.
  `${'.'.repeat(70)}\n`.repeat(70),
];

/** How often each kind of action comes up. */
const ODDS = {
  click: 28,
  tap: 10,
  drag: 16,
  key: 16,
  choose: 11,
  type: 7,
  play: 6,
  wheel: 2,
  paste: 2,
  resize: 1,
  reload: 1,
};
type Action = keyof typeof ODDS;

export class RestlessReader {
  readonly counts: Partial<Record<Action, number>> = {};
  /** The latest actions, to say what led to a failure. */
  readonly diary: string[] = [];
  readonly #page: Page;
  readonly #device: CDPSession;
  readonly #random: Random;
  /** Which figure has the reader's attention, from 0 to 1. */
  #place = 0;
  #crash?: Error;

  constructor(page: Page, device: CDPSession, seed: number) {
    this.#page = page;
    this.#device = device;
    this.#random = new Random(seed);
    page.on('pageerror', (error) => (this.#crash ??= error));
  }

  /** Call this before the visit. The reader does everything but leave the page. */
  static async enter(page: Page, seed: number) {
    page.on('filechooser', () => undefined);
    await page.addInitScript(() => {
      window.print = () => undefined;
      const stay = (event: Event) => {
        if (!(event.target as Element).closest('a, [aria-label="Open in the playground"]')) return;
        event.preventDefault();
        event.stopPropagation();
      };
      addEventListener('click', stay, true);
    });
    return new RestlessReader(page, await page.context().newCDPSession(page), seed);
  }

  async act(times: number, { mayReload }: { mayReload: boolean }) {
    const actions = (Object.keys(ODDS) as Action[])
      .filter((action) => mayReload || action !== 'reload')
      .flatMap((action) => Array<Action>(ODDS[action]).fill(action));
    for (let i = 0; i < times; i++) {
      if (this.#random.fraction() < 0.08) this.#place = this.#random.fraction();
      await this.perform(this.#oneOf(actions));
    }
  }

  async perform(action: Action) {
    // Stopping at once leaves the cause at the end of the diary.
    if (this.#crash) throw this.#crash;
    this.diary.push(action);
    this.diary.splice(0, this.diary.length - 40);
    // An action that found nothing to act on is not counted.
    if ((await this[action]()) !== false) this.counts[action] = (this.counts[action] ?? 0) + 1;
  }

  async click() {
    const box = await this.#find(BUTTONS);
    if (!box) return false;
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await Promise.all(
      Array.from({ length: this.#oneOf([1, 1, 1, 2, 3]) }, () => this.#stroke([centre])),
    );
  }

  async tap() {
    const box = await this.#find(SURFACES);
    return box ? this.#stroke([this.#pointIn(box)]) : false;
  }

  /** Some drags leave the figure, and some are interrupted by a key. */
  async drag() {
    const box = await this.#find(SURFACES);
    if (!box) return false;
    const points = [this.#pointIn(box), this.#pointIn(box, 150), this.#pointIn(box, 150)];
    await this.#stroke(points, this.#random.fraction() < 0.2 ? this.#oneOf(KEYS) : undefined);
  }

  async key() {
    if (this.#random.fraction() < 0.5)
      await this.#find('[tabindex="0"], .map-handle, [type=range]', 'focus');
    await this.#page.keyboard.press(this.#noted(this.#oneOf(KEYS)));
  }

  /** A select's list is not part of the page, so the choice is made by script. */
  async choose() {
    return Boolean(await this.#find('select', 'choose'));
  }

  async type() {
    const field = await this.#find('textarea, [type=text], [type=search], [type=number]', 'focus');
    if (!field) return false;
    const texts = { number: NUMBERS, textarea: MAPS }[field.type] ?? FORMULAS;
    const text = this.#noted(this.#oneOf(texts));
    await (text ? this.#page.keyboard.insertText(text) : this.#page.keyboard.press('Delete'));
    if (this.#random.fraction() < 0.7) await this.#page.keyboard.press('Enter');
  }

  /** Sets a figure playing, so that what follows happens during play. */
  async play() {
    const box = await this.#find('[aria-label=Play]');
    return box ? this.#stroke([this.#pointIn(box, -10)]) : false;
  }

  async wheel() {
    const box = await this.#find('.map');
    if (!box) return false;
    const turn = { deltaX: 0, deltaY: this.#oneOf([-900, -200, 300]) };
    await this.#device.send('Input.dispatchMouseEvent', {
      type: 'mouseWheel',
      ...this.#pointIn(box),
      ...turn,
    });
  }

  /** Pastes a text into the page, outside any field. */
  async offer(pasted: string) {
    await this.#page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
    }, pasted);
  }

  /** Closes whatever covers the page. */
  async putAway() {
    await expect(async () => {
      await this.#page.keyboard.press('Escape');
      expect(await this.#page.locator('dialog[open], [data-presenting]').count()).toBe(0);
    }).toPass({ timeout: 15_000 });
  }

  async paste() {
    await this.offer(this.#noted(this.#oneOf(MAPS)));
    await this.#page.locator('.account p').waitFor();
    if (await this.#page.locator('.refusal').isVisible()) await this.#page.keyboard.press('Escape');
    else await acceptReading(this.#page);
  }

  async resize() {
    // A window that fills the screen has no edge to pull.
    if (await this.#page.locator('[data-presenting]').count()) return false;
    await this.#page.setViewportSize({ width: this.#oneOf([390, 800, 1280, 1280]), height: 720 });
  }

  async reload() {
    await this.#page.reload();
    await expect(() => ready(this.#page)).toPass();
  }

  /** Events go out together, as from a hand that does not wait for the page. */
  async #stroke(points, key?: string) {
    const send = (type, point, buttons) =>
      this.#device.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        buttons,
        button: 'left',
        clickCount: 1,
      });
    const sent = [send('mousePressed', points[0], 1)];
    if (key) await this.#page.keyboard.press(this.#noted(key));
    sent.push(...points.slice(1).map((point) => send('mouseMoved', point, 1)));
    await Promise.all([...sent, send('mouseReleased', points.at(-1), 0)]);
  }

  async #find(selector: string, then?: 'focus' | 'choose') {
    const [which, option] = [this.#random.fraction(), this.#random.fraction()];
    const place = this.#random.fraction() < 0.06 ? undefined : this.#place;
    const found = await this.#page.evaluate(findInPage, {
      selector,
      then,
      place,
      which,
      option,
      nonsense: NONSENSE,
    });
    if (found) this.#noted(found.name);
    return found;
  }

  #pointIn({ x, y, width, height }, margin = 0) {
    const along = (from, size) =>
      Math.max(1, from - margin + this.#random.fraction() * (size + 2 * margin));
    return { x: along(x, width), y: along(y, height) };
  }

  #noted(detail: string) {
    this.diary[this.diary.length - 1] += ` ${JSON.stringify(detail.slice(0, 40))}`;
    return detail;
  }

  #oneOf<Item>(items: readonly Item[]) {
    return items[this.#random.below(items.length)];
  }
}

/** Runs in the page. Picks something that can be reached, in one figure or, with no `place`, anywhere. */
function findInPage({ selector, then, place, which, option, nonsense }) {
  const at = (items, share) => items[Math.floor(share * items.length)];
  const scope: HTMLElement =
    document.querySelector('dialog[open]') ??
    document.querySelector('[data-presenting]') ??
    (place === undefined
      ? document.body
      : (document.querySelector('.playground') ?? at(document.querySelectorAll('figure'), place)));
  const said =
    scope.matches('figure, .playground, .playground-dialog') && nonsense.exec(scope.textContent);
  if (said)
    throw new Error(
      `The page says: ${said.input.slice(Math.max(0, said.index - 80), said.index + 80)}`,
    );

  const reachable = [...scope.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility() && !each.closest('[inert]'),
  );
  const element = at(reachable, which);
  if (!element) return undefined;
  const { top, bottom } = element.getBoundingClientRect();
  // The site's header covers the top of the window.
  if (top < 70 || bottom > innerHeight)
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
  if (then === 'focus') {
    element.focus();
    element.select?.();
  }
  if (then === 'choose') {
    element.selectedIndex = Math.floor(option * element.length);
    element.dispatchEvent(new Event('change', { bubbles: true }));
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  const name = element.ariaLabel ?? (element.textContent.trim() || element.tagName);
  return {
    x,
    y,
    width,
    height,
    type: element.type,
    name: then === 'choose' ? `${name}: ${element.value}` : name,
  };
}
