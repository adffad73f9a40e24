// How jump point search moves over a grid on which diagonals never cut a corner.
import { type Grid, WALL } from '../../engine/maps/grid/grid.ts';
import { NO_NODE } from '../../engine/maps/map.ts';
import type { Integers } from '../../engine/trace/columns.ts';

/** One step, as [dx, dy]. */
type Direction = readonly [number, number];

export class Jumper {
  /** The last open cell on the latest jump's line, whether or not it is a jump point. */
  reached = NO_NODE;
  readonly #grid: Grid;
  readonly #isGoal: (cell: number) => boolean;
  readonly #scanned: Integers | undefined;

  /** `scanned`, if given, gets a 1 for each cell that a jump passes over. */
  constructor(grid: Grid, isGoal: (cell: number) => boolean, scanned?: Integers) {
    this.#grid = grid;
    this.#isGoal = isGoal;
    this.#scanned = scanned;
  }

  /**
   * Whether a path that came to a cell from its parent need go on in this direction. Anywhere else
   * can be reached from the parent as cheaply without the cell, taking diagonal steps first.
   */
  isWorthTrying(parent: number, cell: number, [dx, dy]: Direction): boolean {
    if (parent === NO_NODE) return true;
    const { width } = this.#grid;
    const [inX, inY] = directionBetween(width, parent, cell);
    if (inX && inY) return dx !== -inX && dy !== -inY;
    if (dx * inX + dy * inY < 0) return false;
    const [sideX, sideY] = inX ? [0, dy] : [dx, 0];
    if (!sideX && !sideY) return true;
    return this.#opensBeside(cell % width, Math.floor(cell / width), inX, inY, sideX, sideY);
  }

  /** The first jump point in a direction, or NO_NODE if a wall or the edge comes first. */
  jump(cell: number, [dx, dy]: Direction): number {
    const { width } = this.#grid;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return dx && dy ? this.#diagonally(x, y, dx, dy) : this.#straight(x, y, dx, dy);
  }

  /** Stops at a goal, or just past the end of a wall on either hand. */
  #straight(x: number, y: number, dx: number, dy: number): number {
    this.reached = y * this.#grid.width + x;
    while (this.#isFree((x += dx), (y += dy))) {
      const cell = (this.reached = y * this.#grid.width + x);
      this.#scanned?.set(cell, 1);
      const mayTurn =
        this.#opensBeside(x, y, dx, dy, dy, dx) || this.#opensBeside(x, y, dx, dy, -dy, -dx);
      if (mayTurn || this.#isGoal(cell)) return cell;
    }
    return NO_NODE;
  }

  /** Stops at a goal, or where a straight jump along either of its parts would find something. */
  #diagonally(x: number, y: number, dx: number, dy: number): number {
    let cell = y * this.#grid.width + x;
    let isJumpPoint = false;
    while (
      !isJumpPoint &&
      this.#isFree(x + dx, y) &&
      this.#isFree(x, y + dy) &&
      this.#isFree(x + dx, y + dy)
    ) {
      x += dx;
      y += dy;
      cell = y * this.#grid.width + x;
      this.#scanned?.set(cell, 1);
      isJumpPoint =
        this.#isGoal(cell) ||
        this.#straight(x, y, dx, 0) !== NO_NODE ||
        this.#straight(x, y, 0, dy) !== NO_NODE;
    }
    this.reached = cell;
    return isJumpPoint ? cell : NO_NODE;
  }

  /** Whether the cell to one side is free, and a wall kept the last step from cutting across to it. */
  #opensBeside(
    x: number,
    y: number,
    dx: number,
    dy: number,
    sideX: number,
    sideY: number,
  ): boolean {
    return this.#isFree(x + sideX, y + sideY) && !this.#isFree(x + sideX - dx, y + sideY - dy);
  }

  #isFree(x: number, y: number): boolean {
    const { width, height, costs } = this.#grid;
    return x >= 0 && x < width && y >= 0 && y < height && costs[y * width + x] !== WALL;
  }
}

/** The way from one cell to another on the same row, column or diagonal. */
function directionBetween(width: number, from: number, to: number): Direction {
  const dx = (to % width) - (from % width);
  return [Math.sign(dx), Math.sign(Math.floor(to / width) - Math.floor(from / width))];
}

/** How many moves lie between two such cells. */
export function movesBetween(width: number, from: number, to: number): number {
  const dx = Math.abs((to % width) - (from % width));
  return dx || Math.abs(to - from) / width;
}

/** Every cell on the way through these jump points. */
export function fillIn(width: number, jumpPoints: readonly number[]): number[] {
  const path = jumpPoints.slice(0, 1);
  const onPath = new Set(path);
  for (let i = 1; i < jumpPoints.length; i++) {
    const [dx, dy] = directionBetween(width, jumpPoints[i - 1], jumpPoints[i]);
    for (let cell = jumpPoints[i - 1]; cell !== jumpPoints[i];) {
      cell += dy * width + dx;
      // Misled by an overestimate, one jump can cross another. The loop between them is dropped.
      while (onPath.has(cell)) onPath.delete(path.pop() as number);
      path.push(cell);
      onPath.add(cell);
    }
  }
  return path;
}
