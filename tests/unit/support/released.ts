// The tests named released.test.ts hold today's answers to those of commit 5bb9bbf, by digests in
// tests/fixtures/released. To remake those, check that commit out, copy in this file, those tests
// and maps.json as they were when the digests were added, and run `npx vitest run released -u`.
// Where a wrong answer is corrected, run the same command here, and check that only the digests
// which should change have done so.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

const fixture = (name) =>
  fileURLToPath(new URL(`../../fixtures/released/${name}`, import.meta.url));

/** The text of each lesson's map as it was released, so that a lesson is free to change its own. */
export const LESSON_MAPS = JSON.parse(readFileSync(fixture('maps.json'), 'utf8'));

const plain = (_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);

function digest(value) {
  return createHash('md5').update(JSON.stringify(value, plain)).digest('hex').slice(0, 12);
}

/** `results` are pairs of a name and anything that JSON can hold. */
export function expectAsReleased(file, results) {
  const lines = results.map(([name, result]) => `${digest(result)} ${name}\n`);
  return expect(lines.join('')).toMatchFileSnapshot(fixture(file));
}
