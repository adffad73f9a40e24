// A state space as one picture, for stills and exports: the state in hand beside the tree.
import { NO_NODE } from '../../engine/maps/graph.ts';
import type { AnyMap } from '../../engine/maps/map.ts';
import { num } from '../../i18n/numbers.ts';
import type { MapDrawing } from '../../ui/picture/drawing.ts';
import { arrowhead, polyline } from '../../ui/picture/geometry.ts';
import type { Scene } from '../../ui/picture/scene.ts';
import { outline, type Shape, text } from '../../ui/picture/shapes.ts';
import { branchOf } from './branch.ts';
import { type Box, type Look, TONES, treePicture } from './tree-picture.ts';

const ORIGIN = { x: 0, y: 0 };

/** A state has no place, so the map is a unit square that stretches over its picture. */
export function spaceDrawing<Map extends AnyMap>(look: Look<Map>): MapDrawing<Map> {
  return {
    medium: 'svg',
    tools: [],
    isPlaceless: true,
    point: () => ORIGIN,
    bounds: () => ({ low: ORIGIN, high: { x: 1, y: 1 } }),
    aspect: () => 1.6,
    exportSize: (_, { box }) => box,
    fit: (_, { width, height }) => ({ left: 0, top: 0, scaleX: width, scaleY: height }),
    draw(scene, _, { left, top, scaleX: width, scaleY: height }) {
      const area = { x: left + width / 2, y: top + height / 2, width, height };
      return (scene.statuses.length === 0 ? startAndGoal : stateAndTree)(look, scene, area);
    },
    nodeAt: () => NO_NODE,
    nodeTowards: () => NO_NODE,
    spokenExits: 'names',
  };
}

/** Two parts of an area, side by side for a board and one above the other for a word. */
function split(look: Look, area: Box, share: number): [Box, Box] {
  const [axis, side] = look.isFlat ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const whole = area[side];
  return [
    { ...area, [axis]: area[axis] - (whole * (1 - share)) / 2, [side]: whole * share },
    { ...area, [axis]: area[axis] + (whole * share) / 2, [side]: whole * (1 - share) },
  ];
}

function within({ x, y, width, height }: Box, aspect: number, share: number): Box {
  const fitted = Math.min(height * (aspect > 2 ? 0.6 : share), (width * share) / aspect);
  return { x, y, width: fitted * aspect, height: fitted };
}

/** All that can be shown before any search. */
export function startAndGoal(look: Look, { problem }: Scene, area: Box): Shape[] {
  const { map, start, goals } = problem;
  const [first, second] = split(look, area, 0.5).map((half) =>
    within(half, look.aspect(problem), 0.72),
  );
  if (goals.length === 0)
    return look.draw(map, start, NO_NODE, { ...first, x: area.x, y: area.y }, TONES.current);
  const length = Math.min(14, look.isFlat ? area.height * 0.06 : area.width * 0.045);
  const [tail, tip] = [-length, length].map((by) =>
    look.isFlat ? { x: area.x, y: area.y + by } : { x: area.x + by, y: area.y },
  );
  return [
    ...look.draw(map, start, NO_NODE, first, TONES.current),
    outline(polyline([tail, tip]) + arrowhead(tail, tip, length * 0.7, length * 0.45), {
      stroke: 'arrow',
      fill: 'arrow',
      width: 2,
    }),
    ...look.draw(map, goals[0], NO_NODE, second, TONES.unseen),
  ];
}

function stateAndTree(look: Look, scene: Scene, area: Box): Shape[] {
  const { problem } = scene;
  const branch = branchOf(scene);
  const [forState, forTree] = split(look, area, look.isFlat ? 0.2 : 0.36);
  const [node, from = NO_NODE] = branch.slice(-2).reverse();
  const { shapes, more } = treePicture(look, scene, branch, forTree);
  const corner = { x: area.x - area.width / 2 + 8, y: area.y + area.height / 2 - 10 };
  return [
    ...look.draw(
      problem.map,
      node,
      from,
      within(forState, look.aspect(problem), 0.84),
      TONES.current,
    ),
    ...shapes,
    ...(more > 0
      ? [text(`… +${num(more)}`, { ...corner, size: 13, fill: 'faint', anchor: 'start' })]
      : []),
  ];
}
