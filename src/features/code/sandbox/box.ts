import { PROGRAM_LIMITS } from '../../../engine/program/program.ts';
import type { Report } from '../../../engine/program/report.ts';
import type { RunRequest } from '../../../engine/program/runner.ts';
import { type Files, scriptUrl, textOf } from './files.ts';
import type { Question } from './gate-worker.ts';
import { addPiece, type Piece } from './pieces.ts';
import type { Greeting } from './serve.ts';

/** Python takes a few seconds on a laptop, and many more on an old phone. */
const SECONDS_TO_START = 120;

/** One worker in the frame, as the page sees it. */
export class Box {
  /** Gives the files to start the next one with. Rejects if the language does not start. */
  readonly ready: Promise<Files>;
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
    this.ready = this.#ask<Greeting>({ files }, SECONDS_TO_START).then((greeting) => {
      if ('message' in greeting) throw new Error(greeting.message);
      return { ...files, ...greeting.made };
    });
    this.ready.catch(() => this.end());
  }

  /** Rejects if the box ends first: with a TimeoutError, if it was for taking too long. */
  async run(request: RunRequest): Promise<Report[]> {
    const reports: Report[] = [];
    let piece = await this.#ask<Piece | undefined>(request, PROGRAM_LIMITS.seconds);
    for (; piece; piece = await this.#ask(null, PROGRAM_LIMITS.seconds)) addPiece(reports, piece);
    return reports;
  }

  end(reason?: unknown): void {
    this.#control.port1.postMessage(null);
    this.#control.port1.close();
    this.#gate.terminate();
    this.#reject?.(reason);
  }

  #ask<Answer>(question: Question, seconds: number): Promise<Answer> {
    const giveUp = (): void =>
      this.end(new DOMException(`No answer in ${seconds} seconds.`, 'TimeoutError'));
    const timer = setTimeout(giveUp, seconds * 1000);
    return new Promise<Answer>((resolve, reject) => {
      this.#reject = reject;
      this.#gate.onmessage = ({ data }) => resolve(data);
      this.#gate.postMessage(question);
    }).finally(() => clearTimeout(timer));
  }
}
