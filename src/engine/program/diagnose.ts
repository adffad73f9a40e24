// Where a failing run went wrong, and which classic mistake it shows, if its trace is plain enough.
import { heuristicFor } from '../heuristics/heuristic.ts';
import { type CellMap, exitsFrom, graphOf, hasCells, isOpen } from '../maps/map.ts';
import { costsFrom, costsTo } from '../search/distance-field.ts';
import { isLess, isTied } from '../tolerance.ts';
import { type Expansion, type Offer, retell, type Retelling } from './expansions.ts';
import { type Change, type Column, edgeCosts, numberIn, wasLeast } from './variables/history.ts';
import { inMoves, type Judgement } from './judge.ts';
import { cellOf } from './nodes.ts';
import type { Aim } from './program.ts';
import type { Replay } from './replay.ts';
import type { Roles } from './variables/roles.ts';

/** Each mistake's lesson, and the id that its heading has in every language. */
export const MISTAKE_LESSONS = {
  /** Stops as soon as the goal is seen or queued. */
  'stop-when-queued': 'mistakes#stop-when-queued',
  /** Stores g + h as g, so that estimates pile up. */
  'add-h-into-g': 'mistakes#add-h-into-g',
  /** Its h is exactly the squared straight-line distance. */
  'squared-distance': 'mistakes#squared-distance',
  /** Its h is too high in some other way. */
  overestimate: 'heuristics#overestimate',
  /** Marks a node as it leaves the frontier, and expands the copies that are queued until then. */
  'mark-late': 'mistakes#mark-late',
  /** Keeps its done nodes, but queues and expands them again. */
  'closed-check': 'mistakes#closed-check',
  /** Keeps no record of where it has been. */
  'no-marking': 'search-trees#no-marking',
  /** Takes the newest node where it needs the oldest. */
  'stack-for-queue': 'bfs#oldest-first',
  /** Counts moves where it should add costs. */
  'ignore-costs': 'bfs#ignore-costs',
  /** Orders its frontier by h alone. */
  'h-alone': 'a-star#h-alone',
  /** Ignores a cheaper way to a node that is waiting. */
  'never-improve': 'dijkstra#never-improve',
  /** Ignores a cheaper way to a node that is done. */
  'never-reopen': 'mistakes#never-reopen',
  /** Leaves by one border and comes back by the opposite one. */
  'wrap-round': 'graphs#wrap-round',
} as const;

export type MistakeCode = keyof typeof MISTAKE_LESSONS;

/** What happened at the step. A cost is a number of moves when the aim is the fewest. */
export type Finding =
  /** The run stops here, as the report's `failure` says. */
  | { readonly kind: 'failure' }
  /** It goes from `from` to this row and column, which are beyond the border. */
  | {
      readonly kind: 'off-map';
      readonly from: number;
      readonly row: number;
      readonly column: number;
    }
  /** It goes from `from` to `node`, which is a wall. */
  | { readonly kind: 'into-wall'; readonly from: number; readonly node: number }
  /** It goes from `from` to `node`, and the map has no such move. */
  | { readonly kind: 'no-such-move'; readonly from: number; readonly node: number }
  /** It takes `node` to expand it for a second time, by a way that is no cheaper. */
  | { readonly kind: 'repeat'; readonly node: number }
  /** It takes `node`, reached at `cost`, though there is a way there for `least`. */
  | {
      readonly kind: 'taken-too-soon';
      readonly node: number;
      readonly cost: number;
      readonly least: number;
    }
  /** It accepts the goal from `from` at `cost`, before it has left the frontier. The best is `least`. */
  | {
      readonly kind: 'goal-too-soon';
      readonly from: number;
      readonly cost: number;
      readonly least: number;
    }
  /** It gives `node` a g of `said`, though the way by which it came costs `cost`. */
  | {
      readonly kind: 'wrong-g';
      readonly node: number;
      readonly said: number;
      readonly cost: number;
    }
  /** Its h for `node` is `h`, though the goal is only `exact` away. */
  | { readonly kind: 'high-h'; readonly node: number; readonly h: number; readonly exact: number }
  /** Through `from`, `node` would cost `cost`, but it keeps the way that costs `kept`. */
  | {
      readonly kind: 'cheaper-ignored';
      readonly from: number;
      readonly node: number;
      readonly cost: number;
      readonly kept: number;
    };

