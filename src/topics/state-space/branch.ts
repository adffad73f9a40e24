// The part of a search tree that is worth drawing: the branch to one state, and what leads off it.
import { NO_NODE } from '../../engine/maps/graph.ts';
import { UNSEEN } from '../../engine/structures/frontier.ts';
import { type Scene, statusOf } from '../../ui/picture/scene.ts';

/** The states from the root to the one in hand, or the whole path once there is one. */
export function branchOf(scene: Scene): readonly number[] {
  const { problem, path, current, stackPath } = scene;
  if (path.length > 0) return path;
  if (stackPath.length > 0) {
    const stack = Array.from(stackPath);
    if (stack[0] !== problem.start) stack.reverse();
    if (current === NO_NODE) return stack;
    // A state that has just been popped is still the current one.
    return stack.includes(current)
      ? stack.slice(0, stack.indexOf(current) + 1)
      : [...stack, current];
  }
  if (current === NO_NODE) return [problem.start];
  const parents = parentsIn(scene);
  // Tree search keeps one parent for a state that it has reached many times, so they may go round.
  const branch = new Set<number>();
  for (let at = current; at !== NO_NODE && !branch.has(at); at = parents?.[at] ?? NO_NODE)
    branch.add(at);
  return [...branch].reverse();
}

function parentsIn({ parents, isBackward }: Scene): ArrayLike<number> | undefined {
  return parents.at(isBackward ? 1 : 0);
}

interface Twig {
  readonly node: number;
  /** Whether the search came to it this way. Otherwise it is only a move away. */
  readonly isChild: boolean;
}

export interface Level {
  readonly twigs: readonly Twig[];
  /** How many more there was no room for. */
  readonly hidden: number;
}

/** What hangs from a state of the branch: its children, or every neighbour if it is the last. */
export function levelBelow(
  scene: Scene,
  branch: readonly number[],
  depth: number,
  neighbours: readonly number[],
  room: number,
): Level {
  const [before, from, onward] = [branch[depth - 1], branch[depth], branch[depth + 1]];
  const parents = parentsIn(scene);
  const all = neighbours
    .map((node) => ({ node, isChild: node === onward || parents?.[node] === from }))
    .filter(
      ({ node, isChild }) =>
        onward === undefined || isChild || (node !== before && statusOf(scene, node) === UNSEEN),
    );
  if (all.length <= room) return { twigs: all, hidden: 0 };
  // The last place goes to the count of the rest.
  const shown = Math.max(1, room - 1);
  const needed = all.findIndex(({ node }) => node === (onward ?? scene.next));
  const first = Math.max(0, needed - shown + 1);
  return { twigs: all.slice(first, first + shown), hidden: all.length - shown };
}

/** How many states the search has reached, besides these. */
export function reachedBesides(scene: Scene, drawn: ReadonlySet<number>): number {
  const [forward = [], backward] = scene.statuses;
  let count = 0;
  for (let node = 0; node < forward.length; node++) if (forward[node] || backward?.[node]) count++;
  return count - [...drawn].filter((node) => statusOf(scene, node) > UNSEEN).length;
}
