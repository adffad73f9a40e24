// The menu of algorithms. The build lists it, so that the page need not load them all to offer them.
import { ALGORITHMS } from '../../engine/catalogue.ts';
import type { KindName, Problem } from '../../engine/maps/map.ts';
import type { AnyAlgorithm } from '../../engine/recording.ts';
import { isMistake } from '../../engine/search/mistake.ts';
import { DEFAULT_SETTINGS, type SearchSettings } from '../../engine/search/settings.ts';
import { topicsIn } from '../../engine/topics.ts';
import type { ToolWords } from '../../i18n/words.ts';

export interface MenuEntry {
  readonly name: string;
  readonly title: string;
  readonly kind: AnyAlgorithm['kind'];
  readonly group: keyof ToolWords['playground']['runs']['groups'];
  /** What must be loaded before it can run. */
  readonly topics: readonly string[];
  /** The kinds of map that it can run on. */
  readonly maps: readonly KindName[];
}

/** `samples` has a problem on each kind of map. */
export function menuOf(samples: readonly Problem[], { algorithms }: ToolWords): MenuEntry[] {
  return ALGORITHMS.map((algorithm) => {
    const { name, kind } = algorithm;
    const suited = samples.filter((problem) => suits(algorithm, problem, DEFAULT_SETTINGS));
    return {
      name,
      kind,
      title: algorithms[name].title,
      group: isMistake(algorithm) ? 'mistake' : kind,
      topics: topicsIn({ algorithm: name }),
      maps: [...new Set(suited.map(({ map }) => map.kind))],
    };
  });
}

/** An algorithm that has been loaded can speak for itself, and for this very map. */
export function isOffered(entry: MenuEntry, problem: Problem, settings: SearchSettings): boolean {
  const loaded = ALGORITHMS.find(({ name }) => name === entry.name);
  return loaded ? suits(loaded, problem, settings) : entry.maps.includes(problem.map.kind);
}

/** Whether an algorithm could run on this kind of map, given the right settings. */
function suits(algorithm: AnyAlgorithm, problem: Problem, settings: SearchSettings): boolean {
  const { kind } = problem.map;
  if (algorithm.kind !== 'search')
    return kind === (algorithm.kind === 'generator' ? 'maze' : 'network');
  if (algorithm.isAnyAngle) return !algorithm.objection?.(problem, settings);
  const objection = algorithm.objection?.(problem, DEFAULT_SETTINGS);
  const because = objection && 'because' in objection && objection.because;
  return because !== kind && because !== 'kind';
}
