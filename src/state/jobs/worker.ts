import { type Fault, InputError } from '../../engine/input-error.ts';
import { topicsIn } from '../../engine/topics.ts';
import { loadEngines } from '../../topics/engines.ts';
import { JOBS, type ReportProgress } from './jobs.ts';

export type Reply =
  | { progress: number }
  | { result: unknown; topics: string[] }
  | { fault: Fault }
  | { failure: string };

const REPORT_EVERY_MS = 80;

/** The memory of every typed array in some plain data. */
function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  const isListOfNumbers = Array.isArray(value) && typeof value[0] === 'number';
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value !== null && !isListOfNumbers) {
    for (const part of Object.values(value)) buffersIn(part, found);
  }
  return found;
}

/** Typed arrays are handed over without a copy. */
const reply = (message: Reply): void => postMessage(message, { transfer: [...buffersIn(message)] });

addEventListener(
  'message',
  async ({ data }: MessageEvent<{ name: keyof typeof JOBS; input: never; topics: string[] }>) => {
    let reportedAt = performance.now();
    const report: ReportProgress = (progress) => {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      reply({ progress });
    };
    try {
      await loadEngines(data.topics);
      const result = await JOBS[data.name](data.input, report);
      reply({ result, topics: topicsIn(result) });
    } catch (error) {
      reply(error instanceof InputError ? { fault: error.fault } : { failure: String(error) });
    }
  },
);
