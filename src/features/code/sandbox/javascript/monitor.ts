// One run of a program: what its marks call, the limits that it is held to, and its report.
import { PROGRAM_LIMITS } from '../../../../engine/program/program.ts';
import type { Failure } from '../../../../engine/program/report.ts';
import { isObject, privateFields } from './contents.ts';
import { BYTES, bytesOf, metered } from './memory.ts';
import { Recursion } from './recursion.ts';
import { ReplyTooLong, Shelf, Tracer } from './tracer.ts';

type Limit = Extract<Failure, { kind: 'limit' }>['limit'];

/** Gives each variable's name, followed by its value. */
type Reader = () => unknown[];

interface Frame {
  readonly shelf: Shelf;
  /** The call in which this one's function was made. */
  readonly outer?: Frame;
  /** A quiet call counts as work, but makes no steps. */
  readonly isQuiet: boolean;
  read: Reader;
  /** Its place on the stack, or −1. */
  place: number;
  /** Nameless callbacks add nothing, so that recursion through `forEach` may go as deep. */
  depth: number;
  callerLine: number;
  hasReturned: boolean;
}

/** Ends the program. It may be caught, but every later mark throws it again. */
const STOP = new Error('The run has ended');

/** What engines say when the stack is full, and when one value is too large to make. */
const STACK_FULL = ['call stack size', 'too much recursion'];
const TOO_LARGE = ['invalid string length', 'allocation failed', 'size overflow', 'out of memory'];

const MOST_MESSAGE = 2000;
/** Kept for what a report holds beside its holders and steps: at worst, six characters for one. */
const RESERVE = 6 * (PROGRAM_LIMITS.output + 2 * MOST_MESSAGE) + 1000;

const noVariables: Reader = () => [];

export class Monitor {
  /** The line that is running. */
  line = 0;
  /** What a `try` block has just thrown. */
  error: unknown;
  /** Whether the code now running is ours, which is neither followed nor metered. */
  isAside = false;
  /** How many sorts are under way. */
  sorts = 0;
  work = 0;
  failure?: Failure;
  readonly recursion = new Recursion();
  readonly top = newFrame('', undefined, false);

  readonly #mostWork: number;
  readonly #isTraced: boolean;
  readonly #tracer: Tracer;
  readonly #stack: Frame[] = [this.top];
  readonly #stackShelf = new Shelf('list', 'stack');
  /** How many frames at the foot of the stack are as the tracer last saw them. */
  #steady = 1;
  #sentFrames = 1;
  /** How much had been printed at the last step. */
  #printed = 0;
  #isStepping = false;
  /** Set while a step is written, and left set if that was cut short. */
  #isTorn = false;
  #output = '';
  #bytes = 0;
  #result = 'null';
  /** Where an error was thrown, which its `finally` blocks would otherwise hide. */
  #thrown?: { error: unknown; line: number };

  constructor(mostWork: number, isTraced: boolean, room: number) {
    this.#mostWork = mostWork;
    this.#isTraced = isTraced;
    this.#tracer = new Tracer(room - RESERVE);
    this.#stackShelf.items = [this.top.shelf];
    this.top.place = 0;
  }

  // Marks of where the program is. Each that takes a value first gives it back.

