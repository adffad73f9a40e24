import type { JSX } from 'preact';
import { GENERATORS } from '../../engine/catalogue.ts';
import type { Recipe } from '../../engine/generate/recipe.ts';
import { LIMITS } from '../../engine/limits.ts';
import { useWords } from '../words.tsx';
import { NumberField } from './DraftField.tsx';
import { Button, Select, Slider } from './fields.tsx';

export const MAZE_CONTROLS = ['seed', 'size', 'loops'] as const;

const SIZES = ['3×2', '6×4', '9×6', '14×9', '21×14', '30×20', '45×30'];

interface Props {
  controls: readonly string[];
  recipe: Recipe;
  onChange: (change: Partial<Recipe>) => void;
}

export function MazeControls({ controls, recipe, onChange }: Props): JSX.Element {
  const words = useWords().ui.settings;
  const { width, height, seed, loops } = recipe;
  return (
    <>
      {controls.includes('seed') && (
        <>
          <Button
            label={words.newMaze}
            icon="Shuffle"
            onClick={() => onChange({ seed: (seed + 1) >>> 0 })}
          />
          <NumberField
            label={words.seed}
            value={seed}
            min={0}
            max={LIMITS.seed}
            onChange={(seed) => onChange({ seed })}
          />
        </>
      )}
      {controls.includes('size') && (
        <Select
          label={words.size}
          value={`${width}×${height}`}
          options={SIZES}
          onChange={(size) => {
            const [width, height] = size.split('×').map(Number);
            onChange({ width, height });
          }}
        />
      )}
      {controls.includes('loops') && (
        <Slider
          label={words.loops}
          value={loops}
          max={1}
          step={0.01}
          text={`${Math.round(loops * 100)}%`}
          onChange={(loops) => onChange({ loops })}
        />
      )}
    </>
  );
}

interface GeneratorProps {
  generator: string;
  hasSquares?: boolean;
  onChange: (generator: string) => void;
}

export function GeneratorControl({
  generator,
  hasSquares = true,
  onChange,
}: GeneratorProps): JSX.Element {
  const { ui, algorithms } = useWords();
  return (
    <Select
      label={ui.settings.generator}
      value={generator}
      options={GENERATORS.filter(({ needsSquares }) => hasSquares || !needsSquares).map(
        ({ name }) => name,
      )}
      textOf={(name) => algorithms[name].title}
      onChange={onChange}
    />
  );
}
