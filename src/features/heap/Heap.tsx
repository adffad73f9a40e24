import { computed, useSignal } from '@preact/signals';
import type { TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { lastStep, lineAt, type Trace } from '../../engine/trace/trace.ts';
import { Playback } from '../../state/playback.ts';
import type { Steppable } from '../../state/steppable.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { Legend } from '../../ui/map/Legend.tsx';
import { specialIsland, useSpecialWords } from '../../ui/special-island.ts';
import { CountList } from '../../ui/stepper/Counts.tsx';
import { KeyboardStage } from '../../ui/stepper/KeyboardStage.tsx';
import { Listing } from '../../ui/stepper/Listing.tsx';
import { Transport } from '../../ui/stepper/Transport.tsx';
import { TeachButton } from '../teach/index.ts';
import { HeapPicture, MOST_SLOTS } from './HeapPicture.tsx';
import { narrateHeap } from './narrate-heap.ts';
import {
  HEAP_CODE,
  heapAt,
  type HeapMoment,
  type HeapOperation,
  recordHeap,
} from './textbook-heap.ts';
import './heap.css';

export interface HeapSpec {
  /** In heap order. */
  readonly values: readonly number[];
  /** The value that is being added as the figure opens. */
  readonly add: number;
}

/** The new value's first comparison. */
const OPENING_STEP = 2;

function steppableHeap(trace: Trace): Steppable<HeapMoment> {
  return {
    listing: HEAP_CODE,
    iterations: ['add', 'isLess', 'take', 'hasChild', 'done'],
    lastStep: lastStep(trace),
    lineAt: (step) => lineAt(trace, step),
    stateAt: (step) => heapAt(trace, step),
  };
}

/** A binary heap that the reader adds to and takes from. Its whole history can be stepped. */
export default specialIsland(function Heap({ spec }: { spec: HeapSpec }) {
  const { ui, heap: words } = useSpecialWords();
  const operations = useSignal<readonly HeapOperation[]>([spec.add]);
  const [refusal, setRefusal] = useState<{ text: string; position: number }>();
  const [playback] = useState(() => {
    const made = new Playback(
      computed(() => steppableHeap(recordHeap(spec.values, operations.value))),
      { speed: 0.25 },
    );
    made.seek(OPENING_STEP);
    return made;
  });
  const [position, moment] = [playback.position.value, playback.state.value];

  /** Lets the operation on show finish, and puts this one in place of any after it. */
  function perform(operation: HeapOperation): void {
    const kept = operations.value.slice(0, moment.operation + 1);
    const past = recordHeap(spec.values, kept);
    const { size } = heapAt(past, lastStep(past));
    if (operation === 'take' ? size === 0 : size === MOST_SLOTS) {
      playback.seek(lastStep(past));
      return setRefusal({ text: size ? words.full(size) : words.empty, position: lastStep(past) });
    }
    show([...kept, operation], lastStep(past) + 1);
  }

  function show(history: readonly HeapOperation[], step: number): void {
    operations.value = history;
    setRefusal(undefined);
    playback.seek(step);
  }

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    perform(Number(new FormData(event.currentTarget).get('value')));
  }

  return (
    <KeyboardStage class="heap" titles={[words.title]} playback={playback}>
      <form class="toolbar" onSubmit={onSubmit}>
        <label class="field">
          <span>{words.value}</span>
          <input name="value" type="number" required min={0} max={99} defaultValue={1} />
        </label>
        <button class="button">{words.add}</button>
        <Button label={words.take} onClick={() => perform('take')} />
        <div class="toolbar-end">
          <TeachButton />
          <Button
            isTerse
            label={ui.settings.reset}
            icon="RotateCcw"
            onClick={() => show([spec.add], OPENING_STEP)}
          />
        </div>
      </form>
      <div class="solo with-code">
        <div class="solo-map">
          <div class="map" role="img" aria-label={words.picture(moment.heap)}>
            <HeapPicture moment={moment} />
          </div>
          <div class="map-foot">
            <Legend
              entries={[
                { swatch: 'current', text: words.moving },
                { swatch: 'next', text: words.other },
              ]}
            />
            <CountList
              counts={[
                [words.size, `${moment.size}`],
                [words.comparisons, `${moment.comparisons}`],
              ]}
            />
          </div>
        </div>
        <div class="solo-code">
          <Listing title={words.title} playback={playback} />
        </div>
      </div>
      <div class="narration">
        <p aria-live={playback.isPlaying.value ? 'off' : 'polite'} aria-atomic="true">
          {playback.isAtBreakpoint.value && `${ui.code.paused} `}
          {refusal?.position === position ? refusal.text : narrateHeap(words, moment)}
        </p>
      </div>
      <Transport playback={playback} />
    </KeyboardStage>
  );
});
