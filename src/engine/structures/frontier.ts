import type { Bytes } from '../trace/columns.ts';
import type { Run } from '../trace/run.ts';
import type { FrontierShape } from '../trace/trace.ts';

export const UNSEEN = 0;
export const WAITING = 1;
export const DONE = 2;

/** What stacks, queues and priority queues share: they know each node that has passed through. */
export abstract class Frontier {
  size = 0;
  /** UNSEEN, WAITING or DONE, for each node. */
  readonly statuses: Readonly<Uint8Array>;
  readonly #run: Run;
  readonly #status: Bytes;

  constructor(run: Run, shape: FrontierShape, nodeCount: number) {
    this.#run = run;
    this.#status = run.bytes(`${shape.name}.status`, nodeCount);
    this.statuses = this.#status.values;
    run.addFrontier(shape);
  }

  hasSeen(node: number): boolean {
    return this.statuses[node] !== UNSEEN;
  }

  has(node: number): boolean {
    return this.statuses[node] === WAITING;
  }

  isDone(node: number): boolean {
    return this.statuses[node] === DONE;
  }

  protected enter(node: number): void {
    const run = this.#run;
    if (this.isDone(node)) run.reopened++;
    this.#status.set(node, WAITING);
    if (++this.size > run.peakFrontier) run.peakFrontier = this.size;
  }

  protected leave(node: number, status = DONE): number {
    this.#status.set(node, status);
    this.size--;
    return node;
  }
}
