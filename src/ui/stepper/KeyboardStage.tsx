import type { ComponentChildren, JSX } from 'preact';
import type { Playback } from '../../state/playback.ts';
import { classes } from '../classes.ts';
import { useWords } from '../words.tsx';
import './stepper.css';

interface Props {
  class?: string;
  /** Its map hands it the focus, and the teacher's tools know its parts. */
  hasStore?: true;
  /** What is being stepped. */
  titles: string[];
  /** Without one, the keys rest, as while a question is asked. */
  playback: Playback | undefined;
  children: ComponentChildren;
}

/** The box round anything that is stepped. While it has the focus, keys move its playback. */
export function KeyboardStage({ titles, playback, children, ...box }: Props): JSX.Element {
  const { ui } = useWords();
  return (
    <div
      class={classes('stage', box.class)}
      role="group"
      aria-label={ui.figure(titles)}
      aria-description={ui.keyHelp}
      tabIndex={0}
      data-keys={box.hasStore}
      onKeyDown={(event) => playback && handlePlaybackKey(event, playback)}
    >
      {children}
    </div>
  );
}

/** The figure's own keys. A control that has a use for a key keeps it. */
function handlePlaybackKey(event: KeyboardEvent, playback: Playback): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const actions: Record<string, (() => void) | undefined> = {
    ArrowRight: () => playback.stepBy(1),
    ArrowLeft: () => playback.stepBy(-1),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
    ' ': () => playback.togglePlay(),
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
