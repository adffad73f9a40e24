// One traced run of a program, as something to step.
import type { Setup } from '../../engine/document/setup.ts';
import type { Program } from '../../engine/program/program.ts';
import type { ProgramState, Replay } from '../../engine/program/replay.ts';
import { liveHoldings, type Roles } from '../../engine/program/variables/roles.ts';
import type { ProgramTask } from '../../engine/program/task.ts';
import type { Steppable } from '../../state/steppable.ts';

export interface ProgramRun {
  readonly program: Program;
  /** The set-up on screen when it ran, and the task that the program met there. */
  readonly setup: Setup;
  readonly task: ProgramTask;
  readonly replay: Replay;
  readonly roles: Roles;
  /** What it returned, as text. */
  readonly result: string;
}

/** The state is undefined while there is no run. Lines are labelled by their numbers. */
export function steppableProgram(run?: ProgramRun): Steppable<ProgramState | undefined> {
  const lines = run?.program.source.split('\n') ?? [];
  return {
    listing: Object.fromEntries(lines.map((text, i) => [i + 1, text])),
    iterations: [String(run ? iterationLine(run) : 0)],
    lastStep: run?.replay.lastStep ?? 0,
    lineAt: (step) => run && String(run.replay.lineAt(step)),
    stateAt: (step) => run?.replay.stateAt(step),
  };
}

/** Enough for several turns of any search's loop. */
const STEPS_WATCHED = 400;

/** The line that most often takes up a new current node, or else the head of the outermost loop. */
function iterationLine({ replay, roles }: ProgramRun): number {
  const [takes, visits] = [new Map<number, number>(), new Map<number, number>()];
  let current: number | undefined;
  for (let step = 0; step <= Math.min(replay.lastStep, STEPS_WATCHED); step++) {
    const state = replay.stateAt(step);
    const node = liveHoldings(state, roles)
      .find(({ id }) => roles.habits.get(id)?.role === 'current')
      ?.entries.at(0)?.node;
    if (node !== undefined && node !== current)
      takes.set(state.line, (takes.get(state.line) ?? 0) + 1);
    current = node ?? current;
    visits.set(state.line, (visits.get(state.line) ?? 0) + 1);
  }
  const most = Math.max(...takes.values());
  const line =
    [...takes].find(([, count]) => count === most) ?? [...visits].find(([, count]) => count > 2);
  return line?.[0] ?? 0;
}
