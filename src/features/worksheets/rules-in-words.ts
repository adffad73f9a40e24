import { algorithmNamed } from '../../engine/catalogue.ts';
import type { RunChoice } from '../../engine/document/setup.ts';
import { formulaOf, heuristicFor } from '../../engine/heuristics/heuristic.ts';
import { WALL } from '../../engine/maps/grid/grid.ts';
import {
  type AnyMap,
  hasCells,
  hasDiagonals,
  kindOf,
  nodeName,
  type Problem,
  sidesOf,
} from '../../engine/maps/map.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Search } from '../../engine/search/search.ts';
import type { SearchSettings } from '../../engine/search/settings.ts';
import { num } from '../../i18n/numbers.ts';
import type { SheetWords } from '../../i18n/words.ts';

/** Beyond this, a list of edges would not fit on the page. */
const MOST_LISTED = 80;

/** A run's rules in sentences: those of the map's moves, and those of the search. */
export function rulesInWords(
  { algorithm, settings }: RunChoice,
  { map, goals }: Problem,
  { sheetRules: words, locale }: SheetWords,
): { moving: string[]; searching: string[] } {
  const { uses, minimises, isBackward } = algorithmNamed(algorithm) as Search;
  const { order, ties, repeats, weight } = settings;
  const joined = (...sentences: (string | false)[]): string[] => {
    const text = sentences.filter(Boolean).join(locale === 'zh' ? '' : ' ');
    return text ? [text] : [];
  };
  const moving = hasCells(map)
    ? joined(
        map.kind === 'grid' && map.costs.some((cost) => cost !== WALL && cost !== 1)
          ? words.terrain
          : words.unitMoves,
        words.sides(sidesOf(map, settings)),
        hasDiagonals(map, settings) &&
          words.diagonals(settings.cutCorners, settings.diagonalCost === 1 ? '1' : '√2'),
      )
    : joined(
        kindOf(map).hasOneWayEdge?.(map) ? words.oneWay : words.twoWay,
        order === 'alphabetical' ? words.byName : words.asListed,
      );

  const f = weight === 1 ? 'g + h' : `g + ${num(weight)}·h`;
  const hasH = uses.includes('heuristic');
  const repeatRule = repeats === 'update' && minimises !== 'cost' ? 'once' : repeats;
  const searching = [
    ...joined(
      words.takes[algorithm]?.(f, settings.depthLimit) ?? words.followCode,
      isBackward === true && words.backward,
      uses.includes('ties') && words.ties[ties === 'nearest' && !hasH ? 'fifo' : ties],
      uses.includes('goalTest') && goals.length > 0 && words.goalTest[settings.goalTest],
    ),
    ...joined(
      uses.includes('repeats') && words.repeats[repeatRule],
      uses.includes('reopen') && repeats === 'update' && words.reopen(settings.reopen),
    ),
  ];
  return { moving, searching };
}

/** What a small picture may not show: a network's edges in their order, and h. */
export function givensInWords(
  { algorithm, problem, settings }: Recording,
  { sheetRules: words }: SheetWords,
): string[] {
  const { map } = problem;
  const hasH = (algorithmNamed(algorithm) as Search).uses.includes('heuristic');
  if (map.kind !== 'network') {
    return hasH ? [words.h(hasFormula(map, settings) ? formulaOf(map, settings) : undefined)] : [];
  }
  if (map.edges.length > MOST_LISTED) return [];
  const edges = map.edges.map(
    ({ from, to, cost, oneWay }) =>
      `${nodeName(map, from)}${oneWay ? '→' : '–'}${nodeName(map, to)} ${num(cost)}`,
  );
  if (!hasH) return [words.edges(edges)];
  const h = heuristicFor(problem, settings);
  return [
    words.edges(edges),
    words.estimates(map.nodes.map(({ name }, i) => `${name} ${num(h(i))}`)),
  ];
}

/** Whether a student can work h out from the distances to the goal. */
export function hasFormula(map: AnyMap, settings: SearchSettings): boolean {
  return /\bd[xy]\b/.test(formulaOf(map, settings));
}
