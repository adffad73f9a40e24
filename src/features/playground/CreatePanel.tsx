import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { GENERATORS } from '../../engine/catalogue.ts';
import { DEFAULT_VIEW } from '../../engine/document/document.ts';
import { fromPlain, type PlainSetup } from '../../engine/document/plain-setup.ts';
import { type Setup, withRules, withSettings } from '../../engine/document/setup.ts';
import { scatterProblem } from '../../engine/generate/scatter.ts';
import { LIMITS } from '../../engine/limits.ts';
import { resize } from '../../engine/maps/edit.ts';
import { hasCells, kindOf, type Problem } from '../../engine/maps/map.ts';
import type { Maze } from '../../engine/maps/maze/maze.ts';
import type { RuleName } from '../../engine/search/settings.ts';
import { runJob } from '../../state/jobs/run-job.ts';
import type { Store } from '../../state/store.ts';
import { NumberField } from '../../ui/controls/DraftField.tsx';
import { MazeControls } from '../../ui/controls/MazeControls.tsx';
import { Button, Checkbox, Select, Slider } from '../../ui/controls/fields.tsx';
import { NEW_MAPS } from '../../ui/controls/new-maps.ts';
import { Thumbnail } from '../../ui/picture/Thumbnail.tsx';
import { useToolWords } from '../../ui/words.tsx';
import './gallery.css';

const KINDS = ['maze', 'grid', 'scatter', 'network'] as const;

/** What each press of "Add loops" opens, of the walls that still stand. */
const LOOP_SHARE = 0.1;

const FIRST_NETWORK: Problem = {
  map: {
    kind: 'network',
    nodes: [
      { name: 'S', position: { x: 0, y: 0 } },
      { name: 'G', position: { x: 600, y: 0 } },
    ],
    edges: [],
  },
  start: 0,
  goals: [1],
};

interface Props {
  store: Store;
  gallery: Readonly<Record<string, PlainSetup>>;
  hasTopics?: boolean;
  onDone: () => void;
}

export function CreatePanel({ store, gallery, hasTopics, onDone }: Props): JSX.Element {
  const toolWords = useToolWords();
  const { playground, ui, algorithms } = toolWords;
  const words = playground.create;
  const setup = store.setup.value;
  const fields = useRef<HTMLFormElement>(null);
  const [samples] = useState(() =>
    Object.entries(gallery).map(([name, plain]) => [name, fromPlain(plain)] as const),
  );
  const { map } = setup.problem;
  const [form, setForm] = useState({
    kind: 'maze',
    ...(hasCells(map) ? { width: map.width, height: map.height } : { width: 21, height: 14 }),
    ...setup.maze,
    walls: 0.25,
    isHex: hasCells(map) && map.variant !== undefined,
  });
  const set = (change: Partial<typeof form>): void => setForm((old) => ({ ...old, ...change }));
  const { kind, width, height, generator, seed, loops, walls, isHex } = form;
  const moves = isHex && kind !== 'network' ? 6 : undefined;

  const create = (): Promise<void> =>
    store.messages.attempt(async (job) => {
      if (kind === 'maze') {
        const problem = await runJob(
          'carve',
          { generator, width, height, seed, loops, moves },
          job,
        );
        store.replaceMap({ problem, maze: { generator, seed, loops } });
      } else {
        const problem =
          kind === 'network'
            ? FIRST_NETWORK
            : scatterProblem(width, height, kind === 'grid' ? 0 : walls, seed);
        store.replaceMap({ problem, moves });
      }
      onDone();
      return undefined;
    });

  const addLoops = (maze: Maze): Promise<void> =>
    store.messages.attempt(async (job) => {
      const looped = await runJob('addLoops', { maze, share: LOOP_SHARE, seed }, job);
      store.edit((now) => (now.map === maze ? { ...now, map: looped } : now));
      onDone();
      return undefined;
    });

  const side = (name: 'width' | 'height'): JSX.Element => (
    <NumberField
      label={words[name]}
      value={form[name]}
      min={1}
      max={LIMITS.side}
      onChange={(value) => set({ [name]: value })}
    />
  );
  const ifValid = (action: () => unknown) => (): void => {
    if (fields.current?.reportValidity()) action();
  };

  const kindField = (
    <Select
      label={words.kind}
      value={kind}
      options={[...KINDS, ...Object.keys(NEW_MAPS)]}
      textOf={(each) =>
        NEW_MAPS[each]?.label(toolWords) ?? words.kinds[each as (typeof KINDS)[number]]
      }
      onChange={(kind) => set({ kind })}
    />
  );
  const Form = NEW_MAPS[kind]?.Form;

  return (
    <>
      {Form ? (
        <Form {...{ store, kindField, onDone }} />
      ) : (
        <>
          <form ref={fields} class="panel-row" onSubmit={(event) => event.preventDefault()}>
            {kindField}
            {kind !== 'network' && side('width')}
            {kind !== 'network' && side('height')}
            {hasTopics && kind !== 'network' && (
              <Checkbox label={words.hexagons} value={isHex} onChange={(isHex) => set({ isHex })} />
            )}
            {kind === 'maze' && (
              <Select
                label={words.generator}
                value={generator}
                options={GENERATORS.map(({ name }) => name)}
                textOf={(name) => algorithms[name].title}
                onChange={(generator) => set({ generator })}
              />
            )}
            {(kind === 'maze' || kind === 'scatter') && (
              <NumberField
                label={ui.settings.seed}
                value={seed}
                min={0}
                max={LIMITS.seed}
                onChange={(seed) => set({ seed })}
              />
            )}
            {kind === 'maze' && <MazeControls controls={['loops']} recipe={form} onChange={set} />}
            {kind === 'scatter' && (
              <Slider
                label={words.walls}
                value={walls}
                max={0.5}
                step={0.01}
                text={`${Math.round(walls * 100)}%`}
                onChange={(walls) => set({ walls })}
              />
            )}
          </form>
          <div class="panel-row">
            <Button isPrimary isSingle label={words.make} onClick={ifValid(create)} />
            {kindOf(map).resize && kind !== 'network' && (
              <Button
                label={words.resize}
                onClick={ifValid(() => {
                  store.edit((old) => resize(old, width, height));
                  onDone();
                })}
              />
            )}
            {map.kind === 'maze' && <Button label={words.addLoops} onClick={() => addLoops(map)} />}
          </div>
        </>
      )}
      <h3>{words.gallery}</h3>
      <ul class="gallery">
        {samples.map(([name, sample]) => (
          <li key={name}>
            <button
              type="button"
              onClick={() => {
                store.open({
                  setup: underRules(sample, store.rules.value),
                  view: { ...DEFAULT_VIEW, position: Infinity },
                });
                onDone();
              }}
            >
              <Thumbnail problem={sample.problem} />
              {words.samples[name]}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A sample that sets one algorithm's settings against each other keeps them, and takes only the words. */
function underRules(sample: Setup, rules: RuleName | undefined): Setup {
  if (!rules) return sample;
  const isContrast =
    new Set(sample.runs.map(({ algorithm }) => algorithm)).size < sample.runs.length;
  return isContrast ? withSettings(sample, { rules }) : withRules(sample, rules);
}
