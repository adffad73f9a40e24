import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LAYERS } from '../../engine/document/document.ts';
import { costKey } from '../../engine/maps/graph.ts';
import { startsOf } from '../../engine/maps/kind.ts';
import { hasCells, hasNegativeCost, isPartial } from '../../engine/maps/map.ts';
import type { Task } from '../../engine/recording.ts';
import type { Solution } from '../../engine/search/solve.ts';
import { num } from '../../i18n/numbers.ts';
import type { Store } from '../../state/store.ts';
import { Button, Checkbox, Select } from '../../ui/controls/fields.tsx';
import { hasPlaces } from '../../ui/picture/picture.ts';
import { panelPart } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import { Comparison, type Row } from './Comparison.tsx';
import { Finder } from './Finder.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';
import './lab.css';

export function LayerPicker({ store }: { store: Store }): JSX.Element | null {
  const words = useWords().lab.layers;
  const { layer, marksFaults } = store;
  if (!hasPlaces(store.problem.value.map)) return null;
  return (
    <div class="layer-picker">
      <Select
        label={words.label}
        value={layer.value}
        options={LAYERS}
        textOf={(each) => words[each]}
        onChange={(chosen) => (layer.value = chosen)}
      />
      <Checkbox
        label={words.marks}
        value={marksFaults.value}
        onChange={(isOn) => (marksFaults.value = isOn)}
      />
    </div>
  );
}

interface Pinned extends Task {
  readonly solution: Solution;
}

/** The verdict on a run's heuristic, and the run beside Dijkstra's and a pinned one. */
export function LabPanel({
  store,
  hasFinder,
  mayEdit = true,
}: {
  store: Store;
  hasFinder: boolean;
  /** False where the problem is part of a question. */
  mayEdit?: boolean;
}): JSX.Element | null {
  const { compare: words, verdict } = useWords().lab;
  const [pinned, setPinned] = useState<Pinned>();
  const recording = store.recording.value;
  if (isPartial(store.problem.value.map)) return <p class="verdict">{verdict.tooMany}</p>;
  if (!recording?.appraisal) return null;
  const { problem, settings } = recording;
  const solution = recording.solution as Solution;
  const rows: Row[] = [
    { title: words.current, solution },
    {
      title: hasNegativeCost(problem.map) ? words.bellmanFord : words.dijkstra,
      solution: recording.appraisal.cheapest,
    },
  ];
  if (pinned) {
    const { heuristic, weight } = pinned.settings;
    const what = weight === 1 ? heuristic : `${num(weight)} × (${heuristic})`;
    const note = isSameGround(pinned, recording) ? what : words.earlier;
    rows.push({ title: words.pinned, note, solution: pinned.solution });
  }
  const Evidence = panelPart(store.setup.value, 'Evidence');
  return (
    <>
      <VerdictPanel recording={recording} />
      {Evidence && <Evidence store={store} mayEdit={mayEdit} />}
      <div class="lab-actions">
        <Button
          label={pinned ? words.unpin : words.pin}
          icon={pinned ? 'PinOff' : 'Pin'}
          onClick={() => setPinned(pinned ? undefined : { problem, settings, solution })}
        />
        {hasFinder && hasCells(problem.map) && <Finder store={store} />}
      </div>
      {/* Below the buttons, so that a pinned row does not move them. */}
      <Comparison rows={rows} detail="reopened" />
    </>
  );
}

/** Whether two runs had the same moves to choose from. A network's table of h may differ. */
function isSameGround(a: Task, b: Task): boolean {
  const ground = ({ problem: { map } }: Task): unknown =>
    map.kind === 'network' ? map.edges : map;
  const ends = ({ problem, settings }: Task): string =>
    [costKey(settings), startsOf(problem), problem.goals].join(' ');
  return ground(a) === ground(b) && ends(a) === ends(b);
}
