import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const tokens = readFileSync('src/styles/tokens.css', 'utf8');
const FILLS = ['ground', 'done', 'frontier', 'current'];

/** Each mark, with the fills that it must stand out from. */
const MARKS = {
  arrow: FILLS,
  text: FILLS,
  'frontier-edge': ['ground', 'done', 'frontier'],
  'current-edge': FILLS,
  'done-edge': ['ground', 'done'],
  next: ['ground', 'done'],
  path: ['ground', 'done'],
  wall: ['ground', 'done'],
  start: ['ground'],
  goal: ['ground'],
  fault: ['ground', 'done'],
  edge: ['ground'],
};

/** WCAG's relative luminance. */
function luminance(ink, theme) {
  const colour = new RegExp(`--map-${ink}: light-dark\\(#(\\w+), #(\\w+)`).exec(tokens)[theme];
  const [red, green, blue] = colour
    .match(/../g)
    .map((hex) => parseInt(hex, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each(Object.entries({ light: 1, dark: 2 }))('in the %s theme', (_, theme) => {
  it.each(Object.entries(MARKS))('%s stands out from what it is drawn on', (mark, fills) => {
    for (const fill of fills) {
      const both = [mark, fill].map((ink) => luminance(ink, theme) + 0.05);
      const ratio = Math.max(...both) / Math.min(...both);
      expect(ratio, `on ${fill}`).toBeGreaterThanOrEqual(mark === 'text' ? 4.5 : 3);
    }
  });
});
