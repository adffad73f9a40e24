// Parents as long lines, the line of sight under test, a path's corners, and a goal out of reach.
import type { Cells } from '../../engine/maps/cells.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Moment } from '../../engine/moment.ts';
import type { LegendEntry } from '../../ui/map/Legend.tsx';
import type { CellLayout } from '../../ui/picture/cells/layout.ts';
import { isInFrame } from '../../ui/picture/frame.ts';
import { disc, polyline, towards } from '../../ui/picture/geometry.ts';
import type { Scene } from '../../ui/picture/scene.ts';
import { outline, type Shape } from '../../ui/picture/shapes.ts';
import { MARKINGS } from '../../ui/stepper/markings.ts';
import './any-angle.css';
import './engine.ts';
import { gapToGoals } from './nearest.ts';
import { sightLine } from './steps.ts';
import { thetaStar } from './theta-star.ts';

MARKINGS.push({
  scene(moment) {
    const { algorithm, solution } = moment.recording;
    if (!solution?.isAnyAngle && !solution?.nearest) return {};
    const [line, result] = [sightLine(moment), moment.isLast ? solution : undefined];
    const { nearest, unsmoothed } = result ?? {};
    const goal = nearest && goalMissed(moment, nearest.path.at(-1) as number);
    return {
      ...(algorithm === thetaStar.name && { drawParents: parentLines }),
      // The arrows would be taken for the way that the smoothed path goes.
      ...(unsmoothed && { drawParents: (_, layout) => before(unsmoothed.path, layout) }),
      drawOver: ({ path }, layout) => [
        ...(line ? sight(line, layout) : []),
        ...(solution.isAnyAngle ? corners(path, layout) : []),
        ...(goal === undefined ? [] : shortfall(path[path.length - 1], goal, layout)),
      ],
    };
  },

  legend(moments, { topics }) {
    const lines = moments.map(sightLine).filter((line) => line !== undefined);
    const ends = moments.filter(({ isLast }) => isLast).map(({ recording }) => recording.solution);
    const runs = moments.map(({ recording }) => recording);
    const hasTheta = runs.some(({ algorithm }) => algorithm === thetaStar.name);
    const entry = (name: keyof typeof topics.anyAngle.legend, isShown: boolean): LegendEntry => ({
      swatch: name,
      text: topics.anyAngle.legend[name],
      isAbsent: !isShown,
    });
    const isClear = lines.map(({ obstacle }) => obstacle === NO_NODE);
    return [
      hasTheta && entry('clear', isClear.includes(true)),
      hasTheta && entry('blocked', isClear.includes(false)),
      runs.some(({ settings }) => settings.smooth) &&
        entry(
          'unsmoothed',
          ends.some((end) => end?.unsmoothed),
        ),
      runs.some(({ settings }) => settings.nearest) &&
        entry(
          'nearest',
          ends.some((end) => end?.nearest),
        ),
    ].filter((each) => each !== false);
  },
});

function goalMissed({ recording: { problem, settings } }: Moment, cell: number): number {
  const gapTo = gapToGoals(problem.map as Cells, [cell], settings);
  return problem.goals.reduce((best, goal) => (gapTo(goal) < gapTo(best) ? goal : best));
}

/** They fan out from each corner, so they are faint, and fainter once there is a path to see. */
function parentLines({ parents: [parents], path }: Scene, layout: CellLayout): Shape[] {
  const { frame, size, centre, isLabelled } = layout;
  let [lines, ends] = ['', ''];
  for (let cell = 0; size >= 6 && cell < parents.length; cell++) {
    if (parents[cell] === NO_NODE) continue;
    const [from, to] = [centre(cell), centre(parents[cell])];
    if (!isInFrame(frame, from)) continue;
    const end = isLabelled ? towards(from, to, size * 0.42) : from;
    lines += polyline([end, to]);
    ends += disc(end, Math.min(2, size / 10));
  }
  const opacity = path.length > 0 || isLabelled ? 0.3 : 0.55;
  return [outline(lines, { stroke: 'arrow', width: 1, opacity }), outline(ends, { fill: 'arrow' })];
}

/** Solid if it is clear. If not, it is dashed, and the cell in its way is crossed. */
function sight(
  { from, to, obstacle }: NonNullable<ReturnType<typeof sightLine>>,
  { centre, size }: CellLayout,
): Shape[] {
  const line = polyline([centre(from), centre(to)]);
  if (obstacle === NO_NODE) return [outline(line, { stroke: 'start', width: 3 })];
  const [{ x, y }, arm] = [centre(obstacle), Math.max(3, size * 0.2)];
  const cross = [1, -1]
    .map((slope) => polyline([-arm, arm].map((d) => ({ x: x + d, y: y + slope * d }))))
    .join('');
  return [
    outline(line, { stroke: 'fault', width: 3, dash: [4, 6] }),
    outline(cross, { stroke: 'ground', width: 6 }),
    outline(cross, { stroke: 'fault', width: 2.5 }),
  ];
}

function before(path: readonly number[], { centre }: CellLayout): Shape[] {
  // A path can have millions of cells, and only those at which it turns are needed.
  const turns = path.filter((cell, i) => cell - path[i - 1] !== path[i + 1] - cell);
  return [outline(polyline(turns.map(centre)), { stroke: 'text', width: 2, dash: [0.5, 4.5] })];
}

function corners(path: readonly number[], { centre, size, isLabelled }: CellLayout): Shape[] {
  const radius = Math.max(2.5, Math.min(7, size * 0.24));
  const dots = isLabelled ? [] : path.slice(1, -1).map((cell) => disc(centre(cell), radius));
  return [outline(dots.join(''), { fill: 'path' })];
}

/** A ring where the path stops, and the gap that is left. */
function shortfall(cell: number, goal: number, { centre, size }: CellLayout): Shape[] {
  const [from, to, radius] = [centre(cell), centre(goal), Math.max(6, size * 0.42)];
  const gap = polyline([towards(from, to, radius), to]);
  return [
    outline(gap, { stroke: 'ground', width: 5 }),
    outline(gap, { stroke: 'fault', width: 2.5, dash: [2, 5] }),
    outline(disc(from, radius), { stroke: 'fault', width: 2.5 }),
  ];
}
