import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Store } from '../../state/store.ts';
import { Dialog } from '../../ui/controls/Dialog.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { useWords } from '../../ui/words.tsx';
import type { FormProps } from './ProblemForm.tsx';

interface Props {
  store: Store;
  label: string;
  title: string;
  Form: ComponentType<FormProps>;
}

/** A button, and the form that it opens for changing the problem. */
export function SetUpButton({ store, label, title, Form }: Props): JSX.Element {
  const words = useWords().topics.space;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={label} icon="Hammer" onClick={() => setOpen(true)} />
      {/* The figure's own keys must not step it from behind the dialog. */}
      <div class="space-dialog" onKeyDown={(event) => event.stopPropagation()}>
        <Dialog {...{ title, isOpen }} onClose={() => setOpen(false)}>
          {isOpen && (
            <Form
              problem={store.problem.value}
              action={words.use}
              onSubmit={(problem) => {
                store.edit(() => problem);
                // At the end it would show the goal, and nothing of what was just set up.
                store.playback.seek(0);
                setOpen(false);
              }}
            />
          )}
        </Dialog>
      </div>
    </>
  );
}
