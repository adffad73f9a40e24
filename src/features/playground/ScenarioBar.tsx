import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withProblem, withSettings } from '../../engine/document/setup.ts';
import { matchesScenario, type Scenario, scenarioProblem } from '../../engine/formats/scenarios.ts';
import type { CellMap } from '../../engine/maps/map.ts';
import { runJob } from '../../state/jobs/run-job.ts';
import type { Store } from '../../state/store.ts';
import { NumberField } from '../../ui/controls/DraftField.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { leastBy } from '../../ui/picture/geometry.ts';
import { useToolWords } from '../../ui/words.tsx';

/** Picks one of a benchmark's scenarios, and checks runs against the published costs. */
export function ScenarioBar({
  store,
  scenarios,
}: {
  store: Store;
  scenarios: readonly Scenario[];
}): JSX.Element {
  const { playground, algorithms, topics } = useToolWords();
  const words = playground.scenarios;
  const problem = store.problem.value;
  // The costs were published for the map as it came, so a scenario brings that map back.
  const map = store.origin.value.map as CellMap;
  const isShown = (scenario?: Scenario): boolean => {
    const asked = scenario && scenarioProblem(map, scenario);
    return asked?.start === problem.start && asked.goals.join() === problem.goals.join();
  };
  // Files repeat some scenarios, so the one that was picked is preferred.
  const [picked, setPicked] = useState(0);
  const index =
    problem.map !== map
      ? -1
      : isShown(scenarios.at(picked))
        ? picked
        : scenarios.findIndex(isShown);
  const scenario = index < 0 ? undefined : scenarios[index];
  const { cost, isAnyAngle } = store.recording.value?.solution ?? {};

  function pick(row: number): string | undefined {
    const asked = scenarioProblem(map, scenarios[row]);
    if (!asked) return words.blocked;
    setPicked(row);
    store.change((old) => withSettings(withProblem(old, asked), { moves: 8 }));
    return undefined;
  }

  const longest = (): number =>
    leastBy([...scenarios.keys()], (row) =>
      scenarioProblem(map, scenarios[row]) ? -scenarios[row].cost : Infinity,
    ) ?? 0;

  const checkAll = (): Promise<void> =>
    store.messages.attempt(async (job) => {
      const run = store.run.value;
      const { matched, rows, skipped } = await runJob(
        'checkScenarios',
        { map, scenarios, run },
        job,
      );
      return {
        text: words.checked(algorithms[run.algorithm].title, matched, rows, skipped),
        isBad: matched + skipped < rows,
      };
    });

  return (
    <div class="panel-row scenarios">
      <NumberField
        label={words.title}
        value={scenario && index + 1}
        min={1}
        max={scenarios.length}
        onChange={(number) => pick(number - 1)}
      />
      {words.of(scenarios.length)}
      <Button label={words.longest} onClick={() => pick(longest())} />
      {!isAnyAngle && <Button label={words.checkAll} onClick={checkAll} />}
      <p role="status">
        {scenario
          ? words.published(scenario.cost)
          : problem.map === map
            ? words.otherEnds
            : words.edited}{' '}
        {scenario &&
          cost !== undefined &&
          (isAnyAngle
            ? topics.anyAngle.notComparable
            : matchesScenario(scenario, cost)
              ? words.matches
              : words.differs(cost))}
      </p>
      <Button isTerse label={words.close} icon="X" onClick={() => store.setScenarios(undefined)} />
    </div>
  );
}
