// Adds to the site what runs a reader's program: the hidden frame's page, a worker for each
// language, and Pyodide. A worker there can import nothing, so each is one script, in `dev` too.
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PYODIDE_FILES, type SandboxPaths } from '../src/features/code/sandbox/files.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';
import { sandboxPolicyFor } from './security-policy.ts';
import { root } from './shell.js';

type Contents = Record<string, Buffer>;

const pyodide = createRequire(import.meta.url).resolve('pyodide/package.json');
const { version } = JSON.parse(await readFile(pyodide, 'utf8'));
const PYODIDE_FOLDER = `_astro/pyodide-${version}/`;

export function sandboxFiles(): AstroIntegration {
  let folders: Record<string, () => Promise<Contents>>;
  return {
    name: 'mazewise:sandbox-files',
    hooks: {
      'astro:config:setup': async ({ updateConfig }) => {
        const [ours, theirs] = await Promise.all([ourFiles(), pyodideFiles()]);
        const hash = createHash('sha256').update(Buffer.concat(Object.values(ours)));
        const folder = `_astro/sandbox-${hash.digest('hex').slice(0, 12)}/`;
        folders = { [folder]: ourFiles, [PYODIDE_FOLDER]: pyodideFiles };
        const define = { SANDBOX_PATHS: JSON.stringify(pathsOf(folder, ours, theirs)) };
        updateConfig({ vite: { define } });
      },
      // Made afresh for each request, so that an edit shows on a reload.
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(async (request, response, next) => {
          const [, folder, name] = /(_astro\/[^/]+\/)([\w.-]+)$/.exec(request.url ?? '') ?? [];
          const content = (await folders[folder]?.().catch(console.error))?.[name];
          if (!content) return next();
          if (name.endsWith('.html')) response.setHeader('Content-Type', 'text/html');
          response.end(content);
        });
      },
      'astro:build:generated': async ({ dir }) => {
        for (const [folder, make] of Object.entries(folders)) {
          const destination = join(fileURLToPath(dir), folder);
          await mkdir(destination, { recursive: true });
          for (const [name, content] of Object.entries(await make())) {
            await writeFile(join(destination, name), content);
          }
        }
      },
    },
  };
}

function pathsOf(folder: string, ours: Contents, theirs: Contents): SandboxPaths {
  const worker = (name: string) => ({ path: folder + name, size: ours[name].length });
  const fromPyodide = PYODIDE_FILES.map((name) => [
    name,
    { path: PYODIDE_FOLDER + name, size: theirs[name].length },
  ]);
  return {
    frame: `${folder}frame.html`,
    files: {
      javascript: { worker: worker('javascript.js') },
      python: { worker: worker('python.js'), ...Object.fromEntries(fromPyodide) },
    },
  };
}

async function ourFiles(): Promise<Contents> {
  const [frame, javascript, python] = await Promise.all(
    ['frame.ts', 'javascript-worker.ts', 'python-worker.ts'].map(bundle),
  );
  const script = `<script id="sandbox">${frame}</script>`;
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${sandboxPolicyFor(script)}">
<meta name="robots" content="noindex">
<title>Sandbox</title>
${script}
</html>
`;
  return { 'frame.html': Buffer.from(page), 'javascript.js': javascript, 'python.js': python };
}

async function bundle(entry: string): Promise<Buffer> {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'src/features/code/sandbox', entry)],
    loader: { '.py': 'text' },
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
    target: OLDEST_BROWSERS,
  });
  return Buffer.from(outputFiles[0].contents);
}

async function pyodideFiles(): Promise<Contents> {
  const files: Contents = {
    'LICENSE.txt': await readFile(join(root, 'scripts/licences/pyodide.txt')),
    'LICENSE-python.txt': await readFile(join(root, 'scripts/licences/python.txt')),
  };
  for (const name of PYODIDE_FILES) files[name] = await readFile(join(dirname(pyodide), name));
  const { python } = JSON.parse(String(files['pyodide-lock.json'])).info;
  const notice = `This folder holds Pyodide ${version}, unchanged from its npm package.

Pyodide is under the Mozilla Public License 2.0: see LICENSE.txt.
Its source is at https://github.com/pyodide/pyodide/tree/${version}

It contains Python ${python}, Copyright (c) 2001 Python Software Foundation; All Rights Reserved:
see LICENSE-python.txt. Its source is at https://github.com/python/cpython/tree/v${python}
Pyodide's changes, which make it run as WebAssembly, are in cpython/patches in Pyodide's source.
`;
  return { ...files, 'NOTICE.txt': Buffer.from(notice) };
}
