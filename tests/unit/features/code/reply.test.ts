import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PROGRAM_LIMITS } from '../../../../src/engine/program/program.ts';
import { addPiece, piecesOf } from '../../../../src/features/code/sandbox/pieces.ts';
import { readReply } from '../../../../src/features/code/sandbox/reply.ts';

const returned = { holders: [['list', 'list', [1]]], result: [0], work: 3, output: '' };
const failed = { ...returned, failure: { kind: 'input', line: 2 } };

describe('a reply from the sandbox', () => {
  it.each([
    [[returned, returned], 2],
    [[returned, failed], 5],
  ])('has a report for each of the inputs, up to a failure', (reports, inputs) => {
    expect(readReply(JSON.stringify(reports), inputs)).toEqual(reports);
  });

  it.each([
    ['not text', [returned, returned]],
    ['not JSON', '[{'],
    ['not reports', JSON.stringify([returned, { ...returned, work: -1 }])],
    ...[[-1], [0.5], [0, 0], [], ['Many'], {}].map((result) => [
      `given the value ${JSON.stringify(result)}`,
      JSON.stringify([returned, { ...returned, result }]),
    ]),
    ['empty', '[]'],
    ['cut short', JSON.stringify([returned])],
    ['too many', JSON.stringify([returned, returned, failed])],
  ])('is a failure if it is %s', (_, reply) => {
    expect(readReply(reply, 2)).toMatchObject([
      { failure: { message: expect.stringContaining('damaged') }, work: 0 },
    ]);
  });

  it('may be as long as the limit, and no longer', () => {
    const longest = JSON.stringify([returned]).padEnd(PROGRAM_LIMITS.reply);
    expect(readReply(longest, 1)).toEqual([returned]);
    expect(readReply(`${longest} `, 1)[0].failure).toEqual({ kind: 'limit', limit: 'reply' });
  });

  it('gives the start of a crash as an exception', () => {
    const [{ failure }] = readReply({ name: 'RangeError', message: 'x'.repeat(5000) }, 1);
    expect(failure).toEqual({ kind: 'exception', name: 'RangeError', message: 'x'.repeat(1000) });
  });
});

describe('pieces', () => {
  const leaf = fc.oneof(fc.integer(), fc.string(), fc.constant(null));
  const { list } = fc.letrec((tie) => ({
    list: fc.array(fc.oneof({ maxDepth: 4 }, leaf, tie('list'), tie('record')), { maxLength: 6 }),
    record: fc.record({ a: tie('list'), b: leaf }, { noNullPrototype: true }),
  }));
  const valuesIn = (value) =>
    Object(value) === value ? Object.values(value).reduce((n, part) => n + valuesIn(part), 1) : 1;

  it('are small whatever the shape of the data, and add up to it', () => {
    const property = fc.property(list, fc.integer({ min: 3, max: 30 }), (whole, most) => {
      const copy = [];
      for (const piece of piecesOf(whole, most)) {
        expect(valuesIn(piece.items)).toBeLessThanOrEqual(2 * most);
        addPiece(copy, structuredClone(piece));
      }
      expect(copy).toEqual(whole);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
