import type { ComponentChildren, ComponentType } from 'preact';
import type { ToolWords } from '../../i18n/words.ts';
import type { Store } from '../../state/store.ts';

export interface NewMapProps {
  store: Store;
  /** The menu of kinds, which goes first in the form's `panel-row`. */
  kindField: ComponentChildren;
  /** Closes the dialog. */
  onDone: () => void;
}

/** An entry that a topic adds to the playground's New dialog. */
export interface NewMap {
  label(words: ToolWords): string;
  /** Its fields, and the button that makes the map. */
  readonly Form: ComponentType<NewMapProps>;
}

export const NEW_MAPS: Record<string, NewMap> = {};
