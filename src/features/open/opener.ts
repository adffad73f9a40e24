import { batch, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { withProblem, withSettings } from '../../engine/document/setup.ts';
import type { ReadOptions } from '../../engine/formats/options.ts';
import { namesMap, type Scenario, scenarioProblem } from '../../engine/formats/scenarios.ts';
import { faultIn, InputError } from '../../engine/input-error.ts';
import type { Problem } from '../../engine/maps/map.ts';
import type { ToolWords } from '../../i18n/words.ts';
import type { Preview } from '../../state/jobs/reading.ts';
import { runJob } from '../../state/jobs/run-job.ts';
import { type Message, Messages } from '../../state/messages.ts';
import type { Store } from '../../state/store.ts';
import { useLatest } from '../../ui/use-latest.ts';
import { useToolWords } from '../../ui/words.tsx';

interface ReadFile {
  readonly file: File;
  readonly preview: Preview;
}

/** Long enough for the next key to come first. */
const TYPING_MS = 200;

/** Reads what is typed, picked, dropped or pasted. The map stays until the reading is accepted. */
export class Opener {
  readonly text = signal('');
  /** The source, until its text is edited. */
  readonly file = signal<File>();
  readonly options = signal<ReadOptions>({});
  readonly preview = signal<Preview>();
  /** All the files that came together, as each was first read. */
  readonly files = signal<readonly ReadFile[]>([]);
  /** The dialog's own, so that nothing said here outlives it. */
  readonly messages = new Messages();

  readonly #store: Store;
  readonly #words: ToolWords['open'];
  readonly #show: (isShown: boolean) => void;
  #reading: Promise<void> | undefined;

  constructor(store: Store, words: ToolWords['open'], show: (isShown: boolean) => void) {
    this.#store = store;
    this.#words = words;
    this.#show = show;
  }

  /** An edit of the text keeps what the reader has said about it. */
  type(text: string): void {
    batch(() => {
      this.text.value = text;
      this.file.value = undefined;
      if (text === '') this.options.value = {};
    });
    this.#read(TYPING_MS);
  }

  offerText(text: string): void {
    this.#begin(undefined, text);
    this.files.value = [];
    this.#show(true);
    this.#read();
  }

  offerFiles(files: readonly File[]): void {
    if (files.length === 0) return;
    this.#begin(files[0], '');
    this.#show(true);
    this.files.value = [];
    this.#reading = this.messages.attempt(async (job) => {
      const read: ReadFile[] = [];
      for (const file of files)
        read.push({ file, preview: await runJob('preview', { source: file, options: {} }, job) });
      this.files.value = read;
      const first = (...kinds: Preview['kind'][]): ReadFile | undefined =>
        read.find(({ preview }) => kinds.includes(preview.kind));
      this.choose(first('map', 'document') ?? first('refused') ?? read[0]);
      return undefined;
    });
  }

  /** The reader has seen a save's picture already, so it opens at once. */
  restore(save: File): void {
    this.offerFiles([save]);
    void this.accept();
  }

  choose({ file, preview }: ReadFile): void {
    this.#begin(file, preview.text ?? '');
    this.preview.value = preview;
  }

  say(change: ReadOptions | undefined): void {
    // Meanings belong to one reading's symbols, so any other correction lets go of them.
    this.options.value = change ? { ...this.options.value, meanings: undefined, ...change } : {};
    this.#read();
  }

  /** Puts the current map in the text box. */
  editCurrentMap(describeLoss: ToolWords['describeLoss']): void {
    this.#reading = this.messages.attempt(async (job) => {
      const problem = this.#store.problem.value;
      const { text, losses } = await runJob('writeMap', { problem }, job);
      const preview = await runJob('preview', { source: text, options: {} }, job);
      this.#begin(undefined, text);
      this.files.value = [];
      this.preview.value = preview;
      return losses.length > 0 ? { text: losses.map(describeLoss).join(' ') } : undefined;
    });
  }

  async accept(): Promise<void> {
    await this.#reading;
    const [store, preview, fileName] = [this.#store, this.preview.value, this.file.value?.name];
    if (!preview || preview.kind === 'refused') return;
    const name = fileName ?? this.#words.pasted;
    if (preview.kind === 'scenarios')
      return this.#finish(this.#addScenarios(preview.scenarios, name));
    const fault = faultIn(() => {
      if (preview.kind === 'document') store.open(preview.document);
      else {
        const { format, problem, moves } = preview.reading;
        // Other grids say nothing about moves, so the reader's own choice stands.
        const hasMoves = problem.map.kind !== 'grid' || moves !== 4 || format === 'pacman';
        store.replaceMap({
          problem,
          moves: hasMoves ? moves : undefined,
          fileName,
          backdrop: preview.backdrop,
        });
      }
    });
    if (fault) {
      this.preview.value = { kind: 'refused', fault };
      return;
    }
    for (const { file, preview: beside } of this.files.value) {
      if (beside.kind === 'scenarios')
        return this.#finish(this.#addScenarios(beside.scenarios, file.name));
    }
    const opened = this.#words.opened(name);
    this.#finish({ text: preview.backdrop ? `${opened} ${this.#words.pictureNotSaved}` : opened });
  }

  #begin(file: File | undefined, text: string): void {
    batch(() => {
      this.file.value = file;
      this.text.value = text;
      this.options.value = {};
      this.preview.value = undefined;
    });
  }

  #read(delay = 0): void {
    const [source, options] = [this.file.value ?? this.text.value, this.options.value];
    this.#reading = this.messages.attempt(async (job) => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      const preview = source === '' ? undefined : await runJob('preview', { source, options }, job);
      if (job.signal.aborted) return undefined;
      this.preview.value = preview;
      if (preview?.text !== undefined) this.text.value = preview.text;
      return undefined;
    });
  }

  #finish(message: Message): void {
    this.#store.messages.say(message);
    // What is in the box is on the map now. Text that was not accepted waits there.
    this.#begin(undefined, '');
    this.files.value = [];
    this.#show(false);
  }

  #addScenarios(scenarios: readonly Scenario[], name: string): Message {
    const [store, words] = [this.#store, this.#words];
    const { map } = store.problem.value;
    if (map.kind !== 'grid') return { text: words.needsMap, isBad: true };
    let first: Problem | undefined;
    try {
      first = scenarios.map((scenario) => scenarioProblem(map, scenario)).find(Boolean);
    } catch (error) {
      if (error instanceof InputError) return { text: words.refused(name), error };
      throw error;
    }
    const setup = first && withSettings(withProblem(store.setup.value, first), { moves: 8 });
    const add = (): Message => {
      store.setScenarios(scenarios, setup);
      return { text: `${words.opened(name)} ${words.scenariosFor(scenarios[0].map)}` };
    };
    const { fileName } = store.origin.value;
    if (fileName === undefined || namesMap(scenarios[0], fileName)) return add();
    return {
      text: `${words.refused(name)} ${words.otherMap(scenarios[0].map, fileName)}`,
      isBad: true,
      actions: [{ label: words.useAnyway, onClick: () => store.messages.say(add()) }],
    };
  }
}

/** An opener that also takes whatever is dropped on the page or pasted into it. */
export function useOpener(store: Store, show: (isShown: boolean) => void): Opener {
  const words = useToolWords().open;
  const latest = useLatest(show);
  const [opener] = useState(() => new Opener(store, words, (isShown) => latest.current(isShown)));
  useEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const isTyping = (event.target as Element).matches?.(
        'textarea, input[type=text], input[type=number]',
      );
      const text = data?.getData('text/plain');
      // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
      const isText = text && (event.type === 'paste' || data?.files.length === 0);
      if (!data || (isTyping && isText)) return;
      event.preventDefault();
      if (isText) opener.offerText(text);
      else opener.offerFiles([...data.files]);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    addEventListener('dragover', (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [opener]);
  return opener;
}
