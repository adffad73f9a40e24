import assert from 'node:assert';
import rot from 'rot-js';
import { GENERATORS } from '../../src/engine/catalogue.ts';
import { backtracker } from '../../src/engine/generate/backtracker.ts';
import { generate } from '../../src/engine/generate/generator.ts';
import { mazeProblem } from '../../src/engine/generate/recipe.ts';
import { wilson } from '../../src/engine/generate/wilson.ts';
import { dijkstra } from '../../src/engine/search/dijkstra.ts';
import { solve } from '../../src/engine/search/solve.ts';
import { Run } from '../../src/engine/trace/run.ts';
import { figure, median, printTable, timed } from './support/measure.ts';

const SIDE = 1000;
const SEEDS = [1, 2, 3, 4, 5, 6, 7];

const made = [];

function ours(seed) {
  const recipe = { width: SIDE, height: SIDE, seed, loops: 0 };
  const { ms, result } = timed(() => mazeProblem(backtracker, recipe));
  made.push(result);
  return ms;
}

/** Its walls are tiles, so as many cells take a grid twice as wide, and one more. */
function eller(seed) {
  const side = 2 * SIDE + 1;
  rot.RNG.setSeed(seed);
  let open = 0;
  const { ms } = timed(() =>
    new rot.Map.EllerMaze(side, side).create((_x, _y, isWall) => (open += 1 - isWall)),
  );
  assert(open >= 2 * SIDE ** 2 - 1);
  return ms;
}

const rounds = SEEDS.map((seed) => [ours, eller].map((carve) => (gc(), carve(seed))));
// Checked last: a search shares code with the carver, and would change how that is compiled.
for (const maze of made) assert.equal(solve(dijkstra, { ...maze, goals: [] }).expanded, SIDE ** 2);
const [ourTime, theirTime] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
printTable(`A ${SIDE}×${SIDE} maze, ms`, [{ backtracker: ourTime, 'rot-js Eller': theirTime }]);
console.log(`The backtracker, against Eller: ${figure(theirTime / ourTime)}×`);

const rows = GENERATORS.map((generator) => {
  const times = SEEDS.map((seed) => (gc(), timed(() => generate(generator, made[0].map, seed)).ms));
  return { generator: generator.name, 'median ms': median(times), slowest: Math.max(...times) };
});
printTable('Every generator, in one process', rows);

const wanders = SEEDS.map((seed) => {
  let steps = 0;
  const run = Object.assign(new Run(), { at: (line) => (steps += line === 'wander') });
  generate(wilson, made[0].map, seed, run);
  return steps / SIDE ** 2;
});
console.log(`Wilson's random steps for each cell, by seed: ${wanders.map(figure).join(', ')}`);
