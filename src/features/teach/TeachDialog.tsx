import { type JSX, render } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Store, StoreSnapshot } from '../../state/store.ts';
import { Dialog } from '../../ui/controls/Dialog.tsx';
import { NumberField } from '../../ui/controls/DraftField.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { toolIsland } from '../../ui/tool-island.ts';
import { InCourseTerms, useToolWords } from '../../ui/words.tsx';
import { WorksheetRow } from '../worksheets/index.ts';
import { FigureEmbedding, RunEmbedding } from './EmbedSection.tsx';
import { GifSection } from './GifSection.tsx';
import { present } from './present.tsx';

/** Opens the dialog for the figure that a button belongs to. One with no run has no store. */
export function teachWith(button: HTMLElement, store?: Store): void {
  if (document.querySelector('.teach-dialog')) return;
  // The playground's button stands outside its one figure.
  const figure = (button.closest('figure') ?? document.querySelector('figure')) as HTMLElement;
  const holder = document.body.appendChild(document.createElement('div'));
  holder.className = 'teach-dialog';
  const onClose = (): void => {
    holder.querySelector('dialog')?.close();
    render(null, holder);
    holder.remove();
  };
  // Safari does not focus a button that is clicked, and the dialog returns focus to what had it.
  button.focus();
  render(<DialogIsland {...{ figure, store, button, onClose }} />, holder);
}

interface Props {
  figure: HTMLElement;
  store?: Store;
  button: HTMLElement;
  onClose: () => void;
}

function TeachDialog({ figure, store, button, onClose }: Props): JSX.Element {
  const { teach: words, ui } = useToolWords();
  const onPresent = (): void => {
    onClose();
    present(figure, words.present, button);
  };
  return (
    <Dialog isOpen title={ui.teach} onClose={onClose}>
      <div class="panel-row">
        <Button
          isPrimary
          isSingle
          label={words.present.start}
          icon="Maximize"
          onClick={onPresent}
        />
        <p class="key-hint">
          {words.present[figure.querySelector('.transport') ? 'keys' : 'keysUnstepped']}
        </p>
      </div>
      {store ? <RunTools {...{ store, onClose }} /> : <FigureEmbedding figure={figure} />}
    </Dialog>
  );
}

/** Waits for the runs to finish, and then keeps them, whatever becomes of the page behind. */
function RunTools({ store, onClose }: { store: Store; onClose: () => void }): JSX.Element {
  const words = useToolWords().teach;
  const kept = useRef<StoreSnapshot>();
  if (!kept.current?.recordings.every(Boolean)) kept.current = store.snapshot();
  const snapshot = kept.current;
  if (!snapshot.recordings.every(Boolean))
    return (
      <section>
        <p>{words.notReady}</p>
      </section>
    );
  return (
    <>
      <RunSections snapshot={snapshot} />
      <section>
        <InCourseTerms rules={store.rules.value}>
          <WorksheetRow store={store} onDone={onClose} />
        </InCourseTerms>
      </section>
    </>
  );
}

function RunSections({ snapshot }: { snapshot: StoreSnapshot }): JSX.Element {
  const words = useToolWords().teach.range;
  const last = snapshot.lastStep;
  const [range, setRange] = useState({ from: 0, to: last });
  const [isRefused, setRefused] = useState(false);
  const isBackwards = range.from > range.to;
  return (
    <>
      <section>
        <h3>{words.title}</h3>
        <form
          class="panel-row"
          onInput={({ currentTarget }) => setRefused(!currentTarget.checkValidity())}
          onSubmit={(event) => event.preventDefault()}
        >
          {(['from', 'to'] as const).map((end) => (
            <NumberField
              key={end}
              isLive
              label={words[end]}
              value={range[end]}
              min={0}
              max={last}
              onChange={(step) => setRange({ ...range, [end]: step })}
            />
          ))}
          <p role="status">{isBackwards && words.backwards}</p>
        </form>
      </section>
      {/* They keep their place, so that the dialog does not jump while a number is being typed. */}
      <div class="for-range" inert={isBackwards || isRefused}>
        <RunEmbedding
          snapshot={snapshot}
          range={range.from > 0 || range.to < last ? range : undefined}
        />
        <GifSection {...{ snapshot, range }} />
      </div>
    </>
  );
}

const DialogIsland = toolIsland(TeachDialog);
