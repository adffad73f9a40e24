import { backtracker } from './generate/backtracker.ts';
import { division } from './generate/division.ts';
import type { Generator } from './generate/generator.ts';
import { kruskal } from './generate/kruskal.ts';
import { prim } from './generate/prim.ts';
import { wilson } from './generate/wilson.ts';
import { addHIntoG, neverReopen, stopWhenQueued } from './mistakes/best-first-mistakes.ts';
import { markOnPush } from './mistakes/mark-on-push.ts';
import { markOnRemoval } from './mistakes/mark-on-removal.ts';
import type { Mistake } from './mistakes/mistake.ts';
import { stopAtFirstMeeting } from './mistakes/stop-at-first-meeting.ts';
import type { AnyAlgorithm, Recording } from './recording.ts';
import { aStar } from './search/a-star.ts';
import { bellmanFord } from './search/bellman-ford.ts';
import { bfs } from './search/bfs.ts';
import { bidirectional } from './search/bidirectional.ts';
import { idaStar, iddfs } from './search/deepening.ts';
import { dfs } from './search/dfs.ts';
import { dijkstra } from './search/dijkstra.ts';
import { greedy } from './search/greedy.ts';
import { jumpPoint } from './search/jump-point.ts';
import type { Search } from './search/search.ts';
import { topological } from './search/topological.ts';
import type { Display } from './trace/display.ts';

export const SEARCHES: Search[] = [
  dfs,
  bfs,
  dijkstra,
  greedy,
  aStar,
  bidirectional,
  jumpPoint,
  iddfs,
  idaStar,
  bellmanFord,
];
/** Searches that are wrong on purpose. The site runs them; the command line does not. */
export const MISTAKES: Mistake[] = [
  stopWhenQueued,
  neverReopen,
  markOnPush,
  markOnRemoval,
  addHIntoG,
  stopAtFirstMeeting,
];
export const GENERATORS: readonly Generator[] = [backtracker, prim, kruskal, wilson, division];
export const ALGORITHMS: AnyAlgorithm[] = [...SEARCHES, ...GENERATORS, topological, ...MISTAKES];

/** Adds a topic's search, after the others in the menus. */
export function addSearch(search: Search): void {
  ALGORITHMS.splice(SEARCHES.length, 0, search);
  SEARCHES.push(search);
}

export function addMistake(mistake: Mistake): void {
  ALGORITHMS.push(mistake);
  MISTAKES.push(mistake);
}

/** For a name that is known to be in the catalogue, as every name in a set-up is. */
export function algorithmNamed(name: string): AnyAlgorithm {
  return ALGORITHMS.find((algorithm) => algorithm.name === name) as AnyAlgorithm;
}

export function generatorNamed(name: string): Generator {
  return algorithmNamed(name) as Generator;
}

/** What the algorithm behind a recording shows. */
export function displayOf({ algorithm }: Recording): Display {
  return algorithmNamed(algorithm).display;
}
