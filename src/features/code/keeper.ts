import { batch, computed, effect, signal } from '@preact/signals';
import type { MapDocument } from '../../engine/document/document.ts';
import { unpackDocument } from '../../engine/document/unpack.ts';
import { faultIn } from '../../engine/input-error.ts';
import {
  type ProgramDocument,
  readProgram,
  unpackProgram,
  writeProgram,
} from '../../engine/program/document.ts';
import type { Language } from '../../engine/program/program.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { Draft } from './draft.ts';
import { forPrograms } from './for-programs.ts';
import {
  discardSaved,
  listSaved,
  putSaved,
  readSaved,
  type SavedProgram,
  saveProgram,
} from './saved-programs.ts';

/** Lets a word or a stroke finish. Leaving the page saves at once. */
const SETTLE_MS = 250;

export type KeeperNews =
  | { readonly kind: 'draft-back' | 'link-opened' | 'map-opened' | 'other-tab' }
  | { readonly kind: 'bad-link' | 'bad-save'; readonly error: unknown };

/** Whether an address's fragment holds a program, or a map from the playground. */
export function isLink(fragment: string): boolean {
  return /^#[pv]\d/.test(fragment);
}

/** Saves a draft as it changes. Whatever is opened becomes another program, so nothing is replaced. */
export class Keeper {
  readonly isReady = signal(false);
  /** The save that the draft came from or last went to. What has only been looked at has none. */
  readonly own = signal<SavedProgram>();
  /** Why the latest changes are not saved. */
  readonly failure = signal<unknown>();
  readonly #draft: Draft;
  readonly #tell: (news: KeeperNews) => void;
  /** The draft when it was opened or last saved. */
  readonly #settled = signal<ProgramDocument>();
  /** Programs that were left when storage would not take them. They last as long as the page. */
  readonly #unstored = new Set<SavedProgram>();
  #visits = 0;

  readonly hasChanges = computed(
    () => this.isReady.value && this.#draft.document.value !== this.#settled.value,
  );

  readonly dispose: () => void;

  constructor(draft: Draft, tell: (news: KeeperNews) => void) {
    this.#draft = draft;
    this.#tell = tell;
    this.dispose = effect(() => {
      void draft.document.value;
      if (!this.hasChanges.value) return;
      const timer = setTimeout(() => this.flush(), SETTLE_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Opens what an address stands for: its link, or the program last worked on there, or anywhere. */
  async visit(fragment: string, id?: string): Promise<void> {
    const visit = ++this.#visits;
    if (!this.isReady.value || id !== undefined) {
      const saves = this.list();
      const saved = saves.find((each) => each.id === id) ?? saves.at(0);
      if (saved) this.restore(saved);
    }
    try {
      if (isLink(fragment)) {
        const linked = await (fragment.startsWith('#v') ? unpackMap : unpackProgram)(fragment);
        if (visit === this.#visits) this.#openLink(linked);
      }
    } catch (error) {
      this.#tell({ kind: 'bad-link', error });
    }
    batch(() => {
      if (!this.isReady.value) this.#settled.value = this.#draft.document.value;
      this.isReady.value = true;
    });
  }

  /** Newest first. */
  list(): SavedProgram[] {
    this.flush();
    const unstored = [...this.#unstored].reverse();
    try {
      return [...unstored, ...listSaved()];
    } catch (error) {
      this.failure.value = error;
      return unstored;
    }
  }

  /** Deletes a program, or puts it back. */
  setKept(saved: SavedProgram, isKept: boolean): void {
    if (saved.id.startsWith('unstored')) this.#unstored[isKept ? 'add' : 'delete'](saved);
    else (isKept ? putSaved : discardSaved)(saved);
  }

  restore(saved: SavedProgram): void {
    const { text, starter } = saved;
    try {
      const opening = starter === undefined ? undefined : readProgram(starter);
      this.#open(readProgram(text), opening, saved);
    } catch (error) {
      this.#tell({ kind: 'bad-save', error });
    }
  }

  /** Opens a program, and saves it beside the others. */
  add(document: ProgramDocument, starter?: ProgramDocument): void {
    this.#open(document, starter);
    this.save();
  }

  /** Adds some code, on the same map. */
  addSource(language: Language, source: string): void {
    const { aim, setup } = this.#draft.document.value;
    this.add({ program: { language, source, call: '' }, aim, setup });
  }

  startOver(): void {
    const starter = this.#draft.starter.value;
    if (starter) this.add(starter, starter);
  }

  flush(): void {
    if (this.hasChanges.value) this.save();
  }

  /** Also makes it the newest, which is the one that a bare address opens. */
  save(): void {
    const [document, starter] = [this.#draft.document.value, this.#draft.starter.value];
    const own = this.own.value;
    try {
      const content = { text: writeProgram(document), starter: starter && writeProgram(starter) };
      const isOvertaken = own && (readSaved(own.id) ?? own).text !== own.text;
      const saved = saveProgram(content, own);
      batch(() => {
        this.own.value = saved;
        this.#settled.value = document;
        this.failure.value = undefined;
      });
      if (isOvertaken && saved.id !== own.id) this.#tell({ kind: 'other-tab' });
    } catch (error) {
      this.failure.value = error;
    }
  }

  #openLink(linked: ProgramDocument | MapDocument): void {
    if (!('program' in linked)) {
      const { program, aim } = this.#draft.document.value;
      this.#open({ program, aim, setup: forPrograms(linked.setup) });
      return this.#tell({ kind: 'map-opened' });
    }
    const saves = this.list();
    const starter = linked.exercise === undefined ? undefined : linked;
    const draft = starter && saves.find((saved) => isDraftOf(starter, saved));
    if (draft) {
      this.#open(readProgram(draft.text), starter, draft);
      return this.#tell({ kind: 'draft-back' });
    }
    this.#open(linked, starter);
    if (saves.length > 0) this.#tell({ kind: 'link-opened' });
  }

  #open(document: ProgramDocument, starter?: ProgramDocument, own?: SavedProgram): void {
    this.flush();
    if (this.hasChanges.value) this.#setAside();
    batch(() => {
      this.#draft.open(document, starter);
      this.own.value = own;
      this.#settled.value = this.#draft.document.value;
    });
  }

  #setAside(): void {
    const time = Date.now();
    faultIn(() => {
      const text = writeProgram(this.#draft.document.value);
      this.#unstored.add({ id: `unstored-${time}-${this.#unstored.size}`, time, text });
    });
  }
}

export function documentIn({ text }: SavedProgram): ProgramDocument | undefined {
  try {
    return readProgram(text);
  } catch {
    return undefined;
  }
}

/** An exercise may be set in each language, and has a draft in each. */
function isDraftOf(starter: ProgramDocument, saved: SavedProgram): boolean {
  const kept = documentIn(saved);
  const isPython = ({ program }: ProgramDocument): boolean => program.language === 'python';
  return !!kept && kept.exercise === starter.exercise && isPython(kept) === isPython(starter);
}

/** The playground's links may hold any topic. */
async function unpackMap(fragment: string): Promise<MapDocument> {
  await loadOnDemand(() => import('../../topics/readers.ts'));
  return unpackDocument(fragment);
}
