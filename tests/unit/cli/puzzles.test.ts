import { expect, it } from 'vitest';
import { installPackage } from './installed.ts';

const { run } = installPackage();

it('prints a sliding puzzle’s moves', () => {
  const { stdout } = run('solve -', '123/_45');
  expect(stdout).toContain('      123/_45\n 4 ←  123/4_5\n 5 ←  123/45_\n');
  expect(stdout).toContain('2 moves');
});

it('explains a position that cannot be solved', () => {
  expect(run('solve -', '213/45_').stderr).toContain('1 pair of tiles');
});

it('takes another start on a 4×4, and gives it no verdict', () => {
  const from = '1,2,3,4/5,6,7,8/9,10,11,12/_,13,14,15';
  const { stdout } = run(
    `solve - --json --table --algorithm ida-star --from ${from}`,
    '1,2,3,4/5,6,7,8/9,10,11,12/13,14,_,15',
  );
  const { cost, path, heuristic } = JSON.parse(stdout);
  expect([cost, path[0], heuristic]).toEqual([3, from, undefined]);
});

it('prints a ladder’s words', () => {
  expect(run('solve -', 'cat to dog').stdout).toMatch(/^cat → \w+ → \w+ → dog\n/);
});
