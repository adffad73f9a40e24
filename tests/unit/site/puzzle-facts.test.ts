import { expect, it } from 'vitest';
import { challengeIsland } from '../../../src/features/lab/spec.ts';
import { search, verdict } from '../../../src/site/facts/index.ts';

const hard = { map: 'gallery-eight', from: '724/5_6/831', to: '_12/345/678' };

it('names positions and words in the facts', () => {
  const { moves, h } = search('a-star', hard);
  expect([moves, h('724/5_6/831')]).toEqual([26, 18]);
  const from = '1,2,3,4/5,6,7,8/9,10,11,12/_,13,14,15';
  expect(search('ida-star', { map: 'gallery-fifteen', from })).toMatchObject({
    moves: 3,
    path: expect.arrayContaining([from]),
  });
  expect(search('bfs', { map: 'gallery-ladder', from: 'cat', to: 'cot' }).path).toEqual([
    'cat',
    'cot',
  ]);
});

it('gives the position that a heuristic overestimates most, but not on a 4×4', () => {
  const { judged, worst } = verdict({ ...hard, heuristic: '2 * manhattan' });
  expect(judged).toBe(181_440);
  expect(search('a-star', { ...hard, from: worst.name }).moves).toBe(worst.exact);
  expect(() => verdict({ map: 'gallery-fifteen' })).toThrow('too many states');
});

it('checks a challenge on a puzzle', () => {
  const challenge = {
    ...hard,
    heuristic: 'misplaced',
    target: { admissible: true, expandedBelow: 2000 },
  };
  expect(() => challengeIsland({ ...challenge, solution: { heuristic: '2 * manhattan' } })).toThrow(
    'the target: admissible.',
  );
  expect(() =>
    challengeIsland({
      ...challenge,
      map: 'gallery-fifteen',
      from: undefined,
      to: undefined,
      solution: {},
    }),
  ).toThrow('needs a verdict');
});
