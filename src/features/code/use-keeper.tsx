// Joins the keeper to the page: its address, its closing, and the links to other languages.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { faultIn, InputError } from '../../engine/input-error.ts';
import { packProgram } from '../../engine/program/document.ts';
import type { CodePageWords } from '../../i18n/words.ts';
import type { Message } from '../../state/messages.ts';
import { MessageBar } from '../../ui/controls/MessageBar.tsx';
import { downloadProgram } from './ShareProgram.tsx';
import { Draft } from './draft.ts';
import { isLink, Keeper, type KeeperNews } from './keeper.ts';
import { useCodeWords } from './words.ts';

export function useKeeper(draft: Draft): Keeper {
  const words = useCodeWords();
  const [keeper] = useState(() => {
    const made: Keeper = new Keeper(draft, (news) => draft.store.messages.say(messageFor(news)));
    const messageFor = (news: KeeperNews): Message => {
      const text = words.code.news[news.kind];
      if ('error' in news) return refusal(text, news.error, words);
      const startOver = { label: words.code.programs.startOver, onClick: () => made.startOver() };
      return { text, actions: news.kind === 'draft-back' ? [startOver] : [] };
    };
    return made;
  });

  useEffect(() => {
    // Each entry in a tab's history remembers its program, for Back and for a reload.
    const visit = (): void => {
      const id = (history.state as { program?: string } | null)?.program;
      if (id || isLink(location.hash) || !keeper.isReady.value)
        void keeper.visit(location.hash, id).then(remember);
    };
    const remember = (): void => {
      const program = keeper.own.value?.id;
      if (program) history.replaceState({ program }, '', location.pathname + location.search);
    };

    /** The editions share the saves. What is not in them follows as a link. */
    const handOver = ({ target }: Event): void => {
      const link = (target as Element).closest<HTMLAnchorElement>('.language-switch');
      if (!link || !keeper.isReady.value) return;
      if (keeper.own.value || keeper.hasChanges.value) keeper.save();
      link.hash = keeper.own.value ? '' : location.hash;
      if (keeper.hasChanges.value) faultIn(() => (link.hash = packProgram(draft.document.value)));
      isHandedOver = link.hash !== '';
    };
    let isHandedOver = false;

    const page = new AbortController();
    const { signal } = page;
    addEventListener('popstate', visit, { signal });
    addEventListener('click', handOver, { signal, capture: true });
    addEventListener(
      'beforeunload',
      (event) => {
        keeper.flush();
        if (keeper.hasChanges.value && !isHandedOver) event.preventDefault();
      },
      { signal },
    );
    // A phone gives no other warning before it discards a page.
    addEventListener('pagehide', () => keeper.flush(), { signal });
    document.addEventListener('visibilitychange', () => keeper.flush(), { signal });
    const ownId = computed(() => keeper.own.value?.id);
    const stopWatching = ownId.subscribe(() => keeper.isReady.value && remember());
    visit();
    return () => {
      page.abort();
      stopWatching();
    };
  }, [draft, keeper]);

  return keeper;
}

/** Why a link, a file or a save would not open. A set-up's own sentences would name the wrong format. */
export function refusal(text: string, error: unknown, { code }: CodePageWords): Message {
  const fault = error instanceof InputError ? error.fault : undefined;
  if (fault?.code === 'newer-document')
    return { text: `${text} ${code.files.newer(fault.version)}`, isBad: true };
  if (fault?.code === 'not-a-document' || fault?.code === 'not-a-link')
    return { text: `${text} ${code.files.notAProgram}`, isBad: true };
  return { text, error };
}

/** A standing problem with saving. It stays until it is over. */
export function SavingTrouble({ keeper, draft }: { keeper: Keeper; draft: Draft }): JSX.Element {
  const { storage, share } = useCodeWords().code;
  const failure = keeper.failure.value;
  if (failure === undefined) return <MessageBar />;
  const actions = [{ label: share.asFile, onClick: () => downloadProgram(draft.document.value) }];
  if (!(failure instanceof DOMException))
    return <MessageBar message={{ text: storage.unsaved, error: failure }} />;
  const text = failure.name === 'QuotaExceededError' ? storage.full : storage.blocked;
  return <MessageBar message={{ text, isBad: true, actions }} />;
}
