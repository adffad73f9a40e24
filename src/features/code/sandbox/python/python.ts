// Python, inside the sandbox. The work is done by the Python files beside this one: see runtime.py.
import type { PyodideAPI } from 'pyodide';
import { PROGRAM_LIMITS } from '../../../../engine/program/program.ts';
import type { Runtime } from '../../../../engine/program/runner.ts';
import changes from './changes.py?raw';
import guard from './guard.py?raw';
import holders from './holders.py?raw';
import inputs from './inputs.py?raw';
import program from './program.py?raw';
import runtime from './runtime.py?raw';
import { type Stack, stackOf } from './stack.ts';
import surroundings from './surroundings.py?raw';
import touches from './touches.py?raw';
import tracer from './tracer.py?raw';
import variables from './variables.py?raw';

const MODULES = {
  changes,
  guard,
  holders,
  inputs,
  program,
  runtime,
  surroundings,
  touches,
  tracer,
  variables,
};

type RunRequestInPython = (request: string, limits: string, stack: Stack) => string;

export function pythonRuntime(pyodide: PyodideAPI): Runtime {
  // The working folder is on Python's path.
  pyodide.FS.mkdirTree('_mazewise');
  for (const [name, source] of Object.entries(MODULES))
    pyodide.FS.writeFile(`_mazewise/${name}.py`, source);
  const run = pyodide.pyimport('_mazewise.runtime.run_request') as RunRequestInPython;
  const stack = stackOf(pyodide);
  return (request) => run(JSON.stringify(request), JSON.stringify(PROGRAM_LIMITS), stack);
}
