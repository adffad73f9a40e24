import { effect, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Language, PROGRAM_LIMITS } from '../../engine/program/program.ts';
import { classes } from '../../ui/classes.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { keepOffline } from './sandbox/load.ts';
import type { Session } from './session.ts';
import { useCodeWords } from './words.ts';

export function SourceEditor({ session }: { session: Session }): JSX.Element {
  const words = useCodeWords().code;
  const host = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const { draft, playback } = session;
    const following = loadOnDemand(() => import('./editor.ts')).then(({ Editor }) => {
      keepOffline('editor');
      const editor = new Editor(host.current as HTMLElement, words.editor, {
        onEdit: (source) => (draft.source.value = source),
        onBreakpoint: (line) => playback.toggleBreakpoint(String(line)),
        onTooLong: () =>
          draft.store.messages.say({ text: words.files.tooLong(PROGRAM_LIMITS), isBad: true }),
      });
      // Beginning again clears the language and the marks, so they follow `opened` too.
      let begun: number | undefined;
      let language: Language | undefined;
      return effect(() => {
        if (begun !== draft.opened.value) {
          editor.begin(draft.source.peek());
          [begun, language] = [draft.opened.value, undefined];
        }
        if (language !== draft.language.value)
          editor.setLanguage((language = draft.language.value));
        editor.mark(session.marks.value);
      });
    });
    return () => void following.then((stop) => stop());
  }, [session, words]);

  const isUnlit = useComputed(() => !(session.marks.value.failed ?? session.marks.value.running));
  return <div class={classes('source-editor', isUnlit.value && 'unlit')} ref={host} />;
}
