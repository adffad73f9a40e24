// A worker's stack holds under 2,000 calls, and a recursive search may need one for every cell. So
// the body of a function that calls itself is made a generator, which yields each such call.

type Callable = (...args: unknown[]) => unknown;
type Body = Generator<[self: unknown, callee: Callable, args: unknown[]], unknown, unknown>;

/** How the text of such a function ends. Its name may have come to mean any other function. */
export const RECURSIVE_END = '/*recursive*/}';

const verdicts = new WeakMap<Callable, boolean>();

function isRecursive(callee: Callable): boolean {
  if (typeof callee !== 'function') return false;
  if (!verdicts.has(callee))
    verdicts.set(callee, Function.prototype.toString.call(callee).endsWith(RECURSIVE_END));
  return verdicts.get(callee) === true;
}

export class Recursion {
  /** Set for a call whose body is to be handed back and not run. */
  #isDeferred = false;

  /** Runs a body, keeping the calls that it makes of itself on the heap. */
  run(first: Body): unknown {
    if (this.#isDeferred) {
      this.#isDeferred = false;
      return first;
    }
    const bodies = [first];
    let value: unknown;
    let hasThrown = false;
    for (let body = bodies.at(-1); body; body = bodies.at(-1)) {
      // It is put back only if it goes on to yield.
      bodies.length--;
      try {
        const next = hasThrown ? body.throw(value) : body.next(value);
        hasThrown = false;
        if (next.done) {
          value = next.value;
          continue;
        }
        bodies[bodies.length] = body;
        const [self, callee, args] = next.value;
        const isDeferred = (this.#isDeferred = isRecursive(callee));
        value = Reflect.apply(callee, self, args);
        if (isDeferred) bodies[bodies.length] = value as Body;
      } catch (error) {
        this.#isDeferred = false;
        hasThrown = true;
        value = error;
      }
    }
    if (hasThrown) throw value;
    return value;
  }
}