export interface Diagnosis {
  readonly step: number;
  readonly finding: Finding;
  readonly mistake?: {
    readonly code: MistakeCode;
    readonly lesson: string;
    readonly anchor: string;
  };
}

/** A run, and the truth about its map as the aim measures it. */
interface Evidence extends Retelling, Judgement {
  readonly moveCost: (from: number, to: number) => number;
  readonly least: Float64Array;
  readonly exact: Float64Array;
  /** The estimates that it may be using: none, and the one that we offer. */
  readonly estimates: readonly ((node: number) => number)[];
}

/** Gives nothing if the run is right, or its trace does not tell. The replay stays at its step. */
export function diagnose(
  replay: Replay,
  roles: Roles,
  judgement: Judgement,
  aim: Aim,
): Diagnosis | undefined {
  const { defect, task } = judgement;
  if (!defect) return undefined;
  const isCounted = aim !== 'cost' || !!task.isBlindToCosts;
  const edgeCost = edgeCosts(task);
  const moveCost = (from: number, to: number): number => {
    const cost = edgeCost(from, to);
    return cost !== undefined && isCounted ? 1 : (cost ?? Infinity);
  };
  const stop = replay.report.failure && at(replay.lastStep, { kind: 'failure' });
  const retold = retell(replay, roles, moveCost);
  if (!retold) return stop;

  const { problem, settings } = task;
  const own = graphOf(problem.map, settings);
  const graph = isCounted ? inMoves(own) : own;
  const run: Evidence = {
    ...retold,
    ...judgement,
    moveCost,
    least: costsFrom(graph, problem.start),
    exact: costsTo(graph, problem.goals),
    estimates: problem.goals.length > 0 ? [() => 0, heuristicFor(problem, settings)] : [() => 0],
  };
  switch (defect.kind) {
    case 'failure':
      return (
        (defect.failure.kind === 'limit' ? (trespass(run) ?? runaway(run)) : undefined) ?? stop
      );
    case 'repeats':
      return runaway(run) ?? stop;
    case 'bad-move':
    case 'no-such-path':
      return trespass(run);
    case 'too-long':
    case 'wrong-cost':
      return trespass(run) ?? (run.isWhole && !run.isPath ? detour(run) : undefined);
    default:
      return undefined;
  }
}

function at(step: number, finding: Finding, code?: MistakeCode): Diagnosis {
  if (!code) return { step, finding };
  const [lesson, anchor] = MISTAKE_LESSONS[code].split('#');
  return { step, finding, mistake: { code, lesson, anchor } };
}

/** The first move that the map lacks, of those that it went on from. Many queue a wall, and then look. */
function trespass({ offers, expansions, task, moveCost }: Evidence): Diagnosis | undefined {
  const { map, goals } = task.problem;
  const used = new Set([
    ...goals,
    ...expansions.filter((each) => each.offers.length > 0).map(({ node }) => node),
  ]);
  const offer = offers.find(
    ({ by, node }) => by.node !== node && moveCost(by.node, node) === Infinity && used.has(node),
  );
  if (!offer) return undefined;
  const [{ step }, { node: from }, { node }] = [offer.change, offer.by, offer];
  if (!hasCells(map)) return at(step, { kind: 'no-such-move', from, node });
  const [[row, column], [fromRow, fromColumn]] = [cellOf(map, node), cellOf(map, from)];
  // Python reads index -1 as the last.
  if (node < 0) {
    const isReadBack = offers.some((later) => later.by.node === node) && Math.min(row, column) < 0;
    const wraps =
      isReadBack && !offers.some((each) => each.node < 0 && isPastTheEnd(map, each.node));
    return at(step, { kind: 'off-map', from, row, column }, wraps ? 'wrap-round' : undefined);
  }
  if (!isOpen(map, node)) return at(step, { kind: 'into-wall', from, node });
  const [down, across] = [Math.abs(row - fromRow), Math.abs(column - fromColumn)];
  const wraps =
    (across === map.width - 1 && across > 1 && (down === 0 || Math.abs(node - from) === 1)) ||
    (down === map.height - 1 && down > 1 && across === 0);
  return at(step, { kind: 'no-such-move', from, node }, wraps ? 'wrap-round' : undefined);
}

