import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWords } from '../words.tsx';
import { Button } from './fields.tsx';
import './dialog.css';

interface Props {
  title: string;
  isOpen: boolean;
  onClose: () => void;
  /** Stays in sight however far the rest is scrolled. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, isOpen, onClose, foot, children }: Props): JSX.Element {
  const words = useWords().ui.messages;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (isOpen ? dialog.current?.showModal() : dialog.current?.close()), [isOpen]);
  return (
    <dialog
      ref={dialog}
      class="playground-dialog"
      aria-label={title}
      // Escape is told at once, or a paste just after it would find the dialog still taken as open.
      onCancel={({ target }) => target === dialog.current && onClose()}
      // The event comes a task late, by when the reader may have opened this or another again.
      onClose={({ currentTarget }) => isOpen && !currentTarget.open && onClose()}
      // The dialog itself is the target only on its backdrop, where a double click on its button ends.
      onMouseDown={({ target, detail }) => target === dialog.current && detail === 1 && onClose()}
      onClick={absorbSecondClick}
    >
      <header>
        <h2>{title}</h2>
        <Button isTerse label={words.close} icon="X" onClick={onClose} />
      </header>
      <div class="panel">{children}</div>
      {foot}
    </dialog>
  );
}

const DOUBLE_CLICK_MS = 500;

/** A click may close the dialog, and the rest of a double click must not draw on what lay under it. */
function absorbSecondClick(first: JSX.TargetedMouseEvent<HTMLDialogElement>): void {
  if (first.detail !== 1) return;
  const dialog = first.currentTarget;
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MS) };
  const absorb = (event: MouseEvent): void => {
    if (dialog.open || Math.hypot(event.x - first.x, event.y - first.y) > 8) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['pointerdown', 'mousedown', 'click', 'dblclick'] as const)
    addEventListener(type, absorb, options);
}
