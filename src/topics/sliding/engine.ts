import { MAP_KINDS } from '../../engine/maps/map.ts';
import { OBJECTIONS } from '../../engine/search/faults.ts';
import { TOPICS } from '../../engine/topics.ts';
import { slidingKind } from './kind.ts';
import type { Sliding } from './puzzle.ts';

declare module '../../engine/maps/map.ts' {
  interface MapTypes {
    sliding: Sliding;
  }
}

TOPICS.sliding = { kind: ['sliding'] };
MAP_KINDS.sliding = slidingKind;
for (const code of ['unsolvable', 'needs-ida', 'too-far']) OBJECTIONS[`puzzle-${code}`] = true;
