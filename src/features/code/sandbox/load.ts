// Fetches what the sandbox is made of, when a program first runs.
import type { Files, Interpreter, SandboxPaths } from './files.ts';

declare const SANDBOX_PATHS: SandboxPaths;

/** A language could not be fetched or started. Running again tries again. */
export class LoadError extends Error {
  override readonly name = 'LoadError';
}

export async function loadFiles(
  interpreter: Interpreter,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Files> {
  const files = Object.entries(SANDBOX_PATHS.files[interpreter]);
  // A response's own length is of its compressed form.
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let received = 0;
  const count = (bytes: number): void => onProgress(Math.min(1, (received += bytes) / total));
  const downloads = files.map(async ([name, { path }]) => [
    name,
    await download(import.meta.env.BASE_URL + path, signal, count),
  ]);
  return Object.fromEntries(await Promise.all(downloads));
}

async function download(
  url: string,
  signal: AbortSignal,
  count: (bytes: number) => void,
): Promise<ArrayBuffer> {
  const { ok, status, body } = await fetch(url, { signal });
  if (!ok || !body) throw new Error(`${url} gave status ${status}.`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
}

/** The hidden page whose security policy a program's worker inherits. */
export function loadFrame(): Promise<HTMLIFrameElement> {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.src = import.meta.env.BASE_URL + SANDBOX_PATHS.frame;
  return new Promise((resolve, reject) => {
    frame.onload = () => {
      // An error page loads too.
      if (frame.contentDocument?.getElementById('sandbox')) return resolve(frame);
      frame.remove();
      reject(new Error(`${frame.src} did not load.`));
    };
    document.body.append(frame);
  });
}

/** Has the service worker save a language's files or the editor, and keep them up to date. */
export function keepOffline(part: Interpreter | 'editor'): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(part));
}
