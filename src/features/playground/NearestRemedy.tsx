import type { JSX } from 'preact';
import { withSettings } from '../../engine/document/setup.ts';
import { failureOf, SEQUELS } from '../../engine/search/solve.ts';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { passFocusOut } from '../../ui/pass-focus.ts';
import { useToolWords } from '../../ui/words.tsx';

/** Where a run has ended with no path, a button that sends every run to the nearest cell. */
export function NearestRemedy({ store }: { store: Store }): JSX.Element | null {
  const label = useToolWords().topics.anyAngle.goNear;
  const recording = store.recording.value;
  if (!recording?.solution) return null;
  const { problem, settings, solution } = recording;
  const isWalledOff =
    !solution.found && failureOf(solution) === 'noPath' && problem.goals.length > 0;
  if (!isWalledOff || settings.nearest || SEQUELS.nearest.objection(problem, settings)) return null;
  function goNear(): void {
    passFocusOut();
    store.change((old) => withSettings(old, { nearest: true }));
  }
  return (
    <div class="remedy">
      <Button label={label} onClick={goNear} />
    </div>
  );
}
