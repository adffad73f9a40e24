// A worker's side of the talk: it is sent its language's files, and then requests.
import type { Runtime } from '../../../engine/program/runner.ts';
import { confine } from './confine.ts';
import type { Files } from './files.ts';

interface Started {
  readonly runtime: Runtime;
  /** Further files, with which the next worker can start sooner. */
  readonly made?: Files;
}

/** The answer to the first message. No program has run by then, so it can be trusted. */
export type Greeting = { readonly made?: Files } | { readonly message: string };

/** Answers each request once: with a list of reports as JSON, or with what went wrong. */
export function serve(
  start: (files: Files) => Started | Promise<Started>,
  neededGlobals: readonly string[] = [],
): void {
  self.onmessage = ({ ports: [port] }) => {
    const reply = port.postMessage.bind(port) as (message: unknown) => void;
    let runtime: Runtime | undefined;
    port.onmessage = async ({ data }) => {
      try {
        if (runtime) return reply(await runtime(data));
        const started = await start(data);
        confine(neededGlobals);
        runtime = started.runtime;
        reply({ made: started.made });
      } catch (error) {
        const { name = 'Error', message = error } = Object(error);
        reply({ name: String(name), message: String(message) });
      }
    };
  };
}
