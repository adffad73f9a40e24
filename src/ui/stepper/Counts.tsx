import type { JSX } from 'preact';
import { displayOf } from '../../engine/catalogue.ts';
import type { Moment } from '../../engine/moment.ts';
import { failureOf } from '../../engine/search/solve.ts';
import type { CountName } from '../../engine/trace/display.ts';
import { num } from '../../i18n/numbers.ts';
import { useWords } from '../words.tsx';
import './stepper.css';

/** What a path is measured by. */
type Measure = 'moves' | 'cost';

interface Props {
  moment: Moment;
  measures?: readonly Measure[];
}

/** The same for all the runs on a stage, so that they can be compared. Never one number twice. */
export function measuresFor(moments: readonly Moment[]): Measure[] {
  // Three maps leave no room for both.
  if (moments.length > 2 || !moments.some(({ recording }) => displayOf(recording).showsMoves))
    return ['cost'];
  if (moments.some(({ recording }) => recording.solution?.isAnyAngle)) return ['cost'];
  const differ = moments.some(
    ({ recording: { solution } }) => solution?.found && solution.cost !== solution.path.length - 1,
  );
  return differ ? ['moves', 'cost'] : ['moves'];
}

export function Counts({ moment, measures = ['cost'] }: Props): JSX.Element {
  const words = useWords().ui.counts;
  const { problem, solution } = moment.recording;
  const counts = Object.entries(displayOf(moment.recording).counts).map(([name, count]) => [
    words[name as CountName],
    num(count(moment)),
  ]);
  if (solution) {
    const { found, path, cost } = solution;
    const hasEnded =
      moment.isLast && (problem.goals.length > 0 || failureOf(solution) !== 'noPath');
    const values = { moves: path.length - 1, cost };
    for (const measure of measures) {
      const failure = measure === measures.at(-1) ? words[failureOf(solution)] : '–';
      counts.push([words[measure], !hasEnded ? '–' : found ? num(values[measure]) : failure]);
    }
  }
  return <CountList counts={counts} />;
}

/** A row of numbers, each a pair of its name and its value. */
export function CountList({ counts }: { counts: readonly (readonly string[])[] }): JSX.Element {
  return (
    <dl class="counts">
      {counts.map(([name, value], i) => (
        <div key={i}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
