import { loadTopics } from '../../topics/load.ts';
import type { MapDocument } from '../../engine/document/document.ts';
import { packLink } from '../../engine/document/link.ts';
import { InputError } from '../../engine/input-error.ts';
import { kindOf, nodeCount, type Problem } from '../../engine/maps/map.ts';
import { topicsIn } from '../../engine/topics.ts';
import type { JOBS, ReportProgress } from './jobs.ts';
import type { Reply } from './worker.ts';

type Jobs = typeof JOBS;

export interface JobOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: ReportProgress;
}

/** A worker that has been busy for longer may hold much memory, and has gained little by being warm. */
const LONGEST_TO_KEEP_MS = 1000;

/** A worker with no job. It has its code loaded and, once it has done a job, compiled. */
let spare: Worker | undefined;

function newWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Has a worker ready for a job that is about to come. */
export function warmUp(): void {
  if (!spare) keep(newWorker());
}

function keep(worker: Worker): void {
  if (spare) return worker.terminate();
  spare = worker;
  // Its handlers would keep the last job's input and result alive.
  worker.onmessage = null;
  worker.onerror = () => {
    worker.terminate();
    spare = undefined;
  };
}

/**
 * Runs a job in a worker that has no other. Aborting ends the worker, and the promise then never
 * settles, so a result that is no longer wanted cannot arrive late.
 */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: JobOptions = {},
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const [worker, began] = [spare ?? newWorker(), performance.now()];
    spare = undefined;
    const end = (): void => worker.terminate();
    signal?.addEventListener('abort', end);
    worker.onerror = ({ message }) => {
      end();
      reject(new Error(message));
    };
    worker.onmessage = async ({ data }: MessageEvent<Reply>) => {
      if (signal?.aborted) return;
      if ('progress' in data) return onProgress?.(data.progress);
      signal?.removeEventListener('abort', end);
      // A worker remembers an import that failed, and would fail again.
      if ('failure' in data || performance.now() - began > LONGEST_TO_KEEP_MS) end();
      else keep(worker);
      if ('fault' in data) return reject(new InputError(data.fault));
      if ('failure' in data) return reject(new Error(data.failure));
      // A file or a link may hold what the page cannot show yet.
      if (data.topics.length > 0) await loadTopics(data.topics);
      if (!signal?.aborted) resolve(data.result as never);
    };
    worker.postMessage({ name, input, topics: topicsIn(input) });
  });
}

/** A document as one word, for a link. A large one is packed in the worker. */
export async function packAnywhere(document: MapDocument, options?: JobOptions): Promise<string> {
  return isLarge(document.setup.problem) ? runJob('pack', document, options) : packLink(document);
}

/** Whether any work on a problem could take long enough to be felt. */
export function isLarge({ map, goals }: Problem): boolean {
  const size = Math.max(nodeCount(map), 4 * (kindOf(map).edgeCount?.(map) ?? 0));
  // A formula is worked out for each goal at each node.
  return size > 4096 || size * goals.length > 65_536;
}
