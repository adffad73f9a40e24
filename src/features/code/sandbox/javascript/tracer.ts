// Keeps a copy of everything that a program's variables reach, and writes down how it changes.
import type { Holder } from '../../../../engine/program/values.ts';
import { fieldOf, isList, isObject, itemsOf, kindOf, typeNameOf } from './contents.ts';

/** Thrown when the report would be too long to send. */
export class ReplyTooLong extends Error {}

/** A frame or the stack, whose items are given and not read from a value. */
export class Shelf {
  readonly kind: Holder['kind'];
  readonly name: string;
  /** What it holds when the tracer first sees it. */
  items: unknown[] = [];

  constructor(kind: Holder['kind'], name: string) {
    this.kind = kind;
    this.name = name;
  }
}

/** A holder as a replay would now have it. */
interface Copy {
  readonly id: number;
  readonly value: object;
  readonly kind: Holder['kind'];
  items: unknown[];
  /** The keys written since the last step, or true if anything may have changed. */
  written?: unknown[] | true;
}

/** Past this many writes to a holder, one comparison of the whole is quicker and shorter. */
const MOST_WRITES = 8;

export class Tracer {
  readonly #copies = new Map<object, Copy>();
  readonly #holders: string[] = [];
  readonly #steps: string[] = [];
  #unsent: Copy[] = [];
  #written: Copy[] = [];
  #splices: string[] = [];
  /** How many holders the finished steps have. Any others are of a step that was cut short. */
  #finished = 0;
  #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  get hasSteps(): boolean {
    return this.#steps.length > 0;
  }

  /** Notes that a value may have changed, at one key if that is given. */
  touch(value: unknown, key?: unknown): void {
    const copy = this.#copies.get(value as object);
    if (!copy || copy.written === true) return;
    if (!copy.written) this.#written.push(copy);
    const keys = copy.written ?? [];
    const isKnown = key !== undefined && !Number.isNaN(key) && keys.length < MOST_WRITES;
    copy.written = isKnown ? [...keys, key] : true;
  }

  /** Gives a shelf new items, from a place onwards. */
  fill(shelf: Shelf, items: unknown[], from = 0): void {
    const copy = this.#copies.get(shelf);
    if (!copy) shelf.items = items;
    else if (from > 0) this.#splice(copy, from, copy.items.length - from, items);
    else if (items.length !== copy.items.length) this.#compare(copy, items);
    else items.forEach((item, i) => this.#put(copy, i, item));
  }

  /** Finds what was written since the last step, and says whether anything has changed. */
  findChanges(): boolean {
    const written = this.#written;
    if (written.length > 0) this.#written = [];
    for (const copy of written) {
      const keys = copy.written;
      copy.written = undefined;
      if (keys === true || !keys?.every((key) => this.#update(copy, key)))
        this.#compare(copy, itemsOf(copy.value, copy.kind));
    }
    return this.#splices.length > 0;
  }

  endStep(line: number, printed: number): void {
    this.#sendHolders();
    this.#spend(`[${line},[],${printed}],`.length);
    this.addStep(line, printed, this.#splices.join());
    this.#splices = [];
  }

  /** Adds a step whatever room is left, as the last of a run that failed must be. */
  addStep(line: number, printed: number, splices = ''): void {
    this.#steps.push(`[${line},[${splices}],${printed}]`);
  }

  /** A value as JSON, with all that it holds added to the table. */
  send(value: unknown): string {
    const sent = this.#encode(value);
    this.#sendHolders();
    return sent;
  }

  get holders(): string {
    return `[${this.#holders.slice(0, this.#finished).join()}]`;
  }

  get steps(): string {
    return `[${this.#steps.join()}]`;
  }

  /** Follows a write to one key. False if the whole holder must be compared. */
  #update(copy: Copy, key: unknown): boolean {
    const { value, items } = copy;
    if (isList(value)) {
      const index = Number(key);
      if (value.length !== items.length || !(index in items)) return false;
      this.#put(copy, index, value[index]);
      return true;
    }
    if (copy.kind === 'other') return true;
    if (value instanceof Set) {
      if (!items.includes(key)) this.#splice(copy, items.length, 0, [key]);
      return true;
    }
    const field =
      value instanceof Map
        ? { value: Map.prototype.get.call(value, key) }
        : fieldOf(value, key as string);
    let place = items.length - 2;
    while (place >= 0 && items[place] !== key) place -= 2;
    if (place < 0 && field) this.#splice(copy, items.length, 0, [key, field.value]);
    else if (field) this.#put(copy, place + 1, field.value);
    else if (place >= 0) this.#splice(copy, place, 2, []);
    return true;
  }

  #put(copy: Copy, place: number, item: unknown): void {
    if (!Object.is(copy.items[place], item)) this.#splice(copy, place, 1, [item]);
  }

  /** Sends what lies between the beginning and the end that have not changed. */
  #compare(copy: Copy, now: ArrayLike<unknown>): void {
    const { items } = copy;
    const most = Math.min(items.length, now.length);
    let head = 0;
    while (head < most && Object.is(items[head], now[head])) head++;
    let tail = 0;
    while (
      head + tail < most &&
      Object.is(items[items.length - 1 - tail], now[now.length - 1 - tail])
    )
      tail++;
    const added = this.#take(now, head, now.length - tail);
    const count = items.length - head - tail;
    if (count > 0 || added.length > 0) this.#splice(copy, head, count, added);
  }

  #take(items: ArrayLike<unknown>, from: number, to: number): unknown[] {
    if (2 * (to - from) > this.#room) throw new ReplyTooLong();
    const taken = new Array<unknown>(to - from);
    for (let i = from; i < to; i++) taken[i - from] = items[i];
    return taken;
  }

  #splice(copy: Copy, from: number, count: number, added: unknown[]): void {
    const { id, items } = copy;
    if (added.length <= 2) items.splice(from, count, ...added);
    else copy.items = items.slice(0, from).concat(added, items.slice(from + count));
    const place = `${id},${from},${count}`;
    this.#spend(place.length + 6);
    this.#splices.push(`[${place},[${this.#encodeAll(added)}]]`);
  }

  /** A queue and no recursion, since a chain of parents may be thousands long. */
  #sendHolders(): void {
    for (const { value, kind, items } of this.#unsent) {
      const name = value instanceof Shelf ? value.name : typeNameOf(value);
      const head = `"${kind}",${JSON.stringify(name)}`;
      this.#spend(head.length + 6);
      this.#holders.push(`[${head},[${this.#encodeAll(items)}]]`);
    }
    this.#unsent = [];
    this.#finished = this.#holders.length;
  }

  #encodeAll(items: unknown[]): string {
    return items.map((item) => this.#encode(item)).join();
  }

  #encode(value: unknown): string {
    if (typeof value === 'string' && value.length > this.#room) throw new ReplyTooLong();
    const sent = isObject(value) ? `[${this.#copyOf(value).id}]` : encodePlain(value);
    this.#spend(sent.length + 1);
    return sent;
  }

  #copyOf(value: object): Copy {
    let copy = this.#copies.get(value);
    if (!copy) {
      const kind = value instanceof Shelf ? value.kind : kindOf(value);
      const items = value instanceof Shelf ? value.items : itemsOf(value, kind);
      copy = { id: this.#copies.size, value, kind, items: this.#take(items, 0, items.length) };
      this.#copies.set(value, copy);
      this.#unsent.push(copy);
    }
    return copy;
  }

  #spend(characters: number): void {
    this.#room -= characters;
    if (this.#room < 0) throw new ReplyTooLong();
  }
}

function encodePlain(value: unknown): string {
  const plain = typeof value === 'bigint' ? Number(value) : value;
  if (typeof plain === 'number') return Number.isFinite(plain) ? `${plain}` : `["${plain}"]`;
  return JSON.stringify(typeof plain === 'symbol' ? plain.toString() : (plain ?? null));
}
