import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { fileURLToPath } from 'node:url';
import { addressFrom } from './scripts/address.ts';
import { clientBuild, sharedWorkers } from './scripts/chunks.ts';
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
    plugins: [forOldestBrowsers, oneStylesheet, sharedWorkers],
    environments: { client: { build: clientBuild } },
    worker: { format: 'es' },
    resolve: {
      alias: { '@facts': fileURLToPath(new URL('src/site/facts/index.ts', import.meta.url)) },
    },
  },
});
