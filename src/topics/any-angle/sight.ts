// Straight lines between the centres of a grid's cells.
import type { Fault } from '../../engine/input-error.ts';
import { pointOf } from '../../engine/maps/cells.ts';
import { type Movement, NO_NODE } from '../../engine/maps/graph.ts';
import { commonCost, type Grid, WALL } from '../../engine/maps/grid/grid.ts';
import type { AnyMap, Problem } from '../../engine/maps/map.ts';
import type { Path } from '../../engine/search/search.ts';

type Hindrance = 'maze' | 'network' | 'kind' | 'hexagons' | 'costs' | 'diagonals';

declare module '../../engine/input-error.ts' {
  interface TopicFaults {
    'any-angle-unsuited': { because: Hindrance };
  }
}

/** Why straight lines cannot be drawn and priced on a map, if they cannot. */
export function objectionToLines({ map }: Problem, movement: Movement): Fault | undefined {
  const because = hindrance(map, movement);
  return because && { code: 'any-angle-unsuited', because };
}

function hindrance(map: AnyMap, { moves, diagonalCost }: Movement): Hindrance | undefined {
  if (map.kind === 'maze' || map.kind === 'network') return map.kind;
  if (map.kind !== 'grid') return 'kind';
  if (moves === 6) return 'hexagons';
  if (commonCost(map) === undefined) return 'costs';
  return moves === 8 && diagonalCost === 1 ? 'diagonals' : undefined;
}

/** For a grid that `objectionToLines` passes. */
export class Sight {
  readonly #grid: Grid;
  readonly #cellCost: number;
  readonly #cutsCorners: boolean;

  constructor(grid: Grid, { moves, cutCorners }: Movement) {
    this.#grid = grid;
    this.#cellCost = commonCost(grid) as number;
    // Without diagonal moves the setting is idle, and a line must not pass where no walk can.
    this.#cutsCorners = cutCorners && moves === 8;
  }

  sees(from: number, to: number): boolean {
    return this.obstacle(from, to) === NO_NODE;
  }

  /**
   * The first cell in a line's way, or NO_NODE. It walks every cell that the line meets, in whole
   * numbers, so a line is clear from one end exactly when it is from the other.
   */
  obstacle(from: number, to: number): number {
    const { width } = this.#grid;
    const [dx, dy] = this.#offset(from, to);
    const [across, down] = [Math.abs(dx), Math.abs(dy)];
    const [stepX, stepY] = [Math.sign(dx), Math.sign(dy) * width];
    // After i steps across and j down, this is (2i + 1)·down − (2j + 1)·across. It is negative if
    // the line leaves its cell by a side, positive by the top or bottom, and 0 by a corner.
    let lean = down - across;
    for (let cell = from; cell !== to;) {
      if (lean === 0 && !this.#cutsCorners) {
        if (this.#bars(from, cell + stepX)) return cell + stepX;
        if (this.#bars(from, cell + stepY)) return cell + stepY;
      }
      cell += (lean <= 0 ? stepX : 0) + (lean >= 0 ? stepY : 0);
      lean += (lean <= 0 ? 2 * down : 0) - (lean >= 0 ? 2 * across : 0);
      if (this.#bars(from, cell)) return cell;
    }
    return NO_NODE;
  }

  /** A line's length, times what a cell costs. */
  cost(from: number, to: number): number {
    const [dx, dy] = this.#offset(from, to);
    return Math.sqrt(dx * dx + dy * dy) * this.#cellCost;
  }

  /** The path by straight lines through some cells. It lists only its ends and where it turns. */
  through(cells: readonly number[]): NonNullable<Path> {
    const nodes = cells.filter(
      (cell, i) =>
        i === 0 || i === cells.length - 1 || this.#turns(cells[i - 1], cell, cells[i + 1]),
    );
    const cost = nodes.slice(1).reduce((total, node, i) => total + this.cost(nodes[i], node), 0);
    return { nodes, cost };
  }

  /** Follows a path as far as the last corner stays in sight, and puts the next corner there. */
  smooth(path: readonly number[]): NonNullable<Path> {
    const corners = [path[0]];
    for (let i = 1; i < path.length; i++) {
      const isLast = i === path.length - 1;
      if (isLast || !this.sees(corners[corners.length - 1], path[i + 1])) corners.push(path[i]);
    }
    return this.through(corners);
  }

  /** A cell for each column or row that a path's lines cross, for drawing it in text. */
  cellsUnder(corners: readonly number[]): number[] {
    const { width } = this.#grid;
    return corners.flatMap((to, leg) => {
      if (leg === 0) return [to];
      const [dx, dy] = this.#offset(corners[leg - 1], to);
      const steps = Math.max(Math.abs(dx), Math.abs(dy));
      return Array.from({ length: steps }, (_, i) => {
        const share = (i + 1) / steps;
        return corners[leg - 1] + Math.round(dy * share) * width + Math.round(dx * share);
      });
    });
  }

  #bars(from: number, cell: number): boolean {
    const { costs, water } = this.#grid;
    return costs[cell] === WALL || (water !== undefined && water[cell] !== water[from]);
  }

  #offset(from: number, to: number): [dx: number, dy: number] {
    const [a, b] = [pointOf(this.#grid, from), pointOf(this.#grid, to)];
    return [b.x - a.x, b.y - a.y];
  }

  #turns(before: number, cell: number, after: number): boolean {
    const [[inX, inY], [outX, outY]] = [this.#offset(before, cell), this.#offset(cell, after)];
    return inX * outY !== inY * outX || inX * outX + inY * outY < 0;
  }
}
