// The files that a language needs, which scripts/sandbox-files.ts adds to the site.

/** TypeScript runs as JavaScript. */
export type Interpreter = 'python' | 'javascript';

/** Pyodide's own five. */
export const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
] as const;

/** By name. Each language has a `worker`, and Python has Pyodide's files too. */
export type Files = Readonly<Record<string, ArrayBuffer>>;

/** Where the build has put them, relative to the home page. */
export interface SandboxPaths {
  readonly frame: string;
  readonly files: Record<Interpreter, Record<string, { path: string; size: number }>>;
}

/** A script as an address. Without a name, each line of a stack trace would hold all of it. */
export function scriptUrl(code: string, name: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(`${code}\n//# sourceURL=${name}`)}`;
}

export function textOf(file: ArrayBuffer): string {
  return new TextDecoder().decode(file);
}
