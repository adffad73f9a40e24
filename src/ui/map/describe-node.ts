import { algorithmNamed, displayOf } from '../../engine/catalogue.ts';
import { startsOf } from '../../engine/maps/kind.ts';
import { exitsFrom, goalStates, hasControl, NO_NODE, nodeName } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import type { Search } from '../../engine/search/search.ts';
import { DEFAULT_SETTINGS } from '../../engine/search/settings.ts';
import { type Role, ROLES } from '../../engine/trace/display.ts';
import { num } from '../../i18n/numbers.ts';
import { inTermsOf } from '../../i18n/vocabulary.ts';
import type { Words } from '../../i18n/words.ts';
import { drawingOf } from '../picture/picture.ts';
import { allValues, type Scene, statusOf } from '../picture/scene.ts';

export type NodeWords = Words['cursor'] & Pick<Words['ui'], 'legend'>;

/** What the map itself says of a node: that it is a wall, or what it costs. */
export function describeGround(
  { problem: { map } }: Scene,
  node: number,
  words: NodeWords,
): string[] {
  const ground = drawingOf(map).groundAt?.(map, node);
  if (ground === undefined) return [];
  return [typeof ground === 'number' ? words.cost(ground) : words[ground]];
}

/** What icons and strokes show of a node, for readers who cannot see them. */
export function describeMarks(
  { problem, path, cycle }: Scene,
  node: number,
  words: NodeWords,
): string[] {
  return [
    startsOf(problem).includes(node) && words.roles.start,
    goalStates(problem).includes(node) && words.roles.goal,
    path.includes(node) && words.legend.path,
    cycle?.includes(node) && words.legend.cycle,
  ].filter((part) => typeof part === 'string');
}

/** What a run knows of a node. */
export function describeStanding(
  scene: Scene,
  moment: Moment,
  node: number,
  words: NodeWords,
): string[] {
  const { estimates } = moment.recording;
  const { legend } = words;
  const { sketch, legend: terms } = displayOf(moment.recording);
  const called = (role: Role): string | undefined => terms[role] && legend[terms[role]];
  if (sketch) return [called(sketch(moment).roleOf(node)) as string];
  const known = allValues(moment, estimates)?.(node);
  // A network writes values even on the nodes that are not reached yet, and so they are said too.
  const label = known?.isFaint && hasControl(scene.problem.map, 'labels') ? undefined : known;
  const h = moment.recording.settings.weight === 1 || !moment.column('g') ? 'h' : 'w·h';
  const links = scene.parents.map((parents) => parents[node]);
  // The parents of a search from the goal lead on towards it.
  const { isBackward } = algorithmNamed(moment.recording.algorithm) as Search;
  const [parent = NO_NODE, onward = NO_NODE] = isBackward ? [NO_NODE, ...links] : links;
  const toGoal = moment.read('g', node, 1);
  return [
    node === scene.current ? legend.current : called(ROLES[statusOf(scene, node)]),
    label?.g && `${inTermsOf(moment.recording.settings.rules, 'g')} ${label.g}`,
    label?.h && `${h} ${label.h}`,
    label?.g && label.h && `f ${label.main}`,
    parent !== NO_NODE && words.cameFrom(nodeName(scene.problem.map, parent)),
    toGoal < Infinity && words.toGoal(toGoal),
    onward !== NO_NODE && words.goesTo(nodeName(scene.problem.map, onward)),
    scene.landmarks?.includes(node) && legend.landmark,
  ].filter((part) => typeof part === 'string');
}

/** The ways out of a maze's cell or a network's node, for readers who cannot see them. */
export function describeExits({ problem }: Scene, node: number, words: NodeWords): string {
  const { map } = problem;
  const { spokenExits } = drawingOf(map);
  if (spokenExits === 'none') return '';
  return words.leadsTo(
    exitsFrom({ problem, settings: DEFAULT_SETTINGS }, node).map(({ node: next, cost }) =>
      spokenExits === 'names' ? nodeName(map, next) : `${nodeName(map, next)} (${num(cost)})`,
    ),
  );
}
