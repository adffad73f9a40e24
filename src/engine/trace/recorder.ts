import {
  type ColumnShape,
  MOST_SITUATIONS,
  packStep,
  PLACE_BITS,
  type Trace,
  type Values,
} from './trace.ts';
import { append, appendPair, CHUNK_BYTES, emptyList } from './word-list.ts';

const BYTES_PER_WRITE = 8;
const EXPANSIONS_PER_REPORT = 1 << 15;

/** Writes between snapshots weigh this many states, so snapshots add a quarter to the log. */
const SNAPSHOT_SPACING = 4;
/** Replaying fewer writes than this is too quick to be worth a snapshot. */
const FEWEST_WRITES_PER_SNAPSHOT = 1 << 16;

/**
 * Builds a Trace as a run goes. Past its budget it only counts steps, and the run carries on. So a
 * budget of 0 keeps only the ending, which is several times quicker than keeping every step.
 */
export class Recorder {
  readonly trace: Trace;
  /** A bit for each variable that has a value now. */
  inScope = 0;
  /** Called now and then with the number of expansions so far. */
  onProgress?: (expanded: number) => void;
  /** For each situation, those that have come next. There are seldom more than two. */
  readonly #followers: number[][] = [[]];
  readonly #state: Values[] = [];
  readonly #budget: number;
  #stateBytes = 0;
  #writesAtSnapshot = 0;
  #latestSituation = 0;
  /** The latest step that was only counted. */
  readonly #skipped = { line: '', holds: false, inScope: 0 };

  constructor(lines: readonly string[], variables: readonly string[], budget: number) {
    this.#budget = budget;
    this.trace = {
      lines,
      variables,
      columns: [],
      frontiers: [],
      situations: [],
      steps: emptyList(),
      writes: emptyList(),
      expansions: emptyList(),
      snapshots: [],
      skippedSteps: 0,
      skippedExpansions: 0,
      isFull: budget === 0,
    };
  }

  /** Adds a column to the state, and returns the address of its first word. */
  track(shape: ColumnShape, values: Values): number {
    this.trace.columns.push(shape);
    this.#stateBytes += values.byteLength;
    return (this.#state.push(values) - 1) << PLACE_BITS;
  }

  write(address: number, flippedBits: number): void {
    if (flippedBits !== 0 && !this.trace.isFull)
      appendPair(this.trace.writes, address, flippedBits);
  }

  /** Notes that the coming step expands this node. */
  expand(node: number): void {
    const expanded = this.trace.expansions.length / 2 + this.trace.skippedExpansions;
    if (expanded % EXPANSIONS_PER_REPORT === 0) this.onProgress?.(expanded);
    if (this.trace.isFull) this.trace.skippedExpansions++;
    else appendPair(this.trace.expansions, this.trace.steps.length, node);
  }

  step(line: string, holds: boolean): void {
    const { trace } = this;
    if (!trace.isFull) return this.#log(line, holds);
    trace.skippedSteps++;
    this.#skipped.line = line;
    this.#skipped.holds = holds;
    this.#skipped.inScope = this.inScope;
  }

  finish(): Trace {
    const { trace } = this;
    if (trace.skippedSteps > 0) {
      trace.skippedSteps--;
      const { line, holds, inScope } = this.#skipped;
      this.inScope = inScope;
      append(trace.steps, packStep(trace.writes.length / 2, this.#situationOn(line, holds)));
    }
    // A run often opens at its end, which should not be far from a snapshot either.
    if (trace.isFull || this.#isSnapshotDue(SNAPSHOT_SPACING - 1)) this.#takeSnapshot();
    return trace;
  }

  #log(line: string, holds: boolean): void {
    const { steps, writes } = this.trace;
    this.#latestSituation = this.#situationOn(line, holds);
    append(steps, packStep(writes.length >> 1, this.#latestSituation));
    if (steps.length % 256 === 0) this.#manageMemory();
  }

  /** Looking a line up by name would be most of a step's cost, so the likeliest are tried first. */
  #situationOn(line: string, holds: boolean): number {
    const followers = this.#followers[this.#latestSituation];
    for (let i = 0; i < followers.length; i++) {
      if (this.#isNow(followers[i], line, holds)) return followers[i];
    }
    return this.#addFollower(line, holds);
  }

  #isNow(situation: number, line: string, holds: boolean): boolean {
    const known = this.trace.situations[situation];
    return known.line === line && known.holds === holds && known.inScope === this.inScope;
  }

  #addFollower(line: string, holds: boolean): number {
    const { situations } = this.trace;
    let situation = 0;
    while (situation < situations.length && !this.#isNow(situation, line, holds)) situation++;
    if (situation === MOST_SITUATIONS) {
      throw new RangeError(`A step cannot tell more than ${MOST_SITUATIONS} situations apart.`);
    }
    situations[situation] ??= { line, holds, inScope: this.inScope };
    this.#followers[situation] ??= [];
    this.#followers[this.#latestSituation].push(situation);
    return situation;
  }

  #manageMemory(): void {
    const { steps, writes, expansions, snapshots } = this.trace;
    // Room is kept for the final state, and for each list to start a chunk before the next look.
    const chunks = steps.chunks.length + writes.chunks.length + expansions.chunks.length + 3;
    const bytesLeft =
      this.#budget - chunks * CHUNK_BYTES - (snapshots.length + 1) * this.#stateBytes;
    this.trace.isFull = bytesLeft <= 0;
    if (bytesLeft > this.#stateBytes && this.#isSnapshotDue(SNAPSHOT_SPACING)) this.#takeSnapshot();
  }

  #isSnapshotDue(spacing: number): boolean {
    const newWrites = this.trace.writes.length / 2 - this.#writesAtSnapshot;
    return (
      newWrites >= FEWEST_WRITES_PER_SNAPSHOT &&
      newWrites * BYTES_PER_WRITE >= spacing * this.#stateBytes
    );
  }

  #takeSnapshot(): void {
    const { steps, writes, snapshots } = this.trace;
    snapshots.push({ step: steps.length - 1, columns: this.#state.map((all) => all.slice()) });
    this.#writesAtSnapshot = writes.length / 2;
  }
}
