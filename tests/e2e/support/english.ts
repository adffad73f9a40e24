import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { PSEUDOCODE_WORDS } from '../../unit/support/pseudocode-words.ts';

/** Names, keys and notation that every edition keeps. */
const KEPT =
  /^(Mazewise|English|Dijkstra|Theta|Bellman|Ford|Prim|Kruskal|Wilson|Python|TypeScript|JavaScript|Enter|Shift|Ctrl)$/;
/** What a reader types into a formula or an edge list, and the names of file formats. */
const SYNTAX =
  /\b(d[xy]|goal_[xy]|exact|misplaced|manhattan|letters|abs|min|max|sqrt|Pacman|Moving AI)\b|^(start|goal) [A-Z]$/gm;
const CONTROLS = '.island, .site-header, .site-footer, button, summary, .kicker';
const CODE = 'code, pre, kbd, .variables, textarea';
/** Romania's towns, which are not English. */
const TOWNS = readFileSync('content/maps/romania.txt', 'utf8').match(/(?<=^node )\w+/gm);

/** English words in a page's controls, figures, pseudocode and comments, stepped through. */
export async function englishIn(page: Page): Promise<string[]> {
  const { texts, lines, comments } = await page.evaluate(
    async ([controls, code]) => {
      const texts = new Set<string>();
      // A word ladder is a puzzle about English words, in any edition.
      const isLadder = (element) => element.closest('.island')?.querySelector('.letter-tiles');
      const note = (element, text) =>
        texts.add(isLadder(element) ? text.replace(/\b[a-z]{4}\b/g, '') : text);
      const read = (root) => {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
          const { parentElement, data } = walker.currentNode as Text;
          if (!parentElement.closest(`${code}, script, style`)) note(parentElement, data);
        }
        for (const element of root.querySelectorAll('*'))
          for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder'])
            note(element, element.getAttribute(name) ?? '');
      };
      document.querySelectorAll(controls).forEach(read);
      for (const scrubber of document.querySelectorAll<HTMLInputElement>('.scrubber')) {
        const last = Number(scrubber.max);
        for (const step of [0, 1, 2, 3, 4, 5, 6, 7, 8, Math.round(last / 2), last]) {
          scrubber.value = String(step);
          scrubber.dispatchEvent(new Event('input'));
          await Promise.resolve(); // Preact renders in a microtask.
          read(scrubber.closest('.island'));
        }
      }
      const textsOf = (selector) =>
        Array.from(document.querySelectorAll(selector), (each) => each.textContent);
      return {
        texts: [...texts, ...textsOf('svg text')],
        lines: textsOf('.pseudocode code, .numbered-line code'),
        comments: textsOf('.take-away :is(.comment, .triple-quoted-string)'),
      };
    },
    [CONTROLS, CODE],
  );
  const wordsOf = (text) => text.match(/[A-Za-z]*[a-z]{2}[A-Za-z]*/g) ?? [];
  const isEnglish = (word) => !KEPT.test(word) && !TOWNS.includes(word);
  return [
    ...texts.filter((text) => wordsOf(text.replace(SYNTAX, '')).some(isEnglish)),
    ...lines.filter((line) => wordsOf(line.replace(PSEUDOCODE_WORDS, '')).length > 0),
    // A comment may quote any name in its code, so each of its lines need only be in Chinese.
    ...comments
      .flatMap((comment) => comment.split('\n'))
      .filter((line) => wordsOf(line).length > 0 && !/\p{sc=Han}/u.test(line)),
  ];
}