function isPastTheEnd(map: CellMap, node: number): boolean {
  const [row, column] = cellOf(map, node);
  return row >= map.height || column >= map.width;
}

/** The expansions of a node that was expanded before, by a way that was no dearer. */
function repeatsIn({ expansions }: Evidence): Expansion[] {
  const paid = new Map<number, number>();
  return expansions.filter(({ node, cost, offers }) => {
    const before = paid.get(node);
    if (offers.length > 0) paid.set(node, Math.min(cost, before ?? Infinity));
    return offers.length > 0 && before !== undefined && !isLess(cost, before);
  });
}

function runaway(run: Evidence): Diagnosis | undefined {
  const repeats = repeatsIn(run);
  if (repeats.length === 0) return undefined;
  const [{ taken, node }] = repeats;
  return at(
    taken.step,
    { kind: 'repeat', node },
    run.task.mayRepeat ? undefined : markingMistake(run),
  );
}

function markingMistake({
  offers,
  expansions,
  arrivalsIn,
  isPath,
}: Evidence): MistakeCode | undefined {
  const marks = arrivalsIn('done');
  const expandedAt = firstSteps(expansions.map(({ taken }) => taken));
  const goesBack = (steps: ReadonlyMap<number, number>): boolean =>
    offers.some(({ node, by }) => (steps.get(node) ?? Infinity) < by.taken.step);
  if (marks.length === 0)
    return arrivalsIn('g', 'parent').length === 0 && goesBack(expandedAt)
      ? 'no-marking'
      : undefined;
  const markedAt = firstSteps(marks);
  if (goesBack(markedAt)) return 'closed-check';
  const isLate = marks.every(
    ({ entry, step }, i) => i === 0 || step >= (expandedAt.get(entry.node) ?? Infinity),
  );
  return isLate && !isPath ? 'mark-late' : undefined;
}

function firstSteps(changes: readonly Change[]): Map<number, number> {
  return new Map(changes.map(({ entry, step }) => [entry.node, step] as const).reverse());
}

/** Why a path is dearer than it need be. Earlier explanations rule out later ones. */
function detour(run: Evidence): Diagnosis | undefined {
  const isBestFirst = run.estimates.some((h) =>
    run.expansions.every(({ node, cost, costs, taken }) =>
      taken.among.every((other, i) => !isLess(costs[i] + h(other.node), cost + h(node))),
    ),
  );
  const early = run.expansions.find(
    ({ node, cost }) => cost < Infinity && isLess(run.least[node], cost),
  );
  const tooSoon = (code?: MistakeCode): Diagnosis | undefined => {
    if (!early) return undefined;
    const { taken, node, cost } = early;
    return at(taken.step, { kind: 'taken-too-soon', node, cost, least: run.least[node] }, code);
  };
  const order = isBestFirst ? undefined : orderMistake(run);
  const blindness = ignoresCosts(run) ? 'ignore-costs' : undefined;
  const mayBeNamed = isBestFirst && (addsCosts(run) || !hasCosts(run));
  return (
    paddedG(run) ??
    (isBestFirst ? undefined : highEstimate(run)) ??
    (order && tooSoon(order)) ??
    (blindness && tooSoon(blindness)) ??
    (mayBeNamed ? ignoredOffer(run) : undefined) ??
    tooSoon() ??
    hastyGoal(run, isBestFirst)
  );
}

