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

/**
 * Runs a job in a worker of its own. Aborting ends the worker, and the promise then never settles,
 * so a result that is no longer wanted cannot arrive late.
 */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: JobOptions = {},
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    signal?.addEventListener('abort', () => worker.terminate());
    worker.onerror = ({ message }) => {
      worker.terminate();
      reject(new Error(message));
    };
    worker.onmessage = async ({ data }: MessageEvent<Reply>) => {
      if (signal?.aborted) return;
      if ('progress' in data) return onProgress?.(data.progress);
      worker.terminate();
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
