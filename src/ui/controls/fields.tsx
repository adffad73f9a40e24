// Small labelled inputs. Each wraps its control, so no page needs an id to join the two.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../classes.ts';
import { Icon } from '../Icon.tsx';
import type { IconName } from '../icon-names.ts';

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** Shows the icon alone. */
  isTerse?: boolean;
  isPrimary?: boolean;
  isPressed?: boolean;
  /** Dims the button but keeps it focusable, so that focus is not lost at the end of a run. */
  isIdle?: boolean;
  /** For a button that opens a panel. */
  isExpanded?: boolean;
  onClick: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, isTerse, isPrimary, isPressed, isIdle, onClick } = props;
  return (
    <button
      type="button"
      class={classes('button', isTerse && 'terse', isPrimary && 'primary')}
      aria-label={isTerse ? label : undefined}
      title={isTerse ? label : undefined}
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      aria-expanded={props.isExpanded}
      onClick={onClick}
    >
      {icon && <Icon name={icon} size={isTerse ? 20 : 16} />}
      {!isTerse && label}
    </button>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface SelectProps<Value> extends FieldProps<Value> {
  options: readonly Value[];
  textOf?: (option: Value) => string;
  hidesLabel?: boolean;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, value, textOf = String, hidesLabel, onChange } = props;
  const options = props.options.includes(value) ? props.options : [value, ...props.options];
  return (
    <label class="field">
      {!hidesLabel && <span>{label}</span>}
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={`${option}`}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  max: number;
  step: number;
  text: string;
}

export function Slider({ label, value, max, step, text, onChange }: SliderProps): JSX.Element {
  return (
    <label class="field slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={0}
        max={max}
        step={step}
        value={value}
        style={{ '--share': value / max }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{text}</b>
    </label>
  );
}

interface NumberProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: 1 | 'any';
  /** Takes effect with each key, and not only once the number is complete. */
  isLive?: boolean;
}

/** A number out of range is refused, in the browser's own words. */
export function NumberField(props: NumberProps): JSX.Element {
  const { label, value, min, max, step = 1, isLive, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  const [opening] = useState(value);
  // Only a new value may replace what is being typed, though a playing figure renders often.
  useLayoutEffect(() => {
    if (input.current && input.current.valueAsNumber !== value) input.current.value = String(value);
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="number"
        required
        {...{ min, max, step }}
        defaultValue={opening}
        onInput={({ currentTarget: field }) =>
          isLive && field.validity.valid && onChange(field.valueAsNumber)
        }
        onChange={({ currentTarget: field }) =>
          field.reportValidity() && !isLive && onChange(field.valueAsNumber)
        }
      />
    </label>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}
