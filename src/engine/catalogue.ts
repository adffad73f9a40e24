import { backtracker } from './generate/backtracker.ts';
import { division } from './generate/division.ts';
import type { Generator } from './generate/generator.ts';
import { kruskal } from './generate/kruskal.ts';
import { prim } from './generate/prim.ts';
import { wilson } from './generate/wilson.ts';
import type { AnyAlgorithm, Recording } from './recording.ts';
import { aStar } from './search/a-star.ts';
import { bfs } from './search/bfs.ts';
import { dfs } from './search/dfs.ts';
import { dijkstra } from './search/dijkstra.ts';
import { greedy } from './search/greedy.ts';
import type { Mistake } from './search/mistake.ts';
import type { Search } from './search/search.ts';
import type { Sorter } from './search/sorter.ts';
import type { Display } from './trace/display.ts';

// Topics add to these lists, so read them when they are needed, and not as a module loads.
export const SEARCHES: Search[] = [dfs, bfs, dijkstra, greedy, aStar];
/** Searches that are wrong on purpose. The site runs them; the command line does not. */
export const MISTAKES: Mistake[] = [];
export const GENERATORS: readonly Generator[] = [backtracker, prim, kruskal, wilson, division];
const SORTERS: Sorter[] = [];
export const ALGORITHMS: AnyAlgorithm[] = [...SEARCHES, ...GENERATORS];

/** The order of the menus, whatever order topics load in. Any other follows these, in its own list. */
const MENU = `dfs bfs dijkstra greedy a-star bidirectional jump-point iddfs ida-star bellman-ford
  stop-when-queued never-reopen mark-on-push mark-on-removal add-h-into-g stop-at-first-meeting`.split(
  /\s+/,
);

export const addSearch = (search: Search): void => addTo(SEARCHES, search);
export const addMistake = (mistake: Mistake): void => addTo(MISTAKES, mistake);
export const addSorter = (sorter: Sorter): void => addTo(SORTERS, sorter);

function addTo<Listed extends AnyAlgorithm>(list: Listed[], algorithm: Listed): void {
  const placeOf = ({ name }: Listed): number =>
    MENU.includes(name) ? MENU.indexOf(name) : MENU.length;
  list.push(algorithm);
  list.sort((a, b) => placeOf(a) - placeOf(b));
  ALGORITHMS.splice(0, Infinity, ...SEARCHES, ...GENERATORS, ...SORTERS, ...MISTAKES);
}

/** For a name that is known to be in the catalogue, as every name in a set-up is. */
export function algorithmNamed(name: string): AnyAlgorithm {
  return ALGORITHMS.find((algorithm) => algorithm.name === name) as AnyAlgorithm;
}

export function generatorNamed(name: string): Generator {
  return algorithmNamed(name) as Generator;
}

/** What `auto` stands for under an algorithm that has its own meaning for it. */
export function presetOf(name: string): string | undefined {
  return (algorithmNamed(name) as Search).preset;
}

/** What the algorithm behind a recording shows. */
export function displayOf({ algorithm }: Recording): Display {
  return algorithmNamed(algorithm).display;
}
