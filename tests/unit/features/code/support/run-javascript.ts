import * as v from 'valibot';
import { Report } from '../../../../../src/engine/program/report.ts';
import type { Runner } from '../../../../../src/engine/program/runner.ts';
import { javascriptRuntime } from '../../../../../src/features/code/sandbox/javascript/javascript.ts';

const loadModule = (code) =>
  import(/* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);

const runtime = javascriptRuntime(loadModule);

/** Runs JavaScript or TypeScript as the sandbox does, but in this process. */
export const runJavaScript: Runner = async (request) =>
  v.parse(v.array(Report), JSON.parse(await runtime(request)));
