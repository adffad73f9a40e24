import type { ComponentChildren, JSX } from 'preact';
import { type Fault, InputError } from '../../engine/input-error.ts';
import { kindOf, type Problem } from '../../engine/maps/map.ts';
import { Thumbnail } from '../../ui/picture/Thumbnail.tsx';
import { useWords } from '../../ui/words.tsx';

/** What a form's fields come to: a problem, or the field at fault and why. */
export type Draft = { problem: Problem } | { field: string; fault: Fault };

/** Reads a form. `field` marks each part of the reading with the label of the field that it reads. */
export function draftOf(
  read: (field: <Value>(label: string, part: () => Value) => Value) => Problem,
): Draft {
  let field = '';
  try {
    const problem = read((label, part) => {
      field = label;
      return part();
    });
    return { problem };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { field, fault: error.fault };
  }
}

export interface FormProps {
  /** What the fields begin from, if it is of their kind. */
  problem: Problem;
  /** Stands before the first field. */
  leading?: ComponentChildren;
  action: string;
  onSubmit: (problem: Problem) => void;
}

interface Props extends Pick<FormProps, 'action' | 'onSubmit'> {
  draft: Draft;
  children: ComponentChildren;
}

/** Some fields, over a picture of the problem that they make or the reason why they make none. */
export function ProblemForm({ draft, action, onSubmit, children }: Props): JSX.Element {
  const { describeFault, topics } = useWords();
  const problem = 'problem' in draft ? draft.problem : undefined;
  const hopeless = problem && kindOf(problem.map).whyNoPath?.(problem);
  return (
    <form
      class="space-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (problem) onSubmit(problem);
      }}
    >
      {children}
      <div class="space-preview">
        {problem && <Thumbnail problem={problem} />}
        <p role="status" class={problem ? undefined : 'refused'}>
          {'fault' in draft
            ? topics.space.inField(draft.field, describeFault(draft.fault))
            : hopeless && describeFault(hopeless)}
        </p>
      </div>
      <div>
        <button type="submit" class="button primary" aria-disabled={!problem}>
          {action}
        </button>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  value: string;
  placeholder?: string;
  draft: Draft;
  onChange: (text: string) => void;
}

export function FormField({ label, value, placeholder, draft, onChange }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        {...{ value, placeholder }}
        aria-invalid={'field' in draft && draft.field === label}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
