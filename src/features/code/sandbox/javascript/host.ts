// The world that a program finds itself in: enough of a page and of Node for it to run unchanged.
// This is for convenience. What keeps a program in is the sandbox.
import type { CallValues } from './call-names.ts';
import type { Imports } from './compile.ts';
import { consoleFor } from './console.ts';
import { isObject } from './contents.ts';
import { limitBehind, type Monitor } from './monitor.ts';

type Names = Record<string | symbol, unknown>;

const STANDARD = `Object Function Array Number Boolean String Symbol BigInt Math JSON Date RegExp
  Map Set WeakMap WeakSet WeakRef Promise Proxy Reflect Iterator Intl Error TypeError RangeError
  SyntaxError ReferenceError AggregateError ArrayBuffer DataView Int8Array Uint8Array
  Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array
  BigInt64Array BigUint64Array parseInt parseFloat isNaN isFinite encodeURIComponent
  decodeURIComponent structuredClone performance`.split(/\s+/);

/** What a demonstration may reach for, which is not here. */
const ABSENT = `document navigator location localStorage addEventListener innerWidth innerHeight
  fetch Image $ jQuery Deno Bun Buffer __dirname __filename describe test it`.split(/\s+/);

/** Node's modules with which a demonstration reads its input or checks its answers. */
const DEMO_MODULE = /^(node:)?(fs|readline|assert|test|path|util|url|perf_hooks)(\/|$)/;

/** A program that runs no line in this many turns of the promise queue is waiting for a timer. */
const IDLE_TURNS = 20;

export class Host {
  /** Its own fields are the globals that the program made without declaring them. */
  readonly window: Names;
  /** Where each undeclared name is looked up. */
  readonly globals: Names;
  readonly module = { exports: {} as unknown };
  readonly meta = {};

  readonly #monitor: Monitor;
  #call?: (values: CallValues) => Promise<unknown>;
  #variables: [name: string, read: () => unknown][] = [];
  #isCalling = false;
  /** Whether the top level has reached for a page, a terminal or a file. */
  #hasMissed = false;
  #timers: { id: number; time: number; run: () => void }[] = [];
  #timerCount = 0;
  #time = 0;

  constructor(monitor: Monitor, imports: Imports) {
    this.#monitor = monitor;
    const given = this.#given();
    const window: Names = (this.window = Object.create(given));
    for (const name of ['window', 'self', 'global', 'globalThis']) given[name] = window;
    for (const name of STANDARD) given[name] = Reflect.get(globalThis, name);
    for (const name of ABSENT) {
      Object.defineProperty(given, name, {
        get: () => void (this.#hasMissed = true),
        set: (value) =>
          Object.defineProperty(window, name, { value, enumerable: true, writable: true }),
      });
    }
    this.globals = new Proxy(window, {
      get: (_, key) => {
        const name = String(key);
        const imported = imports.get(name);
        if (imported) this.#lack(imported.module, imported.line);
        const value = window[name];
        return value !== undefined || Object.hasOwn(window, name) ? value : this.#exported(name);
      },
      set: (_, name, value) => Reflect.set(window, name, value),
    });
  }

  /** The program hands over its Call and its variables before it does anything else. */
  offer(
    call: (values: CallValues) => Promise<unknown>,
    variables: [string, () => unknown][],
  ): void {
    this.#call = call;
    this.#variables = variables;
  }

  /** Lets the top level go on after an error that comes of something that is not here. */
  forgive(error: unknown): void {
    const monitor = this.#monitor;
    if (!this.#hasMissed || monitor.failure || limitBehind(error)) throw error;
    monitor.resume(0, monitor.top, monitor.line);
  }

  attempt(initialise: () => unknown, otherwise?: unknown): unknown {
    try {
      return initialise();
    } catch (error) {
      this.forgive(error);
      return otherwise;
    }
  }

  /** Runs the top level and then the Call, and gives the Call's result. */
  async run(topLevel: () => Promise<unknown>, values: CallValues): Promise<unknown> {
    const monitor = this.#monitor;
    await this.#settle(topLevel()).catch((error) => this.forgive(error));
    await this.#idle();
    this.#timers = [];
    this.#isCalling = true;
    const variables = this.#variables.filter(([, read]) => isInitialised(read));
    monitor.beginCall(() => {
      const items: unknown[] = [];
      const add = (name: string, value: unknown): void => {
        if (value !== this.window && typeof value !== 'function') items.push(name, value);
      };
      for (const [name, read] of variables) add(name, read());
      for (const name of Object.keys(this.window)) add(name, this.window[name]);
      return items;
    });
    return this.#settle(this.#call?.(values).then((result) => this.#listed(result)));
  }

  async #listed(result: unknown): Promise<unknown> {
    if (!isObject(result) || !('next' in result)) return result;
    if (Symbol.iterator in result) return Array.from(result as Iterable<unknown>);
    if (!(Symbol.asyncIterator in result)) return result;
    const items: unknown[] = [];
    for await (const item of result as AsyncIterable<unknown>) items.push(item);
    return items;
  }

  /** Waits for a promise, firing timers in their order but with no delay. */
  async #settle(promise: unknown): Promise<unknown> {
    let isSettled = false;
    const settle = (): void => void (isSettled = true);
    Promise.resolve(promise).then(settle, settle);
    for (;;) {
      await this.#idle();
      if (isSettled) return promise;
      const timer = this.#timers.shift();
      if (!timer) throw new Error('The program waits for a promise that never settles');
      this.#time = timer.time;
      this.#monitor.count();
      timer.run();
    }
  }

