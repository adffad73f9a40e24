import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Select } from '../../ui/controls/fields.tsx';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { useWords } from '../../ui/words.tsx';
import { draftOf, FormField, type FormProps, ProblemForm } from '../state-space/ProblemForm.tsx';
import { endsOf, type Ladder, ladderOf, readWords, type WordLadder } from './ladder.ts';

const LISTS = ['common', 'own'] as const;

/** A ladder's two words, and the list that it may use. */
export function LadderForm(props: FormProps): JSX.Element {
  const { map } = props.problem;
  const [common, setCommon] = useState(map.kind === 'ladder' && map.isCommon ? map : undefined);
  useEffect(() => {
    if (!common)
      void loadOnDemand(() => import('./common-words.ts')).then((list) =>
        setCommon(list.COMMON_WORDS),
      );
  }, [common]);
  return common ? <Fields {...{ ...props, common }} /> : <div>{props.leading}</div>;
}

function Fields({
  problem,
  leading,
  common,
  ...form
}: FormProps & { common: Ladder }): JSX.Element {
  const words = useWords().topics.ladder;
  const [fields, setFields] = useState(() => {
    const ladder =
      problem.map.kind === 'ladder' ? (problem as WordLadder) : ladderOf(common, 'cold', 'warm');
    const { isCommon, words: list } = ladder.map;
    return {
      ...endsOf(ladder),
      list: LISTS[isCommon ? 0 : 1],
      own: isCommon ? '' : list.join(' '),
    };
  });
  const set = (change: Partial<typeof fields>): void => setFields({ ...fields, ...change });
  // A long list is not read again for each letter of the two words.
  const ownList = useMemo(() => {
    let read: ReturnType<typeof readWords> | undefined;
    return () => (read ??= readWords(fields.own));
  }, [fields.own]);
  const draft = draftOf((field) => {
    const map = fields.list === 'own' ? field(words.own, ownList).map : common;
    field(words.from, () => ladderOf(map, fields.from, fields.from));
    return field(words.to, () => ladderOf(map, fields.from, fields.to));
  });
  const isListFaulty = 'field' in draft && draft.field === words.own;
  const { map, skipped } =
    fields.list === 'own' && !isListFaulty ? ownList() : { map: undefined, skipped: [] };

  return (
    <ProblemForm {...{ ...form, draft }}>
      <div>
        {leading}
        <Select
          label={words.list}
          value={fields.list}
          options={LISTS}
          textOf={(list) => words.lists[list]}
          onChange={(list) => set({ list })}
        />
      </div>
      <div class="space-fields">
        <FormField
          label={words.from}
          value={fields.from}
          draft={draft}
          onChange={(from) => set({ from })}
        />
        <FormField
          label={words.to}
          value={fields.to}
          draft={draft}
          onChange={(to) => set({ to })}
        />
      </div>
      {fields.list === 'own' && (
        <textarea
          rows={4}
          aria-label={words.own}
          aria-invalid={isListFaulty}
          placeholder={words.howToList}
          spellcheck={false}
          autocapitalize="off"
          value={fields.own}
          onInput={(event) => set({ own: event.currentTarget.value })}
        />
      )}
      <p>
        {fields.list === 'common' && words.credit(common.words.length)}
        {map && words.read(map.words.length)}{' '}
        {skipped.length > 0 && words.skipped(skipped.length, skipped[0])}
      </p>
    </ProblemForm>
  );
}
