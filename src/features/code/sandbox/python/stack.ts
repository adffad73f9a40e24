// Python's C code runs on JavaScript's stack, whose overflow Pyodide does not survive. Python watches
// another stack, in WebAssembly's memory, which is far larger and fills more slowly. So left alone it
// would die of freeing a long chain of parents, or of recursion through `any(visit(n) for n in …)`.
import type { PyodideAPI } from 'pyodide';

export interface Stack {
  /**
   * Tells Python that its stack ends a little below here. Near the end it frees chains in pieces,
   * and at the end it raises RecursionError.
   */
  fence(): void;
  unfence(): void;
  /** Whether JavaScript's stack has room for the fence to be moved on. */
  hasRoom(): boolean;
}

interface CPython {
  stackSave(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, end: number, bytes: number): number;
  _PyUnstable_ThreadState_ResetStackProtection(thread: number): void;
}

/** Python keeps 16 kB of this in reserve, and needs 32 kB more to finish freeing a chain. */
const FENCED_BYTES = 52 * 1024;

/** Arguments go on the stack, so a call with these needs 128 kB of it. */
const BALLAST = Array.from({ length: 16_384 }, () => 0);

export function stackOf(pyodide: PyodideAPI): Stack {
  const python = (pyodide as unknown as { _module: CPython })._module;
  return {
    fence() {
      const end = python.stackSave() - FENCED_BYTES;
      python._PyUnstable_ThreadState_SetStackProtection(
        python._PyThreadState_Get(),
        end,
        FENCED_BYTES,
      );
    },
    unfence() {
      python._PyUnstable_ThreadState_ResetStackProtection(python._PyThreadState_Get());
    },
    hasRoom() {
      try {
        Reflect.apply(Function.prototype, undefined, BALLAST);
        return true;
      } catch {
        return false;
      }
    },
  };
}
