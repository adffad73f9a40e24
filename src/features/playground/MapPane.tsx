import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/limits.ts';
import type { Point } from '../../engine/maps/kind.ts';
import type { Store } from '../../state/store.ts';
import { Icon } from '../../ui/Icon.tsx';
import { NumberField } from '../../ui/controls/DraftField.tsx';
import {
  faceOfTool,
  isTopicTool,
  type ToolFace,
  ToolPicker,
  TOPIC_TOOLS,
} from '../../ui/controls/ToolPicker.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { fitCamera, panned, zoomed } from '../../ui/map/camera.ts';
import { type Lens, useLens } from '../../ui/map/lens.ts';
import type { MapActions } from '../../ui/map/use-map-input.ts';
import { backdropWalls } from '../../ui/picture/cells/backdrop.ts';
import { drawingOf, hasPlaces } from '../../ui/picture/picture.ts';
import type { Scene } from '../../ui/picture/scene.ts';
import { panelPart } from '../../ui/stepper/panels.ts';
import { useLatest } from '../../ui/use-latest.ts';
import { useToolWords } from '../../ui/words.tsx';
import { type PlaygroundTool, useToolActions } from './tool-actions.tsx';
import './map-pane.css';

const ZOOM_STEP = 1.5;
const PAN_KEYS: Record<string, Point | undefined> = {
  w: { x: 0, y: -0.15 },
  a: { x: -0.15, y: 0 },
  s: { x: 0, y: 0.15 },
  d: { x: 0.15, y: 0 },
};

/** These wait behind a button, with zooming. */
const RARE_TOOLS: readonly PlaygroundTool[] = ['start', 'starts', 'goal', 'jump'];

const ICONS = {
  node: 'CirclePlus',
  edge: 'Spline',
  start: 'CircleDot',
  starts: 'CirclePlus',
  goal: 'Flag',
  jump: 'Crosshair',
} as const;

/** What the pane gives the maps in it. */
export interface PaneView {
  lens: Lens;
  drawWalls: Scene['drawWalls'];
  actions: MapActions;
}

interface Props {
  store: Store;
  /** What the map does in place of the tools. */
  actions?: MapActions;
  rareTools?: readonly PlaygroundTool[];
  children: (view: PaneView) => ComponentChildren;
}

/** The maps, with the tools floating beside them. */
export function MapPane({ store, actions, rareTools = RARE_TOOLS, children }: Props): JSX.Element {
  const toolWords = useToolWords();
  const { playground } = toolWords;
  const words = playground.tools;
  const { map } = store.problem.value;
  const { map: opened, backdrop } = store.origin.value;
  const { lens, move } = useLens(map, opened);
  const shown = store.showsBackdrop.value ? backdrop : undefined;
  const drawWalls = useMemo(() => shown && backdropWalls(shown, opened), [shown, opened]);
  const [chosen, setChosen] = useState<PlaygroundTool>('move');
  const [brush, setBrush] = useState(3);
  const [showsMore, setShowsMore] = useState(false);

  const common: PlaygroundTool[] = ['move', ...drawingOf(map).tools];
  const tools = showsMore && hasPlaces(map) ? [...common, ...rareTools] : common;
  const tool = tools.includes(chosen) ? chosen : 'move';
  // A kind may have words of its own for a tool, such as wallMaze.
  const variant = `${tool}${map.kind[0].toUpperCase()}${map.kind.slice(1)}`;
  const help = isTopicTool(tool)
    ? TOPIC_TOOLS[tool](toolWords).help
    : ((words.help as Record<string, string>)[variant] ?? words.help[tool]);
  const toolActions = useToolActions(store, tool, brush, help);

  const zoom = (factor: number): void => move((old) => zoomed(old, factor));
  const fit = (): void => move(() => fitCamera(map));
  const pane = useRef<HTMLDivElement>(null);
  useViewKeys(pane, (key) => {
    const share = PAN_KEYS[key];
    if (share) move((old) => panned(old, share));
    else if (key === '0') fit();
    else zoom(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
  });

  const faceOf = (each: PlaygroundTool): ToolFace => {
    if (each === 'cost') return { ...faceOfTool(brush, toolWords), text: words.cost };
    if (each === 'move' || each === 'wall' || each === 'erase' || isTopicTool(each))
      return faceOfTool(each, toolWords);
    return { icon: <Icon name={ICONS[each]} size={15} />, text: words[each] };
  };

  const Tools = panelPart(store.setup.value, 'Tools');
  return (
    <div class="map-pane" ref={pane}>
      {Tools && (
        <div class="tools">
          <Tools store={store} />
        </div>
      )}
      <div class="tools" hidden={actions !== undefined || Tools !== undefined}>
        <ToolPicker {...{ tools, tool, faceOf }} onChange={setChosen} />
        {showsMore && (
          <>
            <Button
              isTerse
              label={playground.view.zoomIn}
              icon="ZoomIn"
              onClick={() => zoom(ZOOM_STEP)}
            />
            <Button
              isTerse
              label={playground.view.zoomOut}
              icon="ZoomOut"
              onClick={() => zoom(1 / ZOOM_STEP)}
            />
          </>
        )}
        {(showsMore || lens.isZoomed) && (
          <Button key="fit" isTerse label={playground.view.fit} icon="Maximize" onClick={fit} />
        )}
        <Button
          key="more"
          isTerse
          label={words.more}
          icon="Ellipsis"
          isExpanded={showsMore}
          onClick={() => setShowsMore(!showsMore)}
        />
      </div>
      {children({ lens, drawWalls, actions: actions ?? toolActions })}
      {!actions && !Tools && (tool !== 'move' || showsMore) && (
        <div class="tool-help">
          {tool === 'cost' && (
            <NumberField
              isLive
              label={words.brush}
              value={brush}
              min={0.01}
              max={LIMITS.cost}
              step="any"
              onChange={setBrush}
            />
          )}
          <p>
            {help} {tool === 'move' && <span class="keys">{words.keys}</span>}
          </p>
        </div>
      )}
    </div>
  );
}

/** They work wherever in the stage the focus is, since a click on the map gives it to the stage. */
function useViewKeys(pane: RefObject<HTMLElement>, onKey: (key: string) => void): void {
  const latest = useLatest(onKey);
  useLayoutEffect(() => {
    const stage = pane.current?.parentElement as HTMLElement;
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).matches(
        'select, textarea, input:not([type=range])',
      );
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        isTyping ||
        !/^[wasd0+=-]$/.test(event.key)
      )
        return;
      event.preventDefault();
      latest.current(event.key);
    };
    stage.addEventListener('keydown', onKeyDown);
    return () => stage.removeEventListener('keydown', onKeyDown);
  }, [pane, latest]);
}
