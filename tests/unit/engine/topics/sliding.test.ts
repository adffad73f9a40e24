import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../../../../src/engine/catalogue.ts';
import { readDocument } from '../../../../src/engine/document/read-document.ts';
import { DEFAULT_MAZE } from '../../../../src/engine/document/setup.ts';
import { writeDocument } from '../../../../src/engine/document/write-document.ts';
import { recordWithFindings } from '../../../../src/engine/findings.ts';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import { writeMap } from '../../../../src/engine/formats/write-map.ts';
import { exactCosts } from '../../../../src/engine/heuristics/exact.ts';
import { heuristicFor } from '../../../../src/engine/heuristics/heuristic.ts';
import { judge } from '../../../../src/engine/heuristics/verdict.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { nodeName } from '../../../../src/engine/maps/map.ts';
import { preparedFor, record } from '../../../../src/engine/recording.ts';
import { bfs } from '../../../../src/engine/search/bfs.ts';
import { idaStar } from '../../../../src/topics/deepening/deepening.ts';
import { DEFAULT_SETTINGS } from '../../../../src/engine/search/settings.ts';
import { solve } from '../../../../src/engine/search/solve.ts';
import {
  puzzleOf,
  tilesAt,
  whyUnsolvable,
  withShuffle,
  withSlide,
} from '../../../../src/topics/sliding/puzzle.ts';
import { readPosition } from '../../../../src/topics/sliding/text.ts';
import { inOrder, parityOf, shuffled, SIZES } from '../../../../src/topics/sliding/tiles.ts';
import { aStar } from '../../../../src/engine/search/a-star.ts';

const puzzle = (text) => readMap(text).problem;
const task = (text, choices = {}) => ({
  problem: puzzle(text),
  settings: { ...DEFAULT_SETTINGS, ...choices },
});
const run = (text, algorithm = 'a-star', choices = {}) =>
  record(algorithmNamed(algorithm), task(text, choices));
const pathOf = ({ problem, solution }) => solution.path.map((node) => nodeName(problem.map, node));

const HARD = '724/5_6/831 to _12/345/678';
const LARGE = '5,1,3,4/9,2,7,8/13,6,10,11/_,14,15,12';
const FAR = '_,15,14,13/12,11,10,9/8,7,6,5/4,3,1,2 to 1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,_';

