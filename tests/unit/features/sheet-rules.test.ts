import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS as settings } from '../../../src/engine/search/settings.ts';
import { rulesInWords } from '../../../src/features/worksheets/rules-in-words.ts';
import * as words from '../../../src/i18n/en/tools.ts';
import { grid } from '../support/cases.ts';

const rulesOf = (algorithm, map) =>
  Object.values(rulesInWords({ algorithm, settings }, grid(map), words))
    .flat()
    .join(' ');

it('speaks of cells’ costs only on a grid that has some', () => {
  expect(rulesOf('dijkstra', 'S.#/..G')).toContain('Every move costs 1.');
  expect(rulesOf('dijkstra', 'S3#/..G')).toContain('the number in the corner');
});

it('says that a flow field works back from the goal', () => {
  expect(rulesOf('flow-field', 'S.G')).toContain('back from the goal');
  expect(rulesOf('dijkstra', 'S.G')).not.toContain('back from the goal');
});
