// Gives each built page a Content Security Policy. It is a <meta> element, so it holds on any host.
// Astro's own does not hash the inline script that sets the theme, and forbids style attributes.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { builtPages } from './built-pages.ts';

const CHARSET = '<meta charset="utf-8">';

export async function writeSecurityPolicies(folder: string): Promise<void> {
  for (const page of await builtPages(folder)) {
    const html = await readFile(join(folder, page), 'utf8');
    if (!html.includes(CHARSET)) throw new Error(`${page} needs ${CHARSET} first in its head.`);
    const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}">`;
    await writeFile(join(folder, page), html.replace(CHARSET, CHARSET + policy));
  }
}

function policyFor(html: string): string {
  return [
    "default-src 'self'",
    // Pagefind runs as WebAssembly.
    ["script-src 'self' 'wasm-unsafe-eval'", ...hashesOf('script', html)].join(' '),
    ["style-src 'self'", ...hashesOf('style', html)].join(' '),
    // Static frames carry their sizes and colours in attributes.
    "style-src-attr 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** For the frame whose workers run a reader's program. It allows no request of any kind. */
export function sandboxPolicyFor(html: string): string {
  return [
    "default-src 'none'",
    ["script-src data: 'wasm-unsafe-eval'", ...hashesOf('script', html)].join(' '),
    'worker-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function hashesOf(tag: string, html: string): Set<string> {
  const elements = html.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}>`, 'g'));
  // A browser turns every line ending into LF before it hashes.
  const contents = [...elements]
    .map(([, content]) => content.replace(/\r\n?/g, '\n'))
    .filter(Boolean);
  return new Set(
    contents.map((content) => `'sha256-${createHash('sha256').update(content).digest('base64')}'`),
  );
}
