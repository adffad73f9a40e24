import { holdersOf, type LiveHolder, type Report, valueOf } from './report.ts';
import { type Holder, isHolder, type Value } from './values.ts';

/** A program at one step. Its holders are the replay's own, so it is good until that next moves. */
export interface ProgramState {
  readonly step: number;
  /** The line that has just run, from 1, or 0 for the Call. */
  readonly line: number;
  /** The global variables, and then each call in progress. */
  readonly frames: readonly Holder[];
  /** The holders that this step changed. */
  readonly changed: ReadonlySet<Holder>;
  /** All that has been printed so far. */
  readonly output: string;
  readonly isLast: boolean;
}

/** Plays a traced run in either direction. */
export class Replay {
  readonly report: Report;
  readonly lastStep: number;
  readonly #steps: NonNullable<Report['steps']>;
  readonly #holders: LiveHolder[];
  /** What each splice so far took out, so that it can be put back. */
  readonly #removed: Value[][] = [];
  #applied = 0;

  constructor(report: Report) {
    this.report = report;
    this.#steps = report.steps?.length ? report.steps : [[0, [], report.output.length]];
    this.lastStep = this.#steps.length - 1;
    this.#holders = holdersOf(report);
  }

  /** By number, as they stand at the step that was last asked for. */
  get holders(): readonly Holder[] {
    return this.#holders;
  }

  /** The holders that may differ from one step to another. */
  changedBetween(one: number, other: number): Set<Holder> {
    const changed = new Set<Holder>();
    for (let step = Math.min(one, other) + 1; step <= Math.max(one, other); step++)
      for (const [id] of this.#steps[step][1]) changed.add(this.#holders[id]);
    return changed;
  }

  lineAt(step: number): number {
    return this.#steps[step][0];
  }

  stateAt(step: number): ProgramState {
    while (this.#applied <= step) this.#apply(this.#applied++);
    while (this.#applied > step + 1) this.#undo(--this.#applied);
    const [line, splices, printed] = this.#steps[step];
    return {
      step,
      line,
      frames: this.#holders.at(0)?.items.filter(isHolder) ?? [],
      changed: new Set(splices.map(([id]) => this.#holders[id])),
      output: this.report.output.slice(0, printed),
      isLast: step === this.lastStep,
    };
  }

  #apply(step: number): void {
    for (const [id, from, count, sent] of this.#steps[step][1]) {
      const added = sent.map((item) => valueOf(item, this.#holders));
      this.#removed.push(splice(this.#holders.at(id), from, count, added));
    }
  }

  #undo(step: number): void {
    for (const [id, from, , sent] of this.#steps[step][1].toReversed())
      splice(this.#holders.at(id), from, sent.length, this.#removed.pop() ?? []);
  }
}

/** A call can take only some thousands of arguments. */
const MOST_ARGUMENTS = 10_000;

export function splice(
  holder: LiveHolder | undefined,
  from: number,
  count: number,
  added: Value[],
): Value[] {
  if (!holder) return [];
  const { items } = holder;
  if (added.length <= MOST_ARGUMENTS) return items.splice(from, count, ...added);
  holder.items = items.slice(0, from).concat(added, items.slice(from + count));
  return items.slice(from, from + count);
}

/** What a run returned, as it stood at the end. */
export function resultOf(report: Report): Value {
  const holders = holdersOf(report);
  for (const [, splices] of report.steps ?? []) {
    for (const [id, from, count, sent] of splices) {
      const added = sent.map((item) => valueOf(item, holders));
      splice(holders.at(id), from, count, added);
    }
  }
  return valueOf(report.result, holders);
}
