// Lets a Monitor see what the language's own functions allocate and change, which no mark can show.
import { ESTIMATES, MAKERS, TYPED_ARRAY } from './memory.ts';
import type { Monitor } from './monitor.ts';

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Wrapper = (monitor: Monitor, original: Method, self: unknown, args: unknown[]) => unknown;

const REORDERS = ['sort', 'reverse', 'fill', 'copyWithin'];

/** The built-ins that change a value, with how to tell a monitor of it. */
const WRITERS: [object, string[], (monitor: Monitor, self: unknown, args: unknown[]) => void][] = [
  [Array.prototype, [...REORDERS, 'push', 'pop', 'shift', 'unshift', 'splice'], wroteSelf],
  [TYPED_ARRAY.prototype, [...REORDERS, 'set'], wroteSelf],
  [Map.prototype, ['delete', 'clear', 'getOrInsert', 'getOrInsertComputed'], wroteSelf],
  [Set.prototype, ['delete', 'clear'], wroteSelf],
  [Map.prototype, ['set'], wroteKey],
  [Set.prototype, ['add'], wroteKey],
  [Object, ['assign', 'defineProperty', 'defineProperties'], wroteFirst],
  [Reflect, ['set', 'defineProperty', 'deleteProperty'], wroteFirst],
];

function wroteSelf(monitor: Monitor, self: unknown): void {
  monitor.wrote(self);
}

function wroteKey(monitor: Monitor, self: unknown, [key]: unknown[]): void {
  monitor.wrote(self, key);
}

function wroteFirst(monitor: Monitor, _: unknown, [target]: unknown[]): void {
  monitor.wrote(target);
}

/** What is put back after a request. Programs add methods to these too. */
const OWNERS = new Set<object>([
  ...[Object, Array, String, Number, Function, Map, Set].flatMap((type) => [type, type.prototype]),
  Math,
  ...[...ESTIMATES, ...MAKERS, ...WRITERS].map(([owner]) => owner),
]);
OWNERS.delete(globalThis);

export class BuiltIns {
  /** The run that is told. Without one, the built-ins act as ever. */
  monitor?: Monitor;
  readonly #saved = [...OWNERS].map(
    (owner) => [owner, Object.getOwnPropertyDescriptors(owner)] as const,
  );
  readonly #clone = structuredClone;

  constructor(isTraced: boolean) {
    for (const [owner, estimates] of ESTIMATES) {
      for (const [name, estimate] of Object.entries(estimates)) {
        this.#wrap(owner, [name], (monitor, original, self, args) => {
          estimate(monitor.charge, self as never, args);
          return original.apply(self, args);
        });
      }
    }
    for (const [owner, names] of MAKERS)
      this.#wrap(owner, names, (monitor, original, self, args) =>
        monitor.made(original.apply(self, args)),
      );
    if (!isTraced) return;
    for (const [owner, names, tell] of WRITERS) {
      this.#wrap(owner, names, (monitor, original, self, args) => {
        const result = original.apply(self, args);
        tell(monitor, self, args);
        return result;
      });
    }
    for (const owner of [Array.prototype, TYPED_ARRAY.prototype]) {
      this.#wrap(owner, ['sort', 'toSorted'], (monitor, original, self, args) => {
        monitor.sorts++;
        try {
          return original.apply(self, args);
        } finally {
          monitor.sorts--;
        }
      });
    }
  }

  restore(): void {
    this.monitor = undefined;
    globalThis.structuredClone = this.#clone;
    for (const [owner, fields] of this.#saved) {
      for (const key of Reflect.ownKeys(owner)) {
        if (!Object.hasOwn(fields, key)) Reflect.deleteProperty(owner, key);
        else if ('value' in fields[key as string])
          Reflect.set(owner, key, fields[key as string].value);
      }
    }
  }

  #wrap(owner: object, names: string[], wrapper: Wrapper): void {
    const current = (): Monitor | undefined => this.monitor;
    for (const name of names) {
      const original: Method | undefined = Reflect.get(owner, name);
      // An older browser lacks the newest.
      if (!original) continue;
      Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
        const monitor = current();
        if (!monitor || monitor.isAside) return original.apply(this, args);
        return wrapper(monitor, original, this, args);
      });
    }
  }
}
