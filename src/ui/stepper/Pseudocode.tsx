import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../classes.ts';
import { useKit } from '../kit.ts';
import { CodeLine, isChanged } from './CodeLine.tsx';
import { keepInView } from './keep-in-view.ts';
import type { Shown } from './use-stage.ts';

interface Props {
  shown: Shown;
  /** Another algorithm's lines, to mark how this one differs. */
  changedFrom?: readonly string[];
  breakpoints: readonly string[];
  onToggle: (line: string) => void;
}

export function Pseudocode({ shown: { guide, moment }, ...rest }: Props): JSX.Element {
  const code = guide.algorithm.pseudocode(moment.recording.settings);
  return <Listing title={guide.title} code={code} active={moment.line} {...rest} />;
}

interface ListingProps extends Omit<Props, 'shown'> {
  title: string;
  code: Readonly<Record<string, string>>;
  /** The label of the line that has just run. */
  active: string;
}

export function Listing(props: ListingProps): JSX.Element {
  const { title, code, active, changedFrom, breakpoints, onToggle } = props;
  const words = useKit().ui.code;
  const lines = Object.entries(code);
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
              title={words.breakpoint}
              tabIndex={i === Math.min(focused, lines.length - 1) ? 0 : -1}
              aria-pressed={breakpoints.includes(label)}
              onFocus={() => setFocused(i)}
              onClick={() => onToggle(label)}
            >
              <CodeLine text={text} />
              {isNew && <small>{words.changed}</small>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
