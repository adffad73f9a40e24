import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GENERATORS } from '../../../src/engine/catalogue.ts';
import { DEFAULT_VIEW } from '../../../src/engine/document/document.ts';
import { readDocument } from '../../../src/engine/document/read-document.ts';
import { DEFAULT_MAZE } from '../../../src/engine/document/setup.ts';
import { writeDocument } from '../../../src/engine/document/write-document.ts';
import { recordWithFindings } from '../../../src/engine/findings.ts';
import { readMap } from '../../../src/engine/formats/read-map.ts';
import { writeMap } from '../../../src/engine/formats/write-map.ts';
import { generate } from '../../../src/engine/generate/generator.ts';
import { mazeProblem } from '../../../src/engine/generate/recipe.ts';
import { scatterProblem } from '../../../src/engine/generate/scatter.ts';
import { hunt } from '../../../src/engine/heuristics/counterexample.ts';
import { heuristicFor } from '../../../src/engine/heuristics/heuristic.ts';
import { remedyFor } from '../../../src/engine/heuristics/remedy.ts';
import { faultIn } from '../../../src/engine/input-error.ts';
import { resize } from '../../../src/engine/maps/edit.ts';
import { type Grid, openGrid, WALL } from '../../../src/engine/maps/grid/grid.ts';
import { exitsFrom, laidOutFor, nodeName, type Problem } from '../../../src/engine/maps/map.ts';
import { countPassages } from '../../../src/engine/maps/maze/census.ts';
import { MISSING, walledMaze } from '../../../src/engine/maps/maze/maze.ts';
import { Random } from '../../../src/engine/random.ts';
import { aStar } from '../../../src/engine/search/a-star.ts';
import { bellmanFord } from '../../../src/topics/bellman-ford/bellman-ford.ts';
import { bfs } from '../../../src/engine/search/bfs.ts';
import { bidirectional } from '../../../src/topics/bidirectional/bidirectional.ts';
import { idaStar, iddfs } from '../../../src/topics/deepening/deepening.ts';
import { dijkstra } from '../../../src/engine/search/dijkstra.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { solve } from '../../../src/engine/search/solve.ts';
import { Store } from '../../../src/state/store.ts';
import { hexGridDrawing, hexMazeDrawing } from '../../../src/topics/hex/drawings.ts';
import { cellOf } from '../../../src/topics/hex/layout.ts';
import { placesAlong } from '../../../src/topics/hex/plane.ts';
import { ARROWS, DIAGONAL_KEYS, nodeAt, nodeTowards } from '../../../src/ui/map/locate.ts';
import { toPicture } from '../../../src/ui/picture/frame.ts';
import { distance } from '../../../src/ui/picture/geometry.ts';
import { centreOf, drawingOf, fitFrame } from '../../../src/ui/picture/picture.ts';
import * as library from '../../../src/library/index.ts';

const SEEDED = { seed: 18, numRuns: 60 };
const SIX = { ...DEFAULT_SETTINGS, moves: 6 } as const;
const CARVERS = GENERATORS.filter(({ name }) => name !== 'division');

/** By cube coordinates, which the product does not use. */
function cubeDistance({ width }: { width: number }, a: number, b: number) {
  const [p, q] = [a, b].map((cell) => {
    const r = Math.floor(cell / width);
    const x = (cell % width) - Math.floor(r / 2);
    return [x, r, -x - r];
  });
  return Math.max(...p.map((value, i) => Math.abs(value - q[i])));
}

function bruteForce({ map, start, goals }: Problem<Grid>) {
  const { costs, water } = map;
  const best = Array.from(costs, (_, cell) => (cell === start ? 0 : Infinity));
  for (let round = 0; round < costs.length; round++)
    for (const a of costs.keys())
      for (const b of costs.keys())
        if (cubeDistance(map, a, b) === 1 && costs[b] !== WALL && water?.[a] === water?.[b])
          best[b] = Math.min(best[b], best[a] + costs[b]);
  return Math.min(...goals.map((goal) => best[goal]));
}

const sides = fc.integer({ min: 1, max: 6 });
const gridsOf = (terrain: number[], wetness: number) =>
  fc.tuple(sides, sides, fc.nat()).map(([width, height, seed]): Problem<Grid> => {
    const random = new Random(seed);
    const costs = openGrid(width, height).costs.map(() => terrain[random.below(terrain.length)]);
    const water = Uint8Array.from(costs, () => Number(random.fraction() < wetness));
    const [start, ...goals] = [0, 1, 2, 3].map(() => random.below(costs.length));
    for (const cell of [start, ...goals]) costs[cell] = 1;
    const map = { ...openGrid(width, height), costs, water };
    return { map, start, goals: [...new Set(goals.slice(random.below(3)))] };
  });

