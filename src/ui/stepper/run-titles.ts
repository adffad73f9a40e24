import { algorithmNamed, presetOf } from '../../engine/catalogue.ts';
import type { RunChoice, Setup } from '../../engine/document/setup.ts';
import { isFormula } from '../../engine/heuristics/heuristic.ts';
import { fittingPreset } from '../../engine/heuristics/presets.ts';
import { type AnyMap, hasCells } from '../../engine/maps/map.ts';
import { follows, settingsUnder } from '../../engine/search/rules.ts';
import type { SearchSettings } from '../../engine/search/settings.ts';
import { num } from '../../i18n/numbers.ts';
import type { Words } from '../../i18n/words.ts';

/** Names each run by its algorithm, and by whatever sets it apart from others of the same one. */
export function runTitles({ problem, runs }: Setup, { algorithms, ui }: Words): string[] {
  const words = ui.settings;
  return runs.map(({ algorithm: name, settings }) => {
    const { heuristic, weight, moves, order, ties, reopen } = settings;
    const traits: Record<keyof SearchSettings, string> = {
      heuristic:
        heuristic === 'auto'
          ? words.auto(
              words.presets[fittingPreset(problem.map, { ...settings, preset: presetOf(name) })],
            )
          : Object.hasOwn(words.presets, heuristic)
            ? words.presets[heuristic]
            : heuristic,
      weight: `w = ${num(weight)}`,
      moves: words.ways(moves),
      order:
        order === 'alphabetical'
          ? words.tieRules[order]
          : hasCells(problem.map)
            ? order
            : words.asListed,
      ties: words.tieRules[ties],
      reopen: reopen ? words.reopening : words.noReopening,
      repeats: words.repeatRules[settings.repeats],
      goalTest: words.goalTests[settings.goalTest],
      cutCorners: words.corners(settings.cutCorners),
      diagonalCost: `${words.diagonalCost} ${settings.diagonalCost === 1 ? 1 : '√2'}`,
      depthLimit: `${words.depthLimit} ${settings.depthLimit ?? words.noLimit}`,
      smooth: words.smoothed,
      nearest: words.orNearest,
      rules: words.ruleNames[settings.rules ?? 'own'],
    };
    // A run keeps the settings of the algorithm that it had before, though they now do nothing.
    const algorithm = algorithmNamed(name);
    const uses = algorithm.kind === 'search' ? algorithm.uses : [];
    const twins = runs.filter((other) => other.algorithm === name);
    const ofCourse =
      settings.rules && follows(settings, name) ? settingsUnder(settings.rules, name) : {};
    const distinct = ([...uses, 'moves', 'order', 'cutCorners', 'diagonalCost'] as const)
      // The name of a course says all of its settings.
      .filter((setting) => !(setting in ofCourse))
      .filter((setting) => twins.some((other) => other.settings[setting] !== settings[setting]))
      .map((setting) => traits[setting]);
    if (algorithm.kind === 'search') {
      if (settings.smooth) distinct.push(traits.smooth);
      if (settings.nearest && twins.some((other) => !other.settings.nearest))
        distinct.push(traits.nearest);
    }
    const { title } = algorithms[name];
    if (settings.rules && algorithm.kind === 'search')
      distinct.unshift(follows(settings, name) ? traits.rules : words.changedRules(traits.rules));
    return distinct.length ? `${title} (${distinct.join(', ')})` : title;
  });
}

/** A heuristic that the reader typed, for places that have no formula bar to show it. */
export function typedHeuristic(
  map: AnyMap,
  { algorithm: name, settings }: RunChoice,
): string | undefined {
  const algorithm = algorithmNamed(name);
  const uses = algorithm.kind === 'search' ? algorithm.uses : [];
  const { heuristic, weight } = settings;
  if (!uses.includes('heuristic') || !isFormula(map, heuristic)) return undefined;
  return uses.includes('weight') && weight !== 1
    ? `h = ${heuristic}, w = ${num(weight)}`
    : `h = ${heuristic}`;
}
