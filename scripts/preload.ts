// An island's script names the core, which names the words: three round trips before a figure works.
// Naming them all in the page's head makes it one.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { builtPages, localeOfPage } from './built-pages.ts';

const ISLAND_SCRIPT = /(?:component|renderer)-url="([^"]+)"/g;
const TOPICS = /data-topics="([^"]+)"/g;

export async function writePreloads(folder: string): Promise<void> {
  for (const page of await builtPages(folder)) {
    const html = readFileSync(join(folder, page), 'utf8');
    const urls = Array.from(html.matchAll(ISLAND_SCRIPT), ([, url]) => url);
    const locale = localeOfPage(page);
    const topics = Array.from(html.matchAll(TOPICS), ([, names]) => names.split(' ')).flat();
    // Static imports, and the dynamic ones that every island waits for: its words and its topics.
    const awaited = String.raw`${locale}\.(?!topic\.)|(?:${locale}\.)?topic\.(?:${topics.join('|')})\.`;
    const needed = new RegExp(
      String.raw`(?:(?:from|import)["']\./|import\(.\./(?=${awaited}))([\w.-]+\.js)`,
      'g',
    );
    const scripts = new Set(urls.map((url) => basename(url)));
    for (const script of scripts) {
      const code = readFileSync(join(folder, '_astro', script), 'utf8');
      for (const [, name] of code.matchAll(needed)) scripts.add(name);
    }
    const links = [...scripts].map(
      (script) =>
        `<link rel="modulepreload" fetchpriority="low" href="${posix.dirname(urls[0])}/${script}">`,
    );
    writeFileSync(join(folder, page), html.replace('</head>', `${links.join('')}</head>`));
  }
}