describe('a grid with six moves', () => {
  test.each([aStar, dijkstra, bidirectional, bellmanFord])(
    '$name agrees with brute force',
    (search) => {
      fc.assert(
        fc.property(gridsOf([WALL, 1, 1, 0.5, 3, 9], 0.1), (problem) => {
          expect(solve(search, problem, SIX).cost).toBe(bruteForce(problem));
        }),
        SEEDED,
      );
    },
  );

  test.each([bfs, iddfs, idaStar])('$name finds the fewest moves', (search) => {
    fc.assert(
      fc.property(gridsOf([1], 0), (problem) => {
        expect(solve(search, problem, SIX).cost).toBe(bruteForce(problem));
      }),
      SEEDED,
    );
  });

  test.each(['auto', 'hex', '1 * hex'])('%s is exact on open ground', (heuristic) => {
    fc.assert(
      fc.property(gridsOf([1], 0), ({ map, start, goals }) => {
        const h = heuristicFor({ map: laidOutFor(map, 6), start, goals }, { ...SIX, heuristic });
        for (const cell of map.costs.keys())
          expect(h(cell)).toBe(Math.min(...goals.map((goal) => cubeDistance(map, cell, goal))));
      }),
      SEEDED,
    );
  });

  test('neighbours come clockwise from east', () => {
    const problem = { map: openGrid(4, 4), start: 0, goals: [] };
    const around = (cell: number) =>
      exitsFrom({ problem, settings: SIX }, cell).map(({ node }) => nodeName(problem.map, node));
    expect(around(5)).toEqual(['C2', 'C3', 'B3', 'A2', 'B1', 'C1']);
    expect(around(9)).toEqual(['C3', 'B4', 'A4', 'A3', 'A2', 'B2']);
  });

  test.each([
    ['manhattan', false],
    ['euclidean', false],
    ['octile', false],
    ['chebyshev', true],
    ['hex', true],
    ['landmarks', true],
  ])('%s is admissible: %s', (heuristic, admissible) => {
    const problem = { map: laidOutFor(openGrid(7, 7), 6), start: 0, goals: [24] };
    const task = { problem, settings: { ...SIX, heuristic } };
    const { verdict } = recordWithFindings(aStar, task).appraisal;
    expect(verdict.admissible).toBe(admissible);
    expect(remedyFor(task, verdict)?.cause).toBe(admissible ? undefined : 'hexagons');
  });

  test('the finder breaks Manhattan distance', () => {
    const settings = { ...SIX, heuristic: 'manhattan' };
    const hunting = hunt(settings);
    let turn = hunting.next();
    while (!turn.done) turn = hunting.next();
    const found = turn.value.found;
    expect(solve(aStar, found, settings).cost).toBeGreaterThan(bruteForce(found));
  });

  test('the library takes six moves, and jump point search says why it does not', () => {
    const problem = library.readMap('S..\n...\n.G.\n');
    expect(library.solve(problem, { moves: 6 }).cost).toBe(2);
    expect(() => library.solve(problem, { moves: 6, algorithm: 'jump-point' })).toThrow(/hexagons/);
  });

  test('changing the moves keeps the map, and a document keeps the hexagons', () => {
    const problem = scatterProblem(6, 5, 0.3, 1);
    const runs = [{ algorithm: 'a-star', settings: DEFAULT_SETTINGS }];
    const store = new Store({ setup: { problem, runs, maze: DEFAULT_MAZE }, view: DEFAULT_VIEW });
    store.changeSettings({ moves: 6 });
    expect(drawingOf(store.recording.value.problem.map)).toBe(hexGridDrawing);
    const text = writeDocument(store.document.value);
    expect(JSON.parse(text)).toMatchObject({ version: 2, map: { kind: 'grid' } });
    expect(drawingOf(new Store(readDocument(text)).problem.value.map)).toBe(hexGridDrawing);
    expect(writeMap(store.problem.value).losses).toEqual([{ code: 'hexagons' }]);
    store.changeSettings({ moves: 8 });
    expect(store.problem.value).toEqual(problem);
  });
});

