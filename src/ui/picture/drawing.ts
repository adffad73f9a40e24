import type { Edit } from '../../engine/maps/edit.ts';
import type { Point } from '../../engine/maps/kind.ts';
import type { Frame, Placement, Size } from './frame.ts';
import type { Scene } from './scene.ts';
import type { Shape } from './shapes.ts';

/** The brushes that topics add, as keys. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface TopicTools {}

export type MapTool = 'wall' | 'cost' | 'erase' | 'node' | 'edge' | keyof TopicTools;

/** What a brush leaves behind it. A number paints that cost. */
export type Paintwork = 'wall' | 'erase' | number | keyof TopicTools;

/** What a press does: at once, as the pointer moves, and if it is let go without moving. */
export interface Gesture {
  readonly press?: Edit;
  readonly drag?: (from: Point, to: Point) => Edit;
  readonly tap?: Edit;
  /** On letting go after a drag, over a node or NO_NODE. */
  readonly drop?: (node: number) => Edit;
}

interface Bounds {
  readonly low: Point;
  readonly high: Point;
}

/** How large a map is drawn for export, in pixels. */
export interface ExportRoom {
  /** The most that a map of cells may take along its longer side, and the least across. */
  readonly longest: number;
  readonly narrowest: number;
  /** For a map that stretches to fill its box. */
  readonly box: Size;
}

/**
 * How one kind of map is drawn and pointed at. picture.ts lists the kinds. A point is in the map's
 * own units unless a frame comes with it.
 */
export interface MapDrawing<Map> {
  /** Many small shapes are quicker on a canvas, and names are sharper and selectable in SVG. */
  readonly medium: 'canvas' | 'svg';
  /** The tools that edit it, besides those for the start and goals. */
  readonly tools: readonly MapTool[];
  /** Its nodes have no places to be walked, shaded or picked at, as a puzzle's positions have none. */
  readonly isPlaceless?: true;

  /** The centre of a node. */
  point(map: Map, node: number): Point;
  bounds(map: Map): Bounds;
  /** The width over the height of the box that suits it in a lesson, at this width. */
  aspect(map: Map, width: number): number;
  exportSize(map: Map, room: ExportRoom): Size;
  fit(map: Map, size: Size, density: number, hasRulers: boolean): Placement;
  /**
   * For a map whose layout depends on the scene: the frame to draw and point in. `held` is the one
   * under a press, whose layout must last until that ends.
   */
  unfold?(scene: Scene, map: Map, frame: Frame, held?: Frame): Frame;
  draw(scene: Scene, map: Map, frame: Frame): Shape[];

  /** The node under a point of the picture, or NO_NODE. */
  nodeAt(map: Map, frame: Frame, point: Point): number;
  /** The next node in an arrow key's direction, or NO_NODE. */
  nodeTowards(map: Map, from: number, heading: Point): number;
  /** Letters that move the cursor too, where the arrows do not reach every neighbour. */
  readonly keys?: Record<string, Point | undefined>;
  /** What a brush does when it is pressed at a point. */
  brushAt?(map: Map, paintwork: Paintwork, point: Point): Gesture;
  /** For a map with walls between its nodes. */
  readonly toggleWall?: (node: number, neighbour: number) => Edit;

  /** The nodes that a walker sees from one, if not just those that it leads to. */
  inSight?(map: Map, node: number): number[];
  /** For readers who cannot see the picture: what the ground is, and how much to say of the ways out. */
  groundAt?(map: Map, node: number): 'wall' | 'outside' | 'water' | number | undefined;
  readonly spokenExits: 'none' | 'names' | 'costs';
}
