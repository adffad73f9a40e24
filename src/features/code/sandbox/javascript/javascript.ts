// Runs a reader's JavaScript or TypeScript.
import { PROGRAM_LIMITS } from '../../../../engine/program/program.ts';
import type { Failure, Report } from '../../../../engine/program/report.ts';
import type { RunRequest, Runtime } from '../../../../engine/program/runner.ts';
import { Random } from '../../../../engine/random.ts';
import { BuiltIns } from './built-ins.ts';
import { callValues } from './call-names.ts';
import { compile, type Compiled, loadFailure } from './compile.ts';
import { Host } from './host.ts';
import { Monitor } from './monitor.ts';

type TopLevel = (monitor: Monitor, host: Host) => Promise<unknown>;

/** `load` imports a module from its text, as the sandbox allows no `eval`. */
export function javascriptRuntime(load: (code: string) => Promise<unknown>): Runtime {
  async function answer(request: RunRequest): Promise<string> {
    const compiled = compile(request.program);
    if ('kind' in compiled) return refusal(compiled, request);
    let module;
    try {
      module = (await load(compiled.code)) as { default: TopLevel };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return refusal(loadFailure(compiled.code, error), request);
    }
    return runAll(module.default, compiled, request);
  }

  // Requests take turns, since each changes the built-ins while it lasts.
  let last: Promise<unknown> = Promise.resolve();
  return (request) => {
    const reply = last.then(() => answer(request));
    last = reply.catch(() => {});
    return reply;
  };
}

async function runAll(
  topLevel: TopLevel,
  compiled: Compiled,
  request: RunRequest,
): Promise<string> {
  const reports: string[] = [];
  let room = PROGRAM_LIMITS.reply;
  const builtIns = new BuiltIns(request.isTraced);
  try {
    for (const inputs of request.inputs) {
      const monitor = new Monitor(request.steps, request.isTraced, room);
      const host = new Host(monitor, compiled.imports);
      const values = callValues(inputs, compiled.callNames);
      const random = new Random(1);
      Math.random = () => random.fraction();
      builtIns.monitor = monitor;
      await host
        .run(() => topLevel.call(host.window, monitor, host), values)
        .finally(() => (builtIns.monitor = undefined))
        .then((result) => monitor.succeed(result))
        .catch((error) => monitor.fail(error));
      const hasFailed = monitor.failure !== undefined;
      const report = monitor.finish();
      reports.push(report);
      room -= report.length + 1;
      if (hasFailed) break;
    }
  } finally {
    builtIns.restore();
  }
  return `[${reports.join()}]`;
}

/** The reply for a program that could not begin. */
function refusal(failure: Failure, { isTraced }: RunRequest): string {
  const report: Report = { holders: [], result: null, failure, work: 0, output: '' };
  if (!isTraced) return JSON.stringify([report]);
  const holders: Report['holders'] = [
    ['list', 'stack', [[1]]],
    ['frame', '', []],
  ];
  return JSON.stringify([{ ...report, holders, steps: [[0, [], 0]] }]);
}
