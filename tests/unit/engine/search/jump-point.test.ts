import { describe, expect, it } from 'vitest';
import { recordWithFindings } from '../../../../src/engine/findings.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { openGrid, WALL } from '../../../../src/engine/maps/grid/grid.ts';
import { walledMaze } from '../../../../src/engine/maps/maze/maze.ts';
import { jumpPoint } from '../../../../src/topics/jump-point/jump-point.ts';
import { fillIn } from '../../../../src/topics/jump-point/jumps.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import { describeFault } from '../../../../src/i18n/en/file-faults.ts';
import { cornerToCorner, expansionOrder, grid, namesOf, network } from '../../support/cases.ts';
import { range } from '../../support/oracle.ts';

const moves = 8;

it('crosses open ground with one turn, and fills the path in', () => {
  const problem = cornerToCorner(6, 3);
  expect(expansionOrder(jumpPoint, problem, { moves })).toBe('A1 C3 F3');
  expect(namesOf(problem, solve(jumpPoint, problem, { moves }).path)).toBe('A1 B2 C3 D3 E3 F3');
});

it('stops just past the end of a wall, since it may not cut the corner', () => {
  expect(expansionOrder(jumpPoint, grid('S..../###../G....'), { moves })).toBe('A1 D1 D3 A3');
});

it('drops the loop where one jump crosses another', () => {
  const problem = cornerToCorner(4, 3);
  expect(namesOf(problem, fillIn(4, [4, 7, 3, 1, 9]))).toBe('A2 B2 B3');
});

it('follows a path far longer than the call stack is deep', () => {
  const [width, height] = [301, 301];
  const map = openGrid(width, height);
  for (const row of range(150)) {
    const first = (2 * row + 1) * width + (row % 2);
    map.costs.fill(WALL, first, first + width - 1);
  }
  const { path } = solve(jumpPoint, { map, start: 0, goals: [width * height - 1] }, { moves });
  expect(path).toHaveLength(151 * width + 150);
});

it('is judged as a search that reopens, whatever was set for A*', () => {
  const settings = { ...DEFAULT_SETTINGS, moves, heuristic: 'x == 1 ? exact : 0', reopen: false };
  const { appraisal } = recordWithFindings(jumpPoint, { problem: grid('S....G'), settings });
  expect(appraisal.verdict).toMatchObject({ admissible: true, consistent: false, bound: 1 });
});

describe('says why it does not apply, and what to change', () => {
  const open = grid('S.G');
  const wet = { ...open, map: { ...open.map, water: Uint8Array.of(0, 0, 1) } };
  it.each([
    ['4-way moves', open, 4, /needs diagonal moves.*Set moves to 8/],
    ['uneven costs', grid('S3G'), 8, /cost the same.*Give every open cell one cost/],
    ['water', wet, 8, /Remove the water/],
    ['a maze', { ...open, map: walledMaze(3, 1) }, 8, /this is a maze.*Use a grid/],
    ['a network', network('S G 1'), 8, /a network has none.*Use a grid/],
    ['no goal', { ...open, goals: [] }, 8, /Place a goal/],
  ])('given %s', (_, problem, moves, words) => {
    expect(describeFault(faultIn(() => solve(jumpPoint, problem, { moves })))).toMatch(words);
  });
});
