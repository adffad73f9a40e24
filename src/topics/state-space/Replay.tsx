// Playing a solution a move at a time, for every kind of puzzle.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Button } from '../../ui/controls/fields.tsx';
import { useWords } from '../../ui/words.tsx';
import './replay.css';

const MOVE_MS = 380;

/** Where the reader has gone along a path. */
export interface Place {
  readonly path: readonly number[] | undefined;
  readonly move: number;
  readonly isPlaying: boolean;
}

interface Replay {
  readonly move: number;
  /** The move that the reader went to, if any. */
  readonly asked?: number;
  readonly last: number;
  readonly isPlaying: boolean;
  readonly go: (move: number, isPlaying?: boolean) => void;
}

/** It begins at the goal, where the search ended. */
export function useReplay(path: Place['path'], place: Signal<Place | undefined>): Replay {
  const here = place.value?.path === path ? place.value : undefined;
  const last = Math.max(0, (path?.length ?? 0) - 1);
  const move = here?.move ?? last;
  const isPlaying = !!here?.isPlaying && move < last;
  useLayoutEffect(() => {
    place.value = undefined;
  }, [place, path]);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => (place.value = { path, move: move + 1, isPlaying }), MOVE_MS);
    return () => clearTimeout(timer);
  }, [place, path, move, isPlaying]);
  const go: Replay['go'] = (to, isPlaying = false) => {
    place.value = { path, move: Math.max(0, Math.min(last, to)), isPlaying };
  };
  return { move, asked: here?.move, last, isPlaying, go };
}

export function ReplayButtons({ move, last, isPlaying, go }: Replay): JSX.Element {
  const words = useWords().topics.space;
  return (
    <div class="replay">
      <Button
        isTerse
        label={words.back}
        icon="ArrowLeft"
        isIdle={move === 0}
        onClick={() => go(move - 1)}
      />
      <Button
        label={isPlaying ? words.pause : words.play}
        icon={isPlaying ? 'Pause' : 'Footprints'}
        isIdle={last === 0}
        onClick={() => go(move === last ? 0 : move, !isPlaying)}
      />
      <Button
        isTerse
        label={words.forward}
        icon="ArrowRight"
        isIdle={move === last}
        onClick={() => go(move + 1)}
      />
    </div>
  );
}