function valueOf(column: Column, { change, by }: Offer): number {
  return numberIn(column, change.entry, by.end) ?? NaN;
}

/** As `isTied`, but a missing number ties with nothing. */
function isEqual(a: number, b: number): boolean {
  return Number.isFinite(a) && Number.isFinite(b) && isTied(a, b);
}

/** The columns in which the least always left first. */
function keysOf({ columns, expansions }: Evidence): Column[] {
  return columns.filter((column) => expansions.every(({ taken }) => wasLeast(column, taken)));
}

/** A number that grows by the move and by h each time. */
function paddedG({ columns, offers, estimates, moveCost }: Evidence): Diagnosis | undefined {
  const h = estimates.at(1);
  if (!h) return undefined;
  for (const column of columns) {
    const isPadded = offers.every((offer) => {
      const { taken, node: from } = offer.by;
      const base = numberIn(column, taken.entry, taken.before) ?? NaN;
      return isEqual(valueOf(column, offer), base + moveCost(from, offer.node) + h(offer.node));
    });
    // Until a second estimate is added, it is no more than g + h.
    const piled = offers.find((offer) =>
      isLess(offer.cost + h(offer.node), valueOf(column, offer)),
    );
    if (!isPadded || !piled) continue;
    const said = valueOf(column, piled);
    return at(
      piled.change.step,
      { kind: 'wrong-g', node: piled.node, said, cost: piled.cost },
      'add-h-into-g',
    );
  }
  return undefined;
}

/** A priority that is g plus something that depends on the node alone, is 0 at the goal, and is too high. */
function highEstimate(run: Evidence): Diagnosis | undefined {
  const { offers, exact, right, task } = run;
  const { map, goals } = task.problem;
  for (const column of keysOf(run)) {
    const hOf = (offer: Offer): number => valueOf(column, offer) - offer.cost;
    const h = new Map(offers.map((offer) => [offer.node, hOf(offer)]));
    const isEstimate = offers.every(
      (offer) => isEqual(hOf(offer), h.get(offer.node) ?? NaN) && !isLess(hOf(offer), 0),
    );
    const high = offers.filter((offer) => isLess(exact[offer.node], hOf(offer)));
    const offer = high.findLast(({ node }) => right.includes(node)) ?? high.at(0);
    if (!isEstimate || !offer || !isEqual(h.get(goals[0]) ?? NaN, 0)) continue;
    const isSquared =
      hasCells(map) &&
      [...h].every(([node, value]) => {
        const [[row, col], [goalRow, goalCol]] = [cellOf(map, node), cellOf(map, goals[0])];
        return isEqual(value, (row - goalRow) ** 2 + (col - goalCol) ** 2);
      });
    const { node, change } = offer;
    const finding = { kind: 'high-h', node, h: hOf(offer), exact: exact[node] } as const;
    return at(change.step, finding, isSquared ? 'squared-distance' : 'overestimate');
  }
  return undefined;
}

function orderMistake(run: Evidence): MistakeCode | undefined {
  const h = run.estimates.at(1);
  const keys = keysOf(run);
  if (
    h &&
    keys.some((column) =>
      run.offers.every((offer) => isEqual(valueOf(column, offer), h(offer.node))),
    )
  )
    return 'h-alone';
  const choices = run.expansions.map(({ taken }) => taken).filter(({ among }) => among.length > 1);
  const takesNewest = choices.every(({ entry, among }) => entry === among.at(-1));
  // A search may work out h as it chooses, and keep no trace of it.
  const mayBeGreedy =
    h &&
    choices.every(({ entry, among }) =>
      among.every((other) => other === entry || isLess(h(entry.node), h(other.node))),
    );
  return takesNewest && keys.length === 0 && !mayBeGreedy && !addsCosts(run)
    ? 'stack-for-queue'
    : undefined;
}

