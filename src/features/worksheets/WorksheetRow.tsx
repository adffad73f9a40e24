import type { JSX } from 'preact';
import type { Recording } from '../../engine/recording.ts';
import type { SheetWords } from '../../i18n/words.ts';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { isMapOfPlaces } from '../../ui/picture/picture.ts';
import { printAlone } from '../../ui/print-alone.ts';
import { useWords } from '../../ui/words.tsx';
import { MapSheet } from './MapSheet.tsx';

/** Prints the selected run as a worksheet, or as its key. */
export function WorksheetRow({
  store,
  onDone,
}: {
  store: Store;
  onDone: () => void;
}): JSX.Element | null {
  const allWords = useWords() as SheetWords;
  const words = allWords.worksheets;
  const solution = store.recording.value?.solution;
  // A sheet's rules and answers are those of moves to a goal.
  if (!solution || solution.isAnyAngle || solution.nearest) return null;
  // The key of a search that was stopped would say that there is no path.
  if (solution.stopped || !isMapOfPlaces(store.problem.value.map)) return null;

  function print(isKey: boolean): void {
    const recording = store.recording.value as Recording;
    onDone();
    printAlone(<MapSheet {...{ recording, isKey }} words={allWords} />);
  }

  return (
    <>
      <h3>{words.fromMap}</h3>
      <div class="panel-row" role="group" aria-label={words.fromMap}>
        <Button label={words.printSheet} icon="Printer" onClick={() => print(false)} />
        <Button label={words.printKey} onClick={() => print(true)} />
      </div>
    </>
  );
}
