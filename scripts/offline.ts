// Writes the service worker of a built site, with the list of files that each language needs.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { getManifest } from 'workbox-build';
import { type Locale, LOCALES } from '../src/i18n/locales.ts';
import { canonical, type Edition, type Manifest } from '../src/site/offline/manifest.ts';
import { localeOfPage } from './built-pages.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';
import { root } from './shell.js';

/** The large parts of /code/, by the names that its `keepOffline` sends once each is used. */
const EXTRAS = {
  editor: /^_astro\/editor\./,
  javascript: /^_astro\/(gate-worker-|sandbox-\w+\/(frame|javascript)\.)/,
  python: /^_astro\/(gate-worker-|sandbox-\w+\/(frame|python)\.|pyodide-)/,
};

export async function writeServiceWorker(folder: string): Promise<void> {
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**/*'],
    globIgnores: ['sw.js', '404.html', 'social/*', 'sitemap-*', 'robots.txt', '_headers'],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  if (warnings.length > 0) throw new Error(`Could not list ${folder}: ${warnings.join(' ')}`);
  const entries = manifestEntries.toSorted((a, b) => (a.url < b.url ? -1 : 1));
  const files = entries.map(({ url }) => url);
  const extras = Object.fromEntries(
    Object.entries(EXTRAS).map(([name, needs]) => [name, files.filter((file) => needs.test(file))]),
  );
  const course = files.filter((file) => !Object.values(extras).flat().includes(file));
  const manifest: Manifest = {
    version: createHash('sha256').update(JSON.stringify(entries)).digest('hex').slice(0, 12),
    editions: LOCALES.map((locale) => editionOf(course, locale)),
    extras,
  };
  await build({
    entryPoints: [join(root, 'src/site/offline/worker.ts')],
    outfile: join(folder, 'sw.js'),
    define: { MANIFEST: JSON.stringify(manifest) },
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
  });
}

/** A language's pages, and every other file but the words and search indexes of other languages. */
function editionOf(files: string[], locale: Locale): Edition {
  const others = LOCALES.filter((each) => each !== locale);
  const foreign = others.flatMap((other) => filesOnlyFor(files, other));
  const pages = files.filter((file) => file.endsWith('.html') && localeOfPage(file) === locale);
  return {
    pages: pages.map(canonical).sort(),
    assets: files.filter((file) => !file.endsWith('.html') && !foreign.includes(file)),
  };
}

function filesOnlyFor(files: string[], locale: Locale): string[] {
  // astro.config.mjs names the chunks of words for their language.
  const words = files.filter((file) => file.startsWith(`_astro/${locale}.`));
  if (words.length === 0) throw new Error(`The build has no chunk of words named ${locale}.`);
  return [...words, ...files.filter((file) => file.startsWith(`search/${locale}/`))];
}
