// What a whole run does to each holder, which settles what a glance at one step cannot: whether
// [[0, 0], [1, 0]] is a queue of two cells, or a table of a 2×2 grid.
import { rememberLatest } from '../../remember.ts';
import type { Report, SentValue } from '../report.ts';

export interface Edits {
  count: number;
  shrinks: boolean;
  isOverwritten: boolean;
  /** The first value that each of its places had. */
  readonly originals: SentValue[];
  /** The first few items, or keys, that it ever had. */
  readonly earliest: SentValue[];
}

const EARLIEST = 48;

const remembered = rememberLatest<Report, Map<number, Edits>>();

/** By holder number. A holder that never changes is left out, as are the stack and its frames. */
export function editsIn(report: Report): ReadonlyMap<number, Readonly<Edits>> {
  return remembered(report, '', () => {
    const all = new Map<number, Edits>();
    for (const [, splices] of report.steps ?? []) {
      for (const [id, from, count, added] of splices) {
        const [kind, , items] = report.holders.at(id) ?? ['frame', '', []];
        if (id === 0 || kind === 'frame') continue;
        const stride = kind === 'dict' || kind === 'object' ? 2 : 1;
        const edits = all.get(id) ?? {
          count: 0,
          shrinks: false,
          isOverwritten: false,
          originals: [...items],
          earliest: items.slice(0, EARLIEST * stride).filter((_, i) => i % stride === 0),
        };
        all.set(id, edits);
        edits.count++;
        edits.shrinks ||= count > added.length;
        edits.isOverwritten ||= count > 0 && added.length > 0;
        added.forEach((item, i) => {
          if (from + i === edits.originals.length) edits.originals.push(item);
          if ((from + i) % stride === 0 && edits.earliest.length < EARLIEST)
            edits.earliest.push(item);
        });
      }
    }
    return all;
  });
}
