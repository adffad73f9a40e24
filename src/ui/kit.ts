import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Fault } from '../engine/input-error.ts';
import type { Moment } from '../engine/moment.ts';
import type { UiStrings } from '../i18n/en/ui.ts';
import type { ExtraStrings } from '../i18n/extra-strings.ts';
import type { Guide } from '../i18n/guide.ts';
import type { Locale } from '../i18n/locales.ts';
import { loadGuide, loadStrings } from './language.ts';
import type { Scene } from './picture/scene.ts';

export interface IllustratedGuide extends Guide {
  /** What this algorithm alone adds to the picture. */
  readonly illustrate?: (moment: Moment) => Partial<Scene>;
}

/** What an island must have loaded before it can draw. */
export interface Needs {
  readonly locale: Locale;
  readonly algorithms: readonly string[];
  /** Whether the island opens with a formula for its heuristic. */
  readonly formulas?: boolean;
  readonly landmarks?: boolean;
  readonly strings?: readonly (keyof ExtraStrings)[];
}

/** Code and words for the algorithms of one island, in one language. */
export interface Kit extends ExtraStrings {
  readonly locale: Locale;
  readonly ui: UiStrings;
  readonly guides: Readonly<Record<string, IllustratedGuide>>;
}

export async function loadKit(needs: Needs): Promise<Kit> {
  const { locale, algorithms, strings = [], formulas, landmarks } = needs;
  const loadAll = async (
    names: readonly string[],
    load: (name: string) => unknown,
  ): Promise<object> =>
    Object.fromEntries(await Promise.all(names.map(async (name) => [name, await load(name)])));
  const [words, guides] = await Promise.all([
    loadAll(['ui', ...strings], (name) => loadStrings(locale, name)),
    loadAll(algorithms, (name) => loadIllustratedGuide(locale, name)),
    formulas && loadFormulas(locale),
    landmarks && loadLandmarks(),
  ]);
  return { locale, ...words, guides } as Kit;
}

export async function loadIllustratedGuide(
  locale: Locale,
  name: string,
): Promise<IllustratedGuide> {
  const [guide, picture] = await Promise.all([
    loadGuide(locale, name),
    name === 'jump-point' ? import('./picture/jump-picture.ts') : undefined,
  ]);
  const { portrayal } = guide;
  if (!portrayal) return { ...guide, illustrate: picture?.jumpScene };
  const { sketchScene } = await import('./picture/sketch-scene.ts');
  return { ...guide, illustrate: (moment) => sketchScene(portrayal.sketch(moment), moment) };
}

export const KitContext = createContext<Kit | undefined>(undefined);

export function useKit(): Kit {
  return useContext(KitContext) as Kit;
}

/** Lets the engine read formulas, and gives the words for what can be wrong with one. */
export async function loadFormulas(locale: Locale): Promise<(fault: Fault) => string> {
  const [words] = await Promise.all([
    loadStrings(locale, 'formula-faults'),
    import('../engine/heuristics/formula/install.ts'),
  ]);
  return words as (fault: Fault) => string;
}

export function loadLandmarks(): Promise<unknown> {
  return import('../engine/heuristics/install-landmarks.ts');
}
