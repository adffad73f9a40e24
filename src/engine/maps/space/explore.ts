// Runs any search on a space. A search sizes its arrays as it begins, so one that outgrows them is
// begun again with more room. The states and edges found so far are kept, which makes that cheap.
import { LIMITS } from '../../limits.ts';
import type { Ending, Search } from '../../search/search.ts';
import type { SearchSettings } from '../../search/settings.ts';
import { Run } from '../../trace/run.ts';
import type { Edges, Graph } from '../graph.ts';
import { Numbering, type Space } from './numbering.ts';

export interface SpaceTask<State> {
  readonly space: Space<State>;
  readonly starts: readonly State[];
  readonly isGoal: (state: State) => boolean;
  /** For a search that sets out from the goals too. Every move must then be reversible. */
  readonly goals?: readonly State[];
  readonly h: (state: State) => number;
  readonly settings: SearchSettings;
  readonly maxStates: number;
  readonly maxExpansions?: number;
}

export interface Exploration<State> {
  readonly numbering: Numbering<State>;
  readonly ending: Ending;
  readonly expanded: number;
}

const FIRST_ROOM = 1024;
const GROWTH = 8;

class Outgrown extends Error {}

export function explore<State>(search: Search, task: SpaceTask<State>): Exploration<State> {
  const { settings, maxStates } = task;
  const numbering = new Numbering(task.space, maxStates, settings.order === 'alphabetical');
  const { states } = numbering;
  const starts = task.starts.map((state) => numbering.nodeOf(state));
  let goals = (task.goals ?? []).map((state) => numbering.nodeOf(state));
  const isGoal = (node: number): boolean => task.isGoal(states[node]);
  const weight = search.uses.includes('weight') ? settings.weight : 1;
  const h = search.uses.includes('heuristic')
    ? (node: number) => weight * task.h(states[node])
    : () => 0;

  let nodeCount = Math.max(FIRST_ROOM, states.length);
  if (search.findsNegativeCycles) {
    // It takes every edge in every round, so it must have them all beforehand.
    for (let node = 0; node < states.length; node++) numbering.open(node);
    goals = [...states.keys()].filter(isGoal);
    nodeCount = states.length;
  }

  for (;;) {
    const graph = graphWithin(numbering, nodeCount);
    const run = runFor(search, task);
    if (settings.ties === 'alphabetical') run.compareTies = (a, b) => numbering.compare(a, b);
    try {
      const input = { graph, start: starts[0], starts, goals, isGoal, h, settings };
      const ending = search.execute(run, { ...input, rank: (node) => node });
      return { numbering, ending, expanded: run.expanded };
    } catch (error) {
      if (!(error instanceof Outgrown)) throw error;
      while (nodeCount < states.length) nodeCount = Math.min(GROWTH * nodeCount, maxStates);
    }
  }
}

function graphWithin<State>(numbering: Numbering<State>, nodeCount: number): Graph {
  const maxDegree = 2 * Math.max(2, numbering.maxDegree);
  function edgesFrom(node: number, edges: Edges): void {
    numbering.open(node);
    if (numbering.states.length > nodeCount || numbering.maxDegree > maxDegree)
      throw new Outgrown();
    numbering.edgesFrom(node, edges);
  }
  return { nodeCount, maxDegree, edgesFrom, edgesTo: edgesFrom };
}

function runFor<State>(search: Search, { settings, maxExpansions }: SpaceTask<State>): Run {
  const isDeepening = search.rounds?.cause === 'deepening';
  const run = new Run(
    maxExpansions ?? (isDeepening ? LIMITS.deepeningExpansions : LIMITS.expansions),
  );
  const isTree = search.uses.includes('repeats') && settings.repeats === 'allow';
  run.causeOfExcess = () =>
    isTree
      ? 'tree'
      : (search.rounds?.cause ?? (2 * run.reopened > run.expanded ? 'reopening' : 'size'));
  return run;
}
