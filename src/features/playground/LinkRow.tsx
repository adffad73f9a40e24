import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LONGEST_LINK } from '../../engine/document/link.ts';
import type { Messages } from '../../state/messages.ts';
import { Progress } from '../../ui/controls/MessageBar.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { useToolWords } from '../../ui/words.tsx';

interface Props {
  /** Undefined while it is being made. */
  link: string | undefined;
  words: { copied: string; tooLong: string; asFile: string };
  messages: Messages;
  onFile: () => void;
  onDone: () => void;
}

/** A link to copy, or the offer of a file if it is too long. */
export function LinkRow({ link, messages, onFile, onDone, ...own }: Props): JSX.Element {
  const allWords = useToolWords();
  const words = { ...allWords.playground.share, ...own.words };
  const field = useRef<HTMLInputElement>(null);

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      messages.say({ text: words.copied });
      onDone();
    } catch {
      messages.say({ text: words.copyByHand });
      field.current?.focus();
    }
  }

  return (
    <div class="panel-row link-row">
      {link === undefined ? (
        <Progress label={allWords.ui.messages.working} />
      ) : link.length > LONGEST_LINK ? (
        <>
          <p>{words.tooLong}</p>
          <Button isPrimary label={words.asFile} onClick={onFile} />
        </>
      ) : (
        <>
          <label class="field wide">
            <input
              ref={field}
              type="text"
              readOnly
              aria-label={words.link}
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          <Button isPrimary label={words.copy} icon="Link" onClick={() => copy(link)} />
        </>
      )}
    </div>
  );
}