  count(): void {
    if (this.isAside) return;
    if (this.failure) throw STOP;
    if (this.work >= this.#mostWork) this.exceed('steps');
    this.work++;
  }

  enter(name: string, outer: Frame, isQuiet: boolean): Frame {
    const caller = this.#stack[this.#stack.length - 1];
    return newFrame(name, outer, isQuiet || caller.isQuiet || this.sorts > 0);
  }

  step(frame: Frame, line: number, read: Reader): void {
    if (this.isAside) return;
    if (this.failure) throw STOP;
    this.resume(0, frame, line);
    if (frame !== this.top) frame.read = read;
    this.count();
    if (this.#isStepping && !frame.isQuiet) this.#record(line);
  }

  test<T>(value: T, frame: Frame, line: number, read: Reader): T {
    this.step(frame, line, read);
    return value;
  }

  leave<T>(value: T, frame: Frame, line: number, read: Reader): T {
    this.step(frame, line, read);
    frame.hasReturned = true;
    return this.pause(value, frame);
  }

  pause<T>(value: T, frame: Frame): T {
    if (frame.place > 0 && !this.failure) {
      this.#unwind(frame.place);
      this.line = frame.callerLine;
    }
    return value;
  }

  /** Makes a frame the last. A throw leaves no mark, so this also drops the calls that one ended. */
  resume<T>(value: T, frame: Frame, line: number): T {
    if (this.failure) throw STOP;
    const stack = this.#stack;
    if (frame.place >= 0) {
      this.#unwind(frame.place + 1);
    } else {
      frame.depth = stack[stack.length - 1].depth + (frame.shelf.name ? 1 : 0);
      if (frame.depth > PROGRAM_LIMITS.depth) this.exceed('depth');
      frame.callerLine = this.line;
      frame.place = stack.length;
      stack[stack.length] = frame;
    }
    this.line = line;
    return value;
  }

  beginLambda(line: number): number {
    const callerLine = this.line;
    this.line = line;
    this.count();
    return callerLine;
  }

  endLambda<T>(callerLine: number, value: T): T {
    this.line = callerLine;
    return value;
  }

  /** Begins a `catch` or `finally` block, which may not outlast a limit. */
  caught(): void {
    const { error } = this;
    const limit = limitBehind(error);
    if (limit) this.exceed(limit);
    if (this.failure) throw STOP;
    if (error !== undefined && error !== this.#thrown?.error)
      this.#thrown = { error, line: this.line };
    this.error = undefined;
  }

  endFinally(frame: Frame): void {
    if (frame.hasReturned) this.pause(0, frame);
  }

  // Marks of what it writes.

  /** Stands in for an object for the length of one write, so as to learn the key and the moment. */
  watch<T>(target: T): T {
    return this.#isStepping && isObject(target)
      ? (new Proxy<object>(target, this.#watcher) as T)
      : target;
  }

  readonly #watcher: ProxyHandler<Record<PropertyKey, unknown>> = {
    get: (target, key) => target[key],
    set: (target, key, value) => {
      target[key] = value;
      this.#wroteField(target, key);
      return true;
    },
    deleteProperty: (target, key) => {
      this.#wroteField(target, key);
      return Reflect.deleteProperty(target, key);
    },
  };

  #wroteField(target: object, key: PropertyKey): void {
    const isShown = typeof key === 'string' && !(target instanceof Map || target instanceof Set);
    if (isShown) this.wrote(target, key);
  }

  touch<T>(value: T, target: unknown = value): T {
    this.wrote(target);
    return value;
  }

  wrote(target: unknown, key?: unknown): void {
    if (this.#isStepping) this.#tracer.touch(target, key);
  }

  reveal(type: { prototype: object }, read: (instance: object) => unknown[]): void {
    privateFields.set(type.prototype, read);
  }

  // Marks of what it allocates.

  readonly charge = (bytes: number): void => {
    if (bytes > 0 && (this.#bytes += bytes) > PROGRAM_LIMITS.memoryBytes)
      this.exceed('memoryBytes');
  };

  made<T>(value: T): T {
    if (typeof value !== 'number') this.charge(bytesOf(value));
    return value;
  }

  copy<T>(value: T): T {
    const isRecord = isObject(value) && bytesOf(value) === 0;
    this.charge(isRecord ? BYTES.entry * Reflect.ownKeys(value).length : bytesOf(value));
    return value;
  }

  spread(value: unknown): unknown {
    return metered(value, this.charge);
  }

  /** `+=` shares the text that it extends, so only text too long to print is charged in full. */
  grown<T>(value: T): T {
    if (typeof value === 'string' && value.length > PROGRAM_LIMITS.output) this.made(value);
    return value;
  }

  /** A short list's length is set to cut it, which costs nothing. */
  resize<T>(length: T): T {
    if (typeof length === 'number' && length > PROGRAM_LIMITS.nodes && Number.isInteger(length))
      this.charge(BYTES.item * length);
    return length;
  }

  // The course of the run.

  get outputRoom(): number {
    return PROGRAM_LIMITS.output - this.#output.length;
  }

  print(text: string): void {
    if (this.failure) throw STOP;
    const room = this.outputRoom;
    this.#output += text.slice(0, room);
    if (text.length > room) this.exceed('output');
  }

  stop(failure: Failure): never {
    this.failure ??= failure;
    throw STOP;
  }

  exceed(limit: Limit): never {
    this.stop({ kind: 'limit', limit, line: this.line || undefined });
  }

  /** Takes step 0, once the top level has run. */
  beginCall(readGlobals: Reader): void {
    this.resume(0, this.top, 0);
    this.top.read = readGlobals;
    this.#isStepping = this.#isTraced;
    if (this.#isTraced) this.#record(0);
  }

  succeed(result: unknown): void {
    if (this.failure) throw STOP;
    this.line = 0;
    // The last step is the return, unless the Call itself went on to change or print something.
    if (this.#isTraced && (this.#tracer.findChanges() || this.#output.length > this.#printed)) {
      this.#unwind(1);
      this.#record(0);
    }
    this.isAside = this.#isTorn = true;
    this.#result = this.#tracer.send(result);
  }

  fail(error: unknown): void {
    const thrown = this.#thrown;
    const line = (thrown && thrown.error === error ? thrown.line : this.line) || undefined;
    const limit = limitBehind(error);
    this.failure ??= limit ? { kind: 'limit', limit, line } : { ...describe(error), line };
    if (!this.#isTraced) return;
    const lastLine = this.failure.kind === 'import' ? this.line : (this.failure.line ?? 0);
    try {
      if (!this.#tracer.hasSteps && !this.#isTorn) this.#record(0);
      if (!this.#isTorn) return this.#record(lastLine);
    } catch {
      // There is no room for the state, but there is for the line.
    }
    this.#tracer.addStep(lastLine, this.#output.length);
  }

  /** The report as JSON. Whatever the program left waiting stops at its next mark. */
  finish(): string {
    const { failure, work } = this;
    const rest = JSON.stringify({ failure, work, output: this.#output }).slice(1);
    const steps = this.#isTraced ? `"steps":${this.#tracer.steps},` : '';
    const report = `{"holders":${this.#tracer.holders},"result":${this.#result},${steps}${rest}`;
    // Never reported: any failure will do to stop the marks.
    this.failure ??= { kind: 'limit', limit: 'seconds' };
    this.isAside = false;
    return report;
  }

  #unwind(length: number): void {
    const stack = this.#stack;
    if (stack.length <= length) return;
    for (let i = length; i < stack.length; i++) stack[i].place = -1;
    stack.length = length;
    this.#steady = Math.min(this.#steady, length);
  }

  #record(line: number): void {
    const tracer = this.#tracer;
    const stack = this.#stack;
    this.isAside = this.#isTorn = true;
    try {
      tracer.findChanges();
      // A line can assign only to the variables of its own call and of those that enclose it.
      const from = Math.max(1, Math.min(this.#steady, stack.length) - 1);
      for (let i = from; i < stack.length - 1; i++) this.#show(stack[i]);
      for (let frame: Frame | undefined = stack.at(-1); frame; frame = frame.outer)
        if (frame.place >= 0) this.#show(frame);
      if (!tracer.hasSteps) tracer.send(this.#stackShelf);
      if (this.#steady < Math.max(stack.length, this.#sentFrames)) {
        const shelves = stack.slice(this.#steady).map(({ shelf }) => shelf);
        tracer.fill(this.#stackShelf, shelves, this.#steady);
        this.#steady = this.#sentFrames = stack.length;
      }
      this.#printed = this.#output.length;
      tracer.endStep(line, this.#printed);
      this.#isTorn = false;
    } catch (error) {
      this.exceed(limitBehind(error) ?? 'reply');
    } finally {
      this.isAside = false;
    }
  }

  /** A closure's frame also has the variables of the calls that made it, once those have ended. */
  #show(frame: Frame): void {
    const items: unknown[] = [];
    for (let owner: Frame | undefined = frame; owner; owner = owner.outer) {
      if (owner !== frame && owner.place >= 0) break;
      const variables = owner.read();
      for (let i = 0; i < variables.length; i += 2) {
        const name = variables[i];
        const value = variables[i + 1];
        if (typeof value === 'function' || (name === 'this' && !value)) continue;
        if (owner !== frame && items.some((item, k) => k % 2 === 0 && item === name)) continue;
        items[items.length] = name;
        items[items.length] = value;
      }
    }
    this.#tracer.fill(frame.shelf, items);
  }
}

function newFrame(name: string, outer: Frame | undefined, isQuiet: boolean): Frame {
  const shelf = new Shelf('frame', name);
  const read = noVariables;
  return { shelf, outer, isQuiet, read, place: -1, depth: 0, callerLine: 0, hasReturned: false };
}

export function limitBehind(error: unknown): Limit | undefined {
  if (error instanceof ReplyTooLong) return 'reply';
  if (!(error instanceof Error) || !['RangeError', 'InternalError'].includes(error.name)) return;
  // No regular expression, since one cannot be compiled on a stack that is nearly full.
  const says = (words: string): boolean => String(error.message).toLowerCase().includes(words);
  if (STACK_FULL.some(says)) return 'depth';
  if (TOO_LARGE.some(says)) return 'memoryBytes';
}

/** A program may throw anything at all. */
function describe(error: unknown): Extract<Failure, { kind: 'exception' }> {
  const { name, message } = (
    isObject(error) ? error : { message: String(error) }
  ) as Partial<Error>;
  const text = (part: unknown): string =>
    typeof part === 'string'
      ? part.replace(/\$mw\w*\.(globals\.)?/g, '').slice(0, MOST_MESSAGE)
      : '';
  return { kind: 'exception', name: text(name) || 'Error', message: text(message) };
}
