// A crowd that follows a flow field. No agent searches: each reads the arrow of the cell that it is in.
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { Point } from '../../engine/maps/kind.ts';
import { distance } from '../../ui/picture/geometry.ts';
import { Random } from '../../engine/random.ts';

const CROWD_SIZE = 500;
/** A small map gets a smaller crowd, which leaves its arrows in view. */
const MOST_TO_A_CELL = 3;
/** How often an agent draws a cell to set out from, in the hope of one with an arrow. */
const DRAWS = 30;

/** A map and its arrows, as a crowd sees them. Cells that share a side are 1 apart. */
export interface Ground {
  readonly openCells: ArrayLike<number>;
  /** How far to one side of the line between two centres an agent may walk, clear of any wall. */
  readonly leeway: number;
  /** Whether a diagonal move may pass a wall, so that only the very corner is sure to be free. */
  readonly cutsCorners: boolean;
  centre(cell: number): Point;
  /** The open cell at a point, or NO_NODE. */
  cellAt(point: Point): number;
  /** The cell that a cell's arrow points to, or NO_NODE. */
  next(cell: number): number;
  isGoal(cell: number): boolean;
  /** Cells a second. */
  speedIn(cell: number): number;
}

/** One crossing of a cell: a curve from where the agent came in, bent towards the centre, to the way out. */
interface Leg {
  readonly cell: number;
  /** NO_NODE for a leg that ends in its cell. */
  readonly next: number;
  readonly curve: readonly [from: Point, bend: Point, to: Point];
  readonly seconds: number;
}

export interface Agent {
  /** Where it keeps to, from the middle of the way, as a share of the leeway. This spreads the crowd. */
  readonly side: Point;
  /** Its own speed, as a share of the ground's. */
  readonly pace: number;
  leg: Leg;
  /** Seconds into the leg, and since it set out. */
  elapsed: number;
  age: number;
}

export class Crowd {
  readonly agents: readonly Agent[];
  #ground: Ground;
  readonly #random: Random;

  constructor(ground: Ground, seed = 1, size = CROWD_SIZE) {
    const random = (this.#random = new Random(seed));
    const { openCells } = (this.#ground = ground);
    const length = Math.min(size, MOST_TO_A_CELL * openCells.length);
    this.agents = Array.from({ length }, () => {
      const [angle, reach] = [2 * Math.PI * random.fraction(), Math.sqrt(random.fraction())];
      const side = { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
      const pace = 0.8 + 0.4 * random.fraction();
      const leg = this.#legAcross({ side, pace }, this.#anyCell());
      return { side, pace, leg, elapsed: leg.seconds * random.fraction(), age: Infinity };
    });
  }

  /** Turns the crowd to a new field, on a map of the same shape. Whoever is under a new wall sets out again. */
  follow(ground: Ground): void {
    this.#ground = ground;
    for (const agent of this.agents) {
      const at = positionOf(agent);
      const [cell, { leg }] = [ground.cellAt(at), agent];
      const isStillRight =
        cell === leg.cell && ground.next(cell) === leg.next && leg.next !== NO_NODE;
      if (cell === NO_NODE) this.#setOut(agent);
      else if (!isStillRight) this.#begin(agent, this.#legAcross(agent, cell, at, true));
    }
  }

  advance(seconds: number): void {
    for (const agent of this.agents) {
      agent.age += seconds;
      let left = agent.elapsed + seconds;
      while (left >= agent.leg.seconds && !this.isWaiting(agent)) {
        const { next, curve } = agent.leg;
        left -= agent.leg.seconds;
        if (next === NO_NODE) this.#setOut(agent);
        else agent.leg = this.#legAcross(agent, next, curve[2]);
      }
      agent.elapsed = Math.min(left, agent.leg.seconds);
    }
  }

  /** Whether an agent has no arrow to follow, being cut off from every goal. */
  isWaiting({ leg }: Agent): boolean {
    return leg.next === NO_NODE && !this.#ground.isGoal(leg.cell);
  }

  #anyCell(): number {
    const { openCells } = this.#ground;
    return openCells[this.#random.below(openCells.length)];
  }

  #setOut(agent: Agent): void {
    let cell = this.#anyCell();
    for (let draw = 1; draw < DRAWS && this.#ground.next(cell) === NO_NODE; draw++) {
      cell = this.#anyCell();
    }
    this.#begin(agent, this.#legAcross(agent, cell));
    agent.age = 0;
  }

  #begin(agent: Agent, leg: Leg): void {
    agent.leg = leg;
    agent.elapsed = 0;
  }

  /** One leg ends in the direction in which the next begins, so an agent turns without a jolt. */
  #legAcross(
    { side, pace }: Pick<Agent, 'side' | 'pace'>,
    cell: number,
    at?: Point,
    isSudden = false,
  ): Leg {
    const ground = this.#ground;
    const aside = ({ x, y }: Point): Point => ({
      x: x + side.x * ground.leeway,
      y: y + side.y * ground.leeway,
    });
    const [centre, next] = [ground.centre(cell), ground.next(cell)];
    const beyond = next === NO_NODE ? centre : ground.centre(next);
    const isTight = ground.cutsCorners && distance(centre, beyond) > DIAGONAL;
    const border = between(centre, beyond, 0.5);
    const [from, to] = [at ?? aside(centre), isTight ? border : aside(border)];
    // An agent that is past the centre already does not go all the way back to it.
    const bend = isSudden ? between(from, aside(centre), 0.5) : aside(centre);
    const length = (distance(from, bend) + distance(bend, to) + distance(from, to)) / 2;
    const seconds = Math.max(length, SHORTEST_LEG) / (pace * ground.speedIn(cell));
    return { cell, next, curve: [from, bend, to], seconds };
  }
}

/** Further than any two cells that share a side. */
const DIAGONAL = 1.2;
/** Every leg takes some time, even on a map that is all goal. */
const SHORTEST_LEG = 0.1;

export function positionOf({ leg, elapsed }: Agent): Point {
  const [from, bend, to] = leg.curve;
  const share = elapsed / leg.seconds;
  return between(between(from, bend, share), between(bend, to, share), share);
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
