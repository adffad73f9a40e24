import type { ComponentChildren, JSX } from 'preact';
import { presetOf } from '../../engine/catalogue.ts';
import { recipeOf, withSettings } from '../../engine/document/setup.ts';
import { GeneratorControl, MazeControls } from '../../ui/controls/MazeControls.tsx';
import { SearchControls } from '../../ui/controls/SearchControls.tsx';
import { faceOfTool, isTopicTool, ToolPicker } from '../../ui/controls/ToolPicker.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { openInPlayground } from '../../ui/links.ts';
import type { Tool } from '../../ui/map/tools.ts';
import { drawingOf } from '../../ui/picture/picture.ts';
import { panelPart } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import type { Control, Figure } from './figure.ts';

interface Props {
  figure: Figure;
  /** Those of the figure's controls to show here, if not all. */
  controls?: readonly Control[];
  hint?: string;
  /** More buttons, beside Reset. */
  children?: ComponentChildren;
}

/** The controls that a lesson has chosen for a figure. */
export function FigureToolbar({
  figure,
  controls = figure.spec.controls,
  hint,
  children,
}: Props): JSX.Element {
  const words = useWords().ui.settings;
  const { store } = figure;
  const setup = store.setup.value;
  const { map } = setup.problem;
  const costs = controls.includes('terrain') ? [3, 9] : [];
  const Tools = panelPart(setup, 'Tools');
  const run = setup.runs[setup.runs.length - 1];
  return (
    <div class="toolbar figure-toolbar">
      {Tools && figure.markers.value.length > 0 && <Tools isInToolbar store={store} />}
      {(controls.includes('walls') || controls.includes('terrain')) && (
        <ToolPicker<Tool>
          faceOf={faceOfTool}
          tools={['move', 'wall', ...costs, ...drawingOf(map).tools.filter(isTopicTool), 'erase']}
          tool={figure.tool.value}
          onChange={(tool) => (figure.tool.value = tool)}
        />
      )}
      {controls.includes('generator') && (
        <GeneratorControl
          generator={setup.maze.generator}
          hasSquares={!recipeOf(setup).moves}
          onChange={(generator) => figure.carve({ generator })}
        />
      )}
      {map.kind === 'maze' && (
        <MazeControls
          controls={controls}
          recipe={recipeOf(setup)}
          onChange={(change) => figure.carve(change)}
        />
      )}
      <SearchControls
        {...{ controls, map }}
        settings={{ ...run.settings, preset: presetOf(run.algorithm) }}
        onChange={(change) => store.change((old) => withSettings(old, change))}
      />
      {controls.length === 0 && !Tools && hint && <p class="toolbar-hint">{hint}</p>}
      <div class="toolbar-end">
        {children}
        <Button label={words.reset} icon="RotateCcw" onClick={() => figure.reset()} />
        <Button
          isTerse
          label={words.toPlayground}
          icon="SquareArrowOutUpRight"
          onClick={() => openInPlayground(store.document.value)}
        />
      </div>
    </div>
  );
}
