import type { JSX } from 'preact';
import type { Solution } from '../../engine/search/solve.ts';
import { isLess } from '../../engine/tolerance.ts';
import { classes } from '../classes.ts';
import { useKit } from '../kit.ts';
import type { Shown } from './use-stage.ts';
import { Icon } from '../Icon.tsx';

/** Dijkstra's result, once a run has ended with a costlier one. */
export function cheaperPath({ moment, appraisal }: Shown): Solution | undefined {
  const { solution } = moment.recording;
  const isWorse = appraisal && solution && isLess(appraisal.cheapest.cost, solution.cost);
  return moment.isLast && isWorse ? appraisal.cheapest : undefined;
}

/** Rounds up to what is printed, since a promise may be understated but never overstated. */
export function printedBound(bound: number): number {
  return Math.max(1.01, Math.ceil(bound * 100 - 1e-7) / 100);
}

export function Ruling({ holds, text }: { holds: boolean; text: string }): JSX.Element {
  const icon = holds ? 'Check' : 'TriangleAlert';
  return (
    <b class={classes('ruling', holds && 'holds')}>
      <Icon name={icon} size="1em" />
      {text}
    </b>
  );
}

/** What the heuristic of an A* run is, and what that promises, in one line. */
export function CompactVerdict({ shown }: { shown: Shown }): JSX.Element | null {
  const words = useKit().ui.verdict;
  if (!shown.appraisal) return null;
  const { admissible, consistent, bound } = shown.appraisal.verdict;
  const cheaper = cheaperPath(shown);
  const promise =
    bound === 1
      ? words.optimal
      : bound < Infinity
        ? words.bounded(printedBound(bound))
        : words.unbounded;
  return (
    <p class="compact-verdict">
      <Ruling holds={admissible} text={words.admissible(admissible)} />{' '}
      <Ruling holds={consistent} text={words.consistent(consistent)} />{' '}
      <span>
        {cheaper && <i class="swatch cheaper" />}
        {cheaper ? words.cheapest(cheaper.cost) : promise}
      </span>
    </p>
  );
}
