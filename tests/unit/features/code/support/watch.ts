import { inputsFor } from '../../../../../src/engine/program/inputs.ts';
import { judge } from '../../../../../src/engine/program/judge.ts';
import { PROGRAM_LIMITS } from '../../../../../src/engine/program/program.ts';
import { Replay } from '../../../../../src/engine/program/replay.ts';
import { guessRoles, holdingsAt } from '../../../../../src/engine/program/variables/roles.ts';
import { taskFor } from '../../../../../src/engine/program/task.ts';
import { DEFAULT_SETTINGS } from '../../../../../src/engine/search/settings.ts';
import { programScene } from '../../../../../src/features/code/program-scene.ts';
import { runJavaScript } from './run-javascript.ts';
import { runPython } from './run-python.ts';

export const runnerFor = ({ language }) => (language === 'python' ? runPython : runJavaScript);

/** A traced run, with all that the page works out from it. */
export async function watch(program, { problem, settings = DEFAULT_SETTINGS }, aim = 'cost') {
  const task = taskFor(program, { problem, settings });
  const [report] = await runnerFor(program)({
    program,
    inputs: [inputsFor(task)],
    isTraced: true,
    steps: PROGRAM_LIMITS.steps,
  });
  const replay = new Replay(report);
  const roles = guessRoles(replay, task);
  const judgement = judge(report, task, aim);
  const at = (step, chosen = roles) => {
    const state = replay.stateAt(step);
    const holdings = holdingsAt(state, chosen);
    return { holdings, scene: programScene(state, holdings, chosen, judgement) };
  };
  const everyStep = () => Array.from({ length: replay.lastStep + 1 }, (_, step) => at(step));
  return { task, report, replay, roles, judgement, at, everyStep };
}
