// Every exercise that is answered by drawing can be solved with a finger, on a phone.
import { readFileSync } from 'node:fs';
import { fromPlain } from '../../src/engine/document/plain-setup.ts';
import { WALL } from '../../src/engine/maps/grid/grid.ts';
import { nodeName } from '../../src/engine/maps/map.ts';
import { OPEN } from '../../src/engine/maps/maze/maze.ts';
import '../../src/topics/doors/engine.ts';
import { button, cellFinder, expect, LESSONS, PHONE, test } from './support/site.ts';

test.use(PHONE);

/** What the build gave an island. Astro writes each value as a pair of its type and itself. */
async function propsOf(scope) {
  const revive = ([, value]) =>
    Array.isArray(value)
      ? value.map(revive)
      : value && typeof value === 'object'
        ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, revive(each)]))
        : value;
  return revive([0, JSON.parse(await scope.locator('astro-island').getAttribute('props'))]);
}

const hasDrawing = (lesson) =>
  readFileSync(`content/lessons/en/${lesson}.mdx`, 'utf8').includes('<Construct');

for (const lesson of LESSONS.filter(hasDrawing)) {
  test(`the maps of ${lesson} are drawn by touch`, async ({ page }) => {
    await page.goto(`lessons/${lesson}/`);
    const exercises = await page.locator('.exercise:has(.challenge)').all();
    expect(exercises.length).toBeGreaterThan(0);
    for (const exercise of exercises) {
      const island = exercise.locator('.island');
      const props = await propsOf(exercise);
      const [setup, solution] = [props.spec.setup, props.solution].map(
        (plain) => fromPlain(plain).problem,
      );
      await island.scrollIntoViewIfNeeded();
      await expect(island.locator('canvas').first()).toBeVisible();
      await expect(exercise.locator('.challenge > b')).toHaveText('To do');

      const map = exercise.locator('.map').first();
      const tapBetween = async (...cells) => {
        // Found afresh, since a key adds a floor.
        const pointOf = await cellFinder(exercise);
        const corner = await map.boundingBox();
        const [a, b = a] = cells.map((cell) => pointOf(nodeName(setup.map, cell)));
        return map.tap({
          position: { x: (a.x + b.x) / 2 - corner.x, y: (a.y + b.y) / 2 - corner.y },
        });
      };

      const taps = Map.groupBy(tapsFrom(setup, solution), ({ tool }) => tool);
      for (const [tool, own] of taps) {
        await button(exercise, tool).tap();
        await expect(button(exercise, tool)).toHaveAttribute('aria-pressed', 'true');
        for (const { cells } of own) await tapBetween(...cells);
      }
      await expect(exercise.locator('.challenge > b')).toHaveText('Solved');
      await expect(exercise).toHaveClass(/solved/);
    }
  });
}

/** What turns one set-up into another: a tool, and the cell to tap or the two to tap between. */
function tapsFrom(opening, solution) {
  const ends = ({ start, goals }) => [start, ...goals];
  const moves = ends(opening).flatMap((from, i) => {
    const to = ends(solution)[i];
    return from === to ? [] : [from, to].map((cell) => ({ tool: 'Move', cells: [cell] }));
  });
  return [...moves, ...STROKES[solution.map.kind](opening.map, solution.map)];
}

const STROKES = {
  grid: (before, { costs }) =>
    [...costs].flatMap((cost, cell) => {
      const tool = cost === WALL ? 'Wall' : cost === 1 ? 'Erase' : `Cost ${cost}`;
      return cost === before.costs[cell] ? [] : [{ tool, cells: [cell] }];
    }),
  maze: (before, { cells, width }) =>
    [...cells].flatMap((sides, cell) =>
      Object.entries({ E: 1, S: width })
        .filter(([side]) => (sides ^ before.cells[cell]) & OPEN[side])
        .map(([, step]) => ({ tool: 'Wall', cells: [cell, cell + step] })),
    ),
  doors: (before, { symbols }) =>
    [...symbols]
      .flatMap((symbol, cell) => {
        const tool =
          { '#': 'Wall', '.': 'Erase' }[symbol] ?? (/[a-z]/.test(symbol) ? 'Key' : 'Door');
        return symbol === before.symbols[cell] ? [] : [{ tool, cells: [cell] }];
      })
      // The Key tool places the first key that is not on the map.
      .sort((a, b) => (b.tool === 'Erase') - (a.tool === 'Erase')),
};
