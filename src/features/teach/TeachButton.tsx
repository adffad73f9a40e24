import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { Icon } from '../../ui/Icon.tsx';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { useWords } from '../../ui/words.tsx';
import './teach.css';

/** Opens the teacher's tools from a toolbar, on a store's runs or else on the figure as a whole. */
export function TeachButton({ store }: { store?: Store }): JSX.Element {
  const title = useWords().ui.teach;
  async function onClick({ currentTarget }: MouseEvent): Promise<void> {
    if (store?.playback.isPlaying.value) store.playback.togglePlay();
    const { teachWith } = await loadOnDemand(() => import('./TeachDialog.tsx'));
    teachWith(currentTarget as HTMLElement, store);
  }
  return (
    <button
      type="button"
      class="button terse teach-button"
      aria-haspopup="dialog"
      aria-label={title}
      title={title}
      onClick={onClick}
    >
      <Icon name="Presentation" size={20} />
    </button>
  );
}
