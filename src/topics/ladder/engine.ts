import { MAP_KINDS } from '../../engine/maps/map.ts';
import { OBJECTIONS } from '../../engine/search/faults.ts';
import { TOPICS } from '../../engine/topics.ts';
import { ladderKind } from './kind.ts';
import type { Ladder } from './ladder.ts';

declare module '../../engine/maps/map.ts' {
  interface MapTypes {
    ladder: Ladder;
  }
}

TOPICS.ladder = { kind: ['ladder'] };
MAP_KINDS.ladder = ladderKind;
OBJECTIONS['ladder-too-many-moves'] = true;
