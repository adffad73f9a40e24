import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { translateLine } from '../../i18n/translate-code.ts';
import type { Playback } from '../../state/playback.ts';
import { classes } from '../classes.ts';
import { useWords } from '../words.tsx';
import { keepInView } from './keep-in-view.ts';
import './listing.css';

interface Props {
  title: string;
  playback: Playback;
  /** Another algorithm's lines, to mark how this one differs. */
  changedFrom?: readonly string[];
}

/** The code that a playback steps through, with the line that has just run lit. */
export function Listing({ title, playback, changedFrom }: Props): JSX.Element {
  const active = playback.line.value;
  const { ui, pseudocode } = useWords();
  const words = ui.code;
  const lines = Object.entries(playback.steppable.value.listing);
  const list = useRef<HTMLOListElement>(null);
  // The list is one tab stop, and the up and down arrows move within it.
  const [focused, setFocused] = useState(0);
  // A reader who has scrolled away to set a breakpoint is left there until the run moves on.
  useLayoutEffect(() => {
    // An observer also reports once at the outset, after the frame's layout, and so forces none.
    const observer = new ResizeObserver(() => keepInView(list.current, '[aria-current]'));
    observer.observe(list.current as Element);
    return () => observer.disconnect();
  }, [active]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    list.current?.querySelectorAll('button')[focused + by]?.focus();
  };

  return (
    <ol class="pseudocode" ref={list} aria-label={words.title(title)} onKeyDown={onKeyDown}>
      {lines.map(([label, text], i) => {
        const isNew = changedFrom !== undefined && isChanged(text, i, changedFrom);
        return (
          <li
            key={label}
            class={classes(isNew && 'changed')}
            aria-current={label === active ? 'step' : undefined}
          >
            <button
              type="button"
              data-number={i + 1}
              title={words.breakpoint}
              tabIndex={i === Math.min(focused, lines.length - 1) ? 0 : -1}
              aria-pressed={playback.breakpoints.value.includes(label)}
              onFocus={() => setFocused(i)}
              onClick={() => playback.toggleBreakpoint(label)}
            >
              <CodeLine text={translateLine(text, pseudocode)} />
              {isNew && <small>{words.changed}</small>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

const KEYWORDS = /\b(while|if|else|for each|for|return|repeat|until)\b/;

/** One line of pseudocode. A long one wraps under its own indentation rather than be clipped. */
export function CodeLine({ text }: { text: string }): JSX.Element {
  const words = text.trimStart();
  return (
    <code style={{ '--depth': (text.length - words.length) / 2 }}>
      {words.split(KEYWORDS).map((part, i) => (i % 2 ? <b key={i}>{part}</b> : part))}
    </code>
  );
}

/** Whether a line is new or different, next to another algorithm's pseudocode. Titles aside. */
export function isChanged(text: string, index: number, other: readonly string[]): boolean {
  return index > 0 && !other.includes(text);
}
