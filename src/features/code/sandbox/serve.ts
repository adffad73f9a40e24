// A worker's side of the talk: it is sent its language's files, and then requests.
import type { Runtime } from '../../../engine/program/runner.ts';
import { confine } from './confine.ts';
import type { Files } from './files.ts';

/** Answers each message once: with a list of reports as JSON, or with what went wrong. */
export function serve(
  start: (files: Files) => Runtime | Promise<Runtime>,
  neededGlobals: readonly string[] = [],
): void {
  self.onmessage = ({ ports: [port] }) => {
    const reply = port.postMessage.bind(port) as (message: unknown) => void;
    let runtime: Runtime | undefined;
    port.onmessage = async ({ data }) => {
      try {
        if (runtime) return reply(await runtime(data));
        runtime = await start(data);
        confine(neededGlobals);
        reply('[]');
      } catch (error) {
        const { name = 'Error', message = error } = Object(error);
        reply({ name: String(name), message: String(message) });
      }
    };
  };
}
