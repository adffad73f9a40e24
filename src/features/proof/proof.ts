// The proof that A* finds a cheapest path, followed through one recorded run.
import { recordWithFindings } from '../../engine/findings.ts';
import { nodeName } from '../../engine/maps/map.ts';
import { Moment } from '../../engine/moment.ts';
import type { Appraisal, Recording, Task } from '../../engine/recording.ts';
import { aStar } from '../../engine/search/a-star.ts';
import { DONE } from '../../engine/structures/frontier.ts';
import { isLess } from '../../engine/tolerance.ts';
import { Cursor } from '../../engine/trace/cursor.ts';
import { expansionAt, expansionCount, lastStep } from '../../engine/trace/trace.ts';

/** The proof's lines. All but the first and last are gone through for each node that A* takes. */
export type ProofLine = 'choose' | 'walk' | 'waiting' | 'bound' | 'take' | 'conclude';

export interface ProofNode {
  readonly node: number;
  readonly name: string;
  readonly g: number;
  readonly h: number;
}

/** What the proof says of the search just before it takes a node. */
interface Turn {
  /** The first node of the cheapest path that has not been expanded with its correct g. */
  readonly n: ProofNode;
  /** The name of the node before n on that path, unless n is the start. */
  readonly before?: string;
  /** The true cost from n to the goal. */
  readonly rest: number;
  /** Beginning with the node that is taken. */
  readonly frontier: readonly ProofNode[];
  /** The goal, if it is in the frontier by a path that is not a cheapest one. */
  readonly costlyGoal?: ProofNode;
}

export interface ProofStep extends Turn {
  readonly line: ProofLine;
  /** The step of the recording to show. */
  readonly shown: number;
}

export interface Proof {
  readonly recording: Recording;
  /** A cheapest path, found without the heuristic, and its cost. */
  readonly path: readonly number[];
  readonly cost: number;
  readonly steps: readonly ProofStep[];
}

/** The task must have a path, a heuristic that never overestimates, and reopening. */
export function prove(task: Task): Proof {
  const recording = recordWithFindings(aStar, task);
  const { trace, problem } = recording;
  const { exact, cheapest } = recording.appraisal as Appraisal;
  const estimates = recording.estimates as Float64Array;
  const { path, cost } = cheapest;
  const cursor = new Cursor(trace);

  function turnAt(step: number): Turn {
    const moment = new Moment(recording, cursor, step);
    const describe = (node: number): ProofNode => ({
      node,
      name: nodeName(problem.map, node),
      g: moment.read('g', node),
      h: estimates[node],
    });
    const place = path.findIndex(
      (node) =>
        moment.read('status', node) !== DONE || isLess(cost - exact[node], moment.read('g', node)),
    );
    const frontier = Array.from(moment.frontier(), describe);
    return {
      n: describe(path[place]),
      before: place > 0 ? nodeName(problem.map, path[place - 1]) : undefined,
      rest: exact[path[place]],
      frontier,
      costlyGoal: frontier.find(({ node, g }) => problem.goals.includes(node) && isLess(cost, g)),
    };
  }

  const turns = Array.from({ length: expansionCount(trace) }, (_, i): ProofStep[] => {
    const { step } = expansionAt(trace, i);
    const turn = turnAt(step - 1);
    return (['walk', 'waiting', 'bound', 'take'] as const).map((line) => ({
      ...turn,
      line,
      shown: line === 'take' ? step : step - 1,
    }));
  }).flat();
  const steps: ProofStep[] = [
    { ...turns[0], line: 'choose' },
    ...turns,
    { ...turns[turns.length - 1], line: 'conclude', shown: lastStep(trace) },
  ];
  return { recording, path, cost, steps };
}
