// Runs one algorithm on one size of map, and prints its time and memory as JSON.
import '../../../src/topics/all.ts';
import assert from 'node:assert';
import { ALGORITHMS } from '../../../src/engine/catalogue.ts';
import { mazeProblem } from '../../../src/engine/generate/recipe.ts';
import { scatterProblem } from '../../../src/engine/generate/scatter.ts';
import { solve } from '../../../src/engine/search/solve.ts';
import { median, timed } from './measure.ts';

const algorithm = ALGORITHMS.find(({ name }) => name === process.argv[2]);
const [side, rounds] = process.argv.slice(3).map(Number);

const arrayBytesNow = () => process.memoryUsage().arrayBuffers;
gc();
const before = arrayBytesNow();
const problem = algorithm.kind === 'search' && scatterProblem(side, side, 0.1, 1);

function run() {
  if (!problem) {
    const recipe = { width: side, height: side, seed: 1, loops: 0 };
    return mazeProblem(algorithm, recipe).map.cells.length;
  }
  const { found, expanded } = solve(algorithm, problem, { moves: 8 });
  assert(found);
  return expanded;
}

const first = timed(run);
const arrayBytes = arrayBytesNow() - before;
const times = [first.ms, ...Array.from({ length: rounds - 1 }, () => timed(run).ms)];
const peakBytes = 1024 * process.resourceUsage().maxRSS;
console.log(JSON.stringify({ ms: median(times), expanded: first.result, arrayBytes, peakBytes }));