/** Whether it has queued a node by a move that costs other than 1. */
function hasCosts({ offers, moveCost }: Evidence): boolean {
  return offers.some(({ by, node }) => moveCost(by.node, node) !== 1);
}

/** Whether some number of its own is always the true cost so far, with or without h. */
function addsCosts(run: Evidence): boolean {
  const isCost = (column: Column, h: (node: number) => number): boolean =>
    run.offers.every((offer) => isEqual(valueOf(column, offer), offer.cost + h(offer.node)));
  return (
    hasCosts(run) && run.columns.some((column) => run.estimates.some((h) => isCost(column, h)))
  );
}

/** It takes nodes in order of moves, and any number that it keeps counts those. */
function ignoresCosts(run: Evidence): boolean {
  const moves = new Map([[run.task.problem.start, 0]]);
  for (const { node, by } of run.offers)
    if (!moves.has(node)) moves.set(node, (moves.get(by.node) ?? NaN) + 1);
  const depthOf = (node: number): number => moves.get(node) ?? NaN;
  const countsMoves = (column: Column): boolean =>
    run.offers.every((offer) => [0, 1].includes(valueOf(column, offer) - depthOf(offer.node)));
  const isInRings = run.expansions.every(
    ({ node }, i) => i === 0 || depthOf(node) >= depthOf(run.expansions[i - 1].node),
  );
  return hasCosts(run) && isInRings && run.columns.every(countsMoves) && !addsCosts(run);
}

/** A cheaper way that it saw and did nothing about. One to a waiting node is the plainer fault. */
function ignoredOffer({ expansions, task, moveCost }: Evidence): Diagnosis | undefined {
  const kept = new Map([[task.problem.start, 0]]);
  const taken = new Set<number>();
  let late: Diagnosis | undefined;
  // The last expansion may have been cut short.
  for (const { node: from, cost: paid, offers, taken: change } of expansions.slice(0, -1)) {
    const wasSkipped = taken.has(from) && offers.length === 0;
    taken.add(from);
    for (const { node } of exitsFrom(task, from)) {
      const [cost, before] = [paid + moveCost(from, node), kept.get(node)];
      const isHeeded = offers.some(
        (offer) => offer.node === node && (offer.isQueued || !taken.has(node)),
      );
      if (before === undefined || isHeeded || !isLess(cost, before)) continue;
      const finding = { kind: 'cheaper-ignored', from, node, cost, kept: before } as const;
      if (!wasSkipped && !taken.has(node)) return at(change.step, finding, 'never-improve');
      late ??= at(change.step, finding, 'never-reopen');
    }
    for (const { node, cost } of offers) kept.set(node, Math.min(cost, kept.get(node) ?? Infinity));
  }
  return late;
}

/** It ended while expanding a neighbour of the goal, with the cost of the way through there. */
function hastyGoal(run: Evidence, isBestFirst: boolean): Diagnosis | undefined {
  const { expansions, defect, answer, least, moveCost, arrivalsIn, task } = run;
  const [last, goal] = [expansions.at(-1), task.problem.goals.at(0)];
  if (!last || goal === undefined || expansions.some(({ node }) => node === goal)) return undefined;
  const cost = last.cost + moveCost(last.node, goal);
  const found =
    defect?.kind === 'too-long' ? defect.found : defect?.kind === 'wrong-cost' ? defect.said : NaN;
  if (!isEqual(found, cost) || !isLess(least[goal], cost)) return undefined;
  const sighting = arrivalsIn('next', 'frontier').find(
    ({ entry, step }) => entry.node === goal && step >= last.taken.step,
  );
  const saysCost = !!answer && 'cost' in answer && isEqual(answer.cost ?? NaN, cost);
  const code = isBestFirst && (addsCosts(run) || saysCost) ? 'stop-when-queued' : undefined;
  const finding = { kind: 'goal-too-soon', from: last.node, cost, least: least[goal] } as const;
  return at(sighting?.step ?? last.taken.step, finding, code);
}
