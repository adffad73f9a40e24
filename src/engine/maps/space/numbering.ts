// A graph whose states are made as they are reached, and numbered in that order.
import { compareNames } from '../by-name.ts';
import type { Edges } from '../graph.ts';

export type Key = string | number;

export interface Space<State> {
  /** The states one move away, each with that move's cost. */
  edges(state: State): Iterable<readonly [State, number]>;
  /** The same for two states exactly when they are one. */
  key(state: State): Key;
}

/** What a space may hold for each state that its limit allows, on average. */
const ROOM = { edges: 8, characters: 100 };
/** The limit on states, unless a caller has another. A lower one leaves as much room for the rest. */
export const USUAL_STATES = 1_000_000;
const NOT_ASKED = -1;

/** Each caller has its own advice to give, so this is not yet an InputError. */
export class SpaceTooLarge extends Error {
  /** `characters` are those of all the states' keys. */
  readonly of: 'states' | keyof typeof ROOM;
  readonly limit: number;

  constructor(of: SpaceTooLarge['of'], limit: number) {
    super(`More than ${limit} ${of}`);
    this.of = of;
    this.limit = limit;
  }
}

export class Numbering<State> {
  readonly states: State[] = [];
  /** The most edges of any state that has been asked for them. */
  maxDegree = 0;
  readonly #space: Space<State>;
  readonly #maxStates: number;
  readonly #isSorted: boolean;
  readonly #nodes = new Map<Key, number>();
  readonly #keys: Key[] = [];
  // A node's edges are a stretch of the last two lists.
  readonly #firstEdges: number[] = [];
  readonly #degrees: number[] = [];
  readonly #targets: number[] = [];
  readonly #costs: number[] = [];
  #characters = 0;

  /** With `isSorted`, a state's neighbours come in the order of their keys. */
  constructor(space: Space<State>, maxStates: number, isSorted = false) {
    this.#space = space;
    this.#maxStates = maxStates;
    this.#isSorted = isSorted;
  }

  nodeOf(state: State): number {
    const key = this.#space.key(state);
    const known = this.#nodes.get(key);
    if (known !== undefined) return known;
    const node = this.states.length;
    if (node === this.#maxStates) {
      throw new SpaceTooLarge('states', node);
    }
    if (typeof key === 'string') this.#checkRoom('characters', (this.#characters += key.length));
    this.#nodes.set(key, node);
    this.#keys.push(key);
    this.states.push(state);
    this.#firstEdges.push(NOT_ASKED);
    this.#degrees.push(0);
    return node;
  }

  keyOf(node: number): Key {
    return this.#keys[node];
  }

  /** Orders two nodes by their keys. */
  compare(node: number, other: number): number {
    const [a, b] = [this.#keys[node], this.#keys[other]];
    return typeof a === 'number' && typeof b === 'number' ? a - b : compareNames(`${a}`, `${b}`);
  }

  /** Numbers a node's neighbours. The space is asked for them only the first time. */
  open(node: number): void {
    if (this.#firstEdges[node] !== NOT_ASKED) return;
    const exits: [node: number, cost: number][] = [];
    for (const [next, cost] of this.#space.edges(this.states[node])) {
      this.#checkRoom('edges', this.#targets.length + exits.push([this.nodeOf(next), cost]));
    }
    if (this.#isSorted) exits.sort(([a], [b]) => this.compare(a, b));
    this.#firstEdges[node] = this.#targets.length;
    this.#degrees[node] = exits.length;
    this.maxDegree = Math.max(this.maxDegree, exits.length);
    for (const [next, cost] of exits) {
      this.#targets.push(next);
      this.#costs.push(cost);
    }
  }

  /** For a node that has been opened. */
  edgesFrom(node: number, edges: Edges): void {
    const first = this.#firstEdges[node];
    edges.count = 0;
    for (let i = first; i < first + this.#degrees[node]; i++) {
      edges.add(this.#targets[i], this.#costs[i]);
    }
  }

  #checkRoom(of: keyof typeof ROOM, used: number): void {
    const limit = ROOM[of] * Math.max(this.#maxStates, USUAL_STATES);
    if (used > limit) throw new SpaceTooLarge(of, limit);
  }
}
