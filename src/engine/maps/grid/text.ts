import { type Loss, type ProblemOn, startsOf, type Writing } from '../kind.ts';
import { COST_SYMBOLS, type Grid, hasSymbol, WALL } from './grid.ts';

/** A text grid if every cost has a character, and otherwise a CSV matrix. */
export function writeGrid({ map, start, goals }: ProblemOn<Grid>): Writing {
  const { width, height, costs, water } = map;
  const markers = new Map(goals.map((goal) => [goal, 'G'])).set(start, 'S');
  const fits = costs.every((cost, cell) => hasSymbol(cost) || markers.has(cell));
  // Without a comma, a single column would be taken for a text grid.
  const rowEnd = !fits && width === 1 ? ',\n' : '\n';
  let text = '';
  for (let y = 0; y < height; y++) {
    const row: (string | number)[] = [];
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      row.push(markers.get(cell) ?? (fits ? COST_SYMBOLS[costs[cell]] : costs[cell]));
    }
    text += row.join(fits ? '' : ',') + rowEnd;
  }

  const losses: Loss[] = [];
  if (water?.includes(1)) losses.push({ code: 'water' });
  if ([...markers.keys()].some((cell) => costs[cell] !== 1)) {
    losses.push({ code: 'cost-under-marker' });
  }
  if (goals.includes(start)) losses.push({ code: 'start-is-goal' });
  return { text, extension: fits ? 'txt' : 'csv', losses };
}

/** For people only: water is ~, and a cost may take several characters. */
export function drawGrid(problem: ProblemOn<Grid>, path: readonly number[], gap = ''): string {
  const { map, goals } = problem;
  const { width, height, costs, water } = map;
  const marks = new Map(path.map((cell) => [cell, '*']));
  for (const goal of goals) marks.set(goal, 'G');
  for (const start of startsOf(problem)) marks.set(start, 'S');
  const terrain = (cell: number): string | number =>
    water?.[cell] && costs[cell] !== WALL ? '~' : (COST_SYMBOLS[costs[cell]] ?? costs[cell]);
  return Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width },
      (_, x) => marks.get(y * width + x) ?? terrain(y * width + x),
    ).join(gap),
  ).join('\n');
}
