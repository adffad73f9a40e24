import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { markersOf } from '../../engine/maps/edit.ts';
import { nodeName } from '../../engine/maps/map.ts';
import { num } from '../../i18n/numbers.ts';
import { Legend } from '../../ui/map/Legend.tsx';
import { MapView } from '../../ui/map/MapView.tsx';
import { bareScene } from '../../ui/picture/scene.ts';
import type { PaneView } from '../playground/index.ts';
import { programLegend, programScene } from './program-scene.ts';
import type { Session } from './session.ts';
import { useCodeWords } from './words.ts';

/** The map, with whatever the program's variables hold at this step. */
export function ProgramMap({ session, ...view }: { session: Session } & PaneView): JSX.Element {
  const { code: words, ui } = useCodeWords();
  const { problem, pointed } = session.draft.store;
  const drawn = useComputed(() => {
    const [state, roles] = [session.playback.state.value, session.roles.value];
    // Code that never started has no more to show than code that has not run.
    return state && roles && session.playback.last.value > 0
      ? programScene(state, session.holdings.value, roles, session.judgement.value)
      : bareScene(problem.value);
  }).value;
  const { lens, actions, drawWalls } = view;
  // The right path's dashes would strike out the numbers.
  const scene = useMemo(
    () => ({ ...drawn, drawWalls, ...(drawn.cheaper && { label: undefined }) }),
    [drawn, drawWalls],
  );
  const holdersOf = (node: number): string[] =>
    session.holdings.value.flatMap(({ name, chips, shape }) => {
      const chip = chips.find((each) => each.node === node);
      if (!chip) return [];
      if (chip.parent !== undefined) return `${name} ${nodeName(scene.problem.map, chip.parent)}`;
      return shape === 'table' && chip.number !== undefined ? `${name} ${num(chip.number)}` : name;
    });
  return (
    <div class="solo-map">
      <MapView
        {...{ scene, lens }}
        // A program may have ends of its own, such as the corners.
        actions={{ ...actions, markers: actions.markers && markersOf(scene.problem) }}
        describe={holdersOf}
        pointed={pointed.value}
        onPoint={(node) => (pointed.value = node)}
      />
      <div class="map-foot">
        <Legend entries={programLegend(scene, ui, words.rightPath)} />
      </div>
    </div>
  );
}