/** Moves from the goal to every position, by a search that shares nothing with the engine. */
function distancesTo({ rows, columns }, goal) {
  const distances = new Map([[goal.join(), 0]]);
  for (const [key, distance] of distances) {
    const tiles = key.split(',');
    const blank = tiles.indexOf('0');
    for (let cell = 0; cell < rows * columns; cell++) {
      const gap = Math.abs(cell - blank);
      const isSameRow = Math.floor(cell / columns) === Math.floor(blank / columns);
      if (gap !== columns && !(gap === 1 && isSameRow)) continue;
      const next = tiles.with(blank, tiles[cell]).with(cell, '0').join();
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

describe('known answers', () => {
  test('181,440 positions reach the goal, and the farthest two take 31 moves', () => {
    const problem = puzzle('123/456/78_');
    const exact = exactCosts(problem, DEFAULT_SETTINGS);
    expect(exact.filter(Number.isFinite)).toHaveLength(181_440);
    const farthest = [...exact.keys()].filter(
      (node) => exact[node] >= 31 && exact[node] < Infinity,
    );
    expect(farthest.map((node) => [nodeName(problem.map, node), exact[node]])).toEqual([
      ['647/85_/321', 31],
      ['867/254/3_1', 31],
    ]);
  });

  test.each([
    [HARD, 26],
    ['413/726/58_', 8],
    ['867/254/3_1', 31],
  ])('%s takes %i moves', (text, moves) => {
    expect(solve(aStar, puzzle(text)).cost).toBe(moves);
    expect(solve(idaStar, puzzle(text)).cost).toBe(moves);
  });

  test('213/456/78_ cannot be solved, and IDA* says so in place of trying', () => {
    expect(whyUnsolvable(puzzle('213/456/78_'))).toEqual({ inversions: 1, isSolvable: false });
    expect(solve(bfs, puzzle('213/456/78_'))).toMatchObject({ found: false, expanded: 181_440 });
    expect(faultIn(() => run('213/456/78_', 'ida-star')).code).toBe('puzzle-unsolvable');
  });

  test('Manhattan distance expands fewer positions than misplaced tiles', () => {
    const [manhattan, misplaced] = ['auto', 'misplaced'].map((heuristic) =>
      solve(aStar, puzzle(HARD), { heuristic }),
    );
    expect([manhattan.cost, misplaced.cost]).toEqual([26, 26]);
    expect(manhattan.expanded).toBeLessThan(misplaced.expanded);
    const h = (heuristic) =>
      heuristicFor(puzzle(HARD), { ...DEFAULT_SETTINGS, heuristic })(puzzle(HARD).start);
    expect(['misplaced', 'manhattan', 'zero', 'manhattan - misplaced'].map(h)).toEqual([
      8, 18, 0, 10,
    ]);
  });

  test('twice Manhattan is inadmissible, at a position that shows it', () => {
    const { problem, appraisal } = recordWithFindings(
      aStar,
      task(HARD, { heuristic: '2 * manhattan' }),
    );
    const { worst, worstDrop, ...verdict } = appraisal.verdict;
    expect(verdict).toMatchObject({
      admissible: false,
      consistent: false,
      bound: 2,
      judged: 181_440,
    });
    const witness = puzzle(`${nodeName(problem.map, worst.node)} to _12/345/678`);
    expect(solve(aStar, witness).cost).toBe(worst.exact);
    expect(worst.h).toBeGreaterThan(worst.exact);
    expect(worstDrop.hFrom - worstDrop.hTo).toBe(2);
    expect(appraisal.cheapest.cost).toBe(26);
  });

  test.each(['misplaced', 'manhattan', 'max(misplaced, manhattan)', 'exact'])(
    '%s is consistent',
    (heuristic) => {
      const { problem, settings } = task('7654/321_', { heuristic });
      expect(judge(problem, settings)).toMatchObject({
        consistent: true,
        bound: 1,
        judged: 20_160,
      });
    },
  );
});

test.each(SIZES.slice(0, 4))(
  'costs and parity are right for every $rows×$columns position',
  (size) => {
    const goal = shuffled(size, inOrder(size), 5);
    const distances = distancesTo(size, goal);
    const problem = puzzleOf(size, goal, goal);
    const wrong = [...exactCosts(problem, DEFAULT_SETTINGS)].filter((cost, node) => {
      const tiles = tilesAt(problem.map, node);
      const expected = distances.get(tiles.join()) ?? Infinity;
      return cost !== expected || parityOf(size, tiles, goal).isSolvable !== expected < Infinity;
    });
    expect(wrong).toEqual([]);
  },
);

test('a move by hand slides only a tile beside the blank', () => {
  const start = puzzle('413/726/58_');
  expect(nodeName(start.map, withSlide(start, 5).start)).toBe('413/72_/586');
  expect(withSlide(start, 4)).toBe(start);
});

test('a shuffle is the same for a seed, can be solved, and is not the goal', () => {
  for (const size of SIZES) {
    for (let seed = 0; seed < 300; seed++) {
      const tiles = shuffled(size, inOrder(size), seed);
      expect(shuffled(size, inOrder(size), seed)).toEqual(tiles);
      expect(tiles).not.toEqual(inOrder(size));
      expect(parityOf(size, tiles, inOrder(size)).isSolvable).toBe(true);
    }
  }
});

describe('a 4×4', () => {
  test.each(['bfs', 'dijkstra', 'a-star', 'bidirectional', 'iddfs', 'ida-star'])(
    '%s records it on the positions that it reached',
    (algorithm) => {
      for (const choices of [
        {},
        { ties: 'alphabetical', order: 'alphabetical', repeats: 'skip' },
      ]) {
        const recording = structuredClone(run(LARGE, algorithm, choices));
        const path = pathOf(recording);
        expect([path[0], path.at(-1)]).toEqual([LARGE, '1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,_']);
        expect(recording.solution.cost).toBe(cheapest());
      }
    },
  );
  const cheapest = () => heuristicFor(puzzle(LARGE), DEFAULT_SETTINGS)(puzzle(LARGE).start);

  test('has estimates, formulas included, and no verdict', () => {
    const { problem, estimates, appraisal } = recordWithFindings(
      aStar,
      task(LARGE, { heuristic: 'manhattan + 1' }),
    );
    expect(estimates[problem.goals[0]]).toBe(1);
    expect(estimates).toHaveLength(problem.map.codes.length);
    expect(appraisal).toBeUndefined();
  });

  test('is not written as a network of the few positions that are numbered', () => {
    expect(faultIn(() => writeMap(puzzle(LARGE), 'dot')).code).toBe('too-many-states');
  });

  test('is refused at once if it cannot be solved', () => {
    expect(faultIn(() => run('1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,_'))).toMatchObject({
      code: 'puzzle-unsolvable',
      inversions: 1,
      blankRows: 0,
    });
  });

  test('is too much for other searches, and may be for IDA*', { tags: 'slow' }, () => {
    for (const algorithm of ['dfs', 'bfs', 'a-star', 'iddfs', 'bellman-ford'])
      expect(faultIn(() => run(FAR, algorithm)).code).toBe('puzzle-needs-ida');
    expect(faultIn(() => run(FAR, 'ida-star'))).toEqual({ code: 'puzzle-too-far', limit: 500_000 });
  });

  test('is solved by IDA* after any shuffle', { tags: 'slow' }, () => {
    for (let seed = 0; seed < 200; seed++) {
      const { settings, problem } = task(LARGE);
      const prepared = preparedFor(idaStar, { settings, problem: withShuffle(problem, seed) });
      expect(solve(idaStar, prepared).cost).toBeLessThanOrEqual(27);
    }
  });
});

describe('as text', () => {
  test.each([
    '724/5_6/831',
    '724/506/831',
    '724\n5_6\n831\n',
    '724\r\n506\r\n831',
    '7 2 4\n5 _ 6\n8 3 1',
    '7,2,4/5,0,6/8,3,1',
    '7245_6831',
    '7;2;4\r\n5;_;6\r\n8;3;1\r\n',
    '7 2 4;\n5 _ 6;\n8 3 1',
    '"7","2","4"\n"5","_","6"\n"8","3","1"',
    "[['7','2','4'],['5','_','6'],['8','3','1']]",
    '{{7,2,4},{5,_,6},{8,3,1}}',
    '724 5_6 831',
    '７２４／５＿６／８３１',
    '724/5_6/831 to 123/456/78_',
  ])('%j is a puzzle', (text) => {
    expect(puzzle(text)).toEqual(puzzleOf({ rows: 3, columns: 3 }, [7, 2, 4, 5, 0, 6, 8, 3, 1]));
  });

  test.each(['7 2 4\n5 0 6\n8 3 1', '7,2,4,5,0,6,8,3,1', '[[7,2,4],[5,0,6],[8,3,1]]'])(
    '%j stays a map, unless it is typed as a position',
    (text) => {
      expect(puzzle(text).map.kind).not.toBe('sliding');
      expect(readPosition(text).tiles).toEqual([7, 2, 4, 5, 0, 6, 8, 3, 1]);
    },
  );

  test.each([
    ['724/5_6/833', { code: 'puzzle-tiles', extra: 3, missing: 1 }],
    ['724/596/831', { code: 'puzzle-tiles', extra: 9, missing: 0 }],
    ['724/5_/8316', { code: 'puzzle-size', rows: [3, 2, 4] }],
    ['12/3_', { code: 'puzzle-size' }],
    ['123/45_ to 12/34/5_', { code: 'puzzle-goal-size' }],
  ])('%s is refused', (text, fault) => {
    expect(faultIn(() => readMap(text))).toMatchObject(fault);
  });

  test.each([HARD, LARGE, '12/34/_5'])('%s survives text and a set-up file', (text) => {
    const problem = puzzle(text);
    expect(puzzle(writeMap(problem).text)).toEqual(problem);
    const setup = {
      problem,
      runs: [{ algorithm: 'ida-star', settings: DEFAULT_SETTINGS }],
      maze: DEFAULT_MAZE,
    };
    const view = { position: 0, labels: 'none', layer: 'search' };
    expect(readDocument(writeDocument({ setup, view })).setup).toEqual(setup);
  });
});

test('a formula has only a puzzle’s names', () => {
  const faultOf = (heuristic) => faultIn(() => solve(aStar, puzzle('123/4_5'), { heuristic }));
  expect(faultOf('2 * misplace')).toMatchObject({ column: 5, fix: 'misplaced' });
  expect(faultOf('dx').known.slice(0, 4)).toEqual(['misplaced', 'manhattan', 'zero', 'exact']);
  expect(faultOf('manhattan - 1')).toMatchObject({ code: 'heuristic-value', name: '123/45_' });
});
