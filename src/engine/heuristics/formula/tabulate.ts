import { InputError } from '../../input-error.ts';
import { LIMITS } from '../../limits.ts';
import type { Movement } from '../../maps/graph.ts';
import {
  type AnyMap,
  hasCells,
  isOpen,
  kindOf,
  nodeCount,
  nodeName,
  positionOf,
  type Problem,
} from '../../maps/map.ts';
import { isLess } from '../../tolerance.ts';
import { capped, exactCosts } from '../exact.ts';
import { landmarkHeuristic } from '../landmarks.ts';
import { nearestGoalFinder } from '../nearest-goal.ts';
import { type Formula, parseFormula } from './parse.ts';
import { formulaError, type Token } from './tokens.ts';
import { type Expression, GOALLESS, PLACELESS, RISING, type Scope, VALUES } from './vocabulary.ts';

/** Parses a formula in the names that its kind of map has. */
export function formulaOn(problem: Problem, text: string): Formula {
  const { formulaNames, heuristics } = kindOf(problem.map);
  const values = formulaNames?.(problem.map).map((name): [string, Expression] => {
    const h = heuristics?.[name]?.(problem);
    return [name, h ? ({ node }) => h(node) : (VALUES.get(name) as Expression)];
  });
  return parseFormula(text, values && new Map(values));
}

/** A formula's value at every node. */
export function tabulate(text: string, problem: Problem, movement: Movement): Float64Array {
  const { map } = problem;
  const valueAt = evaluatorOf(text, problem, movement);
  const values = new Float64Array(nodeCount(map));
  for (let node = 0; node < values.length; node++) {
    if (isOpen(map, node)) values[node] = valueAt(node);
  }
  return values;
}

/** Gives a formula's value at a node: the least over the goals. Refuses any that a search cannot use. */
export function evaluatorOf(
  text: string,
  problem: Problem,
  movement: Movement,
): (node: number) => number {
  const { map, goals } = problem;
  const formula = formulaOn(problem, text);
  const hasOwnNames = !!kindOf(map).formulaNames;
  if (!hasOwnNames) checkNames(formula, map);
  if (goals.length === 0) return () => 0;

  const mentions = (name: string): boolean => formula.names.some(({ text }) => text === name);
  const exact = mentions('exact') && capped(exactCosts(problem, movement));
  const table = kindOf(map).heuristics?.table?.(problem);
  const landmarks = mentions('landmarks') && landmarkHeuristic(problem, movement);
  const evaluate = hasOwnNames ? formula.evaluate : leastOverGoals(formula, problem);
  const scope: Scope = {
    node: 0,
    x: 0,
    y: 0,
    goalX: 0,
    goalY: 0,
    exact: 0,
    landmarks: 0,
    table: 0,
  };
  return (node) => {
    scope.node = node;
    ({ x: scope.x, y: scope.y } = positionOf(map, node));
    if (exact) scope.exact = exact[node];
    if (landmarks) scope.landmarks = landmarks(node);
    if (table) scope.table = table(node);
    const value = evaluate(scope);
    if (!Number.isFinite(value) || isLess(value, 0)) {
      const cell = hasCells(map) ? positionOf(map, node) : {};
      throw new InputError({ code: 'heuristic-value', value, name: nodeName(map, node), ...cell });
    }
    return Math.max(0, value);
  };
}

function leastOverGoals({ evaluate, names, tokens }: Formula, problem: Problem): Expression {
  const { map, goals } = problem;
  if (names.every(({ text }) => GOALLESS.includes(text))) return evaluate;
  const towards = (scope: Scope, x: number, y: number): number => {
    scope.goalX = x;
    scope.goalY = y;
    return evaluate(scope);
  };
  if (goals.length > 1 && risesWithDistance(tokens)) {
    const overGoals = nearestGoalFinder(problem);
    return (scope) => overGoals(scope, (x, y) => towards(scope, x, y));
  }
  // Any goal might give the least, so each must be tried from every node.
  const [nodes, limit] = [nodeCount(map), LIMITS.formulaEvaluations];
  if (nodes * goals.length > limit) {
    throw new InputError({ code: 'formula-too-many-goals', nodes, goals: goals.length, limit });
  }
  const targets = goals.map((goal) => positionOf(map, goal));
  return (scope) => {
    let least = Infinity;
    for (const { x, y } of targets) least = Math.min(least, towards(scope, x, y));
    return least;
  };
}

/** Whether its signs alone show that a formula never falls as dx or dy grows. */
function risesWithDistance(tokens: readonly Token[]): boolean {
  return tokens.every(({ kind, text }, i) =>
    text === '/' || text === '^'
      ? tokens[i + 1].kind === 'number' && Number(tokens[i + 1].text) > 0
      : kind === 'number' || kind === 'end' || RISING.includes(text),
  );
}

function checkNames({ names }: Formula, map: AnyMap): void {
  const hasPositions = kindOf(map).hasPositions(map);
  for (const { text: name, from, to } of names) {
    if (name === 'table' && !kindOf(map).heuristics?.table) {
      throw formulaError({ code: 'heuristic-needs-network', name, from, to });
    }
    if (!hasPositions && !PLACELESS.includes(name)) {
      throw formulaError({ code: 'heuristic-needs-positions', name, from, to });
    }
  }
}
