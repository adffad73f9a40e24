import type { PyodideAPI } from 'pyodide';
import { type Files, scriptUrl, textOf } from './files.ts';
import { pythonRuntime } from './python/python.ts';
import { serve } from './serve.ts';

/** Pyodide wants an address for its files. Nothing is fetched from it. */
const HOME = 'https://pyodide.invalid/';

async function startPyodide(files: Files): Promise<PyodideAPI> {
  const load = (name: string): string => scriptUrl(textOf(files[name]), name);
  const { loadPyodide } = await import(load('pyodide.mjs'));
  const { default: createPyodideModule } = await import(load('pyodide.asm.mjs'));
  self.fetch = async (url) => new Response(files[String(url).slice(HOME.length)]);
  return new Promise((resolve, reject) => {
    // If this failed, Pyodide would only warn, and wait for ever.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(files['pyodide.asm.wasm'], imports);
      started.catch(reject);
      return started;
    };
    loadPyodide({
      indexURL: HOME,
      createPyodideModule,
      lockFileContents: textOf(files['pyodide-lock.json']),
      jsglobals: {},
      _loadSnapshot: files.snapshot,
      _makeSnapshot: !files.snapshot,
      // A set of strings keeps its order from one worker to the next, so a failure can be shown again.
      env: { PYTHONHASHSEED: '0' },
    }).then(resolve, reject);
  });
}

// Each program has a Python of its own. Only the first starts from nothing: the rest start from a
// copy of its memory, taken before it ran a program.
serve(
  async (files) => {
    const pyodide = await startPyodide(files);
    const runtime = pythonRuntime(pyodide);
    const made = files.snapshot
      ? undefined
      : { snapshot: pyodide.makeMemorySnapshot().buffer as ArrayBuffer };
    return { runtime, made };
  },
  ['WebAssembly'],
);
