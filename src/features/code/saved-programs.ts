// The reader's programs in the browser's storage, a key each. Every function may throw, as storage can.
import * as v from 'valibot';

const PREFIX = 'mazewise:program:';

const SAVE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    /** When it was last worked on. */
    time: v.number(),
    /** A program file. */
    text: v.string(),
    /** An exercise as it was set, also a program file. */
    starter: v.optional(v.string()),
  }),
);

export interface SavedProgram extends v.InferOutput<typeof SAVE> {
  readonly id: string;
}

/** A damaged save comes back as its bare text, so that it can be listed and is never written over. */
export function readSaved(id: string): SavedProgram | undefined {
  const stored = localStorage.getItem(PREFIX + id);
  if (stored === null) return undefined;
  const { success, output } = v.safeParse(SAVE, stored);
  return success ? { id, ...output } : { id, time: 0, text: stored };
}

/** Newest first. */
export function listSaved(): SavedProgram[] {
  return Object.keys(localStorage)
    .flatMap((key) => (key.startsWith(PREFIX) && readSaved(key.slice(PREFIX.length))) || [])
    .sort((a, b) => b.time - a.time);
}

export function putSaved({ id, ...save }: SavedProgram): void {
  localStorage.setItem(PREFIX + id, JSON.stringify(save));
}

export function discardSaved({ id }: SavedProgram): void {
  localStorage.removeItem(PREFIX + id);
}

/**
 * Saves a program in place of `own`, which this page opened or last wrote, unless another tab has
 * changed that since. Then, as for a new program, it takes a place of its own.
 */
export function saveProgram(
  content: Pick<SavedProgram, 'text' | 'starter'>,
  own: SavedProgram | undefined,
): SavedProgram {
  const all = listSaved();
  const replaced =
    all.find(({ id, text }) => id === own?.id && text === own.text) ??
    all.find(({ text }) => text === content.text);
  const time = Math.max(Date.now(), (all.at(0)?.time ?? 0) + 1);
  const id = replaced?.id ?? `${time.toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
  const saved = { ...content, id, time };
  putSaved(saved);
  return saved;
}
