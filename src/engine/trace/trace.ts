import { type WordList, wordAt } from './word-list.ts';

export type Values = Uint8Array | Int32Array | Float64Array;

/** One array of a run's state. */
export interface ColumnShape {
  readonly name: string;
  readonly type: 'bytes' | 'integers' | 'numbers';
  readonly length: number;
  readonly initial: number;
}

export interface FrontierShape {
  readonly name: string;
  readonly kind: 'stack' | 'queue' | 'priority' | 'bag';
  /** Present if it may hold a node more than once. */
  readonly entries?: EntryTable;
}

/** Every entry that a frontier ever held, by id. An entry never changes, so it needs no log. */
export interface EntryTable {
  readonly node: number[];
  readonly parent: number[];
  readonly g: number[];
  readonly h: number[];
  readonly priority: number[];
  /** What breaks a tie in priority. After that, age does. */
  readonly tie: number[];
  /** 1 for the first entry to leave, and so on. 0 for one that never left. */
  readonly left: number[];
  /** Whether g is shown. */
  readonly hasG: boolean;
  readonly skipsRepeats: boolean;
  readonly newestFirst: boolean;
}

/** What a step says besides its writes. A run has only a few, so each step just points to one. */
interface Situation {
  readonly line: string;
  readonly holds: boolean;
  /** A bit for each variable that has a value. Forgetting one therefore costs no write. */
  readonly inScope: number;
}

export interface Snapshot {
  readonly step: number;
  readonly columns: Values[];
}

/**
 * Everything that a run did, as plain data that a worker can hand over.
 *
 * A write is logged as the bits that it flipped. Flipping them again undoes it, so the same log
 * plays forwards and backwards.
 */
export interface Trace {
  /** The labels of the pseudocode's lines. */
  readonly lines: readonly string[];
  readonly variables: readonly string[];
  readonly columns: ColumnShape[];
  readonly frontiers: FrontierShape[];
  readonly situations: Situation[];
  /** A word a step: how many writes there have been, and its situation. */
  readonly steps: WordList;
  /** Two words a write: its column and place, then the flipped bits. */
  readonly writes: WordList;
  /** Two words an expansion: its step and its node. */
  readonly expansions: WordList;
  /** In step order. If the log is full, the last is the final state. */
  readonly snapshots: Snapshot[];
  /** Steps that ran but did not fit in memory. They fall between the last two recorded ones. */
  skippedSteps: number;
  /** Expansions that did not fit either. */
  skippedExpansions: number;
  /** Whether the log ran out of room, in which case it may not lead to the final state. */
  isFull: boolean;
}

const SITUATION_BITS = 7;
export const MOST_SITUATIONS = 1 << SITUATION_BITS;
export const PLACE_BITS = 24;

export function packStep(writeCount: number, situation: number): number {
  return (writeCount << SITUATION_BITS) | situation;
}

export function situationAt(trace: Trace, step: number): Situation {
  return trace.situations[wordAt(trace.steps, step) & (MOST_SITUATIONS - 1)];
}

export function lastStep(trace: Trace): number {
  return trace.steps.length - 1;
}

/** Whether a trace has a run's last step and no other. */
export function isEnding(trace: Trace): boolean {
  return trace.isFull && lastStep(trace) === 0;
}

export function lineAt(trace: Trace, step: number): string {
  return situationAt(trace, step).line;
}

/** Whether the condition on a step's line was true. */
export function holdsAt(trace: Trace, step: number): boolean {
  return situationAt(trace, step).holds;
}

export function writeCountAt(trace: Trace, step: number): number {
  return wordAt(trace.steps, step) >>> SITUATION_BITS;
}

export function expansionCount(trace: Trace): number {
  return trace.expansions.length / 2;
}

export function expansionAt(trace: Trace, index: number): { step: number; node: number } {
  const { expansions } = trace;
  return { step: wordAt(expansions, 2 * index), node: wordAt(expansions, 2 * index + 1) };
}

/** How many expansions have happened by this step, its own included. */
export function expandedBy(trace: Trace, step: number): number {
  let low = 0;
  let high = expansionCount(trace);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (expansionAt(trace, middle).step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The nearest step past `from` that runs one of these lines, or failing that, `limit`. */
export function findLine(
  trace: Trace,
  lines: readonly string[],
  from: number,
  limit: number,
): number {
  const direction = Math.sign(limit - from);
  let step = from + direction;
  while (step !== limit && !lines.includes(lineAt(trace, step))) step += direction;
  return step;
}

export function allocate({ type, length }: Pick<ColumnShape, 'type' | 'length'>): Values {
  // Padded, since the log addresses whole words.
  if (type === 'bytes') return new Uint8Array(4 * Math.ceil(length / 4)).subarray(0, length);
  return type === 'integers' ? new Int32Array(length) : new Float64Array(length);
}

/** The same memory, seen as 32-bit words. */
export function wordsOf(values: Values): Int32Array {
  return new Int32Array(values.buffer);
}

/** Which expansion, counting from 0, first took this node. */
export function findExpansion(trace: Trace, node: number): number | undefined {
  for (let index = 0; index < expansionCount(trace); index++) {
    if (wordAt(trace.expansions, 2 * index + 1) === node) return index;
  }
  return undefined;
}
