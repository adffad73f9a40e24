import type { JSX } from 'preact';
import { num } from '../../i18n/numbers.ts';
import { Button, Select } from '../controls/fields.tsx';
import { useKit } from '../kit.ts';
import { type Playback, SPEEDS } from './use-playback.ts';
import type { StageState, Unit } from './use-stage.ts';

/** A figure that steps something other than runs on a map has no `shown`. */
type Steppable = Pick<StageState, 'playback' | 'unit' | 'setUnit'> & Partial<StageState>;

export function Transport({ stage }: { stage: Steppable }): JSX.Element {
  const words = useKit().ui.transport;
  const { playback, shown = [], unit, setUnit } = stage;
  const { position, first, last, isPlaying } = playback;
  const [atStart, atEnd] = [position === first, position === last];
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
          onClick={playback.togglePlay}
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
        {shown.length > 1 ? (
          words.expansion
        ) : (
          <Select<Unit>
            hidesLabel
            label={words.unit}
            value={unit}
            options={['line', 'iteration']}
            textOf={(option) => words[option]}
            onChange={setUnit}
          />
        )}
      </div>
      <div class="transport-speed">
        <Select
          hidesLabel
          label={words.speed}
          value={playback.speed}
          options={SPEEDS}
          textOf={(speed) => `${speed}×`}
          onChange={playback.setSpeed}
        />
      </div>
    </div>
  );
}

/** The figure's own keys. A control that has a use for a key keeps it. */
export function handlePlaybackKey(event: KeyboardEvent, playback: Playback): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const actions: Record<string, (() => void) | undefined> = {
    ArrowRight: () => playback.stepBy(1),
    ArrowLeft: () => playback.stepBy(-1),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
    ' ': playback.togglePlay,
  };
  const owners =
    event.key === ' '
      ? 'button, summary, select, textarea, input:not([type=range])'
      : 'select, textarea, input:not([type=checkbox])';
  const action = actions[event.key];
  if (!action || (event.target as Element).matches(owners)) return;
  event.preventDefault();
  action();
}