describe('a maze on hexagons', () => {
  const mazes = fc
    .tuple(fc.constantFrom(...CARVERS), sides, sides, fc.nat())
    .map(([generator, width, height, seed]) => ({
      generator,
      width,
      height,
      seed,
      loops: 0,
      moves: 6 as const,
    }));
  const exitsIn = (problem: Problem, cell: number) =>
    exitsFrom({ problem, settings: DEFAULT_SETTINGS }, cell).map(({ node }) => node);

  test('is a spanning tree', () => {
    fc.assert(
      fc.property(mazes, (recipe) => {
        const problem = mazeProblem(recipe.generator, recipe);
        const reached = new Set([0]);
        let ends = 0;
        for (const cell of reached) {
          for (const other of exitsIn(problem, cell)) {
            expect(cubeDistance(recipe, cell, other)).toBe(1);
            expect(exitsIn(problem, other)).toContain(cell);
            reached.add(other);
            ends++;
          }
        }
        const cells = recipe.width * recipe.height;
        expect([reached.size, ends / 2, countPassages(problem.map)]).toEqual([
          cells,
          cells - 1,
          cells - 1,
        ]);
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test('has no inner wall with all its loops, however it is then resized', () => {
    fc.assert(
      fc.property(mazes, sides, sides, (recipe, width, height) => {
        const problem = resize(
          mazeProblem(recipe.generator, { ...recipe, loops: 1 }),
          width,
          height,
        );
        const cells = Array.from({ length: width * height }, (_, cell) => cell);
        for (const cell of cells)
          expect(new Set(exitsIn(problem, cell))).toEqual(
            new Set(cells.filter((other) => cubeDistance({ width }, cell, other) === 1)),
          );
      }),
      SEEDED,
    );
  });

  test('reads back from its text and its set-up file', () => {
    fc.assert(
      fc.property(mazes, (recipe) => {
        const region = walledMaze(recipe.width, recipe.height, 6);
        if (region.cells.length > 2) region.cells[1] = MISSING;
        const map = generate(recipe.generator, region, recipe.seed);
        const problem = { map, start: 0, goals: [map.cells.length - 1] };
        expect(readMap(writeMap(problem).text).problem).toEqual(problem);
        expect(readMap(writeMap(problem).text.trim()).problem).toEqual(problem);
        const runs = [{ algorithm: 'bfs', settings: DEFAULT_SETTINGS }];
        const text = writeDocument({
          setup: { problem, runs, maze: DEFAULT_MAZE },
          view: DEFAULT_VIEW,
        });
        expect(JSON.parse(text).version).toBe(2);
        expect(readDocument(text).setup.problem).toEqual(problem);
      }),
      SEEDED,
    );
  });

  test('a gap in the outer wall is refused at its place', () => {
    expect(faultIn(() => readMap(' / \\ / \\\n| S   G |\n \\ /   /\n'))).toMatchObject({
      code: 'hex-misdrawn',
      line: 3,
      column: 6,
    });
  });

  test('recursive division says why it cannot make one', () => {
    expect(() =>
      library.generate({ width: 4, height: 4, moves: 6, algorithm: 'division' }),
    ).toThrow(/straight/);
  });
});

describe('pointing at hexagons', () => {
  const map = laidOutFor(openGrid(9, 9), 6);
  const frame = fitFrame(map, { width: 500, height: 400 });
  const inside = fc.integer({ min: 100, max: 700 }).map((hundredths) => hundredths / 100 + 0.003);
  const points = fc.record({ x: inside, y: inside });

  test('a point is in the hexagon with the nearest centre', () => {
    fc.assert(
      fc.property(points, (point) => {
        const at = toPicture(frame, point);
        const away = [...map.costs.keys()].map((cell) => distance(centreOf(frame, map, cell), at));
        expect(away[nodeAt(map, frame, at)]).toBeCloseTo(Math.min(...away), 9);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  test('a stroke has no gaps', () => {
    fc.assert(
      fc.property(points, points, (from, to) => {
        const cells = placesAlong(from, to).map((place) => cellOf(map, place));
        const ends = [from, to].map((point) => nodeAt(map, frame, toPicture(frame, point)));
        expect([cells[0], cells.at(-1)]).toEqual(ends);
        cells
          .slice(1)
          .forEach((cell, i) => expect(cubeDistance(map, cells[i], cell)).toBeLessThan(2));
      }),
      SEEDED,
    );
  });

  test('a wall drawn from side to side parts a maze in two', () => {
    const problem = mazeProblem(CARVERS[0], { width: 6, height: 6, seed: 1, loops: 1, moves: 6 });
    const [from, to] = [
      { x: -1, y: 1.7 },
      { x: 8, y: 3.9 },
    ];
    const walled = hexMazeDrawing.brushAt(problem.map, 'wall', from).drag(from, to)(problem);
    expect(solve(bfs, walled).found).toBe(false);
  });

  test('the keys reach all six neighbours and nothing else', () => {
    for (const cell of [31, 40]) {
      const headings = Object.values({ ...ARROWS, ...DIAGONAL_KEYS });
      const reached = new Set(headings.map((heading) => nodeTowards(map, cell, heading)));
      expect([...reached].map((other) => cubeDistance(map, cell, other))).toEqual([
        1, 1, 1, 1, 1, 1,
      ]);
    }
  });
});
