// Every search grows a tree of paths. This reads that tree off a recording, by watching what joins
// and leaves its frontiers, so no algorithm has to know that it is being drawn or tabulated.
import { algorithmNamed } from '../catalogue.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { NO_NODE, pathCost } from '../maps/graph.ts';
import { goalStates, graphOf, nodeCount, startsOf } from '../maps/map.ts';
import { Moment } from '../moment.ts';
import type { Recording } from '../recording.ts';
import { rememberLatest } from '../remember.ts';
import type { Search } from '../search/search.ts';
import { estimatorOf } from '../search/solve.ts';
import type { Entry } from '../structures/entries.ts';
import { WAITING } from '../structures/frontier.ts';
import { Cursor } from '../trace/cursor.ts';
import { expansionAt, expansionCount, lastStep, writeCountAt } from '../trace/trace.ts';

/** How much of a run is read. Whichever limit comes first ends it. */
export const TRACED = {
  expansions: 500,
  branches: 5000,
  /** Expansions times the map's nodes, since putting a frontier in order scans the map. */
  scans: 50_000_000,
  /** For a search that goes on long without expanding anything. */
  steps: 100_000,
} as const;

/** One path that a search has made: its last node, and the path that it extends. */
export interface Branch {
  readonly node: number;
  readonly parent?: Branch;
  /** Which frontier it joined, in a search that has several. */
  readonly side: number;
  readonly g: number;
  /** With any weight applied. */
  readonly h: number;
  /** The steps at which it joined the frontier, left it and was expanded. Infinite for never. */
  readonly added: number;
  left: number;
  expanded: number;
  /** Its place in the order of expansion, from 1, in its round. */
  number?: number;
  /** Why and when it was given up. */
  dropped?: { readonly because: 'skipped' | 'replaced' | 'cutOff'; readonly step: number };
}

/** One tree. Only a search that deepens grows more than one. */
export interface Round {
  readonly from: number;
  readonly limit?: number;
  /** In the order in which they were made. */
  readonly branches: Branch[];
}

export interface Growth {
  readonly rounds: readonly Round[];
  /** The branches along the path found. */
  readonly path: ReadonlySet<Branch>;
  /** The last step that was read, and whether the run goes on beyond it. */
  readonly end: number;
  readonly isCut: boolean;
  /** Whether its frontier is a stack, on which a branch stays while it is explored. */
  readonly isStacked: boolean;
  /** The values that the search goes by. */
  readonly measures: readonly Measure[];
}

export type Measure = 'g' | 'h' | 'f';

export function measureOf({ g, h }: Branch, measure: Measure): number {
  return { g, h, f: g + h }[measure];
}

const growths = rememberLatest<Recording, Growth>();

/** For a search's recording. The result does not keep the recording alive. */
export function growthOf(recording: Recording): Growth {
  return growths(recording, '', () => new Watcher(recording).read());
}

class Watcher {
  readonly #recording: Recording;
  readonly #search: Search;
  readonly #h: Heuristic;
  readonly #rounds: Round[] = [{ from: 0, branches: [] }];
  /** For each side, each node's newest branch. */
  readonly #newest = [new Map<number, Branch>(), new Map<number, Branch>()];
  /** What a node's `turn`, or failing that its g, was when that branch was made. */
  readonly #stamps = new Map<Branch, number>();
  /** By id, in a search whose frontier holds entries. */
  readonly #entries: Branch[] = [];
  /** What a stack or a queue holds, oldest first. */
  #waiting: Branch[] = [];
  #taken: Branch | undefined;
  #number = 0;
  #size = 0;

  constructor(recording: Recording) {
    const { algorithm, estimates, problem, settings } = recording;
    this.#recording = recording;
    this.#search = algorithmNamed(algorithm) as Search;
    this.#h = estimates ? (node) => estimates[node] : estimatorOf(this.#search, problem, settings);
  }

