import type { JSX } from 'preact';
import { withEstimates } from '../../engine/document/setup.ts';
import { heuristicFor } from '../../engine/heuristics/heuristic.ts';
import { faultIn } from '../../engine/input-error.ts';
import { LIMITS } from '../../engine/limits.ts';
import { changeEdge, changeNode, removeEdge } from '../../engine/maps/network/edit.ts';
import type { Network, NetworkEdge } from '../../engine/maps/network/network.ts';
import type { Store } from '../../state/store.ts';
import { classes } from '../../ui/classes.ts';
import { NumberField, TextField } from '../../ui/controls/DraftField.tsx';
import { Button, Checkbox, Select } from '../../ui/controls/fields.tsx';
import type { Frame } from '../../ui/picture/frame.ts';
import { layOutNetwork } from '../../ui/picture/network/layout.ts';
import { centreOf, mapPoint } from '../../ui/picture/picture.ts';
import { useToolWords } from '../../ui/words.tsx';
import { onNetwork, placeNode, type Selecting } from './network-gestures.ts';
import './network-editor.css';

const MOST_LISTED_EDGES = 300;
const NONE = -1;

interface Props extends Selecting {
  store: Store;
  map: Network;
  frame: Frame;
}

/** The map under it would take a press or a key in a field as its own. */
const keep = (event: Event): void => event.stopPropagation();

/** The chosen node's or edge's fields, beside where it is drawn. */
export function NetworkEditor(props: Props): JSX.Element | null {
  const { map, frame, selection, select } = props;
  const { playground, ui } = useToolWords();
  const [isNode, index] =
    selection && 'node' in selection ? [true, selection.node] : [false, selection?.edge ?? NONE];
  // Undoing may have taken it away.
  if (!(isNode ? map.nodes : map.edges)[index]) return null;
  const { x, y } = isNode
    ? centreOf(frame, map, index)
    : layOutNetwork(map, frame).curves[index].middle;
  const within = (share: number): number => Math.max(0, Math.min(1, share));
  return (
    <div
      class={classes('network-editor', y > frame.height / 2 && 'above')}
      style={{ '--x': within(x / frame.width), '--y': within(y / frame.height) }}
      role="group"
      aria-label={isNode ? playground.network.node(map.nodes[index].name) : edgeTitle(map, index)}
      {...{ onPointerDown: keep, onPointerMove: keep, onMouseDown: keep, onDblClick: keep }}
      onKeyDown={(event) => {
        if (event.key === 'Escape') select(undefined);
        if (!event.ctrlKey && !event.metaKey) keep(event);
      }}
    >
      {isNode ? (
        <NodeFields key={index} index={index} {...props} />
      ) : (
        <EdgeFields key={index} index={index} {...props} />
      )}
      <Button isTerse label={ui.messages.close} icon="X" onClick={() => select(undefined)} />
    </div>
  );
}

function edgeTitle({ nodes, edges }: Network, index: number): string {
  const { from, to, oneWay } = edges[index];
  return `${nodes[from].name} ${oneWay ? '→' : '–'} ${nodes[to].name}`;
}

/** Its place and its edges are here so that neither moving it nor choosing an edge needs a pointer. */
function NodeFields({ store, map, index, select }: Props & { index: number }): JSX.Element {
  const { playground, describeFault } = useToolWords();
  const words = playground.network;
  const place = mapPoint(map, index);
  const estimates = estimatesToEdit(store, map);
  const edges = [...map.edges.keys()].filter(
    (i) => map.edges[i].from === index || map.edges[i].to === index,
  );
  const rename = (name: string): string | undefined => {
    const fault = store.edit(
      onNetwork((problem) => changeNode(problem, index, { name: name.trim() })),
    );
    return fault && describeFault(fault);
  };
  return (
    <div class="panel-row">
      <TextField label={words.name} value={map.nodes[index].name} onChange={rename} />
      <NumberField
        isLive
        label="h"
        value={estimates[index]}
        min={0}
        max={LIMITS.distance}
        step="any"
        onChange={(value) =>
          store.change((old) => withEstimates(old, estimates.with(index, value)), 'table')
        }
      />
      <details>
        <summary>{words.more}</summary>
        <div class="panel-row">
          {(['x', 'y'] as const).map((axis) => (
            <NumberField
              key={axis}
              label={axis}
              value={place[axis]}
              min={-LIMITS.distance}
              max={LIMITS.distance}
              step="any"
              onChange={(value) => store.edit(placeNode(index, { ...place, [axis]: value }))}
            />
          ))}
          {edges.length > 0 && (
            <Select
              label={words.edge}
              value={NONE}
              options={[NONE, ...edges.slice(0, MOST_LISTED_EDGES)]}
              textOf={(i) => (i === NONE ? '–' : edgeTitle(map, i))}
              onChange={(edge) => select({ edge })}
            />
          )}
        </div>
      </details>
    </div>
  );
}

/** The network's own table. One that has none starts from the h in use, so that the rest stay put. */
function estimatesToEdit(store: Store, { nodes }: Network): number[] {
  const [problem, { settings }] = [store.problem.value, store.run.value];
  const hasOwn = nodes.some(({ estimate }) => estimate !== undefined);
  if (hasOwn || faultIn(() => heuristicFor(problem, settings)))
    return nodes.map(({ estimate = 0 }) => estimate);
  const h = heuristicFor(problem, settings);
  return nodes.map((_, node) => Math.min(LIMITS.distance, h(node)));
}

function EdgeFields({ store, map, index, select }: Props & { index: number }): JSX.Element {
  const words = useToolWords().playground.network;
  const edge = map.edges[index];
  const alter = (change: Partial<NetworkEdge>): void =>
    void store.edit(onNetwork((problem) => changeEdge(problem, index, change)));

  return (
    <div class="panel-row">
      <NumberField
        label={words.cost}
        value={edge.cost}
        min={-LIMITS.cost}
        max={LIMITS.cost}
        step="any"
        onChange={(cost) => alter({ cost })}
      />
      <Checkbox label={words.oneWay} value={edge.oneWay} onChange={(oneWay) => alter({ oneWay })} />
      {edge.oneWay && (
        <Button label={words.reverse} onClick={() => alter({ from: edge.to, to: edge.from })} />
      )}
      <Button
        label={words.remove}
        onClick={() => {
          store.edit(onNetwork((problem) => removeEdge(problem, index)));
          select(undefined);
        }}
      />
    </div>
  );
}
