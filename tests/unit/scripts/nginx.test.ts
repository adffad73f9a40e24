// The manual's recipes, as a real nginx reads them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';

const hasNginx = spawnSync('nginx', ['-v']).status === 0;
const manual = readFileSync('docs/deploying.md', 'utf8');
const [atRoot, underPath] = Array.from(manual.matchAll(/```nginx\n([^`]+)/g), ([, code]) => code);

const CODE = '// code\n'.repeat(99);
const TYPES = { js: 'text/javascript', mjs: 'text/javascript', wasm: 'application/wasm' };
const SITE = {
  'index.html': 'home',
  '404.html': 'lost',
  ...Object.fromEntries(Object.keys(TYPES).map((ending) => [`_astro/a.${ending}`, CODE])),
};
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Serves a small site by a recipe, and gives a way to ask it for a path. */
function serve(recipe) {
  const folder = mkdtempSync(join(tmpdir(), 'mazewise-'));
  const socketPath = join(folder, 'socket');
  const config = `daemon off; master_process off; pid pid; events {}
    http {
      access_log off;
      ${TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ')}
      types { text/html html; text/javascript js; application/wasm wasm; }
      server { listen unix:${socketPath}; ${recipe.replaceAll('/var/www/html', folder)} }
    }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  for (const [path, content] of Object.entries(SITE)) {
    mkdirSync(dirname(join(folder, 'mazewise', path)), { recursive: true });
    writeFileSync(join(folder, 'mazewise', path), content);
  }
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  expect(String(spawnSync('nginx', ['-t', ...args]).stderr)).toContain('test is successful');
  const nginx = spawn('nginx', args);
  onTestFinished(() => void nginx.kill('SIGKILL'));

  return async (path) => {
    const request = get({ socketPath, path, headers: { 'Accept-Encoding': 'gzip' } });
    const [response] = await once(request, 'response');
    return { status: response.statusCode, ...response.headers, body: await text(response) };
  };
}

it.skipIf(!hasNginx).each([
  ['', atRoot],
  ['/mazewise', underPath],
])('nginx serves a site at %s/', async (base, recipe) => {
  const ask = serve(recipe);
  const home = await vi.waitFor(() => ask(`${base}/`), 30_000);
  expect(home).toMatchObject({ status: 200, body: 'home', 'cache-control': 'no-cache' });
  expect(await ask(`${base}/none/`)).toMatchObject({ status: 404, body: 'lost' });
  for (const [ending, type] of Object.entries(TYPES))
    expect(await ask(`${base}/_astro/a.${ending}`)).toMatchObject({
      'content-type': type,
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
});