  read(): Growth {
    const { trace, problem } = this.#recording;
    const cursor = new Cursor(trace);
    const most = trace.frontiers.length
      ? Math.min(TRACED.expansions, Math.ceil(TRACED.scans / nodeCount(problem.map)))
      : Infinity;
    const [count, last] = [expansionCount(trace), lastStep(trace)];
    const limit = count > most ? expansionAt(trace, most).step - 1 : last - Number(trace.isFull);
    let [step, expansions] = [0, 0];
    for (; step <= Math.min(limit, TRACED.steps) && this.#size <= TRACED.branches; step++) {
      const moment = new Moment(this.#recording, cursor, step);
      if (moment.line === 'round') this.#beginRound(moment);
      if (moment.line === 'isOver' && moment.holds) this.#cutOff(moment);
      if (writeCountAt(trace, step) > (step && writeCountAt(trace, step - 1))) this.#watch(moment);
      if (expansions < count && expansionAt(trace, expansions).step === step) {
        this.#expand(expansionAt(trace, expansions++).node, moment);
      } else if (moment.line === 'skip' && this.#taken?.expanded === Infinity) {
        this.#taken.dropped = { because: 'skipped', step };
      }
    }
    const isCut = step <= last;
    const { uses, display, minimises } = this.#search;
    const hasG = display.hasG || minimises === 'cost';
    return {
      path: new Set(isCut ? [] : this.#path(new Moment(this.#recording, cursor, last))),
      rounds: this.#rounds,
      end: step - 1,
      isCut,
      isStacked: trace.frontiers[0]?.kind === 'stack' && this.#entries.length === 0,
      measures: uses.includes('heuristic') ? (hasG ? ['g', 'h', 'f'] : ['h']) : hasG ? ['g'] : [],
    };
  }

  #beginRound({ step, cursor }: Moment): void {
    if (this.#recording.trace.frontiers.length === 0) {
      // Rounds of relaxing all add to one tree, in which the last round's branches are now old.
      for (const branch of this.#newest[0].values()) branch.left = Math.min(branch.left, step);
      return;
    }
    const isFirst = this.#size === 0;
    if (isFirst) this.#rounds.pop();
    this.#rounds.push({ from: isFirst ? 0 : step, limit: cursor.variable('limit'), branches: [] });
    this.#newest[0].clear();
    this.#number = 0;
  }

  /** A node past a limit on f is shown, since it sets the next limit. One too deep tells nothing. */
  #cutOff(moment: Moment): void {
    const [node, f, { step }] = [moment.node('next'), moment.value('f'), moment];
    if (!('f' in this.#search.variables)) return;
    const branch = this.#add(moment, node, this.#waiting.at(-1), 0, f - this.#h(node));
    branch.left = step;
    branch.dropped = { because: 'cutOff', step };
  }

  #watch(moment: Moment): void {
    const { frontiers } = this.#recording.trace;
    if (frontiers[0]?.entries) this.#watchEntries(moment);
    else if (frontiers[0]?.kind === 'stack') this.#watchStack(moment);
    else if (frontiers[0]?.kind === 'queue') this.#watchQueue(moment);
    else for (let side = 0; side < (frontiers.length || 1); side++) this.#watchNodes(moment, side);
  }

  #watchEntries(moment: Moment): void {
    const entries = this.#entries;
    while (entries.length < moment.entryCount) {
      const { node, parent, g } = moment.entryAt(entries.length) as Entry;
      entries.push(this.#add(moment, node, entries[parent], 0, g));
    }
    this.#taken = entries[moment.entry];
    if (this.#taken?.left === Infinity) this.#taken.left = moment.step;
  }

  #watchStack(moment: Moment): void {
    const nodes = moment.frontier().slice().reverse();
    const stack = this.#waiting;
    while (stack.length > 0 && stack[stack.length - 1].node !== nodes[stack.length - 1]) {
      (stack.pop() as Branch).left = moment.step;
    }
    const top = stack.at(-1);
    for (const node of nodes.slice(stack.length)) {
      stack.push(this.#add(moment, node, top, 0, moment.read('g', node)));
    }
  }

  #watchQueue(moment: Moment): void {
    const queue = this.#waiting;
    const nodes = moment.frontier();
    if (nodes.length < queue.length) (this.#taken = queue.shift() as Branch).left = moment.step;
    for (const node of nodes.slice(queue.length)) {
      queue.push(this.#add(moment, node, this.#taken, 0, moment.read('g', node)));
    }
  }

  /** For a search with one entry a node, whether in a priority queue or in no frontier at all. */
  #watchNodes(moment: Moment, side: number): void {
    const { problem, trace } = this.#recording;
    const frontier = trace.frontiers.at(side);
    const stamps = frontier ? moment.cursor.column(`${frontier.name}.turn`) : moment.column('g');
    const newest = this.#newest[side];
    // Only these can have changed, and to look at every node would be slow on a large map.
    const suspects = Object.entries(this.#search.variables)
      .map(([name, type]) => (type === 'node' ? moment.node(name) : NO_NODE))
      .filter((node) => node !== NO_NODE);
    const isBackward = side > 0 || this.#search.isBackward;
    const seeds = this.#number > 0 ? [] : isBackward ? goalStates(problem) : startsOf(problem);
    for (const node of [...seeds, ...suspects]) {
      const [old, stamp] = [newest.get(node), stamps?.[node] ?? NaN];
      const parent = newest.get(moment.node('via' in this.#search.variables ? 'via' : 'current'));
      const isIn = frontier ? moment.read('status', node, side) === WAITING : stamp < Infinity;
      if (!isIn || (old && this.#stamps.get(old) === stamp)) continue;
      if (old?.expanded === Infinity) {
        old.left = Math.min(old.left, moment.step);
        old.dropped = { because: 'replaced', step: moment.step };
      }
      const branch = this.#add(moment, node, parent, side, moment.read('g', node, side));
      this.#stamps.set(branch, stamp);
    }
  }

  #add({ step }: Moment, node: number, parent?: Branch, side = 0, recordedG = NaN): Branch {
    const graph = graphOf(this.#recording.problem.map, this.#recording.settings);
    const summedG = (): number => (parent ? parent.g + pathCost(graph, [parent.node, node]) : 0);
    const g = Number.isNaN(recordedG) ? summedG() : recordedG;
    const h = this.#h(node);
    const branch = { node, parent, side, g, h, added: step, left: Infinity, expanded: Infinity };
    this.#rounds[this.#rounds.length - 1].branches.push(branch);
    this.#newest[side].set(node, branch);
    this.#size++;
    return branch;
  }

  #expand(node: number, { step, side }: Moment): void {
    const kind = this.#recording.trace.frontiers[0]?.kind;
    if (!kind) return;
    const branch = this.#taken ?? (this.#newest[side].get(node) as Branch);
    if (kind === 'priority') branch.left = Math.min(branch.left, step);
    branch.expanded = step;
    branch.number = ++this.#number;
    branch.dropped = undefined;
  }

  #path(last: Moment): Branch[] {
    const { solution, trace } = this.#recording;
    const goal = solution?.path.at(this.#search.isBackward ? 0 : -1);
    if (goal === undefined) return [];
    const ends =
      trace.frontiers.length > 1
        ? this.#newest.map((newest) => newest.get(last.node('meet')))
        : [this.#goalBranch(goal, last.step)];
    const hasOneParentEach = this.#entries.length === 0 && trace.frontiers[0]?.kind !== 'stack';
    // With one parent a node, the path runs through each node as it was last reached.
    const asRecorded = (branch: Branch): Branch | undefined =>
      hasOneParentEach ? this.#newest[branch.side].get(branch.node) : branch;
    const path: Branch[] = [];
    for (const end of ends) {
      let branch = end && asRecorded(end);
      while (branch) {
        path.push(branch);
        branch = branch.parent && asRecorded(branch.parent);
      }
    }
    return path;
  }

  /** A search that stops as its goal arrives never expands it, but still lists it last. */
  #goalBranch(goal: number, step: number): Branch {
    const newest = this.#newest[0].get(goal) as Branch;
    if (this.#recording.trace.frontiers.length === 0) return newest;
    const { branches } = this.#rounds[this.#rounds.length - 1];
    const latest = branches.find(({ number }) => number === this.#number);
    if (latest?.node === goal) return latest;
    newest.expanded = step;
    newest.number = ++this.#number;
    return newest;
  }
}
