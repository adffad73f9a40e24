import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error.ts';
import {
  type Edit,
  markersOf,
  moveMarker,
  toggleGoal,
  toggleStart,
} from '../../engine/maps/edit.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { nodeName } from '../../engine/maps/map.ts';
import { expansionAt, findExpansion } from '../../engine/trace/trace.ts';
import type { ChangeSource } from '../../state/history.ts';
import type { Store } from '../../state/store.ts';
import { ARROWS } from '../../ui/map/locate.ts';
import { brushFor, type Tool } from '../../ui/map/tools.ts';
import type { MapActions } from '../../ui/map/use-map-input.ts';
import type { MapTool } from '../../ui/picture/drawing.ts';
import { mapPoint } from '../../ui/picture/picture.ts';
import { useToolWords } from '../../ui/words.tsx';
import { NetworkEditor } from './NetworkEditor.tsx';
import {
  networkGesture,
  newNode,
  type News,
  placeNode,
  type Selection,
  spotBeside,
} from './network-gestures.ts';

export type PlaygroundTool = 'move' | MapTool | 'start' | 'starts' | 'goal' | 'jump';

/** How far the keyboard moves a node, in the network's own units. */
const NUDGE = 20;

/** What the tool in hand does to the map. `brush` is the cost that is painted. */
export function useToolActions(
  store: Store,
  tool: PlaygroundTool,
  brush: number,
  help: string,
): MapActions {
  const { playground, ui } = useToolWords();
  const problem = store.problem.value;
  const { map } = problem;
  const [selection, select] = useState<Selection>();
  const origin = store.origin.value.map;
  useLayoutEffect(() => select(undefined), [tool, origin]);

  function edit(change: Edit, source?: ChangeSource): void {
    const fault = store.edit(change, source);
    if (fault) store.messages.say({ error: new InputError(fault) });
  }

  function jumpTo(node: number): void {
    const trace = store.recording.value?.trace;
    const index = trace && findExpansion(trace, node);
    if (!trace || index === undefined) {
      return store.messages.say({ text: playground.tools.neverExpanded(nodeName(map, node)) });
    }
    store.messages.say();
    store.playback.seek(
      store.setup.value.runs.length > 1 ? index + 1 : expansionAt(trace, index).step,
    );
  }

  if (tool === 'start') return { onPick: (node) => edit((old) => moveMarker(old, 'start', node)) };
  if (tool === 'starts') return { onPick: (node) => edit((old) => toggleStart(old, node)) };
  if (tool === 'goal') return { onPick: (node) => edit((old) => toggleGoal(old, node)) };
  if (tool === 'jump') return { onPick: jumpTo };
  if (map.kind !== 'network') {
    return {
      brush: brushFor(tool === 'cost' ? brush : (tool as Tool)),
      markers: markersOf(problem),
      onEdit: edit,
    };
  }

  // An edit clears what was said before it, so this waits for the edit to end.
  const tell = (news: News): void =>
    queueMicrotask(() =>
      store.messages.say({
        text:
          news.code === 'start-moved'
            ? playground.tools.startMoved(news.name)
            : playground.tools.alreadyJoined,
      }),
    );
  const selected = selection && 'node' in selection ? selection.node : NO_NODE;
  // The first end of a new edge is only marked, since an editor could cover the second.
  const isEditing = selection && !(tool === 'edge' && selected !== NO_NODE);
  return {
    selected,
    onEdit: edit,
    keyHelp: `${ui.map.pickHelp} ${help}`,
    annotate: (frame) =>
      isEditing && <NetworkEditor {...{ store, map, frame, selection, select }} />,
    gestureAt: (point, frame) =>
      networkGesture(
        tool as 'move' | 'node' | 'edge' | 'erase',
        map,
        point,
        frame,
        {
          selection,
          select,
        },
        tell,
      ),
    onKey({ key, shiftKey }, cursor, moveCursor) {
      const heading = shiftKey ? ARROWS[key] : undefined;
      const { x, y } = mapPoint(map, cursor);
      if (heading) {
        edit(
          placeNode(cursor, { x: x + NUDGE * heading.x, y: y + NUDGE * heading.y }),
          `nudge ${cursor}`,
        );
      } else if (key === 'Enter' && tool === 'node') {
        edit(newNode(spotBeside(map, cursor)));
        select({ node: map.nodes.length });
        moveCursor(map.nodes.length);
      } else if (key === 'Escape') select(undefined);
      else return false;
      return true;
    },
  };
}
