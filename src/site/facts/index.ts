// All that lessons may import as `@facts`: numbers for the prose, from the runs that the figures
// show. Each function takes a figure's own props, and gives nodes by the names that readers see.
// docs/writing-lessons.md describes them.
export { num } from '../../i18n/numbers.ts';
export { claim } from './claim.ts';
export { landmarks, verdict } from './heuristics.ts';
export { cellUnder, heapAfter } from './hood.ts';
export { carve, graph, sort } from './maps.ts';
export { relaxation } from './rounds.ts';
export { fromEverywhere, scanned, search, tally } from './searches.ts';
