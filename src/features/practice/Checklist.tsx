import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_VIEW } from '../../engine/document/document.ts';
import { packLink } from '../../engine/document/link.ts';
import { fromPlain, type PlainSetup } from '../../engine/document/plain-setup.ts';
import type { Setup } from '../../engine/document/setup.ts';
import { TOPICS } from '../../engine/topics.ts';
import type { Store } from '../../state/store.ts';
import { Icon } from '../../ui/Icon.tsx';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { useWords } from '../../ui/words.tsx';
import { savedAnswer } from './progress.ts';

interface Props {
  store: Store;
  items: readonly { text: string; isMet: boolean }[];
  solution: PlainSetup;
}

/** What the page is told when an exercise's figure meets its target. */
export interface Solved {
  /** The reader's own answer, packed. A solution that was only shown earns nothing, and has none. */
  readonly answer?: string;
}

/** What an exercise asks, ticked off by the engine as the reader works. */
export function Checklist({ store, items, solution }: Props): JSX.Element {
  const words = useWords().ui.challenge;
  const card = useRef<HTMLDivElement>(null);
  const [wasShown, setShown] = useState(false);
  const [wasSolvedBefore, setSolvedBefore] = useState(false);
  const setup = store.setup.value;
  const isMet = items.every((item) => item.isMet);

  useEffect(() => {
    if (!isMet) return setShown(false);
    const report = (answer?: string): void => {
      card.current?.dispatchEvent(
        new CustomEvent<Solved>('solved', { bubbles: true, detail: { answer } }),
      );
      if (answer) setSolvedBefore(true);
    };
    if (wasShown) report();
    else void packLink({ setup, view: DEFAULT_VIEW }).then(report);
  }, [isMet, wasShown, setup]);

  useEffect(() => {
    const answer = savedAnswer(
      card.current?.closest<HTMLElement>('[data-exercise]')?.dataset.exercise ?? '',
    );
    setSolvedBefore(answer !== undefined);
    if (answer?.startsWith('v')) void restore(store, answer);
  }, [store]);

  const standing = isMet
    ? wasShown
      ? 'shown'
      : 'solved'
    : wasSolvedBefore
      ? 'solvedBefore'
      : 'title';
  return (
    <div ref={card} class={classes('challenge', standing === 'solved' && 'solved')}>
      <b role="status">{words[standing]}</b>
      <ul>
        {items.map(({ text, isMet }) => (
          <li key={text} class={classes(isMet && 'met')} aria-live="polite" aria-atomic="true">
            <Icon
              name={isMet ? 'CircleCheck' : 'Circle'}
              size={16}
              label={isMet ? words.met : words.unmet}
            />
            {text}
          </li>
        ))}
      </ul>
      <Button
        label={words.giveUp}
        onClick={() => {
          setShown(true);
          store.open({
            setup: fromPlain(solution),
            view: { ...store.view.value, position: Infinity },
          });
        }}
      />
    </div>
  );
}

/** Puts the reader's answer back, unless they have begun another or the exercise has changed. */
async function restore(store: Store, answer: string): Promise<void> {
  const opening = store.setup.value;
  const [{ unpackDocument }] = await loadOnDemand(() =>
    Promise.all([
      import('../../engine/document/unpack.ts'),
      Object.values(TOPICS).some(({ kind }) => kind) && import('../../topics/readers.ts'),
    ]),
  );
  const outline = ({ problem, runs }: Setup): string =>
    [problem.map.kind, ...runs.map((run) => run.algorithm)].join();
  // A damaged answer still counts as solved, and the figure stays as it opened.
  const setup = (await unpackDocument(answer).catch(() => undefined))?.setup;
  if (setup && store.setup.value === opening && outline(setup) === outline(opening))
    store.change(() => setup);
}
