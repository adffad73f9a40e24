import { expect, it } from 'vitest';
import { lastStep } from '../../../src/engine/trace/trace.ts';
import { narrateHeap } from '../../../src/features/heap/narrate-heap.ts';
import { heapAt, recordHeap } from '../../../src/features/heap/textbook-heap.ts';
import { heap as words } from '../../../src/i18n/en/special.ts';
import { forAll } from '../support/arbitraries.ts';
import * as fc from 'fast-check';

const ascending = (values) => values.toSorted((a, b) => a - b);

function momentsOf(opening, operations) {
  const trace = recordHeap(opening, operations);
  return Array.from({ length: lastStep(trace) + 1 }, (_, step) => heapAt(trace, step));
}

it('agrees with a sorted list, keeps its rule and has a sentence for every step', async () => {
  const scripts = fc.array(fc.option(fc.nat(9), { nil: 'take', freq: 3 }), { size: 'medium' });
  await forAll(
    fc.tuple(fc.array(fc.nat(9), { minLength: 1 }), scripts),
    ([values, script]) => {
      const list = [];
      const expected = [];
      for (const operation of [...values, ...script]) {
        if (operation === 'take' && list.length === 0) continue;
        const least = operation === 'take' ? list.shift() : NaN;
        if (operation !== 'take') list.push(operation);
        expected.push({ operation, least, left: [...list.sort((a, b) => a - b)] });
      }
      const moments = momentsOf(
        [],
        expected.map(({ operation }) => operation),
      );
      expected.forEach(({ least, left }, index) => {
        const end = moments.findLast(({ operation }) => operation === index);
        expect([end.least, ascending(end.heap)]).toEqual([least, left]);
        const isOutOfOrder = (value, slot) => value < end.heap[Math.ceil(slot / 2) - 1];
        expect(end.heap.filter(isOutOfOrder)).toEqual([]);
      });
      const sentences = moments.map((moment) => narrateHeap(words, moment));
      expect(sentences.join()).not.toMatch(/NaN|undefined/);
    },
    40,
  );
});

it('marks the lines that it runs, and counts each operation’s comparisons', () => {
  const moments = momentsOf([2, 5, 4], [3, 'take']);
  expect(moments.map(({ line, heap, comparisons }) => `${line} ${heap} ${comparisons}`)).toEqual([
    'add 2,5,4 0',
    'append 2,5,4,3 0',
    'isLess 2,5,4,3 1',
    'rise 2,3,4,5 1',
    'isLess 2,3,4,5 2',
    'take 2,3,4,5 0',
    'least 2,3,4,5 0',
    'fill 5,3,4 0',
    'hasChild 5,3,4 0',
    'child 5,3,4 1',
    'isSettled 5,3,4 2',
    'sink 3,5,4 2',
    'hasChild 3,5,4 2',
    'done 3,5,4 2',
  ]);
});
