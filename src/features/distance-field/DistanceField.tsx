import { useEffect, useMemo, useState } from 'preact/hooks';
import { moveMarker } from '../../engine/maps/edit.ts';
import { NO_NODE, nodeName } from '../../engine/maps/map.ts';
import { Moment } from '../../engine/moment.ts';
import { record } from '../../engine/recording.ts';
import { bfs } from '../../engine/search/bfs.ts';
import { pathTo } from '../../engine/structures/search-tree.ts';
import { Cursor } from '../../engine/trace/cursor.ts';
import { lastStep } from '../../engine/trace/trace.ts';
import { Legend } from '../../ui/map/Legend.tsx';
import { MapView } from '../../ui/map/MapView.tsx';
import { bareScene, sceneAt } from '../../ui/picture/scene.ts';
import { shadeByValue } from '../../ui/picture/shading.ts';
import { specialIsland, useSpecialWords } from '../../ui/special-island.ts';
import { type FigureSpec, FigureToolbar, useFigure } from '../figure/index.ts';
import { TeachButton } from '../teach/index.ts';

interface Props {
  spec: FigureSpec;
  /** `distances` shows the whole field; `path` hides it, and clicks choose the path's two ends. */
  shows: 'distances' | 'path';
}

/** A search run to its end with no goal, so the path to any cell can be read from its parents. */
export default specialIsland(function DistanceField({ spec, shows }: Props) {
  const { ui, field: words } = useSpecialWords();
  const figure = useFigure(spec);
  const { store } = figure;
  const [pointed, onPoint] = useState(NO_NODE);
  const [picking, setPicking] = useState<'start' | 0>('start');
  // Reset begins a new history, and the picking with it.
  const origin = store.origin.value;
  useEffect(() => setPicking('start'), [origin]);
  const problem = store.problem.value;
  const { map, start } = problem;
  const [goal] = problem.goals;
  const { settings } = store.run.value;
  const showsField = shows === 'distances';

  const moment = useMemo(() => {
    const recording = record(bfs, { problem: { map, start, goals: [] }, settings });
    return new Moment(recording, new Cursor(recording.trace), lastStep(recording.trace));
  }, [map, start, settings]);
  const scene = useMemo(() => {
    const field = sceneAt(moment, 'g');
    const g = moment.column('g') as Float64Array;
    const path = g[goal] < Infinity ? pathTo(field.parents[0], goal) : [];
    return {
      ...(showsField ? { ...field, shading: shadeByValue(g) } : bareScene(problem)),
      problem,
      path,
    };
  }, [moment, problem, goal, showsField]);

  const onPick = (node: number): void => {
    store.edit((old) => moveMarker(old, picking, node));
    setPicking(picking === 'start' ? 0 : 'start');
  };
  const [from, to] = [nodeName(map, start), nodeName(map, goal)];

  return (
    <div class="stage" role="group" aria-label={words.title}>
      <FigureToolbar figure={figure}>
        <TeachButton />
      </FigureToolbar>
      <div class="solo">
        <div class="solo-map">
          <MapView
            {...{ scene, pointed, onPoint }}
            actions={{
              ...figure.actions.value,
              onPick: showsField ? undefined : onPick,
            }}
            moment={showsField ? moment : undefined}
          />
          {showsField && (
            <div class="map-foot">
              <Legend
                entries={[
                  { swatch: 'ramp', text: ui.legend.nearToFar },
                  { swatch: 'path', text: ui.legend.path, isAbsent: scene.path.length === 0 },
                ]}
              />
            </div>
          )}
        </div>
      </div>
      <div class="narration">
        <p aria-live="polite" aria-atomic="true">
          {scene.path.length ? words.path(from, to, scene.path.length - 1) : words.noPath(from, to)}{' '}
          {showsField ? words.dragGoal : picking === 'start' ? words.pickFirst : words.pickSecond}
        </p>
      </div>
    </div>
  );
});
