import { createHash } from 'node:crypto';
import { openGrid, WALL } from '../../../src/engine/maps/grid/grid.ts';
import { walledMaze } from '../../../src/engine/maps/maze/maze.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { perform } from '../../../src/engine/recording.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { RecordedRun } from '../../../src/engine/trace/recorded-run.ts';
import { Recorder } from '../../../src/engine/trace/recorder.ts';
import { range } from './oracle.ts';

function fingerprint(columns) {
  return columns.reduce((hash, values) => hash.update(values), createHash('md5')).digest('hex');
}

/** Notes the live state as steps run, without going through the log. */
class Witness extends Recorder {
  seen = new Map();
  stepCount = 0;
  expanded = 0;
  live = [];
  watches = () => true;

  track(shape, values) {
    this.live.push(values);
    return super.track(shape, values);
  }

  expand(node) {
    this.expanded++;
    super.expand(node);
  }

  step(line, holds) {
    this.latest = { line, holds };
    if (this.watches(this.stepCount)) this.seen.set(this.stepCount, this.view());
    this.stepCount++;
    super.step(line, holds);
  }

  view() {
    const variables = Array.from(this.live[0], (value, i) =>
      this.inScope & (1 << i) ? value : undefined,
    );
    return { ...this.latest, variables, expanded: this.expanded, state: fingerprint(this.live) };
  }
}

/** A recording, with what was really there at the watched steps and at the end. */
export function witness(algorithm, task, { budget = Infinity, watches = () => true } = {}) {
  const lines = Object.keys(algorithm.pseudocode(task.settings));
  const recorder = new Witness(lines, Object.keys(algorithm.variables), budget);
  recorder.watches = watches;
  const outcome = perform(algorithm, task, new RecordedRun(recorder));
  const { seen, stepCount } = recorder;
  const end = recorder.view();
  return { recording: { ...task, ...outcome, trace: recorder.finish() }, seen, end, stepCount };
}

/** What seeking shows at a step, in the form that `witness` gives. */
export function viewAt(recording, cursor, step) {
  const { line, holds, expanded } = new Moment(recording, cursor, step);
  const columns = recording.trace.columns.map(({ name }) => cursor.column(name));
  const variables = recording.trace.variables.map((name) => cursor.variable(name));
  return { line, holds, variables, expanded, state: fingerprint(columns) };
}

export function* momentsOf(recording) {
  const cursor = new Cursor(recording.trace);
  for (let step = 0; step < recording.trace.steps.length; step++) {
    yield new Moment(recording, cursor, step);
  }
}

/** The memory that a trace holds: every chunk of its log, and every snapshot. */
export function bytesOf({ steps, writes, expansions, snapshots }) {
  return [...steps.chunks, ...writes.chunks, ...expansions.chunks]
    .concat(snapshots.flatMap((snapshot) => snapshot.columns))
    .reduce((total, array) => total + array.byteLength, 0);
}

/** One path, which costs nothing, so that IDA* takes it in a single round. */
function freeChain(width, height) {
  const nodes = range(width * height).map((i) => ({ name: `N${i}` }));
  const edges = range(nodes.length - 1).map((i) => ({ from: i, to: i + 1, cost: 0, oneWay: true }));
  return { map: { kind: 'network', nodes, edges }, start: 0, goals: [] };
}

/** Problems for the searches that would make short work of an open grid, or never finish it. */
const OWN_COURSES = {
  iddfs: freeChain,
  'ida-star': freeChain,
  'flow-field': (width, height) => ({
    map: openGrid(width, height),
    start: 0,
    goals: [width * height - 1],
  }),
  // Pillars make most cells jump points, a weight has them reopened, and the goal is in a wall.
  'jump-point'(width, height) {
    const map = openGrid(width, height);
    for (const cell of range(width * height)) {
      if (((cell % width) + 3 * Math.floor(cell / width)) % 7 === 4 && height > 1)
        map.costs[cell] = WALL;
    }
    map.costs[width * height - 1] = WALL;
    return { map, start: 0, goals: [width * height - 1], weight: 1.5 };
  },
  // A chain with costly short cuts, so that each side keeps lowering its distances until they meet.
  bidirectional(width, height) {
    const nodes = range(width * height).map((i) => ({ name: `N${i}` }));
    const edges = range(nodes.length)
      .flatMap((from) =>
        [1, 2, 3, 4].map((skip) => ({
          from,
          to: from + skip,
          cost: (skip * skip) / 7,
          oneWay: false,
        })),
      )
      .filter(({ to }) => to < nodes.length);
    return { map: { kind: 'network', nodes, edges }, start: 0, goals: [nodes.length - 1] };
  },
};

/** A task of width × height nodes, which the algorithm must go through to the end. */
export function exhaustiveTask(algorithm, width, height) {
  const { kind, name } = algorithm.right ?? algorithm;
  if (name in OWN_COURSES) {
    const { weight = 1, ...problem } = OWN_COURSES[name](width, height);
    return { problem, settings: { ...DEFAULT_SETTINGS, moves: 8, weight } };
  }
  const chain = () => ({
    kind: 'network',
    nodes: range(width * height).map((i) => ({ name: `N${i}` })),
    edges: range(width * height - 1).map((i) => ({ from: i, to: i + 1, cost: 1, oneWay: true })),
  });
  const map = { search: openGrid, generator: walledMaze, sorter: chain }[kind](width, height);
  // A goal inside a wall is never met, but gives the heuristic something to measure.
  const goals = kind === 'search' ? [width * height - 1] : [];
  for (const goal of goals) map.costs[goal] = WALL;
  return { problem: { map, start: 0, goals }, settings: { ...DEFAULT_SETTINGS, moves: 8 } };
}
