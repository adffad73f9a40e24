import { addSearch } from '../../engine/catalogue.ts';
import type { Grid } from '../../engine/maps/grid/grid.ts';
import { OBJECTIONS } from '../../engine/search/faults.ts';
import { SEQUELS, solve } from '../../engine/search/solve.ts';
import { TOPICS } from '../../engine/topics.ts';
import { Run } from '../../engine/trace/run.ts';
import { nearestCell } from './nearest.ts';
import { objectionToLines, Sight } from './sight.ts';
import { thetaStar } from './theta-star.ts';

declare module '../../engine/input-error.ts' {
  interface TopicFaults {
    'nearest-unsuited': object;
  }
}

TOPICS['any-angle'] = {
  algorithm: [thetaStar.name],
  smooth: [true],
  nearest: [true],
  controls: ['smooth', 'nearest'],
};
OBJECTIONS['any-angle-unsuited'] = OBJECTIONS['nearest-unsuited'] = true;
addSearch(thetaStar);

SEQUELS.smooth = {
  objection: objectionToLines,
  follow(solution, _, { problem, settings }) {
    if (!solution.found) return solution;
    const { nodes, cost } = new Sight(problem.map as Grid, settings).smooth(solution.path);
    const unsmoothed = { path: solution.path, cost: solution.cost };
    return { ...solution, path: nodes, cost, unsmoothed };
  },
};

/** The first search may still be recording, so this one leaves its arrays alone. */
class SecondRun extends Run {
  override reuseBuffers(): void {}
}

SEQUELS.nearest = {
  objection: ({ map }) =>
    map.kind === 'grid' || map.kind === 'maze' ? undefined : { code: 'nearest-unsuited' },
  follow(solution, search, { problem, settings, maxExpansions }) {
    // A search that gave up has not shown that the goal is out of reach.
    if (solution.found || solution.cutOff || solution.stopped || problem.goals.length === 0)
      return solution;
    const goals = [nearestCell(problem, settings, new Run(maxExpansions))];
    const choices = { ...settings, nearest: false, maxExpansions };
    const { found, path, cost } = solve(search, { ...problem, goals }, choices, new SecondRun());
    return found ? { ...solution, nearest: { path, cost } } : solution;
  },
};
