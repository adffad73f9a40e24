import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { fileURLToPath } from 'node:url';
import { addressFrom } from './scripts/address.ts';
import { finishSite } from './scripts/finish-site.ts';
import { forOldestBrowsers } from './scripts/oldest-browsers.ts';
import { sandboxFiles } from './scripts/sandbox-files.ts';
import { DEFAULT_LOCALE, LANGUAGE_TAGS, LOCALES } from './src/i18n/locales.ts';

const { site, base } = addressFrom(process.env);
const listPages = sitemap({
  filter: (url) => !/\/(embed|offline)\/$/.test(url),
  i18n: {
    defaultLocale: DEFAULT_LOCALE,
    locales: Object.fromEntries(LOCALES.map((locale) => [locale, LANGUAGE_TAGS[locale]])),
  },
});

// Vite compiles JSX itself. Passing every module through Babel first only slows the build.
const islands = preact({ babel: { only: [] } });

/** @type {import('astro').AstroIntegration} */
const clientNear = {
  name: 'mazewise:client-near',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) =>
      addClientDirective({ name: 'near', entrypoint: './src/ui/client-near.ts' }),
  },
};

/**
 * What most islands share is one file, the core. The words import from it, so the modules that wait
 * for them stay out, or neither would ever finish loading. So does the checking of stored data, which
 * several pages share but no lesson starts with, and any one language's words, which would give the
 * core that language's name. The frame of a lesson's figure is a file of its own, which the home
 * page does without.
 */
const core = {
  name: 'core',
  minShareCount: 4,
  test: /^(?!.*(island\.ts|valibot|\/topics\/[\w-]+\/|\/i18n\/\w+\/|features\/(figure|predict)\/|practice\/(questions|diagnose|fresh)))/,
};

const TOPIC_PART = /\/src\/topics\/([\w-]+)\/(engine|view|\w\w)\.tsx?$/;

/**
 * Words are named for their language, so that a page preloads, and saves for offline, only its own.
 * A topic's parts are named for it, so that only the pages that need it preload them.
 * @type {(chunk: { moduleIds: string[], facadeModuleId: string | null }) => string}
 */
function chunkFileNames({ moduleIds, facadeModuleId }) {
  const ids = [...moduleIds, facadeModuleId ?? ''];
  const locale = LOCALES.find((each) =>
    ids.some((id) => id.includes(`/i18n/${each}/`) || id.endsWith(`/${each}.ts`)),
  );
  const topic = ids.map((id) => TOPIC_PART.exec(id)?.[1]).find(Boolean);
  return `_astro/${locale ? `${locale}.` : ''}${topic ? `topic.${topic}.` : ''}[name].[hash].js`;
}

/**
 * Each component imports its own styles, and the course gets them in one request. They all come from
 * rendering the pages, so the browser's build would only add a second copy of the islands'.
 * @type {import('vite').Plugin}
 */
const oneStylesheet = {
  name: 'mazewise:one-stylesheet',
  apply: 'build',
  config: () => ({ build: { cssCodeSplit: false } }),
  load(id) {
    if (this.environment.name === 'client' && id.endsWith('.css'))
      return { code: '', moduleType: 'js' };
  },
};

export default defineConfig({
  site,
  base,
  trailingSlash: 'always',
  integrations: [
    mdx(),
    islands,
    clientNear,
    sandboxFiles(),
    site ? listPages : undefined,
    finishSite,
  ],
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  vite: {
    plugins: [forOldestBrowsers, oneStylesheet],
    environments: {
      client: {
        build: {
          rolldownOptions: { output: { codeSplitting: { groups: [core] }, chunkFileNames } },
        },
      },
    },
    worker: { format: 'es' },
    resolve: {
      alias: { '@facts': fileURLToPath(new URL('src/site/facts/index.ts', import.meta.url)) },
    },
  },
});
