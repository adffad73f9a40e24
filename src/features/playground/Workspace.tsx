import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlainSetup } from '../../engine/document/plain-setup.ts';
import type { Store } from '../../state/store.ts';
import { loadTopics } from '../../topics/load.ts';
import { classes } from '../../ui/classes.ts';
import { Dialog } from '../../ui/controls/Dialog.tsx';
import { LatestMessage } from '../../ui/controls/MessageBar.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { useToolWords } from '../../ui/words.tsx';
import { OpenPanel, useOpener } from '../open/index.ts';
import type { CreatePanel } from './CreatePanel.tsx';
import './workspace.css';

interface Props {
  class?: string;
  title: string;
  store: Store;
  gallery: Readonly<Record<string, PlainSetup>>;
  /** Whether New offers the maps that topics add. */
  hasTopics?: boolean;
  /** Whether what was saved or linked to is in place. Until then nothing can be changed. */
  isReady: boolean;
  /** What the button that opens a map says, where a map is not all that can be opened. */
  openLabel?: string;
  share: (onDone: () => void) => ComponentChildren;
  besideUndo?: ComponentChildren;
  /** Ends the head. */
  actions?: ComponentChildren;
  /** A standing problem, which floats with the messages. */
  trouble: ComponentChildren;
  children: ComponentChildren;
}

const DIALOGS = { create: 'SquarePlus', open: 'FolderOpen', share: 'Share2' } as const;
type DialogName = keyof typeof DIALOGS;

/** A page that fills the window and works on a store's map: New, Open, Share, Undo and messages. */
export function Workspace(props: Props): JSX.Element {
  const { store, gallery, hasTopics, isReady } = props;
  const words = useToolWords().playground;
  const titles = { ...words.panels, open: props.openLabel ?? words.panels.open };
  const [dialog, setDialog] = useState<DialogName>();
  const onDone = (): void => setDialog(undefined);
  const opener = useOpener(store, (isShown) => setDialog(isShown ? 'open' : undefined));
  useUndoKeys(store);

  const [creator, setCreator] = useState<{ CreatePanel: typeof CreatePanel }>();
  const show = async (name: DialogName): Promise<void> => {
    store.messages.say();
    if (name === 'create' && !creator) setCreator(await loadCreator(hasTopics));
    setDialog(name);
  };

  const inDialog = (name: DialogName, content: ComponentChildren): JSX.Element => (
    <Dialog
      title={titles[name]}
      isOpen={dialog === name}
      onClose={onDone}
      foot={dialog === name && name !== 'open' && <LatestMessage messages={store.messages} />}
    >
      {dialog === name && content}
    </Dialog>
  );

  return (
    <div class={classes('playground', props.class)} aria-busy={!isReady} inert={!isReady}>
      <div class="playground-head">
        <h1>{props.title}</h1>
        {(Object.keys(DIALOGS) as DialogName[]).map((name) => (
          <Button key={name} label={titles[name]} icon={DIALOGS[name]} onClick={() => show(name)} />
        ))}
        <div class="history">
          {props.besideUndo}
          <Button
            isTerse
            label={words.undo}
            icon="Undo2"
            isIdle={!store.history.canUndo.value}
            onClick={() => store.undo()}
          />
          <Button
            isTerse
            label={words.redo}
            icon="Redo2"
            isIdle={!store.history.canRedo.value}
            onClick={() => store.redo()}
          />
        </div>
        {props.actions}
      </div>
      {props.children}
      <div class="floating">
        {props.trouble}
        {!dialog && <LatestMessage messages={store.messages} />}
      </div>
      {inDialog(
        'create',
        creator && <creator.CreatePanel {...{ store, gallery, hasTopics, onDone }} />,
      )}
      {inDialog('open', <OpenPanel opener={opener} />)}
      {inDialog('share', props.share(onDone))}
    </div>
  );
}

/** The gallery and the kinds of map that New offers may need any topic. */
async function loadCreator(hasTopics = false): Promise<{ CreatePanel: typeof CreatePanel }> {
  const [creator] = await Promise.all([
    loadOnDemand(() => import('./CreatePanel.tsx')),
    hasTopics && loadOnDemand(() => import('../../topics/playgrounds.ts')),
    hasTopics && loadTopics(),
  ]);
  return creator;
}

function useUndoKeys(store: Store): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      // A text field has an undo of its own, and a dialog would hide what was undone.
      if (
        (event.target as Element).matches(':read-write') ||
        document.querySelector('dialog[open]')
      )
        return;
      event.preventDefault();
      store[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [store]);
}
