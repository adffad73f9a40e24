import type { ComponentType } from 'preact';
import type { NewMap } from '../../ui/controls/new-maps.ts';
import { useToolWords } from '../../ui/words.tsx';
import type { FormProps } from './ProblemForm.tsx';

/** Puts a kind's form in the playground's New dialog. */
export function newSpace(Fields: ComponentType<FormProps>): NewMap['Form'] {
  return function NewSpace({ store, kindField, onDone }) {
    return (
      <Fields
        problem={store.problem.value}
        leading={kindField}
        action={useToolWords().playground.create.make}
        onSubmit={(problem) => {
          store.replaceMap({ problem });
          store.playback.seek(0);
          onDone();
        }}
      />
    );
  };
}
