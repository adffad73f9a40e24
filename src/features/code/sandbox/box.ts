import { PROGRAM_LIMITS } from '../../../engine/program/program.ts';
import type { Report } from '../../../engine/program/report.ts';
import type { RunRequest } from '../../../engine/program/runner.ts';
import { type Files, scriptUrl, textOf } from './files.ts';
import type { Question } from './gate-worker.ts';
import { addPiece, type Piece } from './pieces.ts';

/** Python takes a few seconds on a laptop, and many more on an old phone. */
const SECONDS_TO_START = 120;

/** One worker in the frame, as the page sees it. */
export class Box {
  /** Rejects if the language does not start. */
  readonly ready: Promise<void>;
  readonly #gate = new Worker(new URL('./gate-worker.ts', import.meta.url), { type: 'module' });
  readonly #control = new MessageChannel();
  #reject?: (reason: unknown) => void;

  constructor(frame: HTMLIFrameElement, files: Files) {
    const replies = new MessageChannel();
    const url = scriptUrl(textOf(files.worker), 'worker.js');
    frame.contentWindow?.postMessage(url, location.origin, [replies.port1, this.#control.port2]);
    this.#gate.postMessage(null, [replies.port2]);
    this.#gate.onerror = ({ message }) => this.end(new Error(message));
    this.#control.port1.onmessage = ({ data }) => this.end(new Error(data));
    this.ready = this.#ask({ message: files, inputs: 0 }, SECONDS_TO_START).then(([crash]) => {
      if (crash) throw new Error(JSON.stringify(crash.failure));
    });
    this.ready.catch(() => this.end());
  }

  /** Rejects if the box ends first: with a TimeoutError, if it was for taking too long. */
  run(request: RunRequest): Promise<Report[]> {
    return this.#ask({ message: request, inputs: request.inputs.length }, PROGRAM_LIMITS.seconds);
  }

  end(reason?: unknown): void {
    this.#control.port1.postMessage(null);
    this.#control.port1.close();
    this.#gate.terminate();
    this.#reject?.(reason);
  }

  #ask(question: Question, seconds: number): Promise<Report[]> {
    const late = new DOMException(`No answer in ${seconds} seconds.`, 'TimeoutError');
    const timer = setTimeout(() => this.end(late), seconds * 1000);
    const reports: Report[] = [];
    return new Promise<Report[]>((resolve, reject) => {
      this.#reject = reject;
      this.#gate.onmessage = ({ data: piece }: MessageEvent<Piece | undefined>) => {
        clearTimeout(timer);
        if (!piece) return resolve(reports);
        this.#gate.postMessage(null);
        addPiece(reports, piece);
      };
      this.#gate.postMessage(question);
    }).finally(() => clearTimeout(timer));
  }
}
