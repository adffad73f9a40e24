import { loadPyodide } from 'pyodide';
import * as v from 'valibot';
import { Report } from '../../../../../src/engine/program/report.ts';
import type { Runner, Runtime } from '../../../../../src/engine/program/runner.ts';
import { pythonRuntime } from '../../../../../src/features/code/sandbox/python/python.ts';

let started: Promise<Runtime> | undefined;

/** The sandbox's Python, in this process, and so with no limit on time or memory. */
export const runPython: Runner = async (request) => {
  started ??= loadPyodide({ env: { PYTHONHASHSEED: '0' } }).then(pythonRuntime);
  const runtime = await started;
  return v.parse(v.array(Report), JSON.parse(await runtime(request)));
};
