import { DIAGONALS, SIDES, sidesIn } from '../../engine/maps/cell-graph.ts';
import type { Movement } from '../../engine/maps/graph.ts';
import { commonCost, type Grid } from '../../engine/maps/grid/grid.ts';
import { NO_NODE, type Problem } from '../../engine/maps/map.ts';
import { PriorityQueue } from '../../engine/structures/priority-queue.ts';
import { distances, parents, pathTo } from '../../engine/structures/search-tree.ts';
import { isLess } from '../../engine/tolerance.ts';
import { SEARCH_DISPLAY } from '../../engine/trace/display.ts';
import type { SearchFaults } from '../../engine/search/faults.ts';
import { fillIn, Jumper, movesBetween } from './jumps.ts';
import { fromEachStart } from '../../engine/search/listing.ts';
import { along, defineSearch } from '../../engine/search/search.ts';

export const jumpPoint = defineSearch({
  name: 'jump-point',
  minimises: 'cost',
  uses: ['heuristic', 'weight', 'ties'],
  variables: { current: 'node', next: 'node', newG: 'number' },
  pseudocode: ({ weight }, problem) =>
    fromEachStart(
      {
        begin: 'JumpPoint(start, goal, h)',
        seed: '  g[start] ← 0; add it to frontier',
        loop: '  while frontier is not empty',
        take: `    current ← take the least g + ${weight === 1 ? 'h' : 'w·h'}`,
        isGoal: '    if current is the goal',
        found: '      return the path, filled in',
        each: '    for each direction worth trying',
        jump: '      next ← jump that way',
        isDeadEnd: '      if it found nothing, continue',
        sum: '      newG ← g[current] + jump cost',
        isBetter: '      if newG < g[next]',
        lower: '        set g[next] and cameFrom[next]',
        put: '        add or move next in frontier',
        noPath: '  return no path',
      },
      problem,
    ),
  iterations: ['take'],
  display: {
    ...SEARCH_DISPLAY,
    legend: { ...SEARCH_DISPLAY.legend, scanned: 'scanned' },
    jumps: ({ cursor }) => ({
      scanned: cursor.column('scanned') as Int32Array,
      reached: (cursor.column('reached') as Int32Array)[0],
    }),
  },

  objection(problem, settings) {
    const because = hindrance(problem, settings);
    return because && { code: 'jump-point-unsuited', because };
  },

  execute(run, { graph, map, starts, isGoal, rank, h, settings }) {
    const grid = map as Grid;
    const cellCost = commonCost(grid) as number;
    const directions = [...sidesIn(settings.order).map((side) => SIDES[side]), ...DIAGONALS];
    const frontier = new PriorityQueue(run, graph.nodeCount, settings.ties, rank);
    const g = distances(run, graph.nodeCount);
    const cameFrom = parents(run, graph.nodeCount);
    // These three are for the reader: the cells looked at, and the latest jump's way and end.
    const scanned = run.isRecorded ? run.integers('scanned', graph.nodeCount) : undefined;
    const heading = run.integers('heading', 2);
    const reached = run.integers('reached', 1, NO_NODE);
    const jumper = new Jumper(grid, isGoal, scanned);
    run.at('begin');
    for (const start of starts) g.set(start, 0);
    for (const start of starts) frontier.put(start, h(start), h(start));
    run.at('seed');

    while (run.test('loop', frontier.size > 0)) {
      const current = run.note('current', frontier.take());
      run.expand('take', current);
      if (run.test('isGoal', isGoal(current))) {
        run.at('found');
        return along(graph, fillIn(grid.width, pathTo(cameFrom.values, current)));
      }
      for (const direction of directions) {
        if (!jumper.isWorthTrying(cameFrom.get(current), current, direction)) continue;
        const [dx, dy] = direction;
        heading.set(0, dx);
        heading.set(1, dy);
        reached.set(0, NO_NODE);
        run.at('each');
        const next = jumper.jump(current, direction);
        reached.set(0, jumper.reached);
        if (next !== NO_NODE) run.note('next', next);
        run.at('jump');
        if (run.test('isDeadEnd', next === NO_NODE)) continue;
        const cost =
          movesBetween(grid.width, current, next) * (dx && dy ? Math.SQRT2 : 1) * cellCost;
        const newG = run.note('newG', g.get(current) + cost);
        run.at('sum');
        if (run.test('isBetter', isLess(newG, g.get(next)))) {
          g.set(next, newG);
          cameFrom.set(next, current);
          run.at('lower');
          const estimate = h(next);
          frontier.put(next, newG + estimate, estimate);
          run.at('put');
        }
        run.forget('newG');
        run.forget('next');
      }
      reached.set(0, NO_NODE);
    }
    run.forget('current');
    run.at('noPath');
    return null;
  },
});

function hindrance(
  { map, goals }: Problem,
  { moves, cutCorners, diagonalCost }: Movement,
): SearchFaults['jump-point-unsuited']['because'] | undefined {
  if (map.kind === 'maze' || map.kind === 'network') return map.kind;
  if (map.kind !== 'grid') return 'kind';
  if (moves === 6) return 'hexagons';
  if (commonCost(map) === undefined) return 'costs';
  if (map.water?.includes(1)) return 'water';
  if (moves !== 8) return 'moves';
  if (cutCorners || diagonalCost === 1) return 'diagonals';
  return goals.length === 0 ? 'no-goal' : undefined;
}
