import type { Setup } from '../../engine/document/setup.ts';
import { InputError } from '../../engine/input-error.ts';
import { aStar } from '../../engine/search/a-star.ts';
import { DEFAULT_SETTINGS } from '../../engine/search/settings.ts';
import { topicsIn } from '../../engine/topics.ts';

/**
 * A set-up that needs no topic, since a saved program must open without any. A program runs in place
 * of the algorithm, so only a topic's map is refused.
 */
export function forPrograms(setup: Setup): Setup {
  const { moves, order, cutCorners, diagonalCost } = setup.runs[0].settings;
  if (topicsIn({ map: setup.problem.map, moves }).length > 0)
    throw new InputError({ code: 'not-for-programs' });
  if (topicsIn(setup.runs).length === 0) return setup;
  const settings = { ...DEFAULT_SETTINGS, moves, order, cutCorners, diagonalCost };
  return { ...setup, runs: [{ algorithm: aStar.name, settings }] };
}
