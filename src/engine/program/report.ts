// What a run of a program sends back. It is JSON, and is trusted only once it fits this schema.
import * as v from 'valibot';
import { HOLDER_KINDS, type Holder, type Value } from './values.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const NAMED_NUMBERS = ['Infinity', '-Infinity', 'NaN'] as const;

/** A holder is given by its place in the report's table, and a number that JSON lacks by name. */
export type SentValue =
  null | boolean | number | string | [number] | [(typeof NAMED_NUMBERS)[number]];

// A reply can hold millions, and a union would describe every option that each one is not.
const SentValue = v.custom<SentValue>((sent) => {
  if (!Array.isArray(sent))
    return sent === null || ['boolean', 'number', 'string'].includes(typeof sent);
  const [only] = sent;
  return sent.length === 1 && (Number.isInteger(only) ? only >= 0 : NAMED_NUMBERS.includes(only));
});

/** A holder's kind, its name, and the items that it has when it is first seen. */
const SentHolder = v.strictTuple([v.picklist(HOLDER_KINDS), v.string(), v.array(SentValue)]);

/** In a holder, from a place, so many items give way to these. */
const Splice = v.strictTuple([count, count, count, v.array(SentValue)]);

/** The line that has just run, from 1, what it changed, and how much has been printed by then. */
const Step = v.strictTuple([count, v.array(Splice), count]);

/** Why a run did not return. A line is the program's, and is absent if the Call itself is at fault. */
const Failure = v.variant('kind', [
  v.object({ kind: v.literal('syntax'), message: v.string(), line: v.optional(count) }),
  v.object({
    kind: v.literal('exception'),
    name: v.string(),
    message: v.string(),
    line: v.optional(count),
  }),
  v.object({ kind: v.literal('import'), module: v.string(), line: v.optional(count) }),
  v.object({ kind: v.literal('input'), line: v.optional(count) }),
  v.object({
    kind: v.literal('limit'),
    limit: v.picklist(['steps', 'seconds', 'memoryBytes', 'output', 'reply', 'depth']),
    line: v.optional(count),
  }),
]);

export const Report = v.object({
  holders: v.array(SentHolder),
  /** What the Call gave, or null after a failure. */
  result: SentValue,
  failure: v.optional(Failure),
  /** Lines run, whether or not they were kept. */
  work: count,
  output: v.string(),
  /**
   * Present if the run was traced. Holder 0 is then the stack: a list of frames, of which the first
   * has the program's global variables and the last is the one whose line has just run.
   */
  steps: v.optional(v.array(Step)),
});

export type Report = v.InferOutput<typeof Report>;
export type Failure = v.InferOutput<typeof Failure>;

/** A holder that a replay changes in place. */
export interface LiveHolder extends Holder {
  items: Value[];
}

export function valueOf(sent: SentValue, holders: readonly Holder[]): Value {
  if (!Array.isArray(sent)) return sent;
  return typeof sent[0] === 'string' ? Number(sent[0]) : (holders[sent[0]] ?? null);
}

/** A report's holders as they were first seen. An untraced run sees them only at its end. */
export function holdersOf(report: Report): LiveHolder[] {
  const holders = report.holders.map(([kind, name]): LiveHolder => ({ kind, name, items: [] }));
  report.holders.forEach(([, , items], i) => {
    holders[i].items = items.map((item) => valueOf(item, holders));
  });
  return holders;
}
