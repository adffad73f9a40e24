import '../../src/topics/all.ts';
import { SEARCHES } from '../../src/engine/catalogue.ts';
import { inOwnProcess, printBudget, printTable } from './support/measure.ts';

const measure = (name, side, rounds) => inOwnProcess('one-size', name, side, rounds);

for (const name of ['a-star', 'backtracker']) {
  const rows = [200, 500, 1000, 2000].map((side) => {
    const { ms, expanded, arrayBytes } = measure(name, side, side < 1000 ? 21 : 5);
    return {
      size: `${side}×${side}`,
      expanded,
      ms,
      'ns an expansion': (1e6 * ms) / expanded,
      'array bytes a cell': arrayBytes / side ** 2,
    };
  });
  printTable(`How ${name} scales`, rows);
}

// A search in rounds would only reach its limit on a map of this size, and Theta* needs even ground.
const peaks = SEARCHES.filter(({ rounds, isAnyAngle }) => !rounds && !isAnyAngle).map(
  ({ name }) => {
    const { ms, expanded, peakBytes } = measure(name, 2048, 1);
    return { search: name, expanded, ms, 'peak MB': peakBytes / 1e6 };
  },
);
printTable('Solving 2048×2048 once, unrecorded', peaks);
const highest = Math.max(...peaks.map((row) => row['peak MB']));
printBudget('The whole process, at its largest', highest, { most: 400, unit: ' MB' });
