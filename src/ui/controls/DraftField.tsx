// Fields that the reader types in. What is typed is a draft until it is accepted.
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useWords } from '../words.tsx';
import { useControlledFromTheStart } from './fields.tsx';

/** Returns why a value is refused, if it is. */
type Accept<Value> = (value: Value) => unknown;

interface DraftProps {
  label: string;
  /** The value in use. */
  value: string;
  attributes: object;
  /** Takes effect with each key, and not only once it is complete. */
  isLive?: boolean;
  /** Why the field's text cannot even be offered, if it cannot. */
  objection?: (input: HTMLInputElement) => string | undefined;
  onChange: Accept<string>;
}

/** A refused draft stays, with the reason and the value in use beside it, and holds back its form. */
function DraftField({
  label,
  value,
  attributes,
  isLive,
  objection,
  onChange,
}: DraftProps): JSX.Element {
  const words = useWords().ui.fields;
  const input = useRef<HTMLInputElement>(null);
  const noteId = useId();
  const [draft, setDraft] = useState<{ text: string; refusal?: string }>();
  useControlledFromTheStart();

  // A new value replaces the draft, unless the draft is one way of writing it, as 2.0 is of 2.
  useLayoutEffect(
    () =>
      setDraft((old) =>
        old?.text && String(+old.text) === value ? { text: old.text } : undefined,
      ),
    [value],
  );
  useLayoutEffect(() => input.current?.setCustomValidity(draft?.refusal ?? ''));

  function offer(field: HTMLInputElement, isComplete: boolean): void {
    const text = field.value;
    const outcome = objection?.(field) ?? (isComplete || isLive ? onChange(text) : undefined);
    const refusal = typeof outcome === 'string' ? outcome : undefined;
    field.setCustomValidity(refusal ?? '');
    setDraft(isComplete && !refusal ? undefined : { text, refusal });
  }

  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          ref={input}
          {...attributes}
          autocomplete="off"
          value={draft?.text ?? value}
          aria-invalid={draft?.refusal !== undefined}
          aria-describedby={draft?.refusal && noteId}
          onInput={(event) => offer(event.currentTarget, false)}
          onChange={(event) => offer(event.currentTarget, true)}
        />
      </label>
      {draft?.refusal && (
        <small id={noteId} class="field-note" role="alert">
          {draft.refusal} {value && words.stillUsing(value)}
        </small>
      )}
    </>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  step?: 1 | 'any';
  isLive?: boolean;
  onChange: Accept<number>;
}

export function NumberField({
  value,
  min,
  max,
  step = 1,
  onChange,
  ...rest
}: NumberProps): JSX.Element {
  const words = useWords().ui.fields;
  const objection = ({ valueAsNumber: typed }: HTMLInputElement): string | undefined =>
    typed >= min && typed <= max && (step === 'any' || Number.isInteger(typed))
      ? undefined
      : (step === 1 ? words.wholeNumber : words.number)(min, max);
  return (
    <DraftField
      {...{ ...rest, objection }}
      value={String(value ?? '')}
      attributes={{ type: 'number', min, max, step }}
      onChange={(text) => Number(text) === value || onChange(Number(text))}
    />
  );
}

export function TextField(props: Pick<DraftProps, 'label' | 'value' | 'onChange'>): JSX.Element {
  return <DraftField {...props} attributes={{ type: 'text' }} />;
}
