import type { Graph } from '../maps/graph.ts';
import type { Algorithm } from '../trace/algorithm.ts';
import type { Display } from '../trace/display.ts';

/** Every node, so that all edges point forwards; or a cycle, which shows that none can. */
export type Ordering = { order: number[] } | { cycle: number[] };

export interface Sorter<Line extends string = string> extends Algorithm<Line, Graph, Ordering> {
  readonly kind: 'sorter';
  readonly display: Display;
}
