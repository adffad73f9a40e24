import type { SpecialWords } from '../../i18n/words.ts';
import type { HeapMoment } from './textbook-heap.ts';

type Sentences = SpecialWords['heap']['narration'];

export function narrateHeap(words: SpecialWords['heap'], moment: HeapMoment): string {
  const { heap, value, least, i, other } = moment;
  const [left, right] = [2 * i + 1, 2 * i + 2];
  return words.narration[sentenceFor(moment)]({
    ...{ value, least, top: heap[0] },
    ...{ slot: i, other, left, right },
    ...{ atSlot: heap[i], atOther: heap[other], atLeft: heap[left], atRight: heap[right] },
  });
}

/** A line with no cases has its sentence under its own label. */
function sentenceFor({ line, holds, i, size }: HeapMoment): keyof Sentences {
  const hasTwoChildren = 2 * i + 2 < size;
  switch (line) {
    case 'isLess':
      if (i === 0) return 'noParent';
      return holds ? 'mustRise' : 'inOrder';
    case 'fill':
      return size > 0 ? 'fill' : 'noGap';
    case 'hasChild':
      if (!holds) return 'noChild';
      return hasTwoChildren ? 'twoChildren' : 'oneChild';
    case 'child':
      return hasTwoChildren ? 'smallerChild' : 'onlyChild';
    case 'isSettled':
      return holds ? 'stays' : 'mustSink';
    case 'done':
      return size > 0 ? 'done' : 'emptied';
    default:
      return line;
  }
}
