import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { presetOf } from '../../engine/catalogue.ts';
import type { Span } from '../../engine/heuristics/faults.ts';
import { formulaOf } from '../../engine/heuristics/heuristic.ts';
import { hasCells } from '../../engine/maps/map.ts';
import { wordsForKind } from '../../i18n/topic-words.ts';
import type { Store } from '../../state/store.ts';
import { classes } from '../../ui/classes.ts';
import { SearchControls } from '../../ui/controls/SearchControls.tsx';
import { useControlledFromTheStart } from '../../ui/controls/fields.tsx';
import { useWords } from '../../ui/words.tsx';

interface Props {
  store: Store;
  controls: readonly string[];
}

/** The heuristic: a preset to start from, the formula itself, and its weight. */
export function FormulaBar({ store, controls }: Props): JSX.Element {
  const allWords = useWords();
  const { lab, describeFault } = allWords;
  const words = lab.formula;
  const input = useRef<HTMLInputElement>(null);
  useControlledFromTheStart();
  const { map } = store.problem.value;
  const run = store.run.value;
  const settings = { ...run.settings, preset: presetOf(run.algorithm) };
  // A preset's name stays as it is when typed, and is spelt out only when picked from the list.
  const inUse = formulaOf(map, settings);
  const text = store.typedFormula.value ?? inUse;

  // A formula that was sound can be spoilt by a change to the map, and then nothing runs.
  const { result } = store;
  const isSpoilt = result.status === 'refused' && /^(formula|heuristic)-/.test(result.fault.code);
  const fault = store.formulaRefusal.value ?? (isSpoilt ? result.fault : undefined);
  const span = fault?.column === undefined ? undefined : (fault as Span);
  const only = (control: string): JSX.Element => (
    <SearchControls
      {...{ map, settings }}
      controls={controls.filter((each) => each === control)}
      onChange={(change) => store.changeSettings(change)}
    />
  );

  return (
    <div class="toolbar formula-bar">
      {only('heuristic')}
      <label class="field formula">
        <span aria-hidden="true">h =</span>
        <input
          ref={input}
          type="text"
          aria-label={words.label}
          aria-invalid={fault !== undefined}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          onInput={(event) => store.typeFormula(event.currentTarget.value)}
        />
      </label>
      {only('weight')}
      <p class={classes('formula-note', fault && 'faulty')} role="status">
        {span && <Excerpt text={text} span={span} />}{' '}
        {fault
          ? `${describeFault({ ...fault, column: undefined })} ${isSpoilt ? '' : words.stillUsing(inUse)}`
          : (wordsForKind(allWords, map).formulaHelp?.(map) ??
            (hasCells(map) ? words.help : words.networkHelp))}{' '}
        {span?.fix !== undefined && (
          <button
            type="button"
            onClick={({ detail }) => {
              // The second click of a double click would accept a fix that has not been read.
              if (detail > 1) return;
              store.typeFormula(text.slice(0, span.from) + span.fix + text.slice(span.to));
              input.current?.focus();
            }}
          >
            {words.fix}
          </button>
        )}
      </p>
    </div>
  );
}

const CONTEXT = 12;

function Excerpt({ text, span: { from, to } }: { text: string; span: Span }): JSX.Element {
  const end = Math.min(to, from + 2 * CONTEXT);
  return (
    <code>
      {from > CONTEXT && '…'}
      {text.slice(Math.max(0, from - CONTEXT), from)}
      <mark>{text.slice(from, end) || ' '}</mark>
      {text.slice(end, end + CONTEXT)}
      {end + CONTEXT < text.length && '…'}
    </code>
  );
}