  async #idle(): Promise<void> {
    for (let turns = 0; turns < IDLE_TURNS; turns++) {
      const { work } = this.#monitor;
      await undefined;
      if (this.#monitor.work > work) turns = 0;
    }
  }

  #schedule(run: () => void, delay: unknown, repeats: boolean, id = ++this.#timerCount): number {
    const time = this.#time + (Number(delay) || 0);
    const fire = (): void => {
      if (repeats) this.#schedule(run, delay, true, id);
      run();
    };
    const place = this.#timers.findLastIndex((timer) => timer.time <= time) + 1;
    this.#timers.splice(place, 0, { id, time, run: fire });
    return id;
  }

  #given(): Names {
    const monitor = this.#monitor;
    const timer =
      (repeats: boolean) =>
      (run: (...args: unknown[]) => void, delay?: unknown, ...args: unknown[]) =>
        this.#schedule(() => run(...args), delay, repeats);
    const cancel = (id: unknown): void => {
      this.#timers = this.#timers.filter((waiting) => waiting.id !== id);
    };
    const miss = (): void => void (this.#hasMissed = true);
    const ask = (): never => {
      if (this.#isCalling) monitor.stop({ kind: 'input', line: monitor.line || undefined });
      miss();
      throw new Error('There is no input to read');
    };
    const stream = { write: (text: unknown) => monitor.print(String(text)) };
    const console = consoleFor(monitor) as { log: unknown };
    const process: Names = { argv: [], env: {}, stdout: stream, stderr: stream };
    return {
      console,
      alert: console.log,
      prompt: ask,
      confirm: ask,
      readline: ask,
      process: new Proxy(process, {
        get: (_, name) => {
          if (name !== 'stdout') miss();
          return name === 'stdin' ? ask() : process[name];
        },
      }),
      module: this.module,
      exports: this.module.exports,
      require: (name: unknown) => this.#lack(String(name), monitor.line || undefined),
      setTimeout: timer(false),
      setImmediate: timer(false),
      requestAnimationFrame: timer(false),
      queueMicrotask: (run: () => void) => void Promise.resolve().then(run),
      setInterval: timer(true),
      clearTimeout: cancel,
      clearInterval: cancel,
      cancelAnimationFrame: cancel,
    };
  }

  #lack(module: string, line?: number): never {
    if (this.#isCalling || !DEMO_MODULE.test(module))
      this.#monitor.stop({ kind: 'import', module: module.slice(0, 200), line });
    this.#hasMissed = true;
    throw new Error(`Cannot find module '${module}'`);
  }

  /** The Call may name what the program exported from inside a wrapper. */
  #exported(name: string): unknown {
    const { exports } = this.module;
    if (this.#isCalling && this.#monitor.line === 0 && isObject(exports)) {
      if (Object.hasOwn(exports, name)) return Reflect.get(exports, name);
      if (typeof exports === 'function' && exports.name === name) return exports;
    }
    throw new ReferenceError(`${name} is not defined`);
  }
}

function isInitialised(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch {
    return false;
  }
}
