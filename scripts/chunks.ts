// How the browser's scripts are cut into files. docs/architecture.md gives the reasons, under Islands.
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { LOCALES } from '../src/i18n/locales.ts';
import { root } from './shell.js';

/**
 * The words and topics import from the core, so the module that waits for them stays out, or neither
 * would ever finish loading. So does the frame of a lesson's figure, which the home page does without.
 */
const CORE =
  /^(?!.*(island\.ts|features\/(figure|predict)\/|practice\/(questions|diagnose|fresh)))/;
/** That frame, which is a file of its own. */
const FRAME =
  /features\/(figure\/(?!StepperFigure)|predict\/)|practice\/(questions|diagnose|fresh)/;
/** What a worker may import. The last is Vite's own wrapper round `import()`. */
const WITHOUT_DOM = /\/src\/(engine\/(?!practice\/)|topics\/engines\.ts)|vite\/preload-helper/;

/** These go in as if they were imported. Each is tiny, and HTTP/1.1 takes a round trip for every six files. */
const CRUMBS = /\/(census|plural|figure\/index)\.ts$/;

/** A file for those of a module's imports, direct or not, that pass a test. Earlier groups choose first. */
function group(name: string, entry: string, test: RegExp): Rolldown.CodeSplittingGroup {
  const imported = new Set([normalizePath(join(root, 'src', entry))]);
  return {
    test,
    name(id, graph) {
      if (imported.size === 1)
        for (const each of imported)
          for (const next of graph.getModuleInfo(each)?.importedIds ?? []) imported.add(next);
      return imported.has(id) || CRUMBS.test(id) ? name : null;
    },
  };
}

/** Not the rule for plurals, which the home page has in every language, with its game's words. */
const wordsIn = (locale: string): RegExp => new RegExp(`/i18n/${locale}/(?!plural)`);

const USUAL_FIGURE = 'features/figure/StepperFigure.tsx';

const groups = [
  group('engine', USUAL_FIGURE, WITHOUT_DOM),
  group('core', USUAL_FIGURE, CORE),
  group('figure', USUAL_FIGURE, FRAME),
  ...LOCALES.map((locale) => group(`words-${locale}`, `i18n/${locale}/index.ts`, wordsIn(locale))),
];

const TOPIC_PART = /\/src\/topics\/([\w-]+)\/(engine|view|\w\w)\.tsx?$/;

/**
 * Words are named for their language, so that a page preloads, and saves for offline, only its own.
 * A topic's parts are named for it, so that only the pages that need it preload them.
 */
function chunkFileNames({ moduleIds, facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const ids = [...moduleIds, facadeModuleId ?? ''];
  const locale = LOCALES.find((each) =>
    ids.some((id) => wordsIn(each).test(id) || id.endsWith(`/${each}.ts`)),
  );
  const topic = ids.map((id) => TOPIC_PART.exec(id)?.[1]).find(Boolean);
  return `_astro/${locale ? `${locale}.` : ''}${topic ? `topic.${topic}.` : ''}[name].[hash].js`;
}

export const clientBuild = {
  rolldownOptions: { output: { codeSplitting: { groups }, chunkFileNames } },
};

const WORKER = "new URL('./worker.ts', import.meta.url)";

/** Vite would bundle a `worker.ts` apart, with a second copy of the engine. This builds it with the page. */
export const sharedWorkers: Plugin = {
  name: 'mazewise:shared-workers',
  apply: 'build',
  enforce: 'pre',
  // A worker has no document to preload in. scripts/preload.ts names what a page starts with.
  configEnvironment: () => ({ build: { modulePreload: false } }),
  transform: {
    filter: { code: WORKER },
    handler(code, id) {
      if (this.environment.name !== 'client') return undefined;
      const file = this.emitFile({ type: 'chunk', id: join(dirname(id), 'worker.ts') });
      return { code: code.replace(WORKER, `import.meta.ROLLUP_FILE_URL_${file}`), map: null };
    },
  },
};
