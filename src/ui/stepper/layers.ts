// What can be drawn over a run: a value as shades and numbers, and the verdict's faults.
import type { View } from '../../engine/document/document.ts';
import { isOpen } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import type { Appraisal } from '../../engine/recording.ts';
import { isTied } from '../../engine/tolerance.ts';
import { num } from '../../i18n/numbers.ts';
import type { Words } from '../../i18n/words.ts';
import type { LegendEntry } from '../map/Legend.tsx';
import { faultMarks } from '../picture/cells/fault-marks.ts';
import { hasPlaces } from '../picture/picture.ts';
import type { Scene } from '../picture/scene.ts';
import { shadeByValue } from '../picture/shading.ts';
import { cheaperPath } from './CompactVerdict.tsx';

export type Layer = View['layer'];

/** Something drawn over a run, or in place of its colours. */
export interface Overlay {
  readonly scene: Partial<Scene>;
  /** Replaces the usual legend if the scene has a shading, and otherwise follows it. */
  readonly legend: readonly LegendEntry[];
  describe(node: number): string[];
}

/** Gives nothing for a run with no verdict, or if there is nothing to add to the search's colours. */
export function overlayFor(
  moment: Moment | undefined,
  layer: Layer,
  marksFaults: boolean,
  { layers: words }: Words['lab'],
): Overlay | undefined {
  if (!moment?.recording.appraisal || (layer === 'search' && !marksFaults)) return undefined;
  if (!hasPlaces(moment.problem.map)) return undefined;
  const { verdict, exact } = moment.recording.appraisal;
  const flags = marksFaults ? { nodes: verdict.overestimated, moves: verdict.drops } : undefined;
  const onNetwork = moment.recording.problem.map.kind === 'network' ? ' on-network' : '';
  const faults = [
    {
      swatch: `flag${onNetwork}`,
      text: words.overestimated,
      isAbsent: verdict.overestimated.length === 0,
    },
    { swatch: `drop${onNetwork}`, text: words.drop, isAbsent: verdict.drops.length === 0 },
  ];
  const flagLegend = [
    ...(marksFaults ? faults : []),
    { swatch: 'cheaper', text: words.cheaper, isAbsent: !cheaperPath(moment) },
  ];
  const describe = (node: number): string[] => [words.exact(exact[node])];
  if (layer === 'search')
    return { scene: { drawOver: faultMarks, flags }, legend: flagLegend, describe };

  const values = valuesOf(moment, layer);
  const shading = shadeByValue(values, layer === 'error');
  const label = (node: number): { main: string } | undefined =>
    Number.isFinite(values[node]) ? { main: brief(values[node], layer === 'error') } : undefined;
  const scale =
    layer === 'error'
      ? [
          { swatch: 'ramp', text: words.under(-shading.least), isAbsent: shading.least >= 0 },
          { swatch: 'unseen', text: words.right, isAbsent: !values.includes(0) },
          { swatch: 'over', text: words.over(shading.most), isAbsent: shading.most <= 0 },
        ]
      : [{ swatch: 'ramp', text: words.range(words[layer], shading.most) }];
  return {
    scene: { drawOver: faultMarks, flags, shading, label, drawParents: () => [] },
    legend: [...scale, ...flagLegend],
    describe,
  };
}

/** h includes the weight, as it does in the search. g and f exist only where the search has been. */
function valuesOf(moment: Moment, layer: Exclude<Layer, 'search'>): Float64Array {
  const { problem, appraisal, estimates } = moment.recording;
  const { exact } = appraisal as Appraisal;
  const h = (node: number): number => (estimates as Float64Array)[node];
  const g = moment.column('g') as Float64Array;
  const valueOf = {
    h,
    g: (node: number) => g[node],
    f: (node: number) => g[node] + h(node),
    error: (node: number) => (isTied(h(node), exact[node]) ? 0 : h(node) - exact[node]),
  }[layer];
  return g.map((_, node) => (isOpen(problem.map, node) ? valueOf(node) : Infinity));
}

/** One decimal is all that a cell has room for; pointing at it gives more. */
function brief(value: number, isSigned: boolean): string {
  const text = num(Math.abs(value) < 0.1 ? value : Math.round(value * 10) / 10);
  return isSigned && value > 0 ? `+${text}` : text;
}
