import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { exitsFrom, kindOf, nodeName } from '../../engine/maps/map.ts';
import { type Routes, walkedRoute } from '../../engine/practice/routes.ts';
import type { Words } from '../../i18n/words.ts';
import { classes } from '../../ui/classes.ts';
import { Button, Checkbox } from '../../ui/controls/fields.tsx';
import { leastBy } from '../../ui/picture/geometry.ts';
import { useWords } from '../../ui/words.tsx';
import { RouteComparison } from './RouteComparison.tsx';
import { WalkMap } from './WalkMap.tsx';
import { steerByKey } from './steering.ts';
import type { Walker } from './walker.ts';
import './walk.css';

const PAD = [
  ['left', 'ArrowLeft', { x: -1, y: 0 }],
  ['up', 'ArrowUp', { x: 0, y: -1 }],
  ['down', 'ArrowDown', { x: 0, y: 1 }],
  ['right', 'ArrowRight', { x: 1, y: 0 }],
] as const;

/** From a hexagon, up and down are each two ways. */
const HEX_PAD = [
  PAD[0],
  ['upLeft', 'ArrowUpLeft', { x: -1, y: -1 }],
  ['downLeft', 'ArrowDownLeft', { x: -1, y: 1 }],
  ['upRight', 'ArrowUpRight', { x: 1, y: -1 }],
  ['downRight', 'ArrowDownRight', { x: 1, y: 1 }],
  PAD[3],
] as const;

interface Props {
  walker: Walker;
  routes: Routes;
  /** For a walk that the reader has just asked for, so that the arrow keys work at once. */
  takesFocus?: boolean;
  /** More buttons, for the two ends of the toolbar. */
  leading?: ComponentChildren;
  trailing?: ComponentChildren;
}

/** The reader walks the map, then sees their route beside DFS's and the shortest. */
export function Walk(props: Props): JSX.Element {
  const { walker, routes, takesFocus, leading, trailing } = props;
  const words = useWords().walk;
  const [task, isOver] = [walker.task.value, walker.isOver.value];
  const hint =
    walker.aside.value === 'hint'
      ? leastBy(exitsFrom(task, walker.here.value), ({ node, cost }) => cost + routes.exact[node])
          ?.node
      : undefined;

  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) stage.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  useLayoutEffect(() => {
    // The comparison hides the map and the pad, which must not take the focus with them.
    if (isOver && stage.current?.querySelector('.walk-ground :focus')) {
      stage.current.focus({ preventScroll: true });
    }
  }, [isOver]);

  return (
    <div
      ref={stage}
      class={classes('stage walk', isOver && 'over')}
      role="group"
      aria-label={words.title}
      aria-description={words.keyHelp}
      tabIndex={0}
      data-keys
      onKeyDown={(event) => {
        if (!event.defaultPrevented && steerByKey(walker, event)) event.preventDefault();
      }}
    >
      <div class="toolbar">
        {leading}
        <Checkbox
          label={words.fog}
          value={walker.hasFog.value}
          onChange={(isOn) => (walker.hasFog.value = isOn)}
        />
        <Button
          label={words.hint}
          icon="Lightbulb"
          isIdle={isOver}
          onClick={() => walker.note('hint')}
        />
        <Button label={words.giveUp} isIdle={isOver} onClick={() => walker.note('given up')} />
        <div class="toolbar-end">
          <Button label={words.again} icon="RotateCcw" onClick={() => walker.restart()} />
          {trailing}
        </div>
      </div>
      <div class="solo walk-board">
        <div class="solo-map walk-ground">
          <WalkMap {...{ walker, hint }} />
          <div class="walk-pad">
            {(kindOf(task.problem.map).sides ? HEX_PAD : PAD).map(([way, icon, heading]) => (
              <Button
                key={way}
                isTerse
                label={words.go[way]}
                icon={icon}
                onClick={() => walker.head(heading)}
              />
            ))}
          </div>
        </div>
        {isOver && (
          <RouteComparison
            problem={task.problem}
            routes={{
              yours: walkedRoute(task, walker.route.value),
              dfs: routes.dfs,
              shortest: routes.shortest,
            }}
          />
        )}
      </div>
      <div class={classes('narration', walker.hasArrived.value && 'succeeded')}>
        <p aria-live="polite" aria-atomic="true">
          {describeWalk(walker, hint, words)}
        </p>
      </div>
    </div>
  );
}

function describeWalk(walker: Walker, hint: number | undefined, words: Words['walk']): string {
  const [task, route, here, aside] = [
    walker.task.value,
    walker.route.value,
    walker.here.value,
    walker.aside.value,
  ];
  const name = (node: number): string => nodeName(task.problem.map, node);
  const moves = route.length - 1;
  if (walker.isOver.value) {
    const ending = walker.hasArrived.value
      ? words.arrived(moves, walkedRoute(task, route).cost)
      : words.stopped(moves);
    return `${ending} ${words.backtracking}`;
  }
  if (aside === 'hint') return hint === undefined ? words.hopeless : words.tryGoing(name(hint));
  if (moves === 0 && !aside) return words.begin(name(here));
  const neighbours = exitsFrom(task, here).map(({ node }) => name(node));
  const place = words.at(name(here), moves, neighbours);
  return aside === 'blocked' ? `${words.blocked} ${place}` : place;
}
