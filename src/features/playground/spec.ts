import { getCourse } from '../../authoring/course.ts';
import type { MapProps, RunProps } from '../../authoring/props.ts';
import { fromPlain, toPlain } from '../../engine/document/plain-setup.ts';
import type { Locale } from '../../i18n/locales.ts';
import { loadWords } from '../../i18n/words.ts';
import { resolveSetup } from '../figure/spec.ts';
import type { PlaygroundProps } from './Playground.tsx';
import { menuOf } from './menu.ts';

const aStar = (settings: object): RunProps => ({ algorithm: 'a-star', ...settings });

/** Each has a title under the same key in i18n's playground.ts. */
const GALLERY: Record<string, [MapProps, RunProps[]]> = {
  marsh: [{ map: 'marsh' }, ['bfs', 'dijkstra']],
  fens: [{ map: 'fens' }, ['a-star']],
  trap: [{ map: 'greedy-trap' }, ['greedy', 'a-star']],
  diagonals: [{ map: 'diagonal-shortcut', moves: 8, heuristic: 'manhattan' }, ['a-star']],
  ties: [{ map: 'open-field' }, [aStar({ ties: 'fifo' }), aStar({ ties: 'nearest' })]],
  maze: [{ maze: '21x12', seed: 4, loops: 0.1 }, ['dfs', 'bfs', 'greedy', 'a-star']],
  reopening: [{ map: 'inconsistent' }, [aStar({ reopen: true }), aStar({ reopen: false })]],
  doors: [{ map: 'two-locks' }, ['bfs']],
  romania: [{ map: 'romania' }, ['a-star']],
  negative: [{ map: 'negative-edge' }, ['dijkstra']],
  eight: [{ map: 'gallery-eight' }, ['a-star']],
  fifteen: [{ map: 'gallery-fifteen' }, ['ida-star']],
  ladder: [{ map: 'gallery-ladder' }, ['a-star']],
};

/** Plain maps whose point is their runs, so that only the playground offers them. */
const GAMES: typeof GALLERY = {
  crowd: [{ map: 'market', moves: 8 }, ['flow-field']],
  smooth: [{ map: 'pillars', moves: 8 }, [aStar({ smooth: true }), 'theta-star']],
};

export function gallerySpec(samples = GALLERY): PlaygroundProps['gallery'] {
  const gallery = Object.entries(samples).map(([name, sample]) => [
    name,
    toPlain(resolveSetup(...sample)),
  ]);
  return Object.fromEntries(gallery);
}

export async function playgroundSpec(locale: Locale): Promise<PlaygroundProps> {
  const course = await getCourse(locale);
  const codeLessons = course.flatMap(({ slug, takeAways }) =>
    takeAways.map((name) => [name, slug]),
  );
  const gallery = gallerySpec({ ...GALLERY, ...GAMES });
  const samples = Object.values(gallery).map((plain) => fromPlain(plain).problem);
  return {
    opening: toPlain(resolveSetup({ maze: '21x14', seed: 5, loops: 0.06 }, ['a-star'])),
    codeLessons: Object.fromEntries(codeLessons.reverse()),
    gallery,
    menu: menuOf(samples, await loadWords(locale)),
  };
}
