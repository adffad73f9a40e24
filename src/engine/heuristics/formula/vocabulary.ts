// All that a formula can reach. Lookups go through Maps, which have no prototype to wander into.
import { isLess, isTied } from '../../tolerance.ts';
import { METRIC_NAMES, METRICS } from '../presets.ts';

/** What a formula's names stand for, at one node and towards one goal. */
export interface Scope {
  node: number;
  x: number;
  y: number;
  goalX: number;
  goalY: number;
  /** The true cost to the nearest goal. */
  exact: number;
  /** What the landmarks say of the cost to the nearest goal. */
  landmarks: number;
  /** The entry in a network's own table. */
  table: number;
}

export type Expression = (scope: Scope) => number;

const dx: Expression = ({ x, goalX }) => Math.abs(x - goalX);
const dy: Expression = ({ y, goalY }) => Math.abs(y - goalY);

export type Values = ReadonlyMap<string, Expression>;

export const VALUES = new Map<string, Expression>([
  ['dx', dx],
  ['dy', dy],
  ['x', (scope) => scope.x],
  ['y', (scope) => scope.y],
  ['goal_x', (scope) => scope.goalX],
  ['goal_y', (scope) => scope.goalY],
  ...METRIC_NAMES.map((name): [string, Expression] => {
    const metric = METRICS[name];
    return [name, (scope) => metric(dx(scope), dy(scope))];
  }),
  ['table', (scope) => scope.table],
  ['landmarks', (scope) => scope.landmarks],
  ['exact', (scope) => scope.exact],
]);

/** The values that mean something on a network whose nodes have no positions. */
export const PLACELESS = ['zero', 'table', 'landmarks', 'exact'];

/** The values that are the same whichever goal they are seen from. */
export const GOALLESS = ['x', 'y', ...PLACELESS];

/** What is never negative, and never falls as dx or dy grows if its operands are the same. */
export const RISING = [
  ...['dx', 'dy', ...METRIC_NAMES, 'table', 'landmarks'],
  ...'abs min max sqrt hypot floor ceil round + * √ ² ³ ( ) ,'.split(' '),
];

interface Callable {
  readonly least: number;
  readonly most: number;
  readonly build: (parts: Expression[]) => Expression;
}

type Operation = (a: number, b: number) => number;

export function combine(operation: Operation, a: Expression, b: Expression): Expression {
  return (scope) => operation(a(scope), b(scope));
}

const ofOne = (apply: (value: number) => number): Callable => ({
  least: 1,
  most: 1,
  build:
    ([part]) =>
    (scope) =>
      apply(part(scope)),
});

const ofSeveral = (operation: Operation, most = Infinity): Callable => ({
  least: 2,
  most,
  build: (parts) => parts.reduce((a, b) => combine(operation, a, b)),
});

/** Removes rounding noise from a whole number, so that ceil(sqrt(2)^2) is 2. */
const settled = (value: number): number =>
  isTied(value, Math.round(value)) ? Math.round(value) : value;

export const power: Operation = (a, b) => (b === 2 ? a * a : a ** b);

export const FUNCTIONS = new Map<string, Callable>([
  ['abs', ofOne(Math.abs)],
  ['min', ofSeveral(Math.min)],
  ['max', ofSeveral(Math.max)],
  ['sqrt', ofOne(Math.sqrt)],
  ['hypot', ofSeveral(METRICS.euclidean)],
  ['pow', ofSeveral(power, 2)],
  ['floor', ofOne((value) => Math.floor(settled(value)))],
  ['ceil', ofOne((value) => Math.ceil(settled(value)))],
  ['round', ofOne(Math.round)],
]);

/** 1 or 0, unless either side is not a number, which a comparison must not hide. */
const comparing =
  (holds: (a: number, b: number) => boolean): Operation =>
  (a, b) =>
    Number.isNaN(a) || Number.isNaN(b) ? NaN : Number(holds(a, b));

const below = (a: number, b: number): boolean => a < b && (a === -Infinity || isLess(a, b));

/** From the loosest to the tightest. */
export const OPERATORS: Map<string, Operation>[] = [
  new Map([
    ['<', comparing(below)],
    ['>', comparing((a, b) => below(b, a))],
    ['<=', comparing((a, b) => !below(b, a))],
    ['>=', comparing((a, b) => !below(a, b))],
    ['==', comparing((a, b) => !below(a, b) && !below(b, a))],
    ['!=', comparing((a, b) => below(a, b) || below(b, a))],
  ]),
  new Map([
    ['+', (a, b) => a + b],
    ['-', (a, b) => a - b],
  ]),
  new Map([
    ['*', (a, b) => a * b],
    ['/', (a, b) => a / b],
    ['%', (a, b) => a % b],
  ]),
];
