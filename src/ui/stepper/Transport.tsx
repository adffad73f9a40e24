import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { num } from '../../i18n/numbers.ts';
import { type Playback, SPEEDS, type Unit } from '../../state/playback.ts';
import { Button, Select, useControlledFromTheStart } from '../controls/fields.tsx';
import { useWords } from '../words.tsx';

/** After a stall or a spell in a hidden tab, play carries on instead of leaping ahead. */
const LONGEST_FRAME_MS = 100;

/** The buttons, the scrubber and the clock that move a playback. */
export function Transport({ playback }: { playback: Playback }): JSX.Element {
  const words = useWords().ui.transport;
  const [position, first, last] = [
    playback.position.value,
    playback.first.value,
    playback.last.value,
  ];
  const isPlaying = playback.isPlaying.value;
  const [atStart, atEnd] = [position === first, position === last];
  useControlledFromTheStart();

  useEffect(() => {
    if (!isPlaying) return;
    let before = performance.now();
    let request = requestAnimationFrame(function tick(now) {
      playback.advance(Math.max(0, Math.min(LONGEST_FRAME_MS, now - before)));
      before = now;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playback, isPlaying]);

  return (
    <div class="transport">
      <div class="transport-buttons">
        <Button
          isTerse
          label={words.toStart}
          icon="ChevronFirst"
          isIdle={atStart}
          onClick={() => playback.seek(0)}
        />
        <Button
          isTerse
          label={words.back}
          icon="ChevronLeft"
          isIdle={atStart}
          onClick={() => playback.stepBy(-1)}
        />
        <Button
          isTerse
          isPrimary
          label={isPlaying ? words.pause : words.play}
          icon={isPlaying ? 'Pause' : 'Play'}
          onClick={() => playback.togglePlay()}
        />
        <Button
          isTerse
          label={words.forward}
          icon="ChevronRight"
          isIdle={atEnd}
          onClick={() => playback.stepBy(1)}
        />
        <Button
          isTerse
          label={words.toEnd}
          icon="ChevronLast"
          isIdle={atEnd}
          onClick={() => playback.seek(Infinity)}
        />
      </div>
      <input
        type="range"
        class="scrubber"
        autocomplete="off"
        aria-label={words.step}
        aria-valuetext={words.position(position, last)}
        min={first}
        max={last}
        value={position}
        style={{ '--share': (position - first) / (last - first || 1) }}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="transport-position" aria-hidden="true" style={{ '--digits': num(last).length }}>
        {num(position)} / {num(last)}
      </span>
      <div class="transport-unit">
        {playback.steppable.value.iterations.length === 0 ? (
          words.expansion
        ) : (
          <Select<Unit>
            hidesLabel
            label={words.unit}
            value={playback.unit.value}
            options={['line', 'iteration']}
            textOf={(option) => words[option]}
            onChange={(unit) => (playback.unit.value = unit)}
          />
        )}
      </div>
      <div class="transport-speed">
        <Select
          hidesLabel
          label={words.speed}
          value={playback.speed.value}
          options={SPEEDS}
          textOf={(speed) => `${speed}×`}
          onChange={(speed) => (playback.speed.value = speed)}
        />
      </div>
    </div>
  );
}
