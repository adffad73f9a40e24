import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import { remedyFor } from '../../../../src/engine/heuristics/remedy.ts';
import { judge } from '../../../../src/engine/heuristics/verdict.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { forAll, grids, problemsOn } from '../../support/arbitraries.ts';

function remedy(problem, choices) {
  const settings = { ...DEFAULT_SETTINGS, ...choices };
  return remedyFor({ problem, settings }, judge(problem, settings));
}

const ROOM = readMap('S...\n..#.\n...G').problem;
const ROAD = readMap('S,0.5,0.5,1\n1,0.5,0.5,G').problem;

test.each([
  [ROOM, { moves: 8, heuristic: 'manhattan' }, 'diagonals'],
  [ROOM, { moves: 8, heuristic: 'dy + dx', weight: 2 }, 'diagonals'],
  [ROOM, { moves: 8, heuristic: 'octile', weight: 1.5 }, 'weight'],
  [ROOM, { moves: 8, heuristic: 'dx^2 + dy^2' }, 'too-high'],
  [ROOM, { heuristic: 'manhattan + 1' }, 'too-high'],
  [ROOM, { heuristic: 'manhattan' }, undefined],
  [ROAD, { heuristic: 'manhattan' }, 'cheap-ground'],
  [ROAD, { heuristic: '3 * manhattan' }, 'too-high'],
  [
    readMap(readFileSync('content/maps/inconsistent.txt')).problem,
    { reopen: false },
    'no-reopening',
  ],
  [readMap(readFileSync('content/maps/negative-edge.txt')).problem, {}, undefined],
])('case %# is put down to its cause', (problem, choices, cause) => {
  expect(remedy(problem, choices)?.cause).toBe(cause);
});

test('on a grid, whatever loses the guarantee has a remedy that brings it back', async () => {
  const choices = fc.record({
    moves: fc.constantFrom(4, 8),
    heuristic: fc.constantFrom('auto', 'manhattan', 'octile', 'dx * dy', 'x > 1 ? exact : 0', '2'),
    weight: fc.constantFrom(0.5, 1, 1.2, 3),
    reopen: fc.boolean(),
  });
  await forAll(
    fc.tuple(problemsOn(grids), choices),
    ([problem, chosen]) => {
      const mended = { ...DEFAULT_SETTINGS, ...chosen, ...remedy(problem, chosen)?.change };
      expect(judge(problem, mended).bound).toBe(1);
    },
    1000,
  );
});
