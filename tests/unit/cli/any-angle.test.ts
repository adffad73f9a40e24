import { expect, it } from 'vitest';
import { installPackage } from './installed.ts';

const { run, write } = installPackage();
const OPEN = 'S....\n.....\n.....\n....G';

it.each(['--smooth', '--algorithm theta-star'])('%s draws its line and lists its ends', (flags) => {
  const { stdout } = run(`solve - ${flags}`, OPEN);
  expect(stdout).toContain('S....\n.*...\n..**.\n....G\n\nStraight lines: 0,0 → 4,3');
  expect(stdout).toContain('found a path: 1 straight line, cost 5.');
});

it('says that the goal was not reached, and where it went instead', () => {
  expect(run('solve - --nearest', 'S..#G').stdout).toContain(
    'The goal was not reached. The nearest reachable cell is 2,0: 2 moves, cost 2.',
  );
  const { found, cost, path, nearest } = JSON.parse(
    run('solve - --nearest --smooth --json', 'S..#G').stdout,
  );
  expect([found, cost, path]).toEqual([false, null, []]);
  expect([nearest.cost, nearest.path.join(' ')]).toEqual([2, '0,0 2,0']);
});

it('measures the nearest hexagon between the centres of hexagons', () => {
  // The second row is shifted towards the goal.
  const nearest = (moves) =>
    JSON.parse(run(`solve - --nearest --json --moves ${moves}`, 'S.##G\n..###').stdout).nearest;
  expect([4, 6].map((moves) => nearest(moves).path.at(-1).join())).toEqual(['1,0', '1,1']);
});

it('does not check an any-angle search against costs by moves', () => {
  write('a.scen', 'version 1\n0\ta.map\t5\t4\t0\t0\t4\t0\t4\n');
  const { status, stderr } = run('check - a.scen --algorithm theta-star', OPEN);
  expect([status, stderr]).toEqual([2, expect.stringContaining('any-angle paths')]);
});
