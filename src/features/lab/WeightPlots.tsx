import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Effort, sweep, type SweepPoint } from '../../engine/heuristics/sweep.ts';
import type { Problem } from '../../engine/maps/map.ts';
import {
  DEFAULT_SETTINGS,
  HEAVIEST_WEIGHT,
  type SearchSettings,
} from '../../engine/search/settings.ts';
import { num } from '../../i18n/numbers.ts';
import { QUICK_EXPANSIONS } from '../../state/in-page.ts';
import { isLarge, runJob } from '../../state/jobs/run-job.ts';
import type { Store } from '../../state/store.ts';
import { MessageBar } from '../../ui/controls/MessageBar.tsx';
import { pointIn, useSize } from '../../ui/map/use-size.ts';
import { polyline, px } from '../../ui/picture/geometry.ts';
import { useWords } from '../../ui/words.tsx';
import { runInSlices } from './run-in-slices.ts';

interface Props {
  points: readonly SweepPoint[];
  weight: number;
  onWeight: (weight: number) => void;
}

/** Expansions and cost against weight. A marker follows the slider, and dragging it moves both. */
export function WeightPlots({
  store,
  opening = [],
}: {
  store: Store;
  opening?: readonly SweepPoint[];
}): JSX.Element {
  const { settings } = store.run.value;
  const { points, error } = useSweep(store.problem.value, settings, opening);
  const props = {
    points,
    weight: settings.weight,
    onWeight: (weight: number) => store.changeSettings({ weight }),
  };
  if (error) return <MessageBar message={{ error }} />;
  return (
    <div class="plots">
      <Plot {...props} measure="expanded" />
      <Plot {...props} measure="cost" />
    </div>
  );
}

interface Sweep {
  readonly points: readonly SweepPoint[];
  readonly error?: unknown;
}

/** The plot's points. On a small map the old ones stay until the new are complete, so it never flickers. */
function useSweep(
  problem: Problem,
  { heuristic, moves, order, ties, cutCorners, diagonalCost }: SearchSettings,
  opening: readonly SweepPoint[],
): Sweep {
  const [outcome, setOutcome] = useState<Sweep>({ points: opening });
  useEffect(() => {
    const settings = {
      ...DEFAULT_SETTINGS,
      heuristic,
      moves,
      order,
      ties,
      cutCorners,
      diagonalCost,
    };
    const job = new AbortController();
    const inWorker = (): void => {
      setOutcome({ points: [] });
      runJob('sweep', { problem, settings }, job).then(
        (points) => setOutcome({ points }),
        (error: unknown) => setOutcome({ points: [], error }),
      );
    };
    if (isLarge(problem)) inWorker();
    else {
      const quick = sweep(problem, { ...settings, maxExpansions: QUICK_EXPANSIONS });
      job.signal.onabort = runInSlices(
        quick,
        (points, isDone) => isDone && setOutcome({ points }),
        inWorker,
      );
    }
    return () => job.abort();
  }, [problem, heuristic, moves, order, ties, cutCorners, diagonalCost]);
  return outcome;
}

const HEIGHT = 128;
const MARGIN = { left: 48, right: 12, top: 10, bottom: 22 };
const SERIES = ['reopening', 'notReopening'] as const;

function Plot({
  points,
  weight,
  onWeight,
  measure,
}: Props & { measure: keyof Effort }): JSX.Element {
  const words = useWords().lab.plot;
  const box = useRef<HTMLDivElement>(null);
  const width = useSize(box)?.width ?? 520;
  const drawable = points.filter(({ reopening }) => reopening[measure] < Infinity);
  const values = drawable.flatMap((point) => SERIES.map((series) => point[series][measure]));
  // Work is measured from none, but cost from the least, or its few per cent would not show.
  const low = measure === 'cost' ? Math.min(...values) : 0;
  const high = Math.max(...values);
  const span = width - MARGIN.left - MARGIN.right;
  const x = (at: number): number =>
    px(MARGIN.left + (span * Math.min(at, HEAVIEST_WEIGHT)) / HEAVIEST_WEIGHT);
  const floor = HEIGHT - MARGIN.bottom;
  const y = (value: number): number =>
    px(floor - 6 - ((floor - 6 - MARGIN.top) * (value - low)) / (high - low || 1));
  const here = drawable.find((point) => Math.abs(point.weight - weight) < 1e-6);
  const follow = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    const share = Math.max(0, Math.min(1, (pointIn(event).x - MARGIN.left) / span));
    onWeight(Math.round(share * HEAVIEST_WEIGHT * 10) / 10);
  };

  return (
    <div class="plot">
      <p>
        <b>{words[measure]}</b>
        {SERIES.map((series) => (
          <span key={series}>
            <i class={series} />
            {words[series]}{' '}
            <output aria-live="off">{here ? num(here[series][measure]) : '–'}</output>
          </span>
        ))}
      </p>
      <div
        ref={box}
        style={{ height: `${HEIGHT}px` }}
        onPointerMove={follow}
        onPointerDown={(event) => event.pointerType !== 'touch' && follow(event)}
      >
        <svg viewBox={`0 0 ${px(width)} ${HEIGHT}`} aria-hidden="true">
          <path class="axis" d={`M${MARGIN.left} ${MARGIN.top}V${floor}H${x(HEAVIEST_WEIGHT)}`} />
          {Array.from({ length: HEAVIEST_WEIGHT + 1 }, (_, tick) => (
            <text key={tick} x={x(tick)} y={HEIGHT - 6} text-anchor="middle">
              {tick === 1 ? 'w = 1' : tick}
            </text>
          ))}
          {values.length > 0 &&
            [...new Set([low, high])].map((value) => (
              <text key={value} x={MARGIN.left - 6} y={y(value) + 4} text-anchor="end">
                {num(value)}
              </text>
            ))}
          {points.length > 0 && values.length === 0 && (
            <text x={x(HEAVIEST_WEIGHT / 2)} y={floor / 2} text-anchor="middle">
              {words.empty}
            </text>
          )}
          <path class="marker" d={`M${x(weight)} ${MARGIN.top - 6}V${floor}`} />
          {SERIES.map((series) => (
            <g key={series} class={series}>
              <path
                d={polyline(
                  drawable.map((point) => ({ x: x(point.weight), y: y(point[series][measure]) })),
                )}
              />
              {here && (
                <circle
                  cx={x(weight)}
                  cy={y(here[series][measure])}
                  r={series === 'reopening' ? 5 : 3}
                />
              )}
            </g>
          ))}
        </svg>
      </div>
    </div>
  );
}
