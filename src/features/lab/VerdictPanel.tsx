import type { JSX } from 'preact';
import { algorithmNamed } from '../../engine/catalogue.ts';
import { asRunBy } from '../../engine/heuristics/verdict.ts';
import { hasNegativeCost, kindOf, nodeName } from '../../engine/maps/map.ts';
import type { Appraisal, Recording } from '../../engine/recording.ts';
import type { Search } from '../../engine/search/search.ts';
import type { Solution } from '../../engine/search/solve.ts';
import { isLess } from '../../engine/tolerance.ts';
import { distinctly } from '../../i18n/numbers.ts';
import type { Words } from '../../i18n/words.ts';
import { printedBound, Ruling } from '../../ui/stepper/CompactVerdict.tsx';
import { useWords } from '../../ui/words.tsx';

type VerdictWords = Words['lab']['verdict'];

export function VerdictPanel({ recording }: { recording: Recording }): JSX.Element {
  const { ui, lab } = useWords();
  const words = lab.verdict;
  const { admissible, consistent } = (recording.appraisal as Appraisal).verdict;
  return (
    <div class="verdict" role="group" aria-label={words.title}>
      <p>
        <Ruling holds={admissible} text={ui.verdict.admissible(admissible)} />{' '}
        {onAdmissibility(recording, words)}
      </p>
      <p>
        <Ruling holds={consistent} text={ui.verdict.consistent(consistent)} />{' '}
        {onConsistency(recording, words)}
      </p>
      <p aria-live="polite">
        <b>{guarantee(recording, words)}</b> {thisTime(recording, words)}
      </p>
    </div>
  );
}

const symbolFor = (recording: Recording): string => (recording.settings.weight === 1 ? 'h' : 'w·h');

function onAdmissibility(recording: Recording, words: VerdictWords): string {
  const { worst, overestimated, judged } = (recording.appraisal as Appraisal).verdict;
  if (!worst) return judged === 0 ? words.nothingToJudge : words.neverOver(symbolFor(recording));
  const name = nodeName(recording.problem.map, worst.node);
  return words.over(
    symbolFor(recording),
    overestimated.length,
    judged,
    name,
    ...distinctly(worst.h, worst.exact),
    kindOf(recording.problem.map).noun === 'state' ? 'state' : 'node',
  );
}

function onConsistency(recording: Recording, words: VerdictWords): string {
  const { worstDrop: drop, consistent } = (recording.appraisal as Appraisal).verdict;
  if (!drop) return (consistent ? words.neverDrops : words.notZero)(symbolFor(recording));
  const [from, to] = [drop.from, drop.to].map((node) => nodeName(recording.problem.map, node));
  return words.drops(
    symbolFor(recording),
    from,
    to,
    ...distinctly(drop.hFrom - drop.hTo, drop.cost),
  );
}

/** What holds for every start on this map, whatever happened to this one. */
function guarantee(recording: Recording, words: VerdictWords): string {
  const { admissible, consistent, bound, isHasty } = (recording.appraisal as Appraisal).verdict;
  if (hasNegativeCost(recording.problem.map)) return words.negative;
  if (isHasty) return words.hasty;
  const { repeats } = asRunBy(algorithmNamed(recording.algorithm) as Search, recording.settings);
  if (bound === 1 && consistent) return words.optimal;
  if (bound === 1) return repeats === 'allow' ? words.optimalAsTree : words.optimalByReopening;
  const promise = bound < Infinity ? words.bounded(printedBound(bound)) : words.unbounded;
  const why = repeats === 'skip' ? words.needsConsistency : words.needsReopening;
  return admissible ? `${why} ${promise}` : promise;
}

function thisTime(recording: Recording, words: VerdictWords): string {
  const { found, cost, stopped } = recording.solution as Solution;
  const { cheapest, verdict } = recording.appraisal as Appraisal;
  if (!found) return stopped ? words.stopped : words.noPath;
  // Dijkstra is no yardstick once costs are negative.
  if (hasNegativeCost(recording.problem.map)) return '';
  if (isLess(cheapest.cost, cost)) return words.worse(...distinctly(cost, cheapest.cost));
  return verdict.bound === 1 ? '' : words.lucky;
}
