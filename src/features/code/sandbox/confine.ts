// Takes from a worker what a program has no use for. The frame's policy and the worker's origin are
// what keep it from the network and the site. This keeps it from flooding the page or the console,
// from starting workers, and from whatever browsers add next.
import { PROGRAM_LIMITS } from '../../../engine/program/program.ts';

const LANGUAGE = `
  globalThis undefined NaN Infinity Object Function Boolean Symbol Number BigInt Math Date Temporal
  String RegExp Array Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator Promise Proxy
  Reflect JSON Intl ArrayBuffer DataView DisposableStack AsyncDisposableStack eval isFinite isNaN
  parseFloat parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape`;
const HARMLESS = `
  self console performance crypto structuredClone queueMicrotask setTimeout clearTimeout setInterval
  clearInterval TextEncoder TextDecoder atob btoa constructor`;
const KEPT = new Set(`${LANGUAGE}${HARMLESS}`.trim().split(/\s+/));
const ERROR_OR_TYPED_ARRAY = /^([A-Z]\w+)?Error$|^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/;

const WASM_PAGE_BYTES = 2 ** 16;

export function confine(alsoKept: readonly string[]): void {
  for (const name of Object.keys(console)) Reflect.set(console, name, () => {});
  silenceErrors();
  capMemory();
  const isKept = (name: string): boolean =>
    KEPT.has(name) || alsoKept.includes(name) || ERROR_OR_TYPED_ARRAY.test(name);
  // Most of a worker's functions are on its prototypes.
  for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!isKept(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

function silenceErrors(): void {
  // Bound now, as a program could replace either method.
  const cancel = Function.prototype.call.bind(Event.prototype.preventDefault);
  addEventListener('error', cancel);
  addEventListener('unhandledrejection', cancel);
}

/** Python's allocator takes the refusal as a lack of memory, and raises MemoryError. */
function capMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > PROGRAM_LIMITS.memoryBytes) {
      throw new RangeError('Out of memory');
    }
    return grow.call(this, pages);
  };
}
