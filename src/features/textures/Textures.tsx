import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GENERATORS } from '../../engine/catalogue.ts';
import type { Generator } from '../../engine/generate/generator.ts';
import { mazeProblem, type Recipe } from '../../engine/generate/recipe.ts';
import { graphOf, NO_NODE, nodeName } from '../../engine/maps/map.ts';
import { countDeadEnds } from '../../engine/maps/maze/census.ts';
import { costsFrom } from '../../engine/search/distance-field.ts';
import { DEFAULT_SETTINGS } from '../../engine/search/settings.ts';
import { num } from '../../i18n/numbers.ts';
import { MAZE_CONTROLS, MazeControls } from '../../ui/controls/MazeControls.tsx';
import { Legend } from '../../ui/map/Legend.tsx';
import { MapView } from '../../ui/map/MapView.tsx';
import { bareScene } from '../../ui/picture/scene.ts';
import { shadeByValue } from '../../ui/picture/shading.ts';
import { specialIsland, useSpecialWords } from '../../ui/special-island.ts';
import { CountList } from '../../ui/stepper/Counts.tsx';
import { TeachButton } from '../teach/index.ts';
import './textures.css';

const middleOf = ({ width, height }: Recipe): number => (height >> 1) * width + (width >> 1);

/** One recipe made by several generators, each maze shaded by distance from the same cell. */
export default specialIsland(function Textures({ opening }: { opening: Recipe }) {
  const { ui, textures: words } = useSpecialWords();
  const [recipe, setRecipe] = useState(opening);
  const [picked, onPick] = useState<number | undefined>(undefined);
  const source = picked ?? middleOf(recipe);
  const onChange = (change: Partial<Recipe>): void => {
    setRecipe((old) => ({ ...old, ...change }));
    if (change.width) onPick(undefined);
  };
  const sourceName = nodeName({ kind: 'maze', ...recipe, cells: new Uint8Array() }, source);

  return (
    <div class="stage" role="group" aria-label={words.title}>
      <div class="toolbar figure-toolbar">
        <MazeControls controls={MAZE_CONTROLS} recipe={recipe} onChange={onChange} />
        <div class="toolbar-end">
          <TeachButton />
        </div>
      </div>
      <div class="textures">
        {GENERATORS.map((generator) => (
          <Flood key={generator.name} {...{ generator, recipe, source, onPick }} />
        ))}
        <div class="map-foot">
          <Legend entries={[{ swatch: 'ramp', text: ui.legend.nearToFar }]} />
          <p aria-live="polite">{words.source(sourceName)}</p>
        </div>
      </div>
    </div>
  );
});

interface FloodProps {
  generator: Generator;
  recipe: Recipe;
  source: number;
  onPick: (cell: number) => void;
}

function Flood({ generator, recipe, source, onPick }: FloodProps): JSX.Element {
  const { algorithms, textures: words } = useSpecialWords();
  const { title } = algorithms[generator.name];
  const [pointed, onPoint] = useState(NO_NODE);
  const { map } = useMemo(() => mazeProblem(generator, recipe), [generator, recipe]);
  const { distances, scene } = useMemo(() => {
    const distances = costsFrom(graphOf(map, DEFAULT_SETTINGS), source);
    const bare = bareScene({ map, start: source, goals: [] });
    return { distances, scene: { ...bare, shading: shadeByValue(distances) } };
  }, [map, source]);

  return (
    <div class="texture" role="group" aria-label={title}>
      <div class="texture-head">
        <b>{title}</b>
        <CountList
          counts={[
            [words.deadEnds, num(countDeadEnds(map))],
            [words.farthest, num(scene.shading.most)],
          ]}
        />
      </div>
      <MapView
        {...{ scene, pointed, onPoint }}
        actions={{ onPick }}
        describe={(cell) => [words.distance(distances[cell])]}
      />
    </div>
  );
}
